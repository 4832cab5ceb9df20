//! A game with no grid, being played or just finished.

mod viewer;

use std::path::Path;

use eframe::egui::Ui;
use ponnuki_beach::BeachMove;
use ponnuki_play::{BeachRecord, BeachTable, Conditions, Opponent, Seat, Tabletop, Ticket};
use ponnuki_rules::{Colour, PerColour, Reason};
use ponnuki_search::Level;
use ponnuki_teach::Tone;
use ponnuki_teach::progress::{Event, Rung, Suggestion};

pub(super) use self::viewer::BeachViewer;
use crate::gui::beach::{self, BeachView};
use crate::gui::context::{Cx, Place, Screen, Services};
use crate::gui::host::{self, Host, Hosted};
use crate::gui::layout::{self, Part};
use crate::gui::parts::{ladder, links, players};
use crate::gui::widgets;
use crate::route::Route;
use crate::storage::games::GameFile;
use crate::text::{Text, Trouble, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Pass,
    Undo,
    Resign,
    LookThrough,
    Again(Option<Rung>),
    Leave,
}

fn record(text: &Text, table: &BeachTable, date: Option<&str>) -> BeachRecord {
    BeachRecord::of(table, host::names(text, table.session().conditions()), date.map(str::to_owned))
}

impl Hosted for BeachTable {
    fn file_text(&self, text: &Text, date: &str) -> String {
        record(text, self, Some(date)).to_json()
    }
}

/// What players call the variant with this id.
fn title(cx: &Cx, id: &str) -> String {
    cx.text.lookup(cx.library.catalogue.get(id).map_or(id, |variant| variant.name()))
}

pub(crate) struct BeachScreen {
    host: Host<BeachTable>,
    view: BeachView,
    is_resigning: bool,
    /// Whether a lesson has set this game, for the learner to win as Black.
    is_for_lesson: bool,
    /// The state in which the game was last over, or was opened, so that its result is noted once.
    noted: Ticket,
}

impl BeachScreen {
    pub(super) fn new(services: &Services, table: BeachTable, is_for_lesson: bool) -> Self {
        Self {
            is_for_lesson,
            ..Self::hosted(services, table, GameFile::fresh(&services.store, BeachRecord::EXTENSION), None)
        }
    }

    pub(super) fn reopen(services: &Services, path: &Path) -> Result<Self, Trouble> {
        let (mut file, record) = GameFile::reopen_beach(&services.store, path)?;
        let (table, warnings) = record.table().map_err(|cause| Trouble::file(path, cause))?;
        // The moves after an impossible one must not be written over.
        if table.session().turns().len() < record.move_count() {
            file = GameFile::fresh(&services.store, BeachRecord::EXTENSION);
        }
        Ok(Self::hosted(services, table, file, warnings.into_iter().next().map(Trouble::Said)))
    }

    fn hosted(services: &Services, table: BeachTable, file: GameFile, warning: Option<Trouble>) -> Self {
        let noted = table.session().ticket();
        let host = Host::new(services, table, Some(file), warning);
        Self { host, view: BeachView::default(), is_resigning: false, is_for_lesson: false, noted }
    }

    fn note_result(&mut self, cx: &mut Cx) {
        let table = self.host.table();
        let session = self.host.table().session();
        if let Some(outcome) = session.phase().outcome().filter(|_| self.is_for_lesson) {
            cx.is_lesson_game_won |= outcome.winner == Some(Colour::Black);
        }
        if let Some(result) = ladder::beach_result(table).filter(|_| self.noted != session.ticket()) {
            self.noted = session.ticket();
            cx.record(Event::Game(result));
        }
    }

    /// Another opponent for the next game, if this one is over and calls for that.
    fn suggestion(&self, cx: &Cx) -> Option<Suggestion> {
        let result = ladder::beach_result(self.host.table()).filter(|_| !self.is_for_lesson)?;
        cx.learner.suggest_opponent(&result.board, 0, Level::STRONGEST_BY_PLAYOUTS).filter(|it| it.is_step_up.is_some())
    }

    fn obey(&mut self, cx: &mut Cx, command: Command) {
        let table = self.host.table().clone();
        match command {
            Command::Pass => self.host.play(BeachMove::Pass),
            Command::Undo => self.host.undo(),
            Command::Resign => self.is_resigning = true,
            Command::LookThrough => cx.go(Place::OnTop, Route::BeachRecord(Box::new(record(&cx.text, &table, None)))),
            Command::Again(rung) => {
                let mut conditions = table.session().conditions().clone();
                let seed = cx.seed();
                let Conditions { seats: PerColour { black, white }, .. } = &mut conditions;
                for seat in black.iter_mut().chain(white).filter(|seat| **seat != Seat::Person) {
                    *seat = rung.map_or(seat.clone(), |rung| Seat::Computer(Opponent::Level(rung.level)));
                }
                let table = Box::new(table.again(seed, conditions.clone()));
                cx.go(
                    Place::Instead,
                    Route::BeachGame { table, moves: 0, conditions, is_for_lesson: self.is_for_lesson },
                );
            }
            Command::Leave => cx.back(),
        }
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let table = self.host.table();
        let session = self.host.table().session();
        let game = table.game();
        let counts = table.game().counts();
        if let Some(outcome) = session.phase().outcome() {
            players::outcome_ui(ui, cx, outcome);
            if matches!(outcome.reason, Reason::Score(_)) && game.turns() >= game.rules().turn_limit() {
                widgets::soft(ui, say!(cx.text, "beach-out-of-turns", count = game.turns()));
            }
        }
        let stones = |colour: Colour| say!(cx.text, "beach-stones", count = counts[colour]);
        players::cards_ui(ui, cx, session, game.rules().komi(), stones);
        if session.phase().is_play() {
            players::turn_ui(ui, cx, &self.host);
            self.view.pieces_ui(ui, cx, game);
            self.view.words_ui(ui, cx, game);
            if let Some(news) = beach::news(&cx.text, game) {
                widgets::remark(ui, Tone::Neutral, news);
            }
            if let left @ ..=10 = game.rules().turn_limit() - game.turns() {
                widgets::soft(ui, say!(cx.text, "beach-turns-left", count = left));
            }
        }
        if let Some(reason) = self.suggestion(cx).and_then(|suggestion| ladder::reason(&cx.text, suggestion)) {
            widgets::remark(ui, Tone::Neutral, reason);
        }
        self.host.troubles().for_each(|trouble| widgets::remark(ui, Tone::Wrong, trouble.words(&cx.text)));
        self.view.switches_ui(ui, cx, game, session.phase().is_play());
        if let Some(variant) = cx.library.catalogue.get(table.variant()).cloned() {
            links::rulebook_ui(ui, cx, &variant);
        }
    }

    fn actions_ui(&self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        let session = self.host.table().session();
        let button = |command, key, enabled| (command, say!(cx.text, key), enabled);
        let undo = button(Command::Undo, "undo", session.can_undo());
        if session.phase().is_play() {
            let pass = button(Command::Pass, "pass", self.host.is_persons_turn());
            return widgets::button_row(
                ui,
                &[pass, undo, button(Command::Resign, "resign", session.resigner().is_some())],
            );
        }
        let mut others = vec![button(Command::LookThrough, "look-through", true), undo];
        let mut primary = match self.suggestion(cx) {
            Some(Suggestion { rung, .. }) => (Command::Again(Some(rung)), ladder::offer(&cx.text, rung), true),
            None => button(Command::Again(None), "play-again", true),
        };
        if self.is_for_lesson {
            others.push(std::mem::replace(&mut primary, button(Command::Leave, "back-to-lesson", true)));
        }
        let pressed = widgets::button_row(ui, &others);
        widgets::primary(ui, primary.1).then_some(primary.0).or(pressed)
    }
}

impl Screen for BeachScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.host.drive(ui.ctx(), cx);
        self.note_result(cx);
        let (surface, panel) = layout::split(ui, layout::PANEL);
        if let Some(pose) = self.view.show(ui, cx, surface, self.host.table().game(), self.host.is_persons_turn()) {
            self.host.play(BeachMove::Drop(pose));
        }
        let mut command = None;
        layout::panel(ui, cx, panel, &title(cx, self.host.table().variant()), |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx),
            Part::Actions => command = self.actions_ui(ui, cx),
        });
        if let Some(command) = command {
            self.obey(cx, command);
        }
        if let Some(resigner) = players::resignation_ui(ui, cx, &mut self.is_resigning, self.host.table().session()) {
            self.host.adjust(move |table| table.resign(resigner));
        }
    }

    fn set_visible(&mut self, visible: bool, _: &mut Cx) {
        self.host.set_running(visible);
    }
}

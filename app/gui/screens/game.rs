//! A game being played, counted or just finished.

mod help;
mod scene;
mod trial;
mod ways;

use std::path::Path;
use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_play::{Conditions, Opponent, Seat, Setup, Table, Ticket};
use ponnuki_rules::{Colour, Count, Move, Phase, Point};
use ponnuki_search::Level;
use ponnuki_teach::Tone;
use ponnuki_teach::progress::{Event, Rung, Suggestion};
use web_time::Instant;

use self::help::Help;
pub(super) use self::trial::TrialScreen;
pub(super) use self::ways::WaysScreen;
use crate::gui::board::{BoardView, Press};
use crate::gui::context::{Cx, Place, Screen, Services};
use crate::gui::host::{self, Host};
use crate::gui::layout::{self, Part};
use crate::gui::parts::{aids, ladder, links, players, sum};
use crate::gui::widgets;
use crate::route::Route;
use crate::storage::games::GameFile;
use crate::text::{Trouble, say};

const SHORT_PANEL: f32 = 380.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Play(Move),
    Hint,
    ThinkAgain,
    Undo,
    Resign,
    PlayOut,
    CountUp,
    PlayOn,
    WhyDead,
    Ways,
    LookThrough,
    Review,
    Again,
    Rematch(Rung),
    Leave,
    Retry,
    TakeOver,
    BuiltIn,
}

pub(crate) struct GameScreen {
    host: Host,
    board: BoardView,
    help: Help,
    is_choosing_help: bool,
    is_resigning: bool,
    /// Whether the next press on a dead group puts it on trial.
    is_asking_why: bool,
    /// For a lesson's game, the learner's side.
    lesson_side: Option<Colour>,
    /// The state in which the game was last over, or was opened, so that its result is noted once.
    noted: Ticket,
}

impl GameScreen {
    pub(super) fn new(services: &Services, table: Table) -> Self {
        Self::hosted(Host::new(services, table, Some(GameFile::fresh(&services.store, "sgf")), None))
    }

    pub(super) fn reopen(services: &Services, path: &Path) -> Result<Self, Trouble> {
        let (file, record) = GameFile::reopen(&services.store, path)?;
        let (table, warnings) = Table::from_record(&record, &services.library.catalogue, &services.settings.engines)
            .map_err(|cause| Trouble::file(path, cause))?;
        Ok(Self::hosted(Host::new(services, table, Some(file), warnings.into_iter().next().map(Trouble::Said))))
    }

    /// With a `lesson_side` it is a lesson's game, which leads back to the lesson and tells it if that side wins.
    /// The computer does not resign it, since the learner is there to practise finishing.
    pub(super) fn for_lesson(mut self, lesson_side: Option<Colour>) -> Self {
        self.host.plays_to_the_end = lesson_side.is_some();
        Self { lesson_side, ..self }
    }

    fn hosted(host: Host) -> Self {
        let noted = host.table().session().ticket();
        Self {
            host,
            board: BoardView::default(),
            help: Help::default(),
            is_choosing_help: false,
            is_resigning: false,
            is_asking_why: false,
            lesson_side: None,
            noted,
        }
    }

    fn note_result(&mut self, cx: &mut Cx) {
        let table = self.host.table();
        let ticket = self.host.table().session().ticket();
        if let Some(outcome) = table.session().phase().outcome().filter(|_| self.lesson_side.is_some()) {
            cx.is_lesson_game_won |= outcome.winner == self.lesson_side;
        }
        if let Some(result) = ladder::result(table).filter(|_| self.noted != ticket) {
            self.noted = ticket;
            cx.record(Event::Game(result));
        }
    }

    /// Another opponent for the next game, if this one is over and calls for that.
    fn suggestion(&self, cx: &Cx) -> Option<Suggestion> {
        let table = self.host.table();
        ladder::result(table).filter(|_| self.lesson_side.is_none())?;
        ladder::suggestion(cx, table.setup(), table.session().start()).filter(|it| it.is_step_up.is_some())
    }

    fn play_again(&self, cx: &mut Cx, (mut setup, conditions): (Setup, Conditions)) {
        setup.start.seed = cx.seed();
        cx.go(Place::Instead, Route::Game { setup: Box::new(setup), conditions, lesson_side: self.lesson_side });
    }

    fn play(&mut self, cx: &Cx, played: Move) {
        if let Some(played) = self.help.vet(cx, self.host.table().game(), played) {
            self.host.play(played);
        }
    }

    fn press(&mut self, cx: &mut Cx, point: Point) {
        let table = self.host.table();
        if *table.session().phase() != Phase::Counting {
            // Where an illegal move loses, a slip onto a stone must not.
            if !table.session().conditions().illegal_move_loses || table.game().board().stone(point).is_none() {
                self.play(cx, Move::Place(point));
            }
        } else if !self.is_asking_why {
            self.host.change(move |table| Ok(table.toggle_dead(point)?));
        } else if table.count().is_some_and(|count| count.dead.contains(point)) {
            self.is_asking_why = false;
            open_trial(cx, table.clone(), point);
        }
    }

    fn obey(&mut self, cx: &mut Cx, command: Command) {
        let table = self.host.table().clone();
        self.is_asking_why &= command == Command::WhyDead;
        match command {
            Command::Play(played) => self.play(cx, played),
            Command::Hint => self.help.hint_further(cx, table.game()),
            Command::ThinkAgain => self.help.withdraw(),
            Command::Review => {
                let record = Arc::new(host::record(&cx.text, &table, None));
                let learner = table.session().lone_person();
                cx.go(Place::OnTop, Route::Review { record, learner, among: None, moves: 0 });
            }
            Command::Undo => self.host.undo(),
            Command::Resign => self.is_resigning = true,
            Command::PlayOut => self.host.is_playing_out ^= true,
            Command::CountUp => self.host.adjust(Table::count_up),
            Command::PlayOn => self.host.change(|table| Ok(table.play_on(Instant::now())?)),
            Command::WhyDead => match table.count().and_then(|count| count.dead.iter().next().zip(Some(count.dead))) {
                Some((stone, dead)) if table.group(stone) == dead => open_trial(cx, table, stone),
                _ => self.is_asking_why ^= true,
            },
            Command::Ways => cx.go(Place::OnTop, Route::WaysToCount(Box::new(table))),
            Command::LookThrough => cx.go(Place::OnTop, Route::pasted(&host::record(&cx.text, &table, None).to_sgf())),
            Command::Again => self.play_again(cx, (table.setup().clone(), table.session().conditions().clone())),
            Command::Rematch(rung) => self.play_again(cx, ladder::rematch(&table, rung)),
            Command::Leave => cx.back(),
            Command::Retry => self.host.adjust(|_| {}),
            Command::TakeOver => self.host.adjust(|table| table.replace_seat_to_move(Seat::Person)),
            Command::BuiltIn => {
                self.host.adjust(|table| {
                    table.replace_seat_to_move(Seat::Computer(Opponent::Level(Level::STRONGEST_BY_PLAYOUTS)));
                });
            }
        }
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let table = self.host.table();
        match (table.session().phase(), table.count()) {
            (Phase::Over(outcome), _) => players::outcome_ui(ui, cx, outcome),
            (Phase::Counting, Some(count)) => self.counting_ui(ui, cx, count),
            _ => {}
        }
        let figures_ui = |ui: &mut Ui| match table.count() {
            Some(count) => sum::show(ui, cx, count, table.game().board()),
            None => players::show(ui, cx, table),
        };
        // In a short panel, what has just happened must not be the part that is scrolled out of sight.
        let is_short = ui.clip_rect().height() < SHORT_PANEL;
        if !is_short {
            figures_ui(ui);
        }
        if table.session().phase().is_play() {
            players::status_ui(ui, cx, &self.host, &self.board);
            self.help.words_ui(ui, cx, table.game());
        }
        if let Some(reason) = self.suggestion(cx).and_then(|suggestion| ladder::reason(&cx.text, suggestion)) {
            widgets::remark(ui, Tone::Neutral, reason);
        }
        for trouble in self.host.troubles() {
            widgets::remark(ui, Tone::Wrong, trouble.words(&cx.text));
        }
        if is_short {
            figures_ui(ui);
        }
        if table.session().phase().is_play() && table.session().conditions().allows_help() && self.lesson_side.is_none()
        {
            links::race_ui(ui, cx, table.game());
        }
        self.is_choosing_help |= help::is_offered(table) && ui.button(say!(cx.text, "help-switches")).clicked();
        links::rulebook_ui(ui, cx, &table.setup().variant);
    }

    fn counting_ui(&self, ui: &mut Ui, cx: &Cx, count: &Count) {
        if self.is_asking_why {
            widgets::remark(ui, Tone::Neutral, say!(cx.text, "count-pick-dead"));
        } else if count.survey.open.is_empty() {
            widgets::prose(ui, say!(cx.text, "count-help"));
        } else {
            widgets::remark(ui, Tone::Wrong, say!(cx.text, "count-open-borders"));
        }
    }

    fn actions_ui(&self, ui: &mut Ui, cx: &Cx) -> Option<Command> {
        let table = self.host.table();
        let session = table.session();
        let button = |command, key, enabled| (command, say!(cx.text, key), enabled);
        let undo = button(Command::Undo, "undo", session.can_undo());
        let mut others = Vec::new();
        let primary = match (session.phase(), table.count()) {
            (Phase::Over(_), count) => {
                others.extend(count.map(|_| button(Command::Ways, "ways-to-count", true)));
                others.extend([button(Command::LookThrough, "look-through", true), undo]);
                others.push(match self.suggestion(cx) {
                    Some(Suggestion { rung, .. }) => (Command::Rematch(rung), ladder::offer(&cx.text, rung), true),
                    None => button(Command::Again, "play-again", true),
                });
                others.extend(self.lesson_side.as_ref().map(|_| button(Command::Review, "review-game", true)));
                Some(if self.lesson_side.is_some() {
                    (Command::Leave, "back-to-lesson")
                } else {
                    (Command::Review, "review-game")
                })
            }
            (Phase::Counting, Some(count)) => {
                let mut ways = [(Command::CountUp, "count-up"), (Command::PlayOn, "play-on")];
                if !count.survey.open.is_empty() {
                    ways.reverse();
                }
                others.extend((!count.dead.is_empty()).then(|| button(Command::WhyDead, "why-dead", true)));
                others.push(button(ways[1].0, ways[1].1, true));
                Some(ways[0])
            }
            _ if self.host.is_stuck() => {
                others.extend([
                    button(Command::TakeOver, "take-over", true),
                    button(Command::BuiltIn, "use-built-in", true),
                    undo,
                ]);
                Some((Command::Retry, "try-again"))
            }
            _ if let Some(doubted) = self.help.doubted() => {
                others.push(button(Command::Play(doubted), "help-insist", true));
                Some((Command::ThinkAgain, "help-think-again"))
            }
            _ => {
                if table.game().rules().options().passing {
                    others.push(button(Command::Play(Move::Pass), "pass", self.host.is_persons_turn()));
                }
                let can_hint = self.help.can_hint().map(|can| can && self.host.is_persons_turn());
                others.extend(can_hint.map(|can| button(Command::Hint, "help-hint", can)));
                others.extend([undo, button(Command::Resign, "resign", session.resigner().is_some())]);
                let key = if self.host.is_playing_out { "stop-playing-out" } else { "play-out" };
                table.can_play_out().then_some((Command::PlayOut, key))
            }
        };
        let pressed = widgets::button_row(ui, &others);
        primary.filter(|&(_, key)| widgets::primary(ui, say!(cx.text, key))).map(|(command, _)| command).or(pressed)
    }
}

fn open_trial(cx: &mut Cx, counted: Table, stone: Point) {
    let seed = cx.seed();
    cx.go(Place::OnTop, Route::Trial { counted: Box::new(counted), stone, seed });
}

impl Screen for GameScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.host.drive(ui.ctx(), cx);
        self.note_result(cx);
        if let Some(checked) = self.help.drive(cx, self.host.table(), self.host.is_persons_turn()) {
            self.host.play(checked);
        }
        let (board, panel) = layout::split(ui, layout::PANEL);
        let mut scene = scene::of(&self.host);
        let table = self.host.table();
        self.help.mark(&mut scene, table.game());
        if *table.session().phase() == Phase::Counting {
            scene.press = Press::Pick;
        }
        let title = cx.text.lookup(table.setup().variant.name());
        if let Some(point) = self.board.show(ui, cx, board, &scene) {
            self.press(cx, point);
        }
        let mut command = None;
        layout::panel(ui, cx, panel, &title, |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx),
            Part::Actions => command = self.actions_ui(ui, cx),
        });
        if let Some(command) = command {
            self.obey(cx, command);
        }
        self.is_choosing_help = self.is_choosing_help && aids::dialog_ui(ui, cx);
        if let Some(resigner) = players::resignation_ui(ui, cx, &mut self.is_resigning, self.host.table().session()) {
            self.host.adjust(move |table| table.resign(resigner));
        }
    }

    fn set_visible(&mut self, visible: bool, _: &mut Cx) {
        self.host.set_running(visible);
    }
}

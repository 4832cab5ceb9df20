//! Looking through the record of a game with no grid.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;
use ponnuki_beach::BeachGame;
use ponnuki_content::{Source, Store};
use ponnuki_play::{BeachRecord, BeachTable, Tabletop};
use ponnuki_rules::{Colour, Game, Message};
use ponnuki_teach::Tone;

use crate::gui::beach::{self, BeachView};
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::files::FileQuestion;
use crate::gui::jobs::{Task, finished};
use crate::gui::layout::{self, Part};
use crate::gui::parts::{players, stepper};
use crate::gui::{widgets, words};
use crate::route::Route;
use crate::storage::games::GameFile;
use crate::text::{Trouble, say};

pub(crate) struct BeachViewer {
    record: BeachRecord,
    table: BeachTable,
    warnings: Vec<Message>,
    /// The start, and the position after each move.
    positions: Vec<BeachGame>,
    step: usize,
    view: BeachView,
    asking: Option<FileQuestion<()>>,
    saving: Option<Task<Result<PathBuf, Trouble>>>,
    saved: Option<Result<PathBuf, Trouble>>,
}

impl BeachViewer {
    pub(crate) fn open(store: &Store, path: &Path) -> Result<Self, Trouble> {
        Self::new(BeachRecord::parse(&Source::read(store, path)?)?).map_err(|cause| Trouble::file(path, cause))
    }

    pub(crate) fn new(record: BeachRecord) -> Result<Self, Message> {
        let (table, warnings) = record.table()?;
        let mut game = table.session().start().clone();
        let mut positions = vec![game.clone()];
        positions.extend(
            table.session().turns().iter().map_while(|turn| game.play(turn.played).ok().map(|()| game.clone())),
        );
        let step = positions.len() - 1;
        let view = BeachView::default();
        Ok(Self { record, table, warnings, positions, step, view, asking: None, saving: None, saved: None })
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        let game = &self.positions[self.step];
        for colour in Colour::BOTH {
            let name = self.record.names()[colour].clone().unwrap_or_else(|| words::colour(&cx.text, colour));
            let player = |ui: &mut Ui| {
                widgets::stone(ui, colour, 22.0);
                ui.add(eframe::egui::Label::new(name).truncate());
            };
            widgets::spread(ui, player, |ui| {
                widgets::soft(ui, say!(cx.text, "beach-stones", count = game.counts()[colour]))
            });
        }
        let result = self.record.result().map(|result| words::result(&cx.text, result));
        let komi =
            Some(game.rules().komi()).filter(|&komi| komi != 0.0).map(|komi| say!(cx.text, "komi-value", komi = komi));
        let facts: Vec<String> = [result, komi, self.record.date().map(str::to_owned)].into_iter().flatten().collect();
        widgets::soft(ui, facts.join(" · "));
        let place = match game.last_move() {
            Some(ponnuki_beach::BeachMove::Pass) => {
                say!(cx.text, "viewer-pass", number = self.step, colour = game.to_move().opponent().name())
            }
            _ => say!(cx.text, "viewer-move", number = self.step),
        };
        let step = stepper::show(ui, cx, place, self.step, self.positions.len() - 1);
        let news = beach::news(&cx.text, game).filter(|_| game.last_move() != Some(ponnuki_beach::BeachMove::Pass));
        if let Some(news) = news {
            widgets::remark(ui, Tone::Neutral, news);
        }
        self.view.words_ui(ui, cx, game);
        self.warnings.iter().for_each(|warning| widgets::remark(ui, Tone::Wrong, cx.text.say(warning)));
        self.saved.iter().for_each(|saved| widgets::written(ui, &cx.text, saved));
        self.view.switches_ui(ui, cx, game, false);
        self.step = step.unwrap_or(self.step);
    }

    fn actions_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if widgets::button_row(ui, &[((), say!(cx.text, "beach-save"), true)]).is_some() {
            let name = format!("{}.{}", self.table.variant(), BeachRecord::EXTENSION);
            self.asking = FileQuestion::ask(cx, (), say!(cx.text, "beach-save"), &[BeachRecord::EXTENSION], Some(name));
        }
        let game = &self.positions[self.step];
        if ui.add_enabled_ui(game.phase().is_play(), |ui| widgets::primary(ui, say!(cx.text, "play-from-here"))).inner {
            let table = Box::new(self.table.clone());
            let mut conditions = players::first_players();
            let played = &table.session().conditions().seats;
            if table.session().lone_person() == Some(game.to_move()) {
                conditions.seats = played.clone();
            } else if game.to_move() == Colour::White {
                std::mem::swap(&mut conditions.seats.black, &mut conditions.seats.white);
            }
            cx.go(Place::OnTop, Route::BeachGame { table, moves: self.step, conditions, is_for_lesson: false });
        }
    }
}

impl Screen for BeachViewer {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.saved = finished(&mut self.saving).or(self.saved.take());
        let (surface, panel) = layout::split(ui, layout::PANEL);
        let before = self.step;
        self.view.show(ui, cx, surface, &self.positions[self.step], false);
        layout::panel(ui, cx, panel, &super::title(cx, self.table.variant()), |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx),
            Part::Actions => self.actions_ui(ui, cx),
        });
        if let Some(((), path)) = FileQuestion::show(&mut self.asking, ui, cx) {
            let json = self.record.to_json();
            let store = cx.store.clone();
            self.saving = Some(cx.jobs.spawn(move |_| GameFile::overwrite(&store, &path, &json).map(|()| path)));
        }
        if self.step != before {
            ui.ctx().request_repaint();
        }
    }
}

//! A record: stepping through it, trying moves, commenting, and saving it or a picture of it.

mod document;
mod tree;

use std::path::PathBuf;

use eframe::egui::{self, ComboBox, Key, Ui};
use ponnuki_play::Study;
use ponnuki_records::COMMON_ENCODINGS;
use ponnuki_rules::{Colour, Game, Move, PlayError};
use ponnuki_teach::Tone;

use self::document::Document;
use crate::gui::access::focus;
use crate::gui::board::{BoardView, Press, Scene, Sign};
use crate::gui::context::{Cx, Place, Screen, Services};
use crate::gui::files::FileQuestion;
use crate::gui::jobs::Worker;
use crate::gui::layout::{self, Part};
use crate::gui::parts::{links, stepper};
use crate::gui::{widgets, words};
use crate::route::{RecordSource, Route};
use crate::text::{Trouble, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
    Pass,
    DeleteBranch,
    Save,
    Export,
    Review,
}

pub(crate) struct Viewer {
    worker: Worker<Document>,
    board: BoardView,
    /// The comment as it is being typed, which is ahead of the worker's.
    comment: String,
    asking: Option<FileQuestion<Command>>,
    is_deleting: bool,
    /// Whether to show the stones as they are, where the variant would draw others.
    is_revealing: bool,
}

impl Viewer {
    pub(super) fn open(
        services: &Services,
        source: RecordSource,
        encoding: Option<&'static str>,
    ) -> Result<Self, Trouble> {
        let document = Document::open(services.store.clone(), services.library.clone(), source, encoding)?;
        let comment = document.comment();
        let worker = services.jobs.worker(document, Document::refresh);
        Ok(Self { worker, board: BoardView::default(), comment, asking: None, is_deleting: false, is_revealing: false })
    }

    fn change<E: Into<PlayError>>(&mut self, change: impl FnOnce(&mut Study) -> Result<(), E> + Send + 'static) {
        self.worker.send(move |document| {
            document.remark = change(&mut document.study).err().map(|error| (Tone::Wrong, error.into().into()));
        });
    }

    fn facts_ui(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document) {
        if document.titles.len() > 1 {
            let titles = &document.titles;
            let mut index = document.index;
            let name = |at: usize| format!("{}. {}", at + 1, titles[at]);
            let menu = ComboBox::from_id_salt("game").width(ui.available_width()).truncate();
            if menu
                .show_index(ui, &mut index, titles.len(), name)
                .accessible_name(say!(cx.text, "viewer-game"))
                .changed()
            {
                self.worker.send(move |document| document.switch_game(index));
            }
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 26.0;
            let info = &document.info;
            let prisoners = document.study.line().game.position().prisoners();
            for colour in Colour::BOTH {
                let name = info.names[colour].clone().unwrap_or_else(|| words::colour(&cx.text, colour));
                let name = [Some(name), info.ranks[colour].clone()].into_iter().flatten().collect::<Vec<_>>().join(" ");
                let player = |ui: &mut Ui| {
                    widgets::stone(ui, colour, 22.0);
                    ui.add(egui::Label::new(name).truncate());
                };
                widgets::spread(ui, player, |ui| {
                    widgets::soft(ui, say!(cx.text, "prisoners", count = prisoners[colour]))
                });
            }
            let result = info.result.as_deref().map(|result| words::result(&cx.text, result));
            let komi = info.komi.filter(|&komi| komi != 0.0).map(|komi| say!(cx.text, "komi-value", komi = komi));
            let facts: Vec<String> =
                [result, komi, info.date.clone(), info.event.clone()].into_iter().flatten().collect();
            if !facts.is_empty() {
                widgets::soft(ui, facts.join(" · "));
            }
        });
    }

    fn steps_ui(&mut self, ui: &mut Ui, cx: &Cx, document: &Document) {
        let step = document.study.step();
        let last = document.study.branch().len() - 1;
        let place = match document.last_move {
            Some((colour, Move::Pass)) => {
                say!(cx.text, "viewer-pass", number = document.move_number, colour = colour.name())
            }
            _ => say!(cx.text, "viewer-move", number = document.move_number),
        };
        if let Some(step) = stepper::show(ui, cx, place, step, last) {
            self.change(move |study| study.go_to_step(step));
        }
        // The board takes these keys first, if its cursor is in use.
        let is_free = focus::is_on_screen(ui.ctx());
        for (key, offset) in [(Key::ArrowUp, -1), (Key::ArrowDown, 1)] {
            if is_free && ui.input(|input| input.key_pressed(key)) {
                ui.memory_mut(|memory| memory.move_focus(Default::default()));
                self.change(move |study| study.switch_variation(offset));
            }
        }
        if let Some(node) = document.tree.show(ui, document.study.node()) {
            self.change(move |study| study.go_to(node));
        }
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document) {
        self.facts_ui(ui, cx, document);
        self.steps_ui(ui, cx, document);
        if let Some((tone, trouble)) = &document.remark {
            widgets::remark(ui, *tone, trouble.words(&cx.text));
        }
        if let Some(status) = words::status(&cx.text, &document.view) {
            widgets::soft(ui, status);
        }
        if !document.view.stones.is_empty() {
            widgets::switch(ui, &mut self.is_revealing, say!(cx.text, "viewer-reveal"));
        }
        let field = egui::TextEdit::multiline(&mut self.comment).hint_text(say!(cx.text, "viewer-comment-hint"));
        let field = ui.add(field.desired_width(f32::INFINITY).desired_rows(3).margin(8));
        if field.accessible_name(say!(cx.text, "viewer-comment")).changed() {
            let comment = self.comment.clone();
            self.worker.send(move |document| document.study.set_comment(&comment));
        }
        links::race_ui(ui, cx, &document.study.line().game);
        for warning in &document.warnings {
            widgets::soft(ui, cx.text.say(warning));
        }
        if matches!(document.source, RecordSource::File(_)) && !document.is_edited() {
            let name = say!(cx.text, "viewer-encoding");
            let menu =
                ComboBox::new("encoding", egui::RichText::new(&name).small().weak()).selected_text(document.encoding);
            menu.show_ui(ui, |ui| {
                for &encoding in COMMON_ENCODINGS {
                    if ui.selectable_label(encoding == document.encoding, encoding).clicked() {
                        let source = document.source.clone();
                        cx.go(Place::Instead, Route::Record { source, encoding: Some(encoding) });
                    }
                }
            });
        }
    }

    fn actions_ui(&mut self, ui: &mut Ui, cx: &mut Cx, document: &Document) {
        let study = &document.study;
        let text = cx.text.clone();
        let is_open = study.line().game.phase().outcome().is_none();
        let buttons = [
            (Command::Pass, say!(text, "pass"), is_open && study.line().game.rules().options().passing),
            (Command::DeleteBranch, say!(text, "viewer-delete"), study.step() > 0),
            (Command::Save, say!(text, "viewer-save"), true),
            (Command::Export, say!(text, "viewer-export"), true),
            (Command::Review, say!(text, "review-game"), true),
        ];
        let ask = |command, key, extensions: &[&str]| {
            FileQuestion::ask(
                cx,
                command,
                say!(text, key),
                extensions,
                Some(format!("{}.{}", document.stem(), extensions[0])),
            )
        };
        match widgets::button_row(ui, &buttons) {
            Some(Command::Pass) => self.change(|study| study.try_move(Move::Pass)),
            Some(Command::DeleteBranch) => self.is_deleting = true,
            Some(Command::Save) => self.asking = ask(Command::Save, "viewer-save-title", &["sgf"]),
            Some(Command::Export) => self.asking = ask(Command::Export, "viewer-export-title", &["png", "svg"]),
            Some(Command::Review) => {
                let record = study.record().clone();
                let among = Some((document.collection.clone(), document.index));
                let moves = document.moves_along_main_line();
                cx.go(Place::OnTop, Route::Review { record, learner: None, among, moves });
            }
            None => {}
        }
        if ui.add_enabled_ui(is_open, |ui| widgets::primary(ui, say!(text, "play-from-here"))).inner {
            cx.go(Place::OnTop, Route::NewGameFrom(Box::new(study.line().clone())));
        }
    }

    fn write(&mut self, command: Command, path: PathBuf) {
        self.worker
            .send(move |document| if command == Command::Save { document.save(&path) } else { document.export(&path) });
    }
}

impl Screen for Viewer {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.worker.poll() && self.worker.is_current() && !ui.ctx().text_edit_focused() {
            self.comment = self.worker.latest().comment();
        }
        let document = self.worker.latest().clone();
        let (board, panel) = layout::split(ui, layout::PANEL + 20.0);
        let mut scene = Scene::of(document.study.line().game.board());
        scene.press = Press::Place(document.study.to_move());
        scene.last = document.last_move.and_then(|(_, played)| played.point());
        if !self.is_revealing || document.view.stones.is_empty() {
            scene.apply(&document.view);
        }
        let marks = document.marks().into_iter();
        scene.signs.extend(marks.map(|(point, mark)| (point, Sign::of_mark(mark))));
        if let Some(point) = self.board.show(ui, cx, board, &scene) {
            self.change(move |study| study.try_move(Move::Place(point)));
        }
        // A rule set's name alone, such as Japanese, would read as a language.
        let variant = document.study.rules().variant();
        let game = cx.library.catalogue.get(variant.family()).filter(|_| variant.is_rule_set());
        let names: Vec<_> = game.into_iter().chain([variant]).map(|it| cx.text.lookup(it.name())).collect();
        let title = names.join(" · ");
        layout::panel(ui, cx, panel, &title, |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx, &document),
            Part::Actions => self.actions_ui(ui, cx, &document),
        });
        if let Some((command, path)) = FileQuestion::show(&mut self.asking, ui, cx) {
            self.write(command, path);
        }
        if self.is_deleting {
            let answer =
                widgets::confirm(ui, &cx.text, say!(cx.text, "viewer-delete-question"), say!(cx.text, "delete"));
            self.is_deleting = answer.is_none();
            if answer == Some(true) {
                self.change(Study::delete_branch);
            }
        }
    }

    fn has_unsaved_work(&self) -> bool {
        self.worker.latest().is_edited()
    }
}

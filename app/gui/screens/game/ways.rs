//! The ways to count, step by step on a finished game.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{ComboBox, RichText, Ui};
use ponnuki_play::Room;
use ponnuki_rules::{Board, Frame, Scoring, Way};
use ponnuki_teach::Tone;

use crate::gui::board::{BoardView, Scene, Sign};
use crate::gui::context::{Cx, Screen};
use crate::gui::layout::{self, Part};
use crate::gui::parts::{stepper, sum};
use crate::gui::{theme, widgets};
use crate::text::{Trouble, say};

/// How long a step stays, and how long one with new words to read.
const STEP_SECONDS: f64 = 0.9;
const READING_SECONDS: f64 = 3.5;

pub(crate) struct WaysScreen {
    final_board: Board,
    scoring: Scoring,
    ways: Vec<(Way, Arc<[Frame]>)>,
    chosen: usize,
    step: usize,
    /// When the next step is due, while the count plays by itself.
    next_at: Option<f64>,
    board: BoardView,
}

impl WaysScreen {
    pub(crate) fn new(room: &Room) -> Result<Self, Trouble> {
        let game = room.game().points().ok_or(ponnuki_rules::Message::new("error-needs-grid"))?;
        let dead = room.count().map(|count| count.dead).unwrap_or_default();
        let ways: Vec<(Way, Arc<[Frame]>)> = Way::ALL
            .iter()
            .map(|&way| way.frames(game, &dead).map(|frames| (way, frames.into())))
            .collect::<Result<_, _>>()?;
        let scoring = game.rules().options().scoring;
        let chosen = ways.iter().position(|(way, _)| way.scoring() == scoring).unwrap_or_default();
        Ok(Self {
            final_board: game.board().clone(),
            scoring,
            ways,
            chosen,
            step: 0,
            next_at: None,
            board: BoardView::default(),
        })
    }

    fn play_on(&mut self, ui: &Ui, frames: &[Frame]) {
        let (now, Some(due)) = (ui.input(|input| input.time), self.next_at) else { return };
        if now >= due && self.step + 1 < frames.len() {
            self.step += 1;
            let is_new = frames[..self.step].iter().all(|earlier| earlier.caption.key != frames[self.step].caption.key);
            self.next_at = Some(now + if is_new { READING_SECONDS } else { STEP_SECONDS });
        }
        self.next_at = self.next_at.filter(|_| self.step + 1 < frames.len());
        if let Some(due) = self.next_at {
            ui.ctx().request_repaint_after(Duration::from_secs_f64((due - now).max(0.0)));
        }
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &Cx, way: Way, frame: &Frame) {
        let name = |index: usize| cx.text.say(&self.ways[index].0.name());
        let is_phone = theme::is_phone(ui.ctx());
        let has_changed = if is_phone {
            let menu = ComboBox::from_id_salt("way").width(ui.available_width()).truncate();
            let menu = menu.show_index(ui, &mut self.chosen, self.ways.len(), name);
            menu.accessible_name(say!(cx.text, "ways-to-count")).changed()
        } else {
            widgets::chips(ui, &mut self.chosen, (0..self.ways.len()).map(|index| (index, name(index))))
        };
        if has_changed {
            self.step = 0;
            self.next_at = None;
        }
        // On a phone, what the step shows must not be the part that is scrolled out of sight.
        if is_phone {
            widgets::remark(ui, Tone::Neutral, cx.text.say(&frame.caption));
            figures_ui(ui, cx, frame);
        }
        widgets::soft(ui, cx.text.say(&way.summary()));
        if way.scoring() != self.scoring {
            widgets::soft(ui, say!(cx.text, "ways-other-scoring"));
        }
        if !is_phone {
            figures_ui(ui, cx, frame);
            widgets::remark(ui, Tone::Neutral, cx.text.say(&frame.caption));
        }
    }

    fn actions_ui(&mut self, ui: &mut Ui, cx: &Cx, last: usize) {
        let steps = [(-1, "◀", "step-back", self.step > 0), (1, "▶", "step-forward", self.step < last)];
        let play = say!(cx.text, if self.next_at.is_some() { "ways-pause" } else { "ways-play" });
        let mut pressed = None;
        let plays = if theme::is_phone(ui.ctx()) {
            let row = |ui: &mut Ui| {
                for (offset, sign, key, is_enabled) in steps {
                    pressed = pressed.or(stepper::arrow(ui, cx, sign, key, is_enabled).then_some(offset));
                }
                widgets::primary(ui, play)
            };
            ui.horizontal(row).inner
        } else {
            widgets::soft(ui, say!(cx.text, "step-of", step = self.step + 1, steps = last + 1));
            pressed = widgets::button_row(ui, &steps.map(|(offset, _, key, can)| (offset, say!(cx.text, key), can)));
            widgets::primary(ui, play)
        };
        if let Some(offset) = pressed {
            self.step = self.step.saturating_add_signed(offset);
            self.next_at = None;
        }
        if plays {
            let now = ui.input(|input| input.time);
            self.next_at = self.next_at.xor(Some(if self.step == last { now + STEP_SECONDS } else { now }));
            self.step %= last.max(1);
        }
    }
}

fn figures_ui(ui: &mut Ui, cx: &Cx, frame: &Frame) {
    sum::table(ui, |ui| sum::row(ui, cx, cx.text.say(&frame.figures_name), frame.figures, RichText::new));
}

impl Screen for WaysScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (way, frames) = self.ways[self.chosen].clone();
        self.play_on(ui, &frames);
        let Some(frame) = frames.get(self.step) else { return };
        let (board, panel) = layout::split(ui, layout::PANEL);
        let mut scene = Scene { stones: frame.stones.clone(), ..Scene::of(&self.final_board) };
        scene.mark(frame.highlight.iter(), &Sign::Highlight);
        scene.signs.extend(frame.labels.iter().map(|&(point, number)| (point, Sign::Label(number.to_string()))));
        self.board.show(ui, cx, board, &scene);
        layout::panel(ui, cx, panel, &say!(cx.text, "ways-to-count"), |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx, way, frame),
            Part::Actions => self.actions_ui(ui, cx, frames.len() - 1),
        });
    }
}

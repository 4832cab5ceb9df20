//! "Why is this dead?": trying to save a group from the computer, with the count waiting underneath.

use eframe::egui::Ui;
use ponnuki_play::{Table, Trial, TrialVerdict};
use ponnuki_rules::{Message, Move, Point};
use ponnuki_teach::Tone;

use super::scene;
use crate::gui::board::{BoardView, Press, Sign};
use crate::gui::context::{Cx, Screen, Services};
use crate::gui::host::Host;
use crate::gui::layout::{self, Part};
use crate::gui::parts::players;
use crate::gui::widgets;
use crate::text::{Trouble, say};

pub(crate) struct TrialScreen {
    trial: Trial,
    host: Host,
    board: BoardView,
}

impl TrialScreen {
    pub(crate) fn new(services: &Services, counted: &Table, stone: Point, seed: u64) -> Result<Self, Trouble> {
        let (trial, table) = Trial::begin(counted, stone)?.ok_or(Message::new("count-pick-dead"))?;
        let host = Host::new(services, table, None, None).with_stand_in(trial.attacker(seed));
        Ok(Self { trial, host, board: BoardView::default() })
    }
}

impl Screen for TrialScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.host.drive(ui.ctx(), cx);
        let (board, panel) = layout::split(ui, layout::PANEL);
        let verdict = self.trial.verdict(self.host.table());
        let mut scene = scene::of(&self.host);
        let standing: Vec<Point> =
            self.trial.group().iter().filter(|&at| scene.stone(at) == Some(self.trial.owner())).collect();
        scene.mark(standing, &Sign::Highlight);
        if verdict != TrialVerdict::Open {
            scene.press = Press::Nothing;
        }
        if let Some(point) = self.board.show(ui, cx, board, &scene) {
            self.host.play(Move::Place(point));
        }
        layout::panel(ui, cx, panel, &say!(cx.text, "why-dead"), |ui, cx, part| {
            if part == Part::Body {
                widgets::prose(ui, say!(cx.text, "trial-help"));
                match verdict {
                    TrialVerdict::Captured => widgets::remark(ui, Tone::Neutral, say!(cx.text, "trial-captured")),
                    TrialVerdict::Saved => widgets::remark(ui, Tone::Right, say!(cx.text, "trial-saved")),
                    _ => players::status_ui(ui, cx, &self.host, &self.board),
                }
                self.host.troubles().for_each(|trouble| widgets::remark(ui, Tone::Wrong, trouble.words(&cx.text)));
                return;
            }
            let can_pass = self.host.is_persons_turn() && verdict == TrialVerdict::Open;
            let can_undo = self.host.table().session().can_undo();
            match widgets::button_row(
                ui,
                &[(true, say!(cx.text, "pass"), can_pass), (false, say!(cx.text, "undo"), can_undo)],
            ) {
                Some(true) => self.host.play(Move::Pass),
                Some(false) => self.host.undo(),
                None => {}
            }
            if widgets::primary(ui, say!(cx.text, "back-to-count")) {
                cx.back();
            }
        });
    }
}

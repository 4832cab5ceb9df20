//! The screens that have been gone through, and the translation desk, which lies over them or beside them.

use std::panic::{self, AssertUnwindSafe};

use eframe::egui::{CentralPanel, Frame, Ui};
use ponnuki_rules::Message;

use crate::gui::context::{Cx, Place, Screen, Step};
use crate::gui::screens::Desk;
use crate::gui::theme::Palette;

#[derive(Default)]
pub(super) struct Stack {
    /// The first is never left.
    pub(super) screens: Vec<Box<dyn Screen>>,
    pub(super) desk: Option<Box<Desk>>,
    /// Whether the top screen has been told that the desk hides it.
    is_hidden: bool,
    pub(super) failures: usize,
}

impl Stack {
    /// The desk, if it is what the user sees and so what Back would leave.
    fn covering_desk(&mut self) -> Option<&mut Desk> {
        self.desk.as_deref_mut().filter(|desk| desk.covers_screens())
    }

    /// Goes back within what is on top, and says whether it could.
    pub(super) fn step_back(&mut self, cx: &mut Cx) -> bool {
        match self.covering_desk() {
            Some(desk) => desk.step_back(cx),
            None => self.screens.last_mut().is_some_and(|top| top.step_back()),
        }
    }

    pub(super) fn top_has_unsaved_work(&mut self) -> bool {
        match self.covering_desk() {
            Some(desk) => desk.has_unsaved_work(),
            None => self.screens.last().is_some_and(|top| top.has_unsaved_work()),
        }
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.screens.iter().any(|it| it.has_unsaved_work()) || self.desk.iter().any(|it| it.has_unsaved_work())
    }

    fn set_hidden(&mut self, is_hidden: bool, cx: &mut Cx) {
        if std::mem::replace(&mut self.is_hidden, is_hidden) != is_hidden
            && let Some(top) = self.screens.last_mut()
        {
            top.set_visible(!is_hidden, cx);
        }
    }

    pub(super) fn take(&mut self, step: Step, cx: &mut Cx) {
        cx.opening = None;
        self.set_hidden(true, cx);
        let is_covered = self.covering_desk().is_some();
        let can_leave = self.screens.len() > 1;
        match step {
            Step::Back if is_covered => self.desk = None,
            Step::Back => self.screens.truncate(self.screens.len() - usize::from(can_leave)),
            Step::Home => {
                self.screens.truncate(self.screens.iter().rposition(|it| it.has_unsaved_work()).unwrap_or(0) + 1);
            }
            Step::To(place, screen) => {
                self.screens.truncate(self.screens.len() - usize::from(can_leave && place == Place::Instead));
                self.screens.push(screen);
                self.desk.iter_mut().for_each(|desk| desk.uncover_screens());
            }
            // Another desk takes this one's place only once nothing would be lost.
            Step::Desk(desk) => self.desk = self.desk.take().filter(|old| old.has_unsaved_work()).or(Some(desk)),
        }
        let is_covered = self.covering_desk().is_some();
        self.set_hidden(is_covered, cx);
    }

    /// Draws what is on top. If that panics, or work that it began has, it is closed and the rest of the app lives on.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let has_failed = match panic::catch_unwind(AssertUnwindSafe(|| self.draw(ui, cx))) {
            Err(panic) if self.desk.is_none() && self.screens.len() == 1 => panic::resume_unwind(panic),
            drawn => cx.jobs.take_panic() || drawn.is_err(),
        };
        if has_failed {
            self.failures += 1;
            self.take(Step::Back, cx);
            cx.go_home();
            cx.notify(Message::new("error-screen-failed"));
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.desk.iter_mut().for_each(|desk| desk.show(ui, cx));
        let is_covered = self.covering_desk().is_some();
        self.set_hidden(is_covered, cx);
        let depth = self.screens.len();
        if let Some(top) = self.screens.last_mut().filter(|_| !is_covered) {
            let frame = Frame::new().fill(Palette::of(ui).background);
            CentralPanel::no_frame().frame(frame).show(ui, |ui| ui.push_id(depth, |ui| top.show(ui, cx)));
        }
    }
}

//! The turn of a mistake, to be played again.

use eframe::egui::Ui;
use ponnuki_teach::requests::PageSource;

use crate::gui::context::{Cx, Screen, Services};
use crate::gui::layout::{self, Part};
use crate::gui::parts::page::PageView;
use crate::text::{Trouble, say};

pub(crate) struct RetryScreen(PageView);

impl RetryScreen {
    pub(crate) fn new(services: &Services, page: PageSource) -> Result<Self, Trouble> {
        let mut view = PageView::new(services, page)?;
        view.has_coordinates = true;
        Ok(Self(view))
    }
}

impl Screen for RetryScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (board, panel) = layout::split(ui, layout::PANEL + 30.0);
        self.0.board_ui(ui, cx, board);
        layout::panel(ui, cx, panel, &say!(cx.text, "try-again"), |ui, cx, part| match part {
            Part::Body => self.0.body_ui(ui, cx),
            Part::Actions => {
                if self.0.actions_ui(ui, cx, false, "review-back").is_some() {
                    cx.back();
                }
            }
        });
    }
}

//! A lesson's message in its place: with the diagram that the learner then sees, or on a page that can be played.

use eframe::egui::{RichText, Sense, Ui, vec2};
use ponnuki_play::Resources;
use ponnuki_rules::Fault;
use ponnuki_teach::requests::{FindWords, PageSource};
use ponnuki_teach::{View, Words};

use super::places::{PageId, Places};
use crate::gui::context::Cx;
use crate::gui::jobs::{Answering, Task, finished};
use crate::gui::layout::{self, Part};
use crate::gui::parts::page::{GroundView, PageView, Turn};
use crate::gui::widgets;
use crate::text::{Text, or_log, say};

/// The page as it stands when a message is said.
pub(super) struct PagePreview {
    key: String,
    finding: Option<Answering<FindWords>>,
    view: Option<View>,
    ground: GroundView,
}

impl PagePreview {
    pub(super) fn new(cx: &Cx, source: PageSource, key: &str) -> Self {
        let ground = GroundView::new(&source.page());
        let request = FindWords { source, key: key.to_owned() };
        let finding = Some(cx.jobs.ask(request, Resources::default()));
        Self { key: key.to_owned(), finding, view: None, ground }
    }

    /// The board over the page's words, as `translated` has them.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx, translated: &Text) {
        self.view = finished(&mut self.finding).and_then(|view| or_log("a page's diagram", view)).or(self.view.take());
        let side = ui.available_width().min(300.0);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
        let Some(view) = &self.view else { return };
        self.ground.picture(ui, cx, rect, view);

        let opening = if let Words::Text(key) = &view.text { &**key } else { &self.key };
        for key in [opening].into_iter().chain((opening != self.key).then_some(&*self.key)) {
            let words = RichText::new(translated.lookup(key));
            widgets::prose(ui, if key == self.key { words } else { words.small().weak() });
        }
    }
}

/// A page as the learner has it. No progress is recorded.
pub(super) struct LivePage {
    pub(super) id: PageId,
    opening: Option<Task<Result<PageView, Fault>>>,
    page: Option<PageView>,
}

impl LivePage {
    pub(super) fn new(cx: &Cx, places: &Places, id: PageId) -> Self {
        let services = cx.services.clone();
        let page = places.page(id);
        Self { id, opening: Some(cx.jobs.spawn(move |_| PageView::new(&services, page))), page: None }
    }

    /// Takes in the page, if it has become ready since the last frame.
    pub(super) fn has_just_opened(&mut self, cx: &mut Cx) -> bool {
        let opened = finished(&mut self.opening).and_then(|page| page.map_err(|fault| cx.notify(fault)).ok());
        opened.map(|page| self.page = Some(page)).is_some()
    }

    /// Draws the page, and returns the way in which it is to be turned.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx, places: &Places) -> Option<Turn> {
        let page = self.page.as_mut()?;
        let lesson = places.lesson(self.id);
        let mut turn = None;
        let (board, panel) = layout::split(ui, layout::PANEL);
        page.board_ui(ui, cx, board);
        layout::panel(ui, cx, panel, &cx.text.lookup(lesson.title()), |ui, cx, part| match part {
            Part::Body => {
                widgets::soft(ui, say!(cx.text, "lesson-page", page = self.id.page + 1, pages = lesson.pages().len()));
                page.body_ui(ui, cx);
            }
            Part::Actions => turn = page.actions_ui(ui, cx, self.id.page > 0, "lesson-next"),
        });
        turn
    }
}

//! One problem after another: from the bank, chosen for the learner, or from a teacher's file.

use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_rules::Message;
use ponnuki_teach::problems::Theme;
use ponnuki_teach::progress::{Event, Pick};
use ponnuki_teach::requests::PageSource;

use crate::content;
use crate::gui::context::{Cx, Place, Screen, Services, now};
use crate::gui::layout::{self, Part};
use crate::gui::parts::page::PageView;
use crate::gui::widgets;
use crate::route::Route;
use crate::text::{Trouble, say};

#[derive(Clone)]
enum Origin {
    Bank { theme: Option<Theme>, pick: Box<Pick> },
    File { pages: Arc<[PageSource]>, index: usize },
}

pub(super) struct Practice {
    origin: Origin,
    page: PageView,
    /// The learner's rating before this problem, until its result has been recorded and after.
    rating_before: f64,
    is_recorded: bool,
}

impl Practice {
    /// A problem from the bank, chosen for the learner.
    pub(super) fn picked(services: &Services, theme: Option<Theme>, seed: u64) -> Result<Self, Trouble> {
        let pick =
            services.learner.pick(content::bank(), theme, now(), seed).ok_or(Message::new("error-no-problems"))?;
        Self::new(
            services,
            PageSource::Problem(pick.problem.clone().into()),
            Origin::Bank { theme, pick: Box::new(pick) },
        )
    }

    /// One of the problems of a file.
    pub(super) fn among(services: &Services, pages: Arc<[PageSource]>, index: usize) -> Result<Self, Trouble> {
        Self::new(services, pages[index].clone(), Origin::File { pages, index })
    }

    fn new(services: &Services, page: PageSource, origin: Origin) -> Result<Self, Trouble> {
        let rating_before = services.learner.rating().value().round();
        Ok(Self { origin, page: PageView::new(services, page)?, rating_before, is_recorded: false })
    }

    /// Records the result as soon as there is one.
    fn record(&mut self, cx: &mut Cx) {
        if let Origin::Bank { pick, .. } = &self.origin
            && let Some(is_solved) = self.page.view().result()
            && !self.is_recorded
        {
            self.is_recorded = true;
            cx.record(Event::attempt(&pick.problem, is_solved, now()));
        }
    }

    fn next(&self, cx: &mut Cx) {
        match self.origin.clone() {
            Origin::Bank { theme, pick } => {
                if !self.is_recorded {
                    cx.record(Event::skip(&pick.problem, now()));
                }
                cx.go(Place::Instead, Route::Practice(theme));
            }
            Origin::File { pages, index } if index + 1 == pages.len() => cx.back(),
            Origin::File { pages, index } => cx.go(Place::Instead, Route::Problems { pages, index: index + 1 }),
        }
    }

    fn body_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        let rating = cx.learner.rating().value().round();
        let heading = match &self.origin {
            Origin::File { pages, index } => say!(cx.text, "practise-number", number = index + 1, count = pages.len()),
            Origin::Bank { pick, .. } if pick.is_own => say!(cx.text, "practise-own"),
            Origin::Bank { pick, .. } if pick.is_review => say!(cx.text, "practise-review"),
            Origin::Bank { .. } if rating == self.rating_before => say!(cx.text, "strength-rating", rating = rating),
            Origin::Bank { .. } => {
                say!(
                    cx.text,
                    "practise-new-rating",
                    rating = rating,
                    change = format!("{:+}", rating - self.rating_before)
                )
            }
        };
        widgets::soft(ui, heading);
        self.page.body_ui(ui, cx);
        if let Origin::Bank { pick, .. } = &self.origin
            && let Some(theme) = pick.theme_to_name(self.page.view())
        {
            widgets::caption(ui, cx.text.say(&theme.name()));
            widgets::soft(ui, cx.text.say(&theme.summary()));
        }
    }

    fn actions_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let is_last = matches!(&self.origin, Origin::File { pages, index } if index + 1 == pages.len());
        if self.page.actions_ui(ui, cx, false, if is_last { "lesson-finish" } else { "practise-next" }).is_some() {
            self.next(cx);
        }
    }
}

impl Screen for Practice {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (board, panel) = layout::split(ui, layout::PANEL + 30.0);
        self.page.board_ui(ui, cx, board);
        self.record(cx);
        let title = match &self.origin {
            Origin::Bank { theme: Some(theme), .. } => cx.text.say(&theme.name()),
            _ => say!(cx.text, "practise"),
        };
        layout::panel(ui, cx, panel, &title, |ui, cx, part| match part {
            Part::Body => self.body_ui(ui, cx),
            Part::Actions => self.actions_ui(ui, cx),
        });
    }
}

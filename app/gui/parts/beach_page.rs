//! One page of a lesson with no grid.

use std::sync::Arc;

use eframe::egui::{Rect, RichText, Ui};
use ponnuki_beach::{BeachGame, Pose};
use ponnuki_rules::Refusal;
use ponnuki_teach::{BeachPage, Tone};

use super::page::{self, Turn};
use crate::gui::access::focus;
use crate::gui::beach::BeachView;
use crate::gui::context::Cx;
use crate::gui::jobs::{Task, finished};
use crate::gui::{layout, theme, widgets};
use crate::text::say;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    TryAgain,
    Solution,
    Start,
    Turn(Turn),
}

pub(crate) struct BeachPageView {
    page: Arc<BeachPage>,
    view: BeachView,
    judging: Option<Task<Result<(BeachGame, bool), Refusal>>>,
    /// The position after the learner's drop, and whether that was right.
    attempt: Option<(BeachGame, bool)>,
    /// Whether that drop was shown rather than found.
    is_shown: bool,
    /// Whether the learner has left for the page's game.
    is_in_game: bool,
    has_won: bool,
    /// What it was last waiting for, so that the keyboard can follow a change.
    leading: Option<Option<Pressed>>,
}

impl BeachPageView {
    pub(crate) fn new(page: Arc<BeachPage>) -> Self {
        Self {
            page,
            view: BeachView::default(),
            judging: None,
            attempt: None,
            is_shown: false,
            is_in_game: false,
            has_won: false,
            leading: None,
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        match (self.page.answer(), self.page.challenge()) {
            (Some(_), _) => !self.is_shown && matches!(self.attempt, Some((_, true))),
            (_, Some(_)) => self.has_won,
            _ => true,
        }
    }

    /// Takes in how the page's game went, if the learner has just come back from it.
    pub(crate) fn resume(&mut self, cx: &Cx) {
        self.has_won |= std::mem::take(&mut self.is_in_game) && cx.is_lesson_game_won;
    }

    fn judge(&mut self, cx: &Cx, pose: Pose) {
        let page = self.page.clone();
        self.judging = Some(cx.jobs.spawn(move |_| page.attempt(pose)));
    }

    pub(crate) fn board_ui(&mut self, ui: &mut Ui, cx: &Cx, rect: Rect) {
        self.attempt = finished(&mut self.judging).and_then(Result::ok).or(self.attempt.take());
        let game = self.attempt.as_ref().map_or(self.page.game(), |(after, _)| after);
        let can_drop = self.page.answer().is_some() && self.attempt.is_none() && self.judging.is_none();
        if let Some(pose) = self.view.show(ui, cx, rect, game, can_drop) {
            self.judge(cx, pose);
        }
    }

    pub(crate) fn body_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        if self.leading.is_none() {
            layout::rewind(ui);
        }
        let size = if theme::is_cramped(ui.ctx()) { 17.0 } else { 19.0 };
        widgets::announce(&widgets::prose(ui, RichText::new(cx.text.lookup(self.page.text())).size(size)));
        let game = self.attempt.as_ref().map_or(self.page.game(), |(after, _)| after);
        let verdict = self.attempt.as_ref().map(|&(_, is_right)| is_right).or(self.has_won.then_some(true));
        match verdict {
            Some(is_right) => {
                let usual = || say!(cx.text, if is_right { "beach-page-right" } else { "beach-page-wrong" });
                let words = self.page.verdict(is_right).map_or_else(usual, |words| cx.text.lookup(words));
                let tone = if self.is_shown {
                    Tone::Neutral
                } else if is_right {
                    Tone::Right
                } else {
                    Tone::Wrong
                };
                widgets::remark(ui, tone, words);
            }
            None if self.page.answer().is_some() => self.view.pieces_ui(ui, cx, game),
            None => {}
        }
        self.view.words_ui(ui, cx, game);
        self.view.keys_ui(ui, cx, game, verdict.is_none() && self.page.answer().is_some());
    }

    /// The page's own buttons and the ways off it. `onward` is the key of the one that follows a finished page.
    pub(crate) fn actions_ui(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        can_go_back: bool,
        onward: &'static str,
    ) -> Option<Turn> {
        let primary = match (self.is_done(), &self.attempt, self.page.challenge()) {
            (true, ..) => Some((Pressed::Turn(Turn::Onward), onward)),
            (_, Some(_), _) => Some((Pressed::TryAgain, "try-again")),
            (.., challenge) => challenge.map(|_| (Pressed::Start, "start-game")),
        };
        let leading = primary.map(|(button, _)| button);
        if self.leading.replace(leading) != Some(leading) {
            focus::renew(ui.ctx());
        }
        let others = [
            (Pressed::Solution, "page-solution", self.page.answer().is_some() && !self.is_done() && !self.is_shown),
            (Pressed::Turn(Turn::Back), "lesson-previous", can_go_back),
            (Pressed::Turn(Turn::Onward), "lesson-skip", !self.is_done()),
        ];
        let others: Vec<_> =
            others.into_iter().filter(|it| it.2).map(|(button, key, _)| (button, say!(cx.text, key), true)).collect();
        let pressed = widgets::button_row(ui, &others);
        match primary
            .filter(|&(_, key)| widgets::primary(ui, say!(cx.text, key)))
            .map(|(button, _)| button)
            .or(pressed)?
        {
            Pressed::Turn(turn) => return Some(turn),
            Pressed::TryAgain => (self.attempt, self.is_shown) = (None, false),
            Pressed::Solution => {
                self.attempt = None;
                self.is_shown = true;
                self.judge(cx, self.page.answer()?);
            }
            Pressed::Start => {
                self.is_in_game = true;
                page::start_challenge(cx, self.page.challenge()?.clone());
            }
        }
        ui.ctx().request_repaint();
        None
    }
}

//! The board of a game of any kind. This is the one place where screens meet a kind's own drawing.

use eframe::egui::{Rect, Ui};
use ponnuki_play::{AnyGame, AnyMove, Picture};
use ponnuki_rules::{Colour, Game, GoGame, Move};
use ponnuki_teach::Tone;

use crate::gui::beach::{self, BeachView};
use crate::gui::board::{BoardView, Press, Scene};
use crate::gui::context::Cx;
use crate::gui::{widgets, words};
use crate::text::{Text, say};

/// With this few turns left in a game that has a limit, the players are told.
const LAST_TURNS: u32 = 10;

#[derive(Default)]
pub(crate) struct GameBoard {
    points: BoardView,
    beach: BeachView,
}

/// A game, and how it is to be shown.
#[derive(Clone, Copy)]
pub(crate) struct Showing<'a> {
    pub(crate) game: &'a AnyGame,
    pub(crate) picture: &'a Picture,
    pub(crate) can_move: bool,
}

/// What a side has to show for its play so far.
pub(crate) fn tally(text: &Text, game: &AnyGame, colour: Colour) -> String {
    match game {
        AnyGame::Points(game) => say!(text, "prisoners", count = game.position().prisoners()[colour]),
        AnyGame::Beach(game) => say!(text, "beach-stones", count = game.counts()[colour]),
    }
}

impl GameBoard {
    /// Draws the board, and returns the move that a press or a key stands for. On points, `decorate` adds marks.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        rect: Rect,
        showing: Showing,
        decorate: impl FnOnce(&mut Scene, &GoGame),
    ) -> Option<AnyMove> {
        let game = match showing.game {
            AnyGame::Points(game) => game,
            AnyGame::Beach(game) => return self.beach.show(ui, cx, rect, game, showing.can_move).map(AnyMove::Drop),
        };
        let mut scene = Scene::of(game.board());
        if let Picture::Points { stones, last, overlay } = showing.picture {
            scene.stones.clone_from(stones);
            scene.last = *last;
            scene.apply(overlay);
        }
        if showing.can_move {
            scene.press = Press::Place(game.to_move());
        }
        decorate(&mut scene, game);
        self.points.show(ui, cx, rect, &scene).map(AnyMove::Place)
    }

    /// What the players of a game in play need to know.
    pub(crate) fn playing_ui(&mut self, ui: &mut Ui, cx: &Cx, showing: Showing) {
        if let AnyGame::Beach(game) = showing.game {
            self.beach.pieces_ui(ui, cx, game);
        }
        self.notes_ui(ui, cx, showing);
        match showing.game {
            AnyGame::Points(_) if self.points.is_pending() => {
                widgets::remark(ui, Tone::Neutral, say!(cx.text, "press-again"));
                if self.points.wants_zoom() {
                    widgets::soft(ui, say!(cx.text, "pinch-to-zoom"));
                }
            }
            AnyGame::Points(game) => {
                if let Some((passer, Move::Pass)) = game.position().last_move() {
                    let ends = game.rules().options().ends_by_score() && game.position().has_passed(passer);
                    let key = if ends { "passed-once" } else { "passed" };
                    widgets::remark(ui, Tone::Neutral, say!(cx.text, key, colour = passer.name()));
                }
            }
            AnyGame::Beach(game) => {
                if let left @ ..=LAST_TURNS = game.rules().turn_limit() - game.turns() {
                    widgets::soft(ui, say!(cx.text, "beach-turns-left", count = left));
                }
            }
        }
    }

    /// What the variant has to say about a position.
    pub(crate) fn notes_ui(&self, ui: &mut Ui, cx: &Cx, showing: Showing) {
        if let Some(status) = showing.picture.overlay().and_then(|overlay| words::status(&cx.text, overlay)) {
            widgets::soft(ui, status);
        }
        let Some(game) = showing.game.beach() else { return };
        self.beach.words_ui(ui, cx, game);
        if let Some(news) = beach::news(&cx.text, game) {
            widgets::remark(ui, Tone::Neutral, news);
        }
    }

    /// Why a finished game ended when it did, where its result does not say.
    pub(crate) fn ending_ui(ui: &mut Ui, cx: &Cx, game: &AnyGame) {
        if let Some(game) = game.beach().filter(|game| game.turns() >= game.rules().turn_limit()) {
            widgets::soft(ui, say!(cx.text, "beach-out-of-turns", count = game.turns()));
        }
    }

    /// The switches that a kind of game has for its drawing.
    pub(crate) fn switches_ui(&self, ui: &mut Ui, cx: &Cx, game: &AnyGame, is_playing: bool) {
        if let AnyGame::Beach(game) = game {
            self.beach.switches_ui(ui, cx, game, is_playing);
        }
    }
}

//! Help during play: marks on the board, a hint in steps, and a question before a blunder.

use eframe::egui::Ui;
use ponnuki_play::{Room, Ticket, View};
use ponnuki_rules::{Fault, Game, GoGame, Message, Move, PointSet};
use ponnuki_search::Evaluator;
use ponnuki_teach::Tone;
use ponnuki_teach::coach::{self, Hint, Ladder};

use crate::gui::board::{Scene, Sign};
use crate::gui::context::Cx;
use crate::gui::jobs::{Task, finished};
use crate::gui::widgets;
use crate::storage::settings::{Aid, Aids};
use crate::text::say;

/// Its words, its area, and its move.
const HINT_STEPS: usize = 3;

/// What takes reading to show.
#[derive(Default)]
struct Reading {
    ladder: Option<Ladder>,
    ownership: Vec<f32>,
    black_lead: Option<f64>,
}

type Warning = (Message, PointSet);

/// The help for one state of a game.
#[derive(Default)]
pub(super) struct Help {
    ticket: Option<Ticket>,
    aids: Aids,
    reading: Reading,
    reader: Option<Task<Result<Reading, Fault>>>,
    hint: Option<Hint>,
    hint_steps: usize,
    hinter: Option<Task<Result<Hint, Fault>>>,
    /// The move that waits to be checked or confirmed.
    held: Option<Move>,
    warning: Option<Warning>,
    checker: Option<Task<Result<Option<Warning>, Fault>>>,
}

/// Whether there is any help in this game. A variant that hides stones would be given away by it.
pub(super) fn is_offered(view: &View) -> bool {
    let is_plain = view.picture.overlay().is_some() && !view.picture.is_disguised();
    view.phase.is_play() && view.conditions.allows_help() && is_plain
}

fn read(game: &GoGame, aids: Aids) -> Result<Reading, Fault> {
    let mut reading = Reading::default();
    if aids.has(Aid::Ladders) {
        reading.ladder = Ladder::near_last_moves(game)?;
    }
    if aids.has(Aid::Territory) && game.rules().options().ends_by_score() {
        let evaluation = Evaluator::default().evaluate(game, 0)?;
        reading.ownership = evaluation.ownership.clone();
        reading.black_lead = evaluation.black_lead.map(f64::from);
    }
    Ok(reading)
}

impl Help {
    /// Keeps up with the game, and returns a move that has passed its check. Call it once a frame.
    ///
    /// Help that fails for a script's mistake is left out. The game reports that mistake when it meets it.
    pub(super) fn drive(&mut self, cx: &Cx, room: &Room, view: &View) -> Option<Move> {
        let aids = if is_offered(view) { cx.settings.aids } else { Aids::default() };
        let ticket = Some(view.ticket);
        if (self.ticket, self.aids) != (ticket, aids) {
            // An estimate stays up until the next is ready, so that the board does not flicker.
            let reading = Reading { ladder: None, ..std::mem::take(&mut self.reading) };
            *self = Self { ticket, aids, reading, ..Self::default() };
            if view.mover.is_some()
                && (aids.has(Aid::Ladders) || aids.has(Aid::Territory))
                && let Some(game) = room.game().points().cloned()
            {
                self.reader = Some(cx.jobs.spawn(move |_| read(&game, aids)));
            }
        }
        finished(&mut self.reader).into_iter().flatten().for_each(|reading| self.reading = reading);
        self.hint = finished(&mut self.hinter).and_then(Result::ok).or(self.hint.take());
        self.warning = finished(&mut self.checker)?.ok().flatten();
        self.held.take_if(|_| self.warning.is_none())
    }

    /// Returns a move that may be made at once, and otherwise holds it back to check it.
    pub(super) fn vet(&mut self, cx: &Cx, game: &GoGame, played: Move) -> Option<Move> {
        let is_insisted_on = self.warning.take().is_some() && self.held == Some(played);
        self.held = None;
        self.checker = None;
        if is_insisted_on || !self.aids.has(Aid::Warnings) {
            return Some(played);
        }
        let game = game.clone();
        self.held = Some(played);
        self.checker = Some(cx.jobs.spawn(move |stop| coach::warning(&game, played, 0, stop)));
        None
    }

    /// The move about which it is asking "Are you sure?"
    pub(super) fn doubted(&self) -> Option<Move> {
        self.held.filter(|_| self.warning.is_some())
    }

    pub(super) fn withdraw(&mut self) {
        self.held = None;
        self.warning = None;
    }

    /// Whether a hint can be asked for, if hints are on.
    pub(super) fn can_hint(&self) -> Option<bool> {
        self.aids.has(Aid::Hints).then_some(self.hint_steps < HINT_STEPS && self.hinter.is_none())
    }

    pub(super) fn hint_further(&mut self, cx: &Cx, room: &Room) {
        self.hint_steps += 1;
        if self.hint.is_none()
            && let Some(game) = room.game().points().cloned()
        {
            self.hinter = Some(cx.jobs.spawn(move |stop| coach::hint(&game, 0, stop)));
        }
    }

    pub(super) fn mark(&self, scene: &mut Scene, game: &GoGame) {
        let board = game.board();
        if let Some((_, points)) = &self.warning {
            scene.mark(points.iter(), if self.held == Some(Move::Pass) { &Sign::Open } else { &Sign::Triangle });
            if let Some(point) = self.held.and_then(Move::point) {
                scene.stones[point.index()] = Some(game.to_move());
                scene.faded.insert(point);
            }
            return;
        }
        for head in board.chains() {
            if self.aids.has(Aid::Ataris) && board.is_in_atari(head) {
                scene.mark(board.chain(head), &Sign::Atari);
            }
            // The last stone keeps its own mark if its chain has another to bear the number.
            let bearer = board.chain(head).min_by_key(|&stone| (Some(stone) == scene.last, stone));
            let bearer = bearer.filter(|_| self.aids.has(Aid::Liberties));
            scene.signs.extend(bearer.map(|stone| (stone, Sign::Label(board.liberties(head).len().to_string()))));
        }
        scene.mark(game.position().ko().filter(|_| self.aids.has(Aid::Ataris)), &Sign::Square);
        if let Some(ladder) = &self.reading.ladder {
            scene.signs.extend(ladder.path.iter().map(|&(colour, point)| (point, Sign::Step(colour))));
        }
        match (&self.hint, self.hint_steps) {
            (Some(hint), 2) => scene.mark(hint.area.iter(), &Sign::Highlight),
            (Some(hint), 3..) => scene.mark(hint.played.point(), &Sign::Better),
            _ => {}
        }
        if self.aids.has(Aid::Territory) {
            scene.shade(&self.reading.ownership);
        }
    }

    pub(super) fn words_ui(&self, ui: &mut Ui, cx: &Cx, game: &GoGame) {
        if let Some((warning, _)) = &self.warning {
            return widgets::remark(ui, Tone::Wrong, cx.text.say(warning));
        }
        if self.hint_steps > 0 {
            let words = match (&self.hint, self.hint_steps) {
                (None, _) => say!(cx.text, "help-thinking"),
                (Some(hint), 2) if hint.played != Move::Pass => say!(cx.text, "help-hint-area"),
                (Some(Hint { played: Move::Place(point), .. }), 3..) => {
                    say!(cx.text, "help-hint-move", point = game.topology().name(*point))
                }
                (Some(hint), _) => cx.text.say(&hint.words),
            };
            widgets::remark(ui, Tone::Neutral, words);
        }
        if self.aids.has(Aid::Ataris) && game.position().ko().is_some() {
            widgets::soft(ui, say!(cx.text, "help-ko"));
        }
        if let Some(ladder) = &self.reading.ladder {
            widgets::soft(ui, say!(cx.text, if ladder.works { "help-ladder-works" } else { "help-ladder-fails" }));
        }
        if let Some(lead) = self.reading.black_lead.filter(|_| self.aids.has(Aid::Territory)) {
            widgets::soft(ui, say!(cx.text, "help-estimate", standing = crate::text::lead(&cx.text, lead)));
        }
    }
}

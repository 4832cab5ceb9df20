//! What the reader must be told about a local goal.
//!
//! In every fight the *prover* must bring something about, and the *blocker* has only to prevent it.

use ponnuki_rules::{Board, Colour, GoGame, Point, PointSet};

use super::liberties::{Liberties, enemies};
use super::limit::{Halt, Meter};
use super::value::Fate;

/// The score from which a move is one that any player would think of.
pub(super) const NATURAL: i32 = 40;

/// How a fight stands, without reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Won,
    Lost,
    /// The prover needs about this many moves in a row, at least one.
    Needs(u8),
}

pub(super) trait Fight {
    /// The side that must bring the goal about.
    fn prover(&self) -> Colour;

    /// The efforts to allow the prover, one search after another.
    fn horizons(&self) -> &'static [u8];

    /// How the fight stands, at a glance.
    fn judge(&self, game: &GoGame) -> Standing;

    /// Whether the prover has so many ways forward that only a chase of the stone just played can be free of charge.
    fn is_wide(&self) -> bool {
        false
    }

    /// Where the blocker could at once undo what looks like a success, by retaking a ko or by a snapback.
    fn comeback(&self, _game: &GoGame) -> Option<Point> {
        None
    }

    /// Reads, within so many nodes, the life of targets that have too many liberties to chase but nowhere to go.
    fn fate_if_shut_in(&mut self, _game: &GoGame, _nodes: u64, _meter: &mut Meter) -> Result<Fate, Halt> {
        Ok(Fate::Free)
    }

    /// Whether [`Self::fate_if_shut_in`] left this position unsettled.
    fn was_fate_unclear(&self, _game: &GoGame) -> bool {
        false
    }

    /// Suggests moves for `mover`.
    fn moves(&self, board: &Board, mover: Colour, moves: &mut Moves);

    /// Adds the points that matter to a blocker who has time for `turns` moves or, given 0, those on which the
    /// prover's failure rests.
    fn widen(&self, board: &Board, turns: usize, zone: &mut PointSet);
}

/// Points to try, each once, with scores that say which to try first.
#[derive(Default)]
pub(super) struct Moves {
    list: Vec<(i32, Point)>,
    seen: PointSet,
}

impl Moves {
    pub(super) fn clear(&mut self) {
        self.list.clear();
        self.seen = PointSet::default();
    }

    /// Adds a point that has not been taken yet. A second reason to play it adds a little to the better score.
    #[inline]
    pub(super) fn add(&mut self, point: Point, score: i32) {
        if self.seen.insert(point) {
            self.list.push((score, point));
        } else if let Some((old, _)) = self.list.iter_mut().find(|entry| entry.1 == point) {
            *old = score.max(*old) + score.min(*old).max(0) / 8;
        }
    }

    /// Adds a point, with a much lower score if a stone there could be taken at once.
    #[inline]
    pub(super) fn add_sound(&mut self, board: &Board, mover: Colour, point: Point, score: i32) {
        self.add(point, if board.is_self_atari(mover, point) { score / 5 } else { score });
    }

    /// Adds the liberties of the chain at `stone`, if it has no more than `most`. The fewer, the more urgent.
    pub(super) fn add_attacks(&mut self, board: &Board, stone: Point, most: usize, score: i32) {
        let Some(mover) = board.stone(stone).map(Colour::opponent) else { return };
        let liberties = Liberties::at_most(board, stone, most);
        for &liberty in liberties.iter() {
            let gain = Liberties::after(board, mover.opponent(), liberty, 4) as i32;
            self.add_sound(board, mover, liberty, score / liberties.len() as i32 + gain);
        }
    }

    /// Adds the ways to help the chain at `stone`, if it has no more than `most` liberties: extending it, and
    /// attacking its neighbours that have no more than it has.
    pub(super) fn add_rescues(&mut self, board: &Board, stone: Point, most: usize, score: i32) {
        let Some(mover) = board.stone(stone) else { return };
        let liberties = Liberties::at_most(board, stone, most);
        if liberties.is_empty() {
            return;
        }
        for &liberty in liberties.iter() {
            let gain = Liberties::after(board, mover, liberty, 4) as i32;
            self.add_sound(board, mover, liberty, score / liberties.len() as i32 + 2 * gain - 6);
        }
        enemies(board, stone).for_each(|enemy| self.add_attacks(board, enemy, liberties.len(), score + 10));
    }

    /// Adds what matters anywhere on the board when a capture may end the game: captures, escapes and ataris.
    pub(super) fn add_emergencies(&mut self, board: &Board, mover: Colour, with_ataris: bool) {
        for enemy in board.chains_of(mover.opponent()) {
            match board.atari(enemy) {
                Some(last) => self.add(last, 500),
                None if with_ataris => self.add_attacks(board, enemy, 2, 10),
                None => {}
            }
        }
        board.chains_of(mover).filter_map(|own| board.atari(own)).for_each(|last| self.add(last, 300));
    }

    pub(super) fn retain(&mut self, keep: impl Fn(Point) -> bool) {
        self.list.retain(|&(_, point)| keep(point));
    }

    /// Takes out the best move, if it scores at least `least`.
    #[inline]
    pub(super) fn take(&mut self, least: i32) -> Option<(i32, Point)> {
        let best = (0..self.list.len()).rev().max_by_key(|&index| self.list[index].0)?;
        (self.list[best].0 >= least).then(|| self.list.swap_remove(best))
    }
}

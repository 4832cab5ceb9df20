//! A second opinion on large boards, where playouts often see a big loss in a tactic that a strong player rightly ignores.

use ponnuki_rules::{Fault, GoGame, Move};
use ponnuki_search::{GoPolicy, RankedMove, Search};

use super::Idea;
use super::idea::Oversight;

/// Up to this many points, the playouts are believed without it.
const SMALL: usize = 200;
/// A move with this prior is no beginner's oversight.
const NATURAL: f32 = 0.01;
/// A move that overlooks something must have been missing one with this prior.
const PRESSING: f32 = 0.25;
/// A move that is bad in itself must have less than this prior.
const ABSURD: f32 = 0.0003;

/// How natural each move looks before any reading.
pub(super) struct Intuition(Vec<RankedMove<Move>>);

impl Intuition {
    /// There is none on a small board.
    pub(super) fn of(game: &GoGame) -> Result<Option<Self>, Fault> {
        let is_large = game.topology().point_count() > SMALL;
        is_large.then(|| Ok(Self(Search::new(game, GoPolicy::new(game), 0)?.ranked_moves()))).transpose()
    }

    fn prior(&self, played: Move) -> f32 {
        self.0.iter().find(|ranked| ranked.played == played).map_or(0.0, |ranked| ranked.prior)
    }

    pub(super) fn is_natural(&self, played: Move) -> bool {
        played != Move::Pass && self.prior(played) >= NATURAL
    }

    /// Whether it too sees `oversight` in `played`.
    pub(super) fn agrees(&self, oversight: &Oversight, played: Move) -> bool {
        match (&oversight.chance, oversight.idea) {
            (Some((_, way)), _) => self.prior(*way) >= PRESSING,
            (None, Idea::EarlyPass) => true,
            (None, Idea::FailedLadder) => oversight.is_own || self.prior(played) < ABSURD,
            (None, _) => self.prior(played) < ABSURD,
        }
    }
}

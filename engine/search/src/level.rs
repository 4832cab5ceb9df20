//! The ladder of strengths.
//!
//! A person thinks of a few moves and reads each a little way. So does a level: it draws some moves by how natural they
//! look, and searches only those. A weak one therefore overlooks things, but does not play what nobody would think of.

use std::ops::RangeInclusive;

use ponnuki_rules::{Move, PointSet, Rng, Rules};
use serde::{Deserialize, Serialize};

use crate::priors::Sight;
use crate::{Budget, Candidate, Evaluator};

/// How one level thinks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mind {
    /// How many moves it thinks of.
    ideas: usize,
    /// Above 1, less natural moves come to mind more often.
    whimsy: f32,
    /// How often it looks for a way out of atari before anything else comes to mind.
    alarm: f32,
    playouts: u32,
    pub(crate) sight: Sight,
}

const fn mind(ideas: usize, whimsy: f32, playouts: u32, sight: Sight) -> Mind {
    Mind { ideas, whimsy, alarm: 0.0, playouts, sight }
}

const LEVELS: [Mind; 8] = [
    Mind { alarm: 0.75, ..mind(1, 2.2, 0, Sight::Ataris) },
    Mind { alarm: 0.75, ..mind(1, 1.05, 0, Sight::Ataris) },
    mind(2, 1.3, 6, Sight::Ataris),
    mind(3, 1.1, 16, Sight::Ladders),
    mind(5, 1.0, 50, Sight::Ladders),
    mind(8, 1.0, 180, Sight::Ladders),
    mind(9, 1.0, 500, Sight::Ladders),
    mind(usize::MAX, 1.0, 5000, Sight::Ladders),
];

/// The levels above those think with the network, and their `playouts` are its visits.
const NETWORK_LEVELS: [Mind; 3] =
    [mind(2, 0.75, 6, Sight::Ladders), mind(3, 0.8, 10, Sight::Ladders), mind(8, 0.8, 32, Sight::Ladders)];

/// Each level's strength on 19×19, in stones above 1 dan. `docs/figures.md` has the matches behind these.
const RANKS: [i8; LEVELS.len() + NETWORK_LEVELS.len()] = [-29, -21, -17, -10, -7, -6, -5, -4, -1, 2, 5];

/// A strength, as people give theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rank {
    /// A pupil's, from about 30 up to 1.
    Kyu(u8),
    /// A master's, from 1 upward.
    Dan(u8),
}

/// A move this much less likely than the likeliest is nonsense, and comes to mind only when the others run out.
const NONSENSE: f32 = 0.002;

impl Mind {
    /// Keeps only the `escapes` from atari, if there are any and it notices the danger.
    pub(crate) fn heed(
        &self,
        candidates: &mut Vec<Candidate<Move>>,
        escapes: impl FnOnce() -> PointSet,
        rng: &mut Rng,
    ) {
        if self.alarm == 0.0 {
            return;
        }
        let escapes = escapes();
        let is_escape =
            |candidate: &Candidate<Move>| candidate.played.point().is_some_and(|point| escapes.contains(point));
        if candidates.iter().any(is_escape) && rng.chance(self.alarm) {
            candidates.retain(is_escape);
        }
    }

    /// Keeps the moves that come to mind.
    pub(crate) fn notice<M>(&self, candidates: &mut Vec<Candidate<M>>, rng: &mut Rng) {
        draw_by_prior(candidates, self.ideas, self.whimsy, rng);
    }
}

/// Keeps `count` moves, drawn by their priors. With `whimsy` above 1, less natural ones are drawn more often.
pub(crate) fn draw_by_prior<M>(candidates: &mut Vec<Candidate<M>>, count: usize, whimsy: f32, rng: &mut Rng) {
    let best = candidates.iter().map(|candidate| candidate.prior).fold(0.0, f32::max);
    let salience = |it: &Candidate<M>| {
        if it.prior < best * NONSENSE { it.prior * NONSENSE } else { it.prior.powf(1.0 / whimsy) }
    };
    for drawn in 0..count.min(candidates.len()) {
        let rest = &mut candidates[drawn..];
        let mut dart = rest.iter().map(salience).sum::<f32>() * rng.fraction();
        let hit = rest.iter().position(|candidate| {
            dart -= salience(candidate);
            dart < 0.0
        });
        rest.swap(0, hit.unwrap_or(0));
    }
    candidates.truncate(count);
}

/// A strength of play that is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Level(u8);

impl Level {
    /// The numbers of the levels.
    pub const NUMBERS: RangeInclusive<u8> = 1..=(LEVELS.len() + NETWORK_LEVELS.len()) as u8;
    /// The level for a first game.
    pub const WEAKEST: Self = Self(*Self::NUMBERS.start());
    /// The highest level.
    pub const STRONGEST: Self = Self(*Self::NUMBERS.end());

    /// The highest level that needs no network. In a game that none fits, the higher ones play as it does.
    pub const STRONGEST_BY_PLAYOUTS: Self = Self(LEVELS.len() as u8);

    /// The highest level that is worth offering under these rules.
    pub fn strongest_for(rules: &Rules) -> Self {
        if Evaluator::network_fits(rules) { Self::STRONGEST } else { Self::STRONGEST_BY_PLAYOUTS }
    }

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// An estimate of its rank in ordinary Go on 19×19, from games between programs.
    pub fn rank(self) -> Rank {
        match RANKS[usize::from(self.0 - 1)] {
            below @ ..0 => Rank::Kyu(below.unsigned_abs()),
            above => Rank::Dan(above.unsigned_abs() + 1),
        }
    }

    /// How much it searches.
    pub fn budget(self) -> Budget {
        let budget = Budget::playouts(self.mind().playouts);
        self.network_mind().map_or(budget, |mind| budget.or_visits(mind.playouts))
    }

    /// How it thinks by playouts.
    pub(crate) fn mind(self) -> Mind {
        LEVELS[usize::from(self.min(Self::STRONGEST_BY_PLAYOUTS).0 - 1)]
    }

    /// How it thinks with a network, if it does.
    pub(crate) fn network_mind(self) -> Option<Mind> {
        usize::from(self.0 - 1).checked_sub(LEVELS.len()).map(|index| NETWORK_LEVELS[index])
    }
}

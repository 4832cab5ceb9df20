//! Opponents for games on points.

use std::ops::RangeInclusive;
use std::panic::resume_unwind;
use std::thread;
use std::time::Instant;

use ponnuki_rules::{Fault, Game, GoGame, Move, PointSet, Rng};

use crate::manners::Manners;
use crate::priors::Sight;
use crate::tree::MEMORY_LIMIT;
use crate::{Budget, GoPolicy, Search, Stop, Verdict};

/// For each level: its playouts, what it notices, and how often it moves at a glance, by shape alone.
const LEVELS: [(u32, Sight, f32); 5] = [
    (4, Sight::Ataris, 0.3),
    (40, Sight::Ataris, 0.1),
    (400, Sight::Ladders, 0.0),
    (2500, Sight::Ladders, 0.0),
    (15_000, Sight::Ladders, 0.0),
];

/// A strength of play that is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The numbers of the levels.
    pub const NUMBERS: RangeInclusive<u8> = 1..=LEVELS.len() as u8;
    /// The level for a first game.
    pub const WEAKEST: Self = Self(*Self::NUMBERS.start());
    /// The highest level.
    pub const STRONGEST: Self = Self(*Self::NUMBERS.end());

    /// The level with this number.
    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// How much it searches.
    pub fn budget(self) -> Budget {
        Budget::playouts(LEVELS[usize::from(self.0 - 1)].0)
    }
}

/// The tree search as an opponent: it plays on while there is something to play for, and then passes.
#[derive(Clone, Debug)]
pub struct Bot {
    rng: Rng,
    sight: Sight,
    glances: f32,
    clears_dead: bool,
    focus: Option<PointSet>,
}

impl Bot {
    /// An opponent with all the knowledge that there is. Its moves follow from `seed` and its budgets.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), sight: Sight::Ladders, glances: 0.0, clears_dead: false, focus: None }
    }

    /// An opponent with the knowledge of `level`. Give it that level's [`Level::budget`].
    pub fn at_level(level: Level, seed: u64) -> Self {
        let (_, sight, glances) = LEVELS[usize::from(level.0 - 1)];
        Self { sight, glances, ..Self::new(seed) }
    }

    /// Sets whether it captures the opponent's dead stones before passing, though the rules would count them dead.
    pub fn set_clears_dead(&mut self, clears_dead: bool) {
        self.clears_dead = clears_dead;
    }

    /// The same opponent, fighting only within `area` for as long as it can play there.
    #[must_use]
    pub fn focused_on(self, area: PointSet) -> Self {
        Self { focus: Some(area), ..self }
    }

    /// Chooses a move for the side to move; a pass if the game is not in play. When stopped it gives its best so far.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn choose(&mut self, game: &GoGame, budget: Budget, stop: &Stop) -> Result<Move, Fault> {
        let deadline = budget.time.and_then(|time| Instant::now().checked_add(time));
        let manners = match self.focus {
            Some(area) => Manners::within(area),
            None => Manners::new(game, self.clears_dead, &mut self.rng)?,
        };
        let (sight, playouts) = if self.glances > 0.0 && self.rng.chance(self.glances) {
            (Sight::Shape, 0)
        } else {
            (self.sight, budget.playouts)
        };
        let policy = GoPolicy::new(game).with_sight(sight);
        let search = |seed: u64| {
            let mut search = Search::new(game, policy.clone(), seed, |first| manners.allow(first, game))?;
            search.set_memory_limit(MEMORY_LIMIT / budget.threads);
            for _ in 0..playouts.div_ceil(budget.threads as u32) {
                if !search.is_open() || stop.is_raised() || deadline.is_some_and(|end| Instant::now() >= end) {
                    break;
                }
                search.step()?;
            }
            Ok(search.verdicts())
        };
        let seeds: Vec<u64> = (0..budget.threads).map(|_| self.rng.next_u64()).collect();
        let verdicts = thread::scope(|scope| {
            let helpers: Vec<_> = seeds[1..].iter().map(|&seed| scope.spawn(move || search(seed))).collect();
            let own = search(seeds[0]);
            let others = helpers.into_iter().map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
            [own].into_iter().chain(others).collect::<Result<Vec<_>, Fault>>()
        })?;
        Ok(Verdict::pool(verdicts, game.to_move()).first().map_or(Move::Pass, |best| best.played))
    }
}

/// A random legal move. It fills its own eye only if it can neither play elsewhere nor pass.
///
/// # Errors
/// If the variant's script fails.
pub fn random_move(game: &GoGame, rng: &mut Rng) -> Result<Move, Fault> {
    let rank = |candidate: &Move| match *candidate {
        Move::Place(point) if !game.board().is_eye(game.to_move(), point) => 2,
        Move::Pass => 1,
        Move::Place(_) => 0,
    };
    let mut moves = game.legal_moves()?;
    let best = moves.iter().map(rank).max();
    moves.retain(|candidate| Some(rank(candidate)) == best);
    Ok(rng.choose(&moves).copied().unwrap_or(Move::Pass))
}

//! Opponents for games on points.
//!
//! This file chooses by playouts, and `bot/by_network.rs` with a network.

mod by_network;
mod passing;
mod teaching;

use std::sync::Arc;
use std::time::Instant;

use ponnuki_rules::{Fault, Game, GoGame, Move, PointSet, Rng, Scoring};

use crate::manners::{Manners, escapes, is_hopeless};
use crate::network_search::NetworkSearch;
use crate::{Budget, Evaluator, GoPolicy, Level, Search, Stop};

/// Resigning is thought about only when the best move is worth less than this.
const GLOOMY: f32 = 0.2;
/// A search of fewer playouts than this has no opinion of who is ahead.
const FEWEST_FOR_AN_OPINION: u32 = 50;
/// A level's playouts times the points of the board are at most this, which keeps a move on 19×19 under two seconds.
const LEVEL_WORK: u32 = 1_500_000;

/// The tree search as an opponent: it plays on while there is something to play for, and then passes.
#[derive(Debug)]
pub struct Bot {
    rng: Rng,
    level: Option<Level>,
    clears_dead: bool,
    focus: Option<PointSet>,
    evaluator: Evaluator,
    teaches: bool,
    /// Decides which way round the network sees each position. It stays the same, so that evaluations can be reused.
    view_seed: u64,
    /// The search behind its last move, which is of one kind or the other.
    last: Option<Search<GoGame, GoPolicy>>,
    last_by_network: Option<NetworkSearch>,
}

impl Bot {
    /// An opponent at full strength, which keeps what it has read from one move to the next. Its moves follow from
    /// `seed` and from what it is asked.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            level: None,
            clears_dead: false,
            focus: None,
            evaluator: Evaluator::default(),
            teaches: false,
            view_seed: seed,
            last: None,
            last_by_network: None,
        }
    }

    /// An opponent that keeps the game close, and leaves chances to find. It needs a game that the network fits.
    pub fn teaching(seed: u64) -> Self {
        Self { teaches: true, ..Self::new(seed) }
    }

    /// The same opponent, with another network.
    #[must_use]
    pub fn with_evaluator(self, evaluator: Evaluator) -> Self {
        Self { evaluator, ..self }
    }

    /// An opponent that thinks as `level` does. Give it that level's [`Level::budget`].
    pub fn at_level(level: Level, seed: u64) -> Self {
        Self { level: Some(level), ..Self::new(seed) }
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
        let began = Instant::now();
        let uses_network = budget.visits.is_some() && self.focus.is_none() && Evaluator::network_fits(game.rules());
        if uses_network && game.phase().is_play() {
            let chosen = self.choose_by_network(game, budget, stop)?;
            // Where only stones count, a network stops short of filling its territory, and playouts finish the job.
            if chosen != Move::Pass || game.rules().options().scoring != Scoring::Stones {
                return Ok(chosen);
            }
        }
        self.last_by_network = None;
        let is_late = || budget.time.is_some_and(|time| began.elapsed() > time / 4);
        let manners = match self.focus {
            Some(area) => Manners::within(area),
            None => Manners::new(game, self.clears_dead, &mut self.rng, is_late, stop)?,
        };
        let mind = self.level.map(Level::mind);
        let most_playouts = if mind.is_some() { LEVEL_WORK / game.topology().point_count() as u32 } else { u32::MAX };
        let budget = Budget { playouts: budget.playouts.min(most_playouts), ..budget };
        let policy = mind.iter().fold(GoPolicy::new(game), |policy, mind| policy.with_sight(mind.sight));
        let mut search = Search::new(game, policy, self.rng.next_u64())?;
        if let Some(last) = self.last.take().filter(|_| mind.is_none())
            && let Some(moves) = moves_between(last.game(), game)
        {
            search.inherit(last, &moves);
        }
        search.narrow(|candidates| {
            manners.narrow(candidates, budget.playouts >= FEWEST_FOR_AN_OPINION);
            if let Some(mind) = mind {
                mind.heed(candidates, || escapes(game), &mut self.rng);
                mind.notice(candidates, &mut self.rng);
            }
        });
        search.run(budget.within(budget.time.map(|time| time.saturating_sub(began.elapsed()))), stop)?;
        Ok(self.last.insert(search).verdicts().first().map_or(Move::Pass, |best| best.played))
    }

    /// The search behind the move that it last chose.
    pub fn last_search(&self) -> Option<&Search<GoGame, GoPolicy>> {
        self.last.as_ref()
    }

    /// Whether it would rather resign than make the move that it last chose.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn would_resign(&mut self) -> Result<bool, Fault> {
        if let Some(search) = &self.last_by_network {
            return Ok(!self.teaches && self.is_late_enough_to_resign(search.game()) && by_network::is_lost(search));
        }
        let Some(search) = self.last.as_ref().filter(|_| self.focus.is_none()) else { return Ok(false) };
        let game = search.game();
        let is_gloomy = search.verdicts().first().is_some_and(|best| {
            best.played != Move::Pass && (best.value < GLOOMY || search.playouts() < FEWEST_FOR_AN_OPINION)
        });
        Ok(self.is_late_enough_to_resign(game) && is_gloomy && is_hopeless(game, &mut self.rng)?)
    }

    /// A level's opponent may not see yet why the game is over, so it plays on for longer.
    fn is_late_enough_to_resign(&self, game: &GoGame) -> bool {
        let points_a_turn = if self.level.is_some() { 2 } else { 4 };
        game.position().turns() as usize * points_a_turn >= game.topology().point_count()
    }
}

/// The moves that lead from one position to the other, if they are among the last few of the same game.
fn moves_between(earlier: &GoGame, later: &GoGame) -> Option<Vec<Move>> {
    let turns = later.position().turns().checked_sub(earlier.position().turns())?;
    let stones = later.recent_stones();
    let moves: Vec<_> =
        stones.get(..turns as usize)?.iter().rev().map(|at| at.map_or(Move::Pass, Move::Place)).collect();
    let mut replayed = earlier.clone();
    moves.iter().try_for_each(|&played| replayed.play(played)).ok()?;
    let key = |game: &GoGame| (game.position().fingerprint(), game.position().komi());
    (turns > 0 && Arc::ptr_eq(earlier.rules(), later.rules()) && key(&replayed) == key(later)).then_some(moves)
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

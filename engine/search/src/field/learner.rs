//! Q-learning by self-play.
//!
//! A move is worth to its player the opposite of what the position after it is worth to the opponent. Each position
//! of a game is moved toward the worth of its best move, whichever was played, and toward what followed as long as
//! the best moves were played: Watkins's Q(λ).

use std::time::Duration;

use ponnuki_rules::{Fault, GoGame, Move, Rng};

use super::clock::Clock;
use super::fit::Fit;
use super::learnt_move;
use super::model::State;
use super::values::Values;
use crate::Stop;

/// How often a random move is tried in place of the best.
const EXPLORATION: f32 = 0.12;
/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.6;

/// Learns the weights of [`Agent::QLearning`](super::Agent::QLearning) from nothing.
#[derive(Clone, Debug)]
pub struct Learner {
    fit: Fit,
    values: Values,
    rng: Rng,
}

/// A turn of self-play.
struct Step {
    state: State,
    /// The result expected of the best move.
    best: f32,
    explored: bool,
}

impl Learner {
    /// A learner of games that begin as `start` does, if they are played on 5×5 under rules like Little Go's.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn new(start: &GoGame, seed: u64) -> Result<Option<Self>, Fault> {
        let fit = Fit::probe(start, &Clock::start(Some(Duration::MAX), &Stop::default()))?;
        Ok(fit.filter(Values::suit).map(|fit| Self { fit, values: Values::blank(), rng: Rng::new(seed) }))
    }

    /// Plays itself `games` times. Each weight moves by `rate` times the error, for which 0.01 is a good start.
    pub fn train(&mut self, games: u32, rate: f32) {
        for _ in 0..games {
            let mut later = None;
            for Step { state, best, explored } in self.play().into_iter().rev() {
                let target = later.filter(|_| !explored).map_or(best, |later| best + LAMBDA * (later - best));
                self.values.nudge(&self.fit.grid, &state, target, rate);
                later = Some(-target);
            }
        }
    }

    /// The move that the agent would choose with the weights learnt so far.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn choose(&self, game: &GoGame, rng: &mut Rng) -> Result<Move, Fault> {
        learnt_move(game, Some(&self.values), &Clock::start(None, &Stop::default()), rng)
    }

    /// The contents of a weights file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.values.to_bytes()
    }

    fn play(&mut self) -> Vec<Step> {
        let grid = &self.fit.grid;
        let mut state = self.fit.state;
        let mut steps = Vec::new();
        let mut options = Vec::new();
        while !state.is_over() {
            options.clear();
            options.extend(grid.successors(&state).map(|(_, next)| (next, self.values.sum(grid, &next))));
            let Some(best) = options.iter().min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            let explored = self.rng.chance(EXPLORATION);
            steps.push(Step { state, best: -best.1.tanh(), explored });
            state = self.rng.choose(&options).filter(|_| explored).unwrap_or(best).0;
        }
        steps
    }
}

//! Q-learning by self-play.
//!
//! A move is worth to its player the opposite of what the position after it is worth to the opponent. Each position
//! of a game is moved toward the worth of its best move, whichever was played, and toward what followed as long as
//! the best moves were played: Watkins's Q(λ).

use std::time::Duration;

use ponnuki_rules::{Fault, GoGame, Move, Rng};
use ponnuki_search::Stop;
use ponnuki_search::agents::deadline::Deadline;
use ponnuki_search::agents::model::State;
use ponnuki_search::agents::probe::ModelGame;
use ponnuki_search::agents::values::Values;

/// How often a random move is tried in place of the best.
const EXPLORATION: f32 = 0.12;
/// How much of a position's target comes from later in the game.
const LAMBDA: f32 = 0.6;

/// Learns the weights of `q-learning` from nothing.
#[derive(Clone, Debug)]
pub(crate) struct Learner {
    start: ModelGame,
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
    pub(crate) fn new(start: &GoGame, seed: u64) -> Result<Option<Self>, Fault> {
        Ok(model_of(start)?.map(|start| Self { start, values: Values::blank(), rng: Rng::new(seed) }))
    }

    /// Plays itself `games` times. Each weight moves by `rate` times the error, for which 0.01 is a good start.
    pub(crate) fn train(&mut self, games: u32, rate: f32) {
        for _ in 0..games {
            let mut later = None;
            for Step { state, best, explored } in self.play().into_iter().rev() {
                let target = later.filter(|_| !explored).map_or(best, |later| best + LAMBDA * (later - best));
                let step = rate * (target - self.values.sum(&self.start.grid, &state).tanh());
                for feature in self.values.features(&self.start.grid, &state) {
                    self.values.weights[feature] += step;
                }
                later = Some(-target);
            }
        }
    }

    /// The move that the agent would choose with the weights learnt so far.
    pub(crate) fn choose(&self, game: &GoGame, rng: &mut Rng) -> Result<Move, Fault> {
        Ok(model_of(game)?.map_or(Move::Pass, |model| self.values.choose(&model, rng)))
    }

    /// The contents of a weights file.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.values.to_bytes()
    }

    fn play(&mut self) -> Vec<Step> {
        let grid = &self.start.grid;
        let mut state = self.start.state;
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

fn model_of(game: &GoGame) -> Result<Option<ModelGame>, Fault> {
    Ok(ModelGame::probe(game, &Deadline::start(Some(Duration::MAX), &Stop::default()))?.filter(Values::suit))
}

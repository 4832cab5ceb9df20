//! The agents: classic opponents for Little Go, from one that grabs stones to one that reads to the end.
//!
//! Each plays any variant on any board. Two of them use a faster model of the game where the rules prove to agree
//! with it, and something more general elsewhere. The model and its values are public for the example `train_q`.
//!
//! ```
//! use ponnuki_rules::{Board, Colour, GoGame, Options, Rules, Start};
//! use ponnuki_search::{Stop, finish};
//! use ponnuki_search::agents::{Agent, AgentBot};
//!
//! let board = Board::from_diagram("OX.\n...\n...")?;
//! let game = GoGame::new(Rules::new(board, Options::default(), None), &Start::default())?;
//! let chosen = finish(AgentBot::new(Agent::Greedy, 7).choose(&game, None, &Stop::default()))?;
//! assert_eq!(game.topology().move_name(chosen), "A2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alpha_beta;
mod captures;
mod championship;
#[doc(hidden)]
pub mod deadline;
mod judge;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod probe;
mod transpositions;
mod traps;
#[doc(hidden)]
pub mod values;

use std::fmt;
use std::time::Duration;

use ponnuki_rules::{Fault, Game, GoGame, Move, Rng};
use serde::{Deserialize, Serialize};

use crate::{Bot, Budget, Stop};
use deadline::Deadline;
use probe::ModelGame;
use values::Values;

/// How far `alpha-beta` looks unless told otherwise.
const USUAL_DEPTH: u8 = 3;
/// How far `q-learning` looks in a game that it has not learnt: far enough to see the reply.
const UNTRAINED_DEPTH: u8 = 2;

/// A way of choosing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Agent {
    /// Makes the largest capture, or else a random sensible move.
    Greedy,
    /// Weighs what it captures against what the reply captures, and then makes the largest threat.
    Aggressive,
    /// Searches to a fixed depth, and judges by score, groups, Euler number, liberties and eyes.
    AlphaBeta {
        /// How many turns it looks ahead; at least one.
        depth: u8,
    },
    /// Plays by values learnt in self-play, with no search.
    QLearning,
    /// Searches as deeply as time allows, and exactly toward the end.
    Championship,
}

impl Agent {
    /// Every agent, with `alpha-beta` at its usual depth.
    pub const ALL: &[Self] =
        &[Self::Greedy, Self::Aggressive, Self::AlphaBeta { depth: USUAL_DEPTH }, Self::QLearning, Self::Championship];

    /// Reads a name as [`Display`](fmt::Display) writes it. `alpha-beta:DEPTH` takes a depth from 1 to 255.
    pub fn parse(name: &str) -> Option<Self> {
        match name.strip_prefix("alpha-beta:") {
            Some(depth) => depth.parse().ok().filter(|&depth| depth > 0).map(|depth| Self::AlphaBeta { depth }),
            None => Self::ALL.iter().copied().find(|agent| agent.to_string() == name),
        }
    }
}

impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greedy => f.write_str("greedy"),
            Self::Aggressive => f.write_str("aggressive"),
            Self::AlphaBeta { depth: USUAL_DEPTH } => f.write_str("alpha-beta"),
            Self::AlphaBeta { depth } => write!(f, "alpha-beta:{depth}"),
            Self::QLearning => f.write_str("q-learning"),
            Self::Championship => f.write_str("championship"),
        }
    }
}

/// An agent ready to play. It remembers nothing of a game, so moves may be undone and games changed between calls.
#[derive(Clone, Debug)]
pub struct AgentBot {
    agent: Agent,
    rng: Rng,
}

impl AgentBot {
    /// A player that chooses among equally good moves by `seed`.
    pub fn new(agent: Agent, seed: u64) -> Self {
        Self { agent, rng: Rng::new(seed) }
    }

    /// Chooses a legal move for the side to move; a pass if the game is not in play.
    ///
    /// It thinks for at most four fifths of `time`, or five seconds with none. When stopped it gives its best so far.
    /// Looking beyond one first move, to one depth, is one step.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub async fn choose(&mut self, game: &GoGame, time: Option<Duration>, stop: &Stop) -> Result<Move, Fault> {
        if !game.phase().is_play() {
            return Ok(Move::Pass);
        }
        let deadline = &Deadline::start(time, stop);
        let rng = &mut self.rng;
        match self.agent {
            Agent::Greedy => captures::greedy(game, rng),
            Agent::Aggressive => captures::aggressive(game, deadline, rng).await,
            Agent::AlphaBeta { depth } => alpha_beta::choose(game, depth, deadline, rng).await,
            Agent::QLearning => match Values::embedded().zip(ModelGame::probe(game, deadline)?.filter(Values::suit)) {
                Some((values, model)) => Ok(values.choose(&model, rng)),
                None => alpha_beta::choose(game, UNTRAINED_DEPTH, deadline, rng).await,
            },
            Agent::Championship => match ModelGame::probe(game, deadline)? {
                Some(model) => Ok(championship::choose(&model, deadline, rng).await),
                None => Bot::new(rng.next_u64()).choose(game, Budget::time(deadline.left()), stop).await,
            },
        }
    }
}

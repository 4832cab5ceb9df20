//! What a computer player is asked, and what it answers.

use std::time::Duration;

use ponnuki_rules::{Colour, Fault, Game, Message};
use ponnuki_search::Stop;

/// What a player does when it is their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// Makes a move.
    Move(M),
    /// Gives up the game.
    Resign,
}

/// All that a player may know when choosing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Situation<G: Game> {
    /// The game as it began.
    pub start: G,
    /// The moves since.
    pub moves: Vec<(Colour, G::Move)>,
    /// The game as it stands, with the player to move.
    pub game: G,
    /// How long to think at most, if there is a clock.
    pub time: Option<Duration>,
    /// Whether to capture dead stones before passing, because they are in dispute.
    pub clears_dead: bool,
    /// Whether a lost game is to be finished all the same, as a lesson's is. Other programs cannot be told so.
    pub plays_to_the_end: bool,
}

/// Why a computer player gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayerError {
    /// The variant's script failed.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// GNU Go is not installed.
    #[error("GNU Go is not installed")]
    NoGnuGo,
    /// Another program is absent, dead, silent or wrong.
    #[error("{0}")]
    Engine(Message),
    /// It was told to stop.
    #[error("stopped")]
    Stopped,
}

/// A computer player. It may be asked about any position, in any order.
pub trait Player<G: Game>: Send {
    /// Chooses what to do. A move that it returns is legal.
    ///
    /// # Errors
    /// If it cannot. Asking again starts afresh.
    fn choose(&mut self, situation: &Situation<G>, stop: &Stop) -> Result<Action<G::Move>, PlayerError>;

    /// The processor time that another program spent on its last choice, if that is who chose.
    fn time_spent_elsewhere(&self) -> Option<Duration> {
        None
    }
}

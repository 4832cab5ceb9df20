//! What a computer player is asked, and what it answers.

use std::pin::Pin;
use std::time::Duration;

use ponnuki_rules::{Fault, Message, PointSet, Refusal};
use ponnuki_search::Stop;
use serde::{Deserialize, Serialize};

use crate::{AnyMove, Line};

/// What a player does when it is their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Makes a move.
    Move(AnyMove),
    /// Gives up the game.
    Resign,
}

/// What a computer player is asked to do. Other programs can be told only to clear the dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Brief {
    /// Play the game.
    Usual,
    /// Finish even a lost game, since a learner is there to practise finishing.
    ToTheEnd,
    /// Capture dead stones before passing, because they are in dispute.
    ClearDead,
    /// Take both sides' turns, quickly and to the very end.
    PlayOut,
    /// Fight within these points for as long as it can play there.
    Attack(PointSet),
}

/// All that a player may know when choosing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    /// The game so far, with the player to move.
    pub line: Line,
    /// How long to think at most, if there is a clock.
    pub time: Option<Duration>,
    /// What it is asked to do.
    pub brief: Brief,
}

/// Why a computer player gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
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
    /// The rules refused the move that it chose, as an impure script can.
    #[error("the chosen move was refused: {0}")]
    Refused(Refusal),
    /// It was told to stop.
    #[error("stopped")]
    Stopped,
}

/// A choice that is being made, in steps.
pub type Choosing<'a> = Pin<Box<dyn Future<Output = Result<Action, PlayerError>> + 'a>>;

/// A computer player. It may be asked about any position, in any order.
pub trait Player: Send {
    /// Chooses what to do. A move that it returns is legal. If it fails, asking again starts afresh.
    fn choose<'a>(&'a mut self, situation: &'a Situation, stop: &'a Stop) -> Choosing<'a>;

    /// The processor time that another program spent on its last choice, if that is who chose.
    fn time_spent_elsewhere(&self) -> Option<Duration> {
        None
    }
}

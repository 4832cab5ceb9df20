//! The work that a room asks its driver for.

use std::collections::HashMap;

use ponnuki_rules::{Fault, GoGame, PointSet};
use ponnuki_search::dead;
use serde::{Deserialize, Serialize};

use crate::{Action, Brief, Job, Line, Opponent, Player, PlayerError, Request, SeatId, Situation};

/// Asks a computer for its move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Think {
    /// The seat that is to move.
    pub seat: SeatId,
    /// Who is to choose.
    pub opponent: Opponent,
    /// What the player's chance follows from, if this is its first move.
    pub seed: u64,
    /// What it may know.
    pub situation: Situation,
}

impl Request for Think {
    /// The players of one room, with their search trees and their processes.
    type Memory = HashMap<(SeatId, String, Brief), Box<dyn Player>>;
    type Progress = ();
    type Answer = Result<Action, PlayerError>;

    async fn run(self, players: &mut Self::Memory, job: &Job<()>) -> Self::Answer {
        let brief = self.situation.brief;
        let player = players
            .entry((self.seat, self.opponent.to_string(), brief))
            .or_insert_with(|| job.resources.player_for(brief, &self.opponent, self.seed));
        player.choose(&self.situation, &job.stop).await
    }
}

/// Asks which stones are dead at the end of a line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindDead(pub Line<GoGame>);

impl Request for FindDead {
    type Memory = ();
    type Progress = ();
    type Answer = Result<PointSet, Fault>;

    async fn run(self, (): &mut (), job: &Job<()>) -> Self::Answer {
        dead::suggest(&self.0.game, &job.resources.evaluator, self.0.opening.seed()).await
    }
}

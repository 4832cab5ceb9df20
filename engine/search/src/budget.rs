//! When a search ends.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::Threads;

/// Past this many playouts, the sums of results would lose too much to rounding.
const MOST_PLAYOUTS: u32 = 8_000_000;

/// The playouts that take about as long as one visit with a network.
const PLAYOUTS_A_VISIT: u32 = 15;

/// How much a search may do. With playouts or visits alone, its result does not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    pub(crate) playouts: u32,
    /// With none, no network is to be used.
    pub(crate) visits: Option<u32>,
    pub(crate) time: Option<Duration>,
    /// Threads cannot be sent, so whoever receives a budget lends its own.
    #[serde(skip)]
    pub(crate) threads: Threads,
    pub(crate) ends_early: bool,
}

impl Budget {
    /// So many playouts, even where a network fits the game.
    pub fn playouts(playouts: u32) -> Self {
        Self {
            playouts: playouts.min(MOST_PLAYOUTS),
            visits: None,
            time: None,
            threads: Threads::default(),
            ends_early: true,
        }
    }

    /// So many positions for a network to evaluate or, where none fits the game, playouts that take about as long.
    pub fn visits(visits: u32) -> Self {
        Self::playouts(visits.saturating_mul(PLAYOUTS_A_VISIT)).or_visits(visits)
    }

    /// This budget, with so many visits where a network fits the game.
    #[must_use]
    pub fn or_visits(self, visits: u32) -> Self {
        Self { visits: Some(visits.min(MOST_PLAYOUTS)), ..self }
    }

    /// As much as fits in `time`.
    pub fn time(time: Duration) -> Self {
        Self::visits(u32::MAX).within(Some(time))
    }

    /// The time that it allows, if it is limited by time.
    pub fn time_limit(self) -> Option<Duration> {
        self.time
    }

    /// This budget, shared among `threads`, which grow one tree.
    #[must_use]
    pub fn on_threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// This budget, ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Option<Duration>) -> Self {
        Self { time: self.time.into_iter().chain(time).min(), ..self }
    }

    /// This budget, spent in full even when the best move is already clear.
    #[must_use]
    pub fn in_full(self) -> Self {
        Self { ends_early: false, ..self }
    }

    /// This budget, less the time that has passed since work on it `began`.
    pub(crate) fn left_since(self, began: Instant) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(began.elapsed())), ..self }
    }

    /// How many more playouts it allows, at the pace of the `done` ones since it `began`.
    pub(crate) fn left_after(self, done: u32, began: Instant) -> u32 {
        self.playouts.saturating_sub(done).min(self.more_in_time(done.max(50), began))
    }

    /// How many more visits it allows, at the pace of the `done` ones since it `began`.
    pub(crate) fn visits_left_after(self, done: u32, began: Instant) -> u32 {
        self.visits.unwrap_or(0).saturating_sub(done).min(self.more_in_time(done.max(1), began))
    }

    /// How many more playouts or visits there is time for. The pace of only a few says little, so callers round `done` up.
    fn more_in_time(self, done: u32, began: Instant) -> u32 {
        self.time.map_or(u32::MAX, |time| {
            let spent = began.elapsed();
            let pace = done as f32 / spent.as_secs_f32().max(1e-6);
            (time.saturating_sub(spent).as_secs_f32() * pace).ceil() as u32
        })
    }
}

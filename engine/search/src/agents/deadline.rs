//! When a player must answer.

use std::time::Duration;

use web_time::Instant;

use crate::Stop;

const USUAL_THOUGHT: Duration = Duration::from_secs(5);

/// The time for one move.
#[derive(Clone, Copy)]
pub struct Deadline<'a> {
    started: Instant,
    allowed: Duration,
    stop: &'a Stop,
}

impl<'a> Deadline<'a> {
    /// Keeps a fifth of `time` in hand, since overstepping it may lose the game.
    pub fn start(time: Option<Duration>, stop: &'a Stop) -> Self {
        Self { started: Instant::now(), allowed: time.map_or(USUAL_THOUGHT, |time| time / 5 * 4), stop }
    }

    /// A deadline that comes after `share` of the time.
    pub(super) fn part(&self, share: f64) -> Self {
        Self { allowed: self.allowed.mul_f64(share), ..*self }
    }

    pub(super) fn left(&self) -> Duration {
        self.allowed.saturating_sub(self.started.elapsed())
    }

    pub(super) fn has_passed(&self) -> bool {
        self.stop.is_raised() || self.left().is_zero()
    }
}

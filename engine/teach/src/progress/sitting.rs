//! The problems that were shown in one stretch of practice, so that none comes again too soon.

use crate::problems::Problem;

/// How many other problems come before one is shown again.
const GAP: usize = 3;
/// After this many problems that were met before, the next is a new one.
pub(super) const MOST_REPEATS: u8 = 2;
/// A pause of this many seconds ends a sitting.
const PAUSE: u64 = 60 * 60;

/// What was shown lately. Of two, the later is the greater.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sitting {
    pub(super) time: u64,
    /// The ids of the last few problems, the latest first.
    pub(super) recent: Vec<String>,
    /// How many in a row had been met before.
    pub(super) repeats: u8,
}

impl Sitting {
    pub(super) fn show(&mut self, id: String, is_repeat: bool, time: u64) {
        *self = self.at(time);
        self.recent.insert(0, id);
        self.recent.truncate(GAP);
        self.repeats = if is_repeat { MOST_REPEATS.min(self.repeats + 1) } else { 0 };
    }

    /// This sitting if it still goes on, or else a new one.
    pub(super) fn at(&self, time: u64) -> Self {
        Self { time, ..if self.time.abs_diff(time) < PAUSE { self.clone() } else { Self::default() } }
    }

    /// How many problems have been shown since this one, if it is among the last few.
    pub(super) fn since(&self, problem: &Problem) -> Option<usize> {
        self.recent.iter().position(|id| id == problem.id())
    }
}

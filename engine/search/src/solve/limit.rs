//! When the solver gives up.

use std::time::{Duration, Instant};

use ponnuki_rules::Fault;

use crate::Stop;

/// How many nodes pass between looks at the clock and the signal.
const GLANCE: u64 = 256;

/// How much one call may do. With nodes alone, its result does not depend on the machine.
#[derive(Clone, Debug)]
pub struct Limit {
    nodes: u64,
    time: Option<Duration>,
    stop: Option<Stop>,
    pub(super) is_deep: bool,
}

impl Limit {
    /// So many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, time: None, stop: None, is_deep: false }
    }

    /// As many positions as fit in `time`.
    pub fn time(time: Duration) -> Self {
        Self::nodes(u64::MAX).within(time)
    }

    /// The same, but ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, but what is left of it goes on looking for longer ways to capture or connect than the usual
    /// horizon allows, and a failure is `unknown` unless it stands at a far one. This suits hard positions; easy ones
    /// then take far longer to give the same answer.
    #[must_use]
    pub fn deep(self) -> Self {
        Self { is_deep: true, ..self }
    }

    /// The same, but ending when `stop` is raised.
    #[must_use]
    pub fn until(self, stop: &Stop) -> Self {
        Self { stop: Some(stop.clone()), ..self }
    }
}

/// 100,000 positions: far more than a beginner's problem usually needs.
impl Default for Limit {
    fn default() -> Self {
        Self::nodes(100_000)
    }
}

/// Why a search ended with no result.
pub(super) enum Halt {
    Spent,
    Fault(Fault),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Counts nodes against a limit.
pub(super) struct Meter {
    limit: Limit,
    deadline: Option<Instant>,
    used: u64,
    /// Where the present part of the work must end.
    ration: u64,
    /// And when.
    recess: Option<Instant>,
}

impl Meter {
    pub(super) fn new(limit: &Limit) -> Self {
        let deadline = limit.time.and_then(|time| Instant::now().checked_add(time));
        Self { limit: limit.clone(), deadline, used: 0, ration: limit.nodes, recess: None }
    }

    pub(super) fn used(&self) -> u64 {
        self.used
    }

    pub(super) fn is_spent(&self) -> bool {
        self.used >= self.limit.nodes
    }

    /// Lets the next part of the work use at most so many nodes.
    pub(super) fn ration(&mut self, nodes: u64) {
        self.ration = self.limit.nodes.min(self.used.saturating_add(nodes));
        self.recess = None;
    }

    /// Lets the next part of the work use two thirds of what is left.
    pub(super) fn hold_back(&mut self) {
        self.ration(self.limit.nodes.saturating_sub(self.used) / 3 * 2);
        self.recess = self.deadline.map(|end| end - end.saturating_duration_since(Instant::now()) / 3);
    }

    /// Does a piece of work within so many nodes. It has no result if those do not suffice.
    pub(super) fn spend<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let whole = self.ration;
        self.ration = whole.min(self.used.saturating_add(nodes));
        let result = work(self);
        self.ration = whole.min(self.limit.nodes);
        self.glance();
        match result {
            Err(Halt::Spent) if self.used < self.ration => Ok(None),
            result => result.map(Some),
        }
    }

    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Halt> {
        if self.used.is_multiple_of(GLANCE) {
            self.glance();
        }
        if self.used >= self.ration {
            return Err(Halt::Spent);
        }
        self.used += 1;
        Ok(())
    }

    fn glance(&mut self) {
        let has_come = |time: Option<Instant>| time.is_some_and(|time| Instant::now() >= time);
        if self.limit.stop.as_ref().is_some_and(Stop::is_raised) || has_come(self.deadline) {
            self.limit.nodes = self.used;
            self.ration = self.used;
        } else if has_come(self.recess) {
            self.ration = self.used;
        }
    }
}

//! When the solver gives up.

use std::time::Duration;

use ponnuki_rules::Fault;
use web_time::Instant;

use crate::Stop;

/// How many nodes pass between looks at the clock and the signal.
const NODES_BETWEEN_CHECKS: u64 = 256;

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

    /// This limit, ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// This limit, with what is left of it spent on looking for longer ways to capture or connect than the usual
    /// horizon allows, and a failure is `unknown` unless it stands at a far one. This suits hard positions; easy ones
    /// then take far longer to give the same answer.
    #[must_use]
    pub fn deep(self) -> Self {
        Self { is_deep: true, ..self }
    }

    /// So many hundredths of this limit.
    pub(super) fn share(&self, hundredths: u32) -> Self {
        let nodes = (u128::from(self.nodes) * u128::from(hundredths) / 100) as u64;
        Self { nodes, time: self.time.map(|time| time / 100 * hundredths), ..self.clone() }
    }

    /// This limit, ending when `stop` is raised.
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

/// The result of a search, or none if it reached its limit.
pub(super) fn unless_spent<T>(result: Result<T, Halt>) -> Result<Option<T>, Fault> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Halt::Spent) => Ok(None),
        Err(Halt::Fault(fault)) => Err(fault),
    }
}

/// Counts nodes against a limit.
pub(super) struct Meter {
    limit: Limit,
    deadline: Option<Instant>,
    used: u64,
    /// The count of nodes at which the present part of the work must end.
    part_end: u64,
    /// The time at which the present part of the work must end, if that is before the deadline.
    part_deadline: Option<Instant>,
}

impl Meter {
    pub(super) fn new(limit: &Limit) -> Self {
        let deadline = limit.time.and_then(|time| Instant::now().checked_add(time));
        Self { limit: limit.clone(), deadline, used: 0, part_end: limit.nodes, part_deadline: None }
    }

    pub(super) fn used(&self) -> u64 {
        self.used
    }

    pub(super) fn is_spent(&self) -> bool {
        self.used >= self.limit.nodes
    }

    /// Lets the next part of the work use at most so many nodes.
    pub(super) fn ration(&mut self, nodes: u64) {
        self.part_end = self.limit.nodes.min(self.used.saturating_add(nodes));
        self.part_deadline = None;
    }

    /// Lets the next part of the work use two thirds of what is left.
    pub(super) fn hold_back(&mut self) {
        self.ration(self.limit.nodes.saturating_sub(self.used) / 3 * 2);
        self.part_deadline = self.deadline.map(|end| end - end.saturating_duration_since(Instant::now()) / 3);
    }

    /// Does a piece of work within so many nodes. It has no result if those do not suffice.
    pub(super) fn spend<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let whole = self.part_end;
        self.part_end = whole.min(self.used.saturating_add(nodes));
        let result = work(self);
        self.part_end = whole.min(self.limit.nodes);
        self.check_clock_and_stop();
        match result {
            Err(Halt::Spent) if self.used < self.part_end => Ok(None),
            result => result.map(Some),
        }
    }

    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Halt> {
        if self.used.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.check_clock_and_stop();
        }
        if self.used >= self.part_end {
            return Err(Halt::Spent);
        }
        self.used += 1;
        Ok(())
    }

    fn check_clock_and_stop(&mut self) {
        let has_come = |time: Option<Instant>| time.is_some_and(|time| Instant::now() >= time);
        if self.limit.stop.as_ref().is_some_and(Stop::is_raised) || has_come(self.deadline) {
            self.limit.nodes = self.used;
            self.part_end = self.used;
        } else if has_come(self.part_deadline) {
            self.part_end = self.used;
        }
    }
}

//! What is kept of a learner's attempts at one problem.

use super::recall::Recall;

/// The last second of the year 9999. Later times count as this one.
pub(super) const LAST_TIME: u64 = 253_402_300_799;

/// What has been done of one problem.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Attempts {
    pub(super) first: FirstAttempt,
    pub(super) last: LatestAttempt,
}

/// The first attempt at a problem, which alone is rated. Of two, the earlier is the lesser.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(super) struct FirstAttempt {
    pub(super) time: u64,
    pub(super) solved: bool,
    pub(super) rating: u16,
    pub(super) theme: String,
}

/// Where the latest attempt left a problem. Of two, a merge keeps the greater, so a failure is never forgotten.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum LatestAttempt {
    /// It has never been failed, and was last solved at this time.
    Clean(u64),
    Failed(Recall),
}

impl LatestAttempt {
    /// After an attempt at a problem that had never been failed.
    pub(super) fn new(solved: bool, time: u64) -> Self {
        if solved { Self::Clean(time) } else { Self::Failed(Recall::new(time)) }
    }

    pub(super) fn after(self, solved: bool, time: u64) -> Self {
        // Even if the clock was put back, a merge must be able to tell which attempt came later.
        let time = time.max(self.time() + 1).min(LAST_TIME);
        match self {
            Self::Clean(_) => Self::new(solved, time),
            Self::Failed(recall) => Self::Failed(recall.after(solved, time)),
        }
    }

    pub(super) fn time(self) -> u64 {
        match self {
            Self::Clean(time) | Self::Failed(Recall { time, .. }) => time,
        }
    }

    pub(super) fn due(self) -> Option<u64> {
        match self {
            Self::Clean(_) => None,
            Self::Failed(recall) => recall.due(),
        }
    }
}

//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How much a search may do. With playouts alone, its result does not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) playouts: u32,
    pub(crate) time: Option<Duration>,
    pub(crate) threads: usize,
}

impl Budget {
    /// So many playouts.
    pub fn playouts(playouts: u32) -> Self {
        Self { playouts, time: None, threads: 1 }
    }

    /// As many playouts as fit in `time`.
    pub fn time(time: Duration) -> Self {
        Self { playouts: u32::MAX, time: Some(time), threads: 1 }
    }

    /// The time that it allows, if it is limited by time.
    pub fn time_limit(self) -> Option<Duration> {
        self.time
    }

    /// The same, shared among `threads`, each of which grows a tree of its own.
    #[must_use]
    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The same, but ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Option<Duration>) -> Self {
        Self { time: self.time.into_iter().chain(time).min(), ..self }
    }
}

/// A signal from one thread that another should give up its work. Clones share the signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Gives the signal.
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been given.
    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

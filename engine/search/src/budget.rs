//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Past this many, the sums of results would lose too much to rounding.
const MOST_PLAYOUTS: u32 = 8_000_000;

/// How much a search may do. With playouts alone, its result does not depend on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(crate) playouts: u32,
    pub(crate) time: Option<Duration>,
    pub(crate) threads: usize,
    pub(crate) ends_early: bool,
}

impl Budget {
    /// So many playouts.
    pub fn playouts(playouts: u32) -> Self {
        Self { playouts: playouts.min(MOST_PLAYOUTS), time: None, threads: 1, ends_early: true }
    }

    /// As many playouts as fit in `time`.
    pub fn time(time: Duration) -> Self {
        Self::playouts(u32::MAX).within(Some(time))
    }

    /// The time that it allows, if it is limited by time.
    pub fn time_limit(self) -> Option<Duration> {
        self.time
    }

    /// The same, shared among `threads`, which grow one tree.
    #[must_use]
    pub fn on_threads(self, threads: usize) -> Self {
        Self { threads: threads.max(1), ..self }
    }

    /// The same, but ending after `time` at the latest.
    #[must_use]
    pub fn within(self, time: Option<Duration>) -> Self {
        Self { time: self.time.into_iter().chain(time).min(), ..self }
    }

    /// The same, but spent in full even when the best move is already clear.
    #[must_use]
    pub fn in_full(self) -> Self {
        Self { ends_early: false, ..self }
    }

    /// How many more playouts it allows, at the pace of the `done` ones since it `began`.
    pub(crate) fn left_after(self, done: u32, began: Instant) -> u32 {
        // The pace of fewer than this says little.
        const SAMPLE: u32 = 50;
        let in_time = self.time.map_or(u32::MAX, |time| {
            let spent = began.elapsed();
            let pace = done.max(SAMPLE) as f32 / spent.as_secs_f32().max(1e-6);
            (time.saturating_sub(spent).as_secs_f32() * pace).ceil() as u32
        });
        self.playouts.saturating_sub(done).min(in_time)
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

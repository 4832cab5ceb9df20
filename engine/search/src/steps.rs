//! How slow work shares its thread: it advances in steps, can be stopped, and is lent any other threads.
//!
//! Slow functions are `async`, and await [`end_step`] every few milliseconds. No runtime is needed. Polling does one
//! step, dropping cancels the rest, and [`finish`] does them all.

use std::future;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

pub use pollster::block_on as finish;

/// Gives whoever polls the work a chance to do something else, or to drop it.
pub async fn end_step() {
    let mut has_paused = false;
    future::poll_fn(|context| {
        if std::mem::replace(&mut has_paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// A signal that work should end, with its best result so far. Clones share the signal.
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

/// A share of some work, which may borrow from its caller.
pub type Share<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Threads that a driver lends. The engine starts none of its own, since a browser has none to start.
#[derive(Clone, Copy, Debug)]
pub struct Threads {
    count: usize,
    run: fn(Vec<Share>),
}

impl Threads {
    /// So many threads. `run` must do all of its shares at once, the first on the calling thread, and return when they
    /// are done.
    pub fn new(count: usize, run: fn(Vec<Share>)) -> Self {
        Self { count: count.max(1), run }
    }

    /// How many there are, the calling thread included.
    pub fn count(self) -> usize {
        self.count
    }

    /// Does `work` on up to [`Self::count`] items at once, and gives the results in order.
    pub fn map<T: Send, R: Send>(self, items: impl IntoIterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        let items: Vec<T> = items.into_iter().collect();
        let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
        let work = &work;
        let pairs = items.into_iter().zip(&mut results);
        (self.run)(pairs.map(|(item, result)| Box::new(move || *result = Some(work(item))) as Share).collect());
        results.into_iter().map(|result| result.expect("every share has been done")).collect()
    }
}

/// Loans of equally many threads are alike, whoever lends them.
impl PartialEq for Threads {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count
    }
}

impl Eq for Threads {}

/// Only the calling thread.
impl Default for Threads {
    fn default() -> Self {
        Self::new(1, |shares| {
            for share in shares {
                share();
            }
        })
    }
}

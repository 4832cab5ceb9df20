//! The threads that the application lends to the engine.

use std::panic::resume_unwind;
use std::thread;

use ponnuki_search::{Share, Threads};

/// So many threads, the calling one included.
pub(crate) fn threads(count: usize) -> Threads {
    Threads::new(count, run)
}

fn run(shares: Vec<Share>) {
    thread::scope(|scope| {
        let mut shares = shares.into_iter();
        let own = shares.next();
        let helpers: Vec<_> = shares.map(|share| scope.spawn(share)).collect();
        if let Some(share) = own {
            share();
        }
        // Joining each keeps the message of a panic, which the scope would replace with its own.
        for helper in helpers {
            helper.join().unwrap_or_else(|panic| resume_unwind(panic));
        }
    });
}

/// A thread for each processor.
pub(crate) fn all_threads() -> Threads {
    threads(thread::available_parallelism().map_or(1, usize::from))
}

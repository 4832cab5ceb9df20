//! How much processor time a thread or another program has used. Only Linux is asked.

use std::fs;
use std::time::{Duration, Instant};

/// The unit in which Linux reports times to programs, whatever its own clock rate.
const TICK: Duration = Duration::from_millis(10);

/// Measures processor time or, where the system does not tell, the time that passes.
pub(crate) struct Stopwatch {
    stat_file: String,
    used: Option<Duration>,
    began: Instant,
}

impl Stopwatch {
    pub(crate) fn for_this_thread() -> Self {
        Self::start("/proc/thread-self/stat".to_owned())
    }

    pub(crate) fn for_process(id: u32) -> Self {
        Self::start(format!("/proc/{id}/stat"))
    }

    fn start(stat_file: String) -> Self {
        Self { used: used(&stat_file), stat_file, began: Instant::now() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let both = self.used.zip(used(&self.stat_file));
        both.map_or_else(|| self.began.elapsed(), |(before, now)| now.saturating_sub(before))
    }
}

fn used(stat_file: &str) -> Option<Duration> {
    let stat = fs::read_to_string(stat_file).ok()?;
    // The times in user and kernel mode follow the program's name, which may hold anything.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    times.map(|ticks| Some(TICK * ticks.parse().ok()?)).sum()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn working_counts_and_sleeping_does_not() {
        let stopwatch = Stopwatch::for_this_thread();
        std::thread::sleep(10 * TICK);
        assert!(stopwatch.elapsed() <= 2 * TICK);
        let began = Instant::now();
        while stopwatch.elapsed() < 4 * TICK {
            assert!(began.elapsed() < Duration::from_secs(60));
        }
    }
}

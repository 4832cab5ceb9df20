//! How much processor time a thread or another program has used. Only Linux is asked.

use std::fs;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The unit in which Linux reports times to programs, whatever its own clock rate.
const TICK: Duration = Duration::from_millis(10);

/// The processor time that the calling thread has used.
pub fn thread_time() -> Duration {
    used_or_passed("/proc/thread-self/stat")
}

pub(crate) fn process_time(id: u32) -> Duration {
    used_or_passed(&format!("/proc/{id}/stat"))
}

/// Where the system does not tell, the time that has passed stands in. Only differences mean anything.
fn used_or_passed(stat_file: &str) -> Duration {
    static FIRST_ASKED: LazyLock<Instant> = LazyLock::new(Instant::now);
    used(stat_file).unwrap_or_else(|| FIRST_ASKED.elapsed())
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
        let before = thread_time();
        std::thread::sleep(10 * TICK);
        assert!(thread_time() - before <= 2 * TICK);
        let began = Instant::now();
        while thread_time() - before < 4 * TICK {
            assert!(began.elapsed() < Duration::from_secs(60));
        }
    }
}

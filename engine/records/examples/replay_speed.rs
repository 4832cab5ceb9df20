//! Our half of `bench/records_vs_sgfmill.py`: reads and replays the files named on standard input, one a line.
//!
//! It prints totals that the script checks against sgfmill's, and on Linux its own peak memory.

use std::error::Error;
use std::{fs, io};

use ponnuki_records::Reader;

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = 0;
    let mut moves = 0;
    let mut stones = 0;
    for path in io::stdin().lines() {
        let path = path?;
        let summary =
            Reader::new().read(&fs::read(&path)?).map_err(|error| format!("{path}: {error}"))?.first().summary();
        games += 1;
        moves += summary.end.move_number;
        stones += summary.stones.black + summary.stones.white;
    }
    // The peak that a parent is told of includes the parent's own memory from before the `exec`.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()).unwrap_or("null");
    println!(r#"{{"games": {games}, "moves": {moves}, "stones": {stones}, "peak_kb": {peak}}}"#);
    Ok(())
}

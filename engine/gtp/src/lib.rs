//! The Go Text Protocol, version 2, in both directions, and other programs as players and analysts.
//!
//! [`Server`] makes Ponnuki an engine. [`program_player`] makes a player of GNU Go, another engine, or an agent that
//! talks through two files. This is the only engine crate that starts processes and threads, and opens files. In a browser
//! it does none of that: the only program is GNU Go, as a WebAssembly module.

mod briefing;
#[cfg(not(target_family = "wasm"))]
mod cpu;
mod engine;
mod gnugo;
mod katago;
#[cfg_attr(target_family = "wasm", path = "module.rs")]
mod process;
#[cfg(not(target_family = "wasm"))]
mod server;
#[cfg(not(target_family = "wasm"))]
mod timing;
#[cfg(not(target_family = "wasm"))]
mod two_files;
#[cfg(not(target_family = "wasm"))]
mod wire;

use std::time::Duration;

use ponnuki_play::{Opponent, Player};

#[cfg(not(target_family = "wasm"))]
pub use cpu::thread_time;
use engine::EnginePlayer;
pub use engine::test_engine;
pub use gnugo::find_gnugo;
pub use katago::analyst;
pub use process::Connection;
#[cfg(not(target_family = "wasm"))]
pub use server::{Failure, Server};
#[cfg(not(target_family = "wasm"))]
pub use two_files::AgentInput;

/// A player, if `opponent` is another program. An engine thinks for `time` at most. Nothing starts until it must move.
pub fn program_player(opponent: &Opponent, seed: u64, time: Option<Duration>) -> Option<Box<dyn Player>> {
    Some(match opponent.clone() {
        Opponent::GnuGo => {
            Box::new(EnginePlayer::new(opponent, gnugo::NAME, None, move |rules| gnugo::command(rules, seed)))
        }
        Opponent::Engine(spec) => {
            Box::new(EnginePlayer::new(opponent, &spec.name.clone(), time, move |_| process::words(&spec)))
        }
        #[cfg(not(target_family = "wasm"))]
        Opponent::Files(agent) => Box::new(two_files::FilesPlayer::new(agent)),
        _ => return None,
    })
}

/// As much of an engine's own words as goes into a message.
fn quote(text: &str) -> String {
    const LONGEST: usize = 200;
    text.trim().chars().take(LONGEST).collect()
}

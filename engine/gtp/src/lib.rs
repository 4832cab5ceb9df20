//! The Go Text Protocol, version 2, in both directions, and other programs as players and analysts.
//!
//! [`Server`] makes Ponnuki an engine. [`program_player`] makes a player of GNU Go, another engine, or an agent that
//! talks through two files. This is the only engine crate that starts processes and threads, and opens files.

mod briefing;
mod cpu;
mod engine;
mod gnugo;
mod katago;
mod process;
mod server;
mod timing;
mod two_files;
mod wire;

use std::time::Duration;

use ponnuki_play::{Opponent, Player};

pub use cpu::thread_time;
use engine::EnginePlayer;
pub use engine::test_engine;
pub use gnugo::find_gnugo;
pub use katago::analyst;
pub use process::Connection;
pub use server::{Failure, Server};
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
        Opponent::Files(agent) => Box::new(two_files::FilesPlayer::new(agent)),
        _ => return None,
    })
}

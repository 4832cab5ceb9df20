//! The Ponnuki application: its command line and its window.
//!
//! The rules, the opponents and the lessons are in the `ponnuki-*` crates, which are the ones to build on.

#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window has an address"))]
mod address;
mod cli;
mod commands;
mod content;
#[cfg(feature = "gui")]
mod gui;
mod log;
mod networks;
mod picture;
#[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "only the window follows a route"))]
mod route;
mod sheet;
mod storage;
mod text;
mod threads;

use std::ffi::OsString;
use std::process::ExitCode;

/// Runs the program with these arguments, the first of which is its name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    commands::run(arguments.into_iter().collect())
}

/// The window's contents, for the end-to-end tests. It is no part of the stable interface.
#[cfg(feature = "gui")]
#[doc(hidden)]
pub use gui::{Offer, Shell};

//! Damaged files, inputs past every limit, kills and random presses.
//!
//! Each test is short unless a variable asks for more: see `CONTRIBUTING.md`.

#[cfg(feature = "gui")]
mod clicker;
mod findings;
mod fuzz;
#[cfg(feature = "gui")]
mod kills;
#[cfg(target_os = "linux")]
mod limits;

/// The number in an environment variable, if it is set.
fn asked(name: &str) -> Option<usize> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

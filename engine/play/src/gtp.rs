//! The Go Text Protocol, version 2: being an engine ([`Server`]) and playing against one.

mod briefing;
mod engine;
mod katago;
mod process;
mod server;
mod timing;
mod wire;

pub(crate) use engine::EnginePlayer;
pub use process::Connection;
pub(crate) use process::quote;
pub use server::{Failure, Server};

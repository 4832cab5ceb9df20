//! Neural networks that judge positions of Go.
//!
//! Start reading at [`Network`], which is read from a file in KataGo's format. An [`Input`] describes a position to it,
//! and it answers with an [`Output`]. [`prior`] is a far smaller network, which only suggests moves to a search by playouts.

mod error;
mod file;
mod input;
mod layers;
mod network;
mod output;
pub mod prior;

pub use error::NetworkError;
pub use input::{Input, Symmetry};
pub use layers::Scratch;
pub use network::Network;
pub use output::Output;

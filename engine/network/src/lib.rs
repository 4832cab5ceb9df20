//! Neural networks that judge positions of Go.
//!
//! Start reading at [`Network`], which is read from a file in KataGo's format. An [`Input`] describes a position to it,
//! and it answers with an [`Output`]. [`prior`] is a far smaller network, which only suggests moves to a search by playouts.
//!
//! ```
//! use ponnuki_network::{Input, Network, Scratch};
//! use ponnuki_rules::{GoGame, Options, Rules, Start, Topology};
//!
//! let game = GoGame::new(Rules::native(Topology::grid(9, 9)?, Options::default()), &Start::default())?;
//! let outputs = Network::built_in().evaluate(&[Input::new(&game)], &mut Scratch::default());
//! // With no komi, the first move is worth about six points.
//! assert!((3.0..9.0).contains(&outputs[0].lead));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod input;
mod layers;
mod network;
mod output;
pub mod prior;
pub mod weights;

pub use error::NetworkError;
pub use input::{Input, Symmetry};
pub use layers::Scratch;
pub use network::Network;
pub use output::Output;

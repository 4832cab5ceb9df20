//! A small convolutional network that scores each point of a grid.
//!
//! It knows nothing of Go: an [`Input`] says which numbered features hold at which points. A 5×5 convolution of
//! those feeds four residual blocks of 32 channels, so one set of weights serves every size of grid.
//!
//! The modules are public for its trainer, the example `train_prior` of the search crate.

#[doc(hidden)]
pub mod kernels;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod plane;

pub use network::{Input, Network, Scratch};

//! A small convolutional network that scores each point of a grid, and the trainer that fits it on one CPU core.
//!
//! It knows nothing of Go: an [`Input`] says which numbered features hold at which points. A 5×5 convolution of
//! those feeds four residual blocks of 32 channels, so one set of weights serves every size of grid.
//!
//! ```
//! use ponnuki_network::prior::{Input, Sample, Scratch, Trainer};
//!
//! // Teach it to choose the point to the right of feature 0.
//! let marked = |x, y| Input { width: 5, height: 5, features: vec![(x, y, 0)] };
//! let batch: Vec<_> = (0..4).map(|at| Sample { input: marked(at, at), choices: vec![(at + 1, at)] }).collect();
//! let mut trainer = Trainer::new(1, 7);
//! for _ in 0..40 {
//!     trainer.step(&batch, 1.0);
//! }
//! let scores = trainer.network().score(&marked(2, 2), &mut Scratch::default()).to_vec();
//! assert!(scores.iter().all(|&score| score <= scores[2 * 5 + 3]));
//! ```

mod kernels;
mod network;
mod optimiser;
mod plane;
mod trainer;

pub use network::{Input, Network, Scratch};
pub use trainer::{Sample, Trainer};

//! The kinds of layer that a network is made of, each written once for every width of vector.
//!
//! Nearly all the time goes to `layers/winograd.rs`, and within it to `layers/product.rs`.

mod dense;
mod norm;
mod planes;
mod pointwise;
mod product;
mod stem;
mod winograd;

pub(crate) use dense::Dense;
pub(crate) use norm::{Activation, Norm};
pub use planes::Scratch;
pub(crate) use planes::{BatchSize, Planes};
pub(crate) use pointwise::Pointwise;
pub(crate) use stem::Stem;
pub(crate) use winograd::Convolution;

/// The weights of a convolution as a file has them: by row, column, input channel and output channel.
pub(crate) struct Kernel {
    pub(crate) side: usize,
    pub(crate) inputs: usize,
    pub(crate) outputs: usize,
    pub(crate) weights: Vec<f32>,
}

impl Kernel {
    /// The weights from one tap and input channel to the output channels of one panel. Channels that only pad are zero.
    fn row(&self, tap: usize, input: usize, panel: usize) -> planes::Panel {
        if input >= self.inputs {
            return planes::Panel::ZERO;
        }
        let row = &self.weights[(tap * self.inputs + input) * self.outputs..][..self.outputs];
        planes::Panel::padded(&row[panel * planes::PANEL..])
    }
}

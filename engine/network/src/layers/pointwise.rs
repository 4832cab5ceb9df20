//! A 1×1 convolution, which is a plain matrix product.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::planes::{PANEL, Panel, Planes, Scratch};
use super::product::{Square, multiply};
use super::{Kernel, Norm};

pub(crate) struct Pointwise {
    pub(crate) outputs: usize,
    /// By output panel, then input panel.
    weights: Vec<Vec<Square>>,
}

impl Pointwise {
    pub(crate) fn new(kernel: &Kernel) -> Self {
        let square = |input: usize, output| std::array::from_fn(|row| kernel.row(0, input * PANEL + row, output));
        let squares = |output| (0..kernel.inputs.div_ceil(PANEL)).map(|input| square(input, output)).collect();
        Self { outputs: kernel.outputs, weights: (0..kernel.outputs.div_ceil(PANEL)).map(squares).collect() }
    }

    /// The convolution of `input`, once `norm` has been applied to that.
    pub(crate) fn apply(&self, norm: &Norm, input: &Planes, scratch: &mut Scratch) -> Planes {
        let mut output = scratch.planes(input.shape, self.outputs);
        dispatch!(Level::new(), simd => self.run(simd, norm, input, &mut output, false, scratch));
        output
    }

    /// Adds to `sum` what [`Self::apply`] would give.
    pub(crate) fn add_to(&self, sum: &mut Planes, norm: &Norm, input: &Planes, scratch: &mut Scratch) {
        dispatch!(Level::new(), simd => self.run(simd, norm, input, sum, true, scratch));
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        norm: &Norm,
        input: &Planes,
        output: &mut Planes,
        adds: bool,
        scratch: &mut Scratch,
    ) {
        let Scratch { factors, products, .. } = scratch;
        factors.clear();
        for (panel, points) in input.panels().enumerate() {
            for point in points {
                factors.push(norm.of(simd, panel, point));
            }
        }
        products.resize(input.shape.points(), Panel::ZERO);
        for (points, weights) in output.panels_mut().zip(&self.weights) {
            multiply(simd, factors, weights, if adds { products } else { points });
            for (point, product) in points.iter_mut().zip(products.iter()).filter(|_| adds) {
                point.add(simd, product);
            }
        }
    }
}

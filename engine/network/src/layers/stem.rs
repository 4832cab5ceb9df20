//! The first convolution. Its inputs are bits, and few are set, so it adds up weights and multiplies nothing.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Kernel;
use super::planes::{BatchSize, PANEL, Panel, Planes, Scratch};
use crate::Input;
use crate::input::PLANES;

pub(crate) struct Stem {
    side: usize,
    outputs: usize,
    /// By output panel, tap and feature.
    weights: Vec<Vec<Panel>>,
}

impl Stem {
    pub(crate) fn new(kernel: &Kernel) -> Self {
        let rows = 0..kernel.side * kernel.side * PLANES;
        let panel = |panel| rows.clone().map(|row| kernel.row(row / PLANES, row % PLANES, panel)).collect();
        let weights = (0..kernel.outputs.div_ceil(PANEL)).map(panel).collect();
        Self { side: kernel.side, outputs: kernel.outputs, weights }
    }

    pub(crate) fn apply(&self, inputs: &[Input], shape: BatchSize, scratch: &mut Scratch) -> Planes {
        let mut output = scratch.planes(shape, self.outputs);
        dispatch!(Level::new(), simd => self.run(simd, inputs, &mut output));
        output
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, inputs: &[Input], output: &mut Planes) {
        let shape = output.shape;
        let mut rows = Vec::new();
        for (board, input) in inputs.iter().enumerate() {
            let features = self.bordered_features(input);
            let stride = shape.width + self.side - 1;
            for point in 0..shape.area() {
                rows.clear();
                let corner = point / shape.width * stride + point % shape.width;
                for y in 0..self.side {
                    for x in 0..self.side {
                        let mut bits = features[corner + y * stride + x];
                        while bits != 0 {
                            rows.push((y * self.side + x) * PLANES + bits.trailing_zeros() as usize);
                            bits &= bits - 1;
                        }
                    }
                }
                for (panel, weights) in self.weights.iter().enumerate() {
                    let mut sum = Panel::ZERO;
                    for &row in &rows {
                        sum.add(simd, &weights[row]);
                    }
                    output.values[panel * shape.points() + board * shape.area() + point] = sum;
                }
            }
        }
    }

    /// The features of each point as the network is to see them, within a border of zeros.
    fn bordered_features(&self, input: &Input) -> Vec<u32> {
        let border = self.side / 2;
        let stride = input.width + 2 * border;
        let mut features = vec![0; stride * (input.height + 2 * border)];
        for y in 0..input.height {
            for x in 0..input.width {
                let bits = input.planes[input.symmetry.source(x, y, input.width, input.height)];
                features[(y + border) * stride + x + border] = bits % (1 << PLANES);
            }
        }
        features
    }
}

//! The weights, and the pass from features to scores.

use std::ops::Range;

use super::kernels::{TAPS, convolve, vectorised};
use super::plane::{CHANNELS, Layout, Row};

/// The spacing of the taps of each convolution. Two make a residual block.
pub const SPACINGS: [usize; 8] = [1, 1, 2, 1, 2, 1, 2, 1];
pub const LAYERS: usize = SPACINGS.len();
/// A feature bears on the 5×5 points round it.
pub const STEM_TAPS: usize = 25;
/// The first head gives the scores. The others only help in training, by predicting the choices after that.
pub const HEADS: usize = 3;

// Where each kind of weight lies among the rows.
pub const fn kernel(layer: usize) -> Range<usize> {
    layer * TAPS * CHANNELS..(layer + 1) * TAPS * CHANNELS
}
pub const FIRST_BIAS: usize = kernel(LAYERS).start;
pub const FIRST_HEAD: usize = FIRST_BIAS + LAYERS;
pub const fn stem(feature: usize) -> Range<usize> {
    FIRST_HEAD + HEADS + feature * STEM_TAPS..FIRST_HEAD + HEADS + (feature + 1) * STEM_TAPS
}

/// A grid, described by the features that hold on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
    /// A column, a row, and the number of a feature that holds there.
    pub features: Vec<(usize, usize, usize)>,
}

/// Room for a network to work in. Keeping it saves allocating.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    /// Where each point lies.
    pub layout: Layout,
    /// The sum that each block adds to.
    trunk: Vec<Row>,
    convolved: Vec<Row>,
    /// What each convolution reads, and last what the heads read.
    pub activations: Vec<Vec<Row>>,
    scores: Vec<f32>,
}

/// A set of weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub rows: Vec<Row>,
}

impl Network {
    /// Reads what [`Self::to_bytes`] wrote, if it is a network for so many features.
    pub fn from_bytes(bytes: &[u8], features: usize) -> Option<Self> {
        let numbers = bytes.as_chunks::<4>().0.as_chunks::<CHANNELS>().0;
        let rows = numbers.iter().map(|row| Row(row.map(f32::from_le_bytes))).collect();
        (bytes.len() == stem(features).start * size_of::<Row>()).then_some(Self { rows })
    }

    /// The weights, as little-endian 32-bit floats.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes).collect()
    }

    /// A score for each point, row by row: the logarithm of its chance of being chosen, up to a constant.
    ///
    /// # Panics
    /// If a feature is off the grid, or is not one of the network's.
    pub fn score<'a>(&self, input: &Input, scratch: &'a mut Scratch) -> &'a [f32] {
        self.activate(input, scratch);
        let Scratch { layout, activations, scores, .. } = scratch;
        scores.clear();
        scores.extend(layout.points.iter().map(|&point| activations[LAYERS][point].dot(&self.rows[FIRST_HEAD])));
        scores
    }

    pub fn activate(&self, input: &Input, scratch: &mut Scratch) {
        if (scratch.layout.width, scratch.layout.height) != (input.width, input.height) {
            let layout = Layout::new(input.width, input.height);
            let trunk = layout.plane();
            let convolved = layout.plane();
            let activations = vec![layout.plane(); LAYERS + 1];
            *scratch = Scratch { layout, trunk, convolved, activations, scores: Vec::new() };
        }
        vectorised(
            #[inline(always)]
            || self.propagate(input, scratch),
        );
    }

    #[inline(always)]
    fn propagate(&self, input: &Input, scratch: &mut Scratch) {
        let Scratch { layout, trunk, convolved, activations, .. } = scratch;
        // Few features hold at a point, so each is spread over its surroundings rather than gathered.
        trunk.fill(Row::default());
        let taps = layout.taps::<STEM_TAPS>(1);
        for &(x, y, feature) in &input.features {
            for (&tap, weights) in taps.iter().zip(&self.rows[stem(feature)]) {
                trunk[layout.index(x, y).wrapping_add_signed(tap)].add(weights);
            }
        }
        for &point in &layout.points {
            activations[0][point] = trunk[point].rectified();
        }
        for (layer, spacing) in SPACINGS.into_iter().enumerate() {
            convolve(layout, spacing, &self.rows[kernel(layer)], &activations[layer], convolved);
            for &point in &layout.points {
                let mut sum = convolved[point];
                sum.add(&self.rows[FIRST_BIAS + layer]);
                if layer % 2 == 1 {
                    sum.add(&trunk[point]);
                    trunk[point] = sum;
                }
                activations[layer + 1][point] = sum.rectified();
            }
        }
    }
}

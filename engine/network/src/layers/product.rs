//! The matrix product at the heart of every convolution.
//!
//! A tile of sums, some rows by two vectors, stays in registers while all the input channels go by.

use fearless_simd::prelude::*;

use super::planes::{PANEL, Panel};

/// The weights from one panel of input channels to one of output channels.
pub(super) type Square = [Panel; PANEL];

/// Sets each of `output` to its row of `input` times `weights`. The input has one panel for all the rows, then the next.
#[inline(always)]
pub(super) fn multiply<S: Simd>(simd: S, input: &[Panel], weights: &[Square], output: &mut [Panel]) {
    // Processors with the widest vectors also have twice as many registers.
    let tallest = if S::f32s::LEN >= 16 { 13 } else { 6 };
    let rows = output.len();
    let mut first = 0;
    // Tiles of even height keep the multipliers busier than full ones and a remnant would.
    for tiles_left in (1..=rows.div_ceil(tallest)).rev() {
        let height = (rows - first).div_ceil(tiles_left);
        macro_rules! by_height {
            ($($height:literal)*) => {
                match height {
                    $($height if $height <= tallest => tile::<S, $height>(simd, input, weights, output, first),)*
                    _ => unreachable!("no tile is taller than the tallest"),
                }
            };
        }
        by_height!(1 2 3 4 5 6 7 8 9 10 11 12 13);
        first += height;
    }
}

#[inline(always)]
fn tile<S: Simd, const HEIGHT: usize>(
    simd: S,
    input: &[Panel],
    weights: &[Square],
    output: &mut [Panel],
    first: usize,
) {
    let rows = output.len();
    for left in (0..Panel::vectors::<S>()).step_by(2) {
        let mut sums = [[S::f32s::splat(simd, 0.0); 2]; HEIGHT];
        for (panel, square) in weights.iter().enumerate() {
            let factors = &input[panel * rows + first..][..HEIGHT];
            for (channel, weights) in square.iter().enumerate() {
                let weights = [weights.load(simd, left), weights.load(simd, left + 1)];
                for row in 0..HEIGHT {
                    let factor = S::f32s::splat(simd, factors[row].0[channel]);
                    sums[row] = [factor.mul_add(weights[0], sums[row][0]), factor.mul_add(weights[1], sums[row][1])];
                }
            }
        }
        let output = &mut output[first..][..HEIGHT];
        for row in 0..HEIGHT {
            output[row].store::<S>(left, sums[row][0]);
            output[row].store::<S>(left + 1, sums[row][1]);
        }
    }
}

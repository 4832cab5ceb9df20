//! The loop that takes nearly all the time, with the widest vector instructions that the processor has.
//!
//! It keeps a tile of sums in registers, and is blocked so that what it reads again stays in the first cache.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use super::plane::{CHANNELS, Layout, Row};

/// The points that a 3×3 convolution reads.
pub const TAPS: usize = 9;

/// The channels that one pass computes: two vectors.
const HALF: usize = CHANNELS / 2;

/// Runs `work`, which should be marked to be inlined, compiled for the processor's widest vectors.
#[inline(always)]
pub fn vectorised(work: impl FnOnce()) {
    dispatch!(Level::new(), _simd => work());
}

/// Sets each point of `output` to a 3×3 convolution of `input`. `weights` has a row for each tap and input channel.
pub fn convolve(layout: &Layout, spacing: usize, weights: &[Row], input: &[Row], output: &mut [Row]) {
    dispatch!(Level::new(), simd => convolve_with(simd, layout, spacing, weights, input, output));
}

#[inline(always)]
pub fn load<S: Simd>(simd: S, row: &Row, half: usize) -> [f32x8<S>; 2] {
    let values = &row.0[half % 2 * HALF..][..HALF];
    [f32x8::from_slice(simd, &values[..8]), f32x8::from_slice(simd, &values[8..])]
}

#[inline(always)]
pub fn store<S: Simd>(sums: [f32x8<S>; 2], row: &mut Row, half: usize) {
    let values = &mut row.0[half % 2 * HALF..][..HALF];
    sums[0].store_slice(&mut values[..8]);
    sums[1].store_slice(&mut values[8..]);
}

#[inline(always)]
pub fn accumulate<S: Simd>(simd: S, sums: &mut [f32x8<S>; 2], factor: f32, values: [f32x8<S>; 2]) {
    let factor = f32x8::splat(simd, factor);
    *sums = [factor.mul_add(values[0], sums[0]), factor.mul_add(values[1], sums[1])];
}

#[inline(always)]
fn convolve_with<S: Simd>(simd: S, layout: &Layout, spacing: usize, weights: &[Row], input: &[Row], out: &mut [Row]) {
    const TILE: usize = 6;
    let taps = layout.taps::<TAPS>(spacing);
    for half in 0..2 {
        for tile in layout.points.chunks(TILE) {
            // A short last tile repeats its first point.
            let points: [usize; TILE] = std::array::from_fn(|index| *tile.get(index).unwrap_or(&tile[0]));
            let mut sums = [[f32x8::splat(simd, 0.0); 2]; TILE];
            for (&tap, weights) in taps.iter().zip(weights.as_chunks::<CHANNELS>().0) {
                let mut rows = [&input[0]; TILE];
                for index in 0..TILE {
                    rows[index] = &input[points[index].wrapping_add_signed(tap)];
                }
                for (channel, weights) in weights.iter().enumerate() {
                    let weights = load(simd, weights, half);
                    for index in 0..TILE {
                        accumulate(simd, &mut sums[index], rows[index].0[channel], weights);
                    }
                }
            }
            for index in 0..TILE {
                store(sums[index], &mut out[points[index]], half);
            }
        }
    }
}

//! The gradient of a convolution's weights, which takes as long as the convolution and is vectorised in the same way.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use ponnuki_network::prior::kernels::{TAPS, accumulate, load, store};
use ponnuki_network::prior::plane::{CHANNELS, Layout, Row};

/// Adds to `gradient` that of the weights of a convolution, given its `input` and the gradient of its output.
pub(crate) fn correlate(layout: &Layout, spacing: usize, input: &[Row], errors: &[Row], gradient: &mut [Row]) {
    dispatch!(Level::new(), simd => correlate_with(simd, layout, spacing, input, errors, gradient));
}

#[inline(always)]
fn correlate_with<S: Simd>(simd: S, layout: &Layout, spacing: usize, input: &[Row], errors: &[Row], out: &mut [Row]) {
    const TILE: usize = 4;
    const BLOCK: usize = 64;
    let taps = layout.taps::<TAPS>(spacing);
    for block in layout.points.chunks(BLOCK) {
        for (&tap, gradient) in taps.iter().zip(out.as_chunks_mut::<CHANNELS>().0) {
            let mut pairs = [(&input[0], &errors[0]); BLOCK];
            for (pair, &point) in pairs.iter_mut().zip(block) {
                *pair = (&input[point.wrapping_add_signed(tap)], &errors[point]);
            }
            for (tile, gradient) in gradient.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
                for half in 0..2 {
                    let mut sums = [[f32x8::splat(simd, 0.0); 2]; TILE];
                    for index in 0..TILE {
                        sums[index] = load(simd, &gradient[index], half);
                    }
                    for (row, errors) in &pairs[..block.len()] {
                        let errors = load(simd, errors, half);
                        for (sums, &factor) in sums.iter_mut().zip(&row.0.as_chunks::<TILE>().0[tile]) {
                            accumulate(simd, sums, factor, errors);
                        }
                    }
                    for index in 0..TILE {
                        store(sums[index], &mut gradient[index], half);
                    }
                }
            }
        }
    }
}

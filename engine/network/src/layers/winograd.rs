//! A 3×3 convolution by Winograd's method, F(4×4, 3×3) in Lavin and Gray, "Fast Algorithms for Convolutional Neural
//! Networks" (2015).
//!
//! The board is cut into tiles of 4×4 points. Each tile with its border, and each kernel, is transformed to 36 terms,
//! which are multiplied in pairs and transformed back: 36 products where the plain way takes 144.

use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::planes::{BatchSize, PANEL, Panel, Planes, Scratch};
use super::product::{Square, multiply};
use super::{Kernel, Norm};

const TILE: usize = 4;
const SPAN: usize = TILE + 2;
const TERMS: usize = SPAN * SPAN;

pub(crate) struct Convolution {
    pub(crate) outputs: usize,
    /// By output panel, term and input panel: the order in which they are read.
    weights: Vec<Square>,
}

impl Convolution {
    pub(crate) fn new(kernel: &Kernel) -> Self {
        let input_panels = kernel.inputs.div_ceil(PANEL);
        let mut weights = vec![[Panel::ZERO; PANEL]; kernel.outputs.div_ceil(PANEL) * TERMS * input_panels];
        dispatch!(Level::new(), simd => {
            for (panel, squares) in weights.chunks_exact_mut(TERMS * input_panels).enumerate() {
                transform_kernel(simd, kernel, panel, squares);
            }
        });
        Self { outputs: kernel.outputs, weights }
    }

    /// The convolution of `input`, once `norm` has been applied to that.
    pub(crate) fn apply(&self, norm: &Norm, input: &Planes, scratch: &mut Scratch) -> Planes {
        transform_input(norm, input, scratch);
        self.apply_to_same_input(input.shape, scratch)
    }

    /// The convolution of whatever the last convolution read, which saves transforming it again.
    pub(crate) fn apply_to_same_input(&self, shape: BatchSize, scratch: &mut Scratch) -> Planes {
        let mut output = scratch.planes(shape, self.outputs);
        self.finish(&mut output, false, scratch);
        output
    }

    /// Adds to `sum` what [`Self::apply`] would give.
    pub(crate) fn add_to(&self, sum: &mut Planes, norm: &Norm, input: &Planes, scratch: &mut Scratch) {
        transform_input(norm, input, scratch);
        self.finish(sum, true, scratch);
    }

    fn finish(&self, output: &mut Planes, adds: bool, scratch: &mut Scratch) {
        let tiling = Tiling::new(output.shape);
        let per_panel = self.weights.len() / self.outputs.div_ceil(PANEL);
        let Scratch { factors, products, .. } = scratch;
        products.resize(TERMS * tiling.term_stride(1), Panel::ZERO);
        for (points, weights) in output.panels_mut().zip(self.weights.chunks_exact(per_panel)) {
            dispatch!(Level::new(), simd => multiply_terms(simd, tiling, factors, weights, products));
            dispatch!(Level::new(), simd => transform_output(simd, tiling, products, points, adds));
        }
    }
}

/// How a batch is cut into tiles.
#[derive(Clone, Copy)]
struct Tiling {
    shape: BatchSize,
    across: usize,
    down: usize,
}

impl Tiling {
    fn new(shape: BatchSize) -> Self {
        Self { shape, across: shape.width.div_ceil(TILE), down: shape.height.div_ceil(TILE) }
    }

    fn count(self) -> usize {
        self.shape.boards * self.across * self.down
    }

    /// The distance from one term to the next. It is odd, so that the terms of a tile do not fight over a set of the cache.
    fn term_stride(self, panels: usize) -> usize {
        (panels * self.count()) | 1
    }

    /// The number of each tile of one board, with its left column and top row.
    fn tiles(self, board: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let per_board = self.across * self.down;
        (0..per_board).map(move |tile| (board * per_board + tile, tile % self.across * TILE, tile / self.across * TILE))
    }
}

/// What the transforms need of a vector.
trait Linear: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> {}
impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Linear for T {}

/// Lavin and Gray's G.
#[inline(always)]
fn kernel_terms<T: Linear>([a, b, c]: [T; 3]) -> [T; SPAN] {
    let even = a * (1.0 / 24.0) + c * (1.0 / 6.0);
    let odd = b * (1.0 / 12.0);
    [a * 0.25, (a + b + c) * (-1.0 / 6.0), (a - b + c) * (-1.0 / 6.0), even + odd, even - odd, c]
}

/// Lavin and Gray's Bᵀ.
#[inline(always)]
fn input_terms<T: Linear>([a, b, c, d, e, f]: [T; SPAN]) -> [T; SPAN] {
    let near_even = e - c * 4.0;
    let near_odd = d - b * 4.0;
    let far_even = e - c;
    let far_odd = (d - b) * 2.0;
    let first = (a - c) * 4.0 + far_even;
    let last = f - d - far_odd * 2.0;
    [first, near_even + near_odd, near_even - near_odd, far_even + far_odd, far_even - far_odd, last]
}

/// Lavin and Gray's Aᵀ.
#[inline(always)]
fn output_points<T: Linear>([a, b, c, d, e, f]: [T; SPAN]) -> [T; TILE] {
    let near_even = b + c;
    let near_odd = b - c;
    let far_even = d + e;
    let far_odd = d - e;
    [a + near_even + far_even, near_odd + far_odd * 2.0, near_even + far_even * 4.0, near_odd + far_odd * 8.0 + f]
}

/// Applies a transform of `$from` values into `$to` along each row of a square, and then along each column.
///
/// It is a macro because a closure would not be compiled for the wide vectors of the function around it.
macro_rules! transform_square {
    ($simd:ident, $transform:ident, $from:expr => $to:expr, |$y:ident, $x:ident| $load:expr, |$value:ident| $store:expr) => {{
        let zero = S::f32s::splat($simd, 0.0);
        let mut columns = [[zero; $from]; $to];
        for $y in 0..$from {
            let mut row = [zero; $from];
            for ($x, slot) in row.iter_mut().enumerate() {
                *slot = $load;
            }
            for (column, value) in columns.iter_mut().zip($transform(row)) {
                column[$y] = value;
            }
        }
        for ($x, &column) in columns.iter().enumerate() {
            for ($y, &$value) in $transform(column).iter().enumerate() {
                $store;
            }
        }
    }};
}

#[inline(always)]
fn transform_kernel<S: Simd>(simd: S, kernel: &Kernel, panel: usize, squares: &mut [Square]) {
    let input_panels = squares.len() / TERMS;
    for input in 0..kernel.inputs {
        let taps: [Panel; 9] = std::array::from_fn(|tap| kernel.row(tap, input, panel));
        for vector in 0..Panel::vectors::<S>() {
            transform_square!(
                simd, kernel_terms, 3 => SPAN,
                |y, x| taps[y * 3 + x].load(simd, vector),
                |term| squares[(y * SPAN + x) * input_panels + input / PANEL][input % PANEL].store::<S>(vector, term)
            );
        }
    }
}

/// Fills the scratch's factors: by term, panel and tile.
fn transform_input(norm: &Norm, input: &Planes, scratch: &mut Scratch) {
    dispatch!(Level::new(), simd => transform_input_with(simd, norm, input, scratch));
}

#[inline(always)]
fn transform_input_with<S: Simd>(simd: S, norm: &Norm, input: &Planes, scratch: &mut Scratch) {
    let shape = input.shape;
    let tiling = Tiling::new(shape);
    let stride = tiling.across * TILE + 2;
    let term_stride = tiling.term_stride(input.panels().len());
    let Scratch { bordered, bordered_size, factors, .. } = scratch;
    if *bordered_size != (shape.width, shape.height) {
        *bordered_size = (shape.width, shape.height);
        *bordered = vec![Panel::ZERO; stride * (tiling.down * TILE + 2)];
    }
    if factors.len() < TERMS * term_stride {
        factors.resize(TERMS * term_stride, Panel::ZERO);
    }
    let bordered = bordered.as_mut_slice();
    let factors = factors.as_mut_slice();
    for (panel, points) in input.panels().enumerate() {
        for (board, points) in points.chunks_exact(shape.area()).enumerate() {
            for (y, row) in points.chunks_exact(shape.width).enumerate() {
                for (target, point) in bordered[(y + 1) * stride + 1..].iter_mut().zip(row) {
                    *target = norm.of(simd, panel, point);
                }
            }
            for (tile, left, top) in tiling.tiles(board) {
                let first = panel * tiling.count() + tile;
                for vector in 0..Panel::vectors::<S>() {
                    transform_square!(
                        simd, input_terms, SPAN => SPAN,
                        |y, x| bordered[(top + y) * stride + left..][..SPAN][x].load(simd, vector),
                        |term| factors[(y * SPAN + x) * term_stride + first].store::<S>(vector, term)
                    );
                }
            }
        }
    }
}

#[inline(always)]
fn multiply_terms<S: Simd>(simd: S, tiling: Tiling, factors: &[Panel], weights: &[Square], products: &mut [Panel]) {
    let input_panels = weights.len() / TERMS;
    for (term, weights) in weights.chunks_exact(input_panels).enumerate() {
        let products = &mut products[term * tiling.term_stride(1)..][..tiling.count()];
        multiply(simd, &factors[term * tiling.term_stride(input_panels)..], weights, products);
    }
}

#[inline(always)]
fn transform_output<S: Simd>(simd: S, tiling: Tiling, products: &[Panel], output: &mut [Panel], adds: bool) {
    let BatchSize { width, height, .. } = tiling.shape;
    let term_stride = tiling.term_stride(1);
    for (board, points) in output.chunks_exact_mut(width * height).enumerate() {
        for (tile, left, top) in tiling.tiles(board) {
            for vector in 0..Panel::vectors::<S>() {
                transform_square!(
                    simd, output_points, SPAN => TILE,
                    |y, x| products[(y * SPAN + x) * term_stride + tile].load(simd, vector),
                    |value| if left + x < width && top + y < height {
                        let point = &mut points[(top + y) * width + left + x];
                        point.store::<S>(vector, if adds { value + point.load(simd, vector) } else { value });
                    }
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::Rng;

    use super::*;
    use crate::layers::Activation;

    #[test]
    fn it_agrees_with_a_plain_convolution_on_any_board_and_batch() {
        let mut rng = Rng::new(5);
        let mut random = |count: usize| (0..count).map(|_| rng.fraction() - 0.5).collect::<Vec<f32>>();
        let kernel = Kernel { side: 3, inputs: 40, outputs: 35, weights: random(9 * 40 * 35) };
        let convolution = Convolution::new(&kernel);
        let unchanged = Norm::new(&[1.0; 40], &[0.0; 40], Activation::Identity);
        let mut scratch = Scratch::default();
        for (boards, width, height) in [(1, 19, 19), (3, 9, 9), (1, 2, 2), (2, 5, 12), (1, 12, 12)] {
            let shape = BatchSize { boards, width, height };
            let mut input = scratch.planes(shape, 40);
            input.values.fill_with(|| Panel::padded(&random(PANEL)));
            let output = convolution.apply(&unchanged, &input, &mut scratch);
            let at = |planes: &Planes, point: usize, channel: usize| {
                planes.values[channel / PANEL * shape.points() + point].0[channel % PANEL]
            };
            for (point, channel) in (0..shape.points()).map(|point| (point, point * 11 % 35)) {
                let mut expected = 0.0;
                for tap in 0..9 {
                    let x = (point % width + tap % 3).wrapping_sub(1);
                    let y = (point / width % height + tap / 3).wrapping_sub(1);
                    for from in (0..40).filter(|_| x < width && y < height) {
                        let source = point / shape.area() * shape.area() + y * width + x;
                        expected += at(&input, source, from) * kernel.weights[(tap * 40 + from) * 35 + channel];
                    }
                }
                assert!((at(&output, point, channel) - expected).abs() < 1e-4, "{shape:?}, point {point}");
            }
        }
    }
}

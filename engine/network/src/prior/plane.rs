//! How the channels of a grid lie in memory.

pub const CHANNELS: usize = 32;

/// The empty rows and columns round a grid, as wide as the furthest reach of any convolution.
const MARGIN: usize = 2;

/// The channels of one point, or one row of weights. It fills two cache lines exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; CHANNELS]);

impl Row {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += other);
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += other * scale);
    }

    #[inline(always)]
    pub(crate) fn rectified(&self) -> Self {
        self.gated(self)
    }

    /// Keeps the channels in which `activation` is positive, and zeroes the others.
    #[inline(always)]
    pub fn gated(&self, activation: &Self) -> Self {
        let mut gated = *self;
        for (value, &activation) in gated.0.iter_mut().zip(&activation.0) {
            *value = if activation > 0.0 { *value } else { 0.0 };
        }
        gated
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        // Eight running sums, as one could not be vectorised without changing the order of addition.
        let mut sums = [0.0; 8];
        for (own, other) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += own[lane] * other[lane]);
        }
        sums.iter().sum()
    }
}

/// Where each point of a grid lies in a plane of rows that has a margin of zeros.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub width: usize,
    pub(crate) height: usize,
    /// The index of each point, row by row.
    pub points: Vec<usize>,
}

impl Layout {
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let mut layout = Self { width, height, points: Vec::new() };
        layout.points = (0..width * height).map(|point| layout.index(point % width, point / width)).collect();
        layout
    }

    // One row's right margin is the next row's left.
    fn stride(&self) -> usize {
        self.width + MARGIN
    }

    pub fn index(&self, x: usize, y: usize) -> usize {
        (y + MARGIN) * self.stride() + x + MARGIN
    }

    pub fn plane(&self) -> Vec<Row> {
        vec![Row::default(); self.index(self.width + MARGIN, self.height + MARGIN)]
    }

    /// The steps from a point to those of a square of `TAPS` points round it, `spacing` apart.
    pub fn taps<const TAPS: usize>(&self, spacing: usize) -> [isize; TAPS] {
        let side = TAPS.isqrt() as isize;
        let step = |tap: isize| (tap / side - side / 2) * self.stride() as isize + tap % side - side / 2;
        std::array::from_fn(|tap| step(tap as isize) * spacing as isize)
    }
}

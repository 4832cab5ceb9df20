//! The values that pass from layer to layer.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// How many channels are kept side by side: two of the widest vectors.
pub(super) const PANEL: usize = 32;

/// The values of neighbouring channels at one point.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Panel(pub(super) [f32; PANEL]);

impl Panel {
    pub(super) const ZERO: Self = Self([0.0; PANEL]);

    /// The first of `values`, and zeros if there are too few.
    pub(super) fn padded(values: &[f32]) -> Self {
        Self(std::array::from_fn(|index| values.get(index).copied().unwrap_or(0.0)))
    }

    /// How many vectors a panel fills.
    pub(super) const fn vectors<S: Simd>() -> usize {
        PANEL / S::f32s::LEN
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, vector: usize) -> S::f32s {
        S::f32s::from_slice(simd, &self.0[vector * S::f32s::LEN % PANEL..][..S::f32s::LEN])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, vector: usize, values: S::f32s) {
        values.store_slice(&mut self.0[vector * S::f32s::LEN % PANEL..][..S::f32s::LEN]);
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        for vector in 0..Self::vectors::<S>() {
            self.store::<S>(vector, self.load(simd, vector) + other.load(simd, vector));
        }
    }
}

/// The size of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BatchSize {
    pub(crate) boards: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl BatchSize {
    /// The points of one board.
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    /// The points of all the boards.
    pub(super) fn points(self) -> usize {
        self.boards * self.area()
    }
}

/// Some channels for a batch of boards: by panel, board, row and column.
#[derive(Debug, Default)]
pub(crate) struct Planes {
    pub(crate) shape: BatchSize,
    channels: usize,
    pub(super) values: Vec<Panel>,
}

impl Planes {
    pub(super) fn panels(&self) -> std::slice::ChunksExact<'_, Panel> {
        self.values.chunks_exact(self.shape.points())
    }

    pub(super) fn panels_mut(&mut self) -> std::slice::ChunksExactMut<'_, Panel> {
        self.values.chunks_exact_mut(self.shape.points())
    }

    /// The first channel at each point of one board.
    pub(crate) fn first_channel(&self, board: usize) -> impl Iterator<Item = f32> + '_ {
        self.values[board * self.shape.area()..][..self.shape.area()].iter().map(|panel| panel.0[0])
    }

    /// Adds a value for each channel to every point of one board.
    pub(crate) fn add_bias(&mut self, board: usize, bias: &[f32]) {
        let area = self.shape.area();
        dispatch!(Level::new(), simd => {
            for (points, bias) in self.panels_mut().zip(bias.chunks(PANEL)) {
                let bias = Panel::padded(bias);
                for point in &mut points[board * area..][..area] {
                    point.add(simd, &bias);
                }
            }
        });
    }

    /// The mean and the maximum of each channel over one board.
    pub(crate) fn pool(&self, board: usize) -> (Vec<f32>, Vec<f32>) {
        let mut means = Vec::with_capacity(self.channels + PANEL);
        let mut maxima = means.clone();
        for points in self.panels() {
            let points = &points[board * self.shape.area()..][..self.shape.area()];
            let (mean, maximum) = dispatch!(Level::new(), simd => pool(simd, points));
            means.extend(mean.0);
            maxima.extend(maximum.0);
        }
        means.truncate(self.channels);
        maxima.truncate(self.channels);
        (means, maxima)
    }
}

#[inline(always)]
fn pool<S: Simd>(simd: S, points: &[Panel]) -> (Panel, Panel) {
    let mut mean = Panel::ZERO;
    let mut maximum = Panel::ZERO;
    for vector in 0..Panel::vectors::<S>() {
        let mut sum = S::f32s::splat(simd, 0.0);
        let mut highest = S::f32s::splat(simd, f32::MIN);
        for point in points {
            sum += point.load(simd, vector);
            highest = highest.max(point.load(simd, vector));
        }
        mean.store::<S>(vector, sum / points.len() as f32);
        maximum.store::<S>(vector, highest);
    }
    (mean, maximum)
}

/// Room for a network to work in. Keeping it saves allocating.
#[derive(Debug, Default)]
pub struct Scratch {
    spare: Vec<Vec<Panel>>,
    /// One panel of one board, within a border of zeros, and the board's size.
    pub(super) bordered: Vec<Panel>,
    pub(super) bordered_size: (usize, usize),
    /// What a convolution multiplies, and what comes of that.
    pub(super) factors: Vec<Panel>,
    pub(super) products: Vec<Panel>,
}

impl Scratch {
    /// Planes that hold whatever they last did, for a layer to overwrite.
    pub(super) fn planes(&mut self, shape: BatchSize, channels: usize) -> Planes {
        let mut values = self.spare.pop().unwrap_or_default();
        values.resize(channels.div_ceil(PANEL) * shape.points(), Panel::ZERO);
        Planes { shape, channels, values }
    }

    /// Keeps planes that are done with, for use again.
    pub(crate) fn recycle(&mut self, planes: Planes) {
        self.spare.push(planes.values);
    }
}

//! A value for each point.

use std::ops::{Index, IndexMut};

use crate::Point;

/// Room for every point of the largest board and for the off-board point that pads the lists of neighbours.
pub(super) const SLOTS: usize = Point::LIMIT + 1;

#[derive(Clone)]
pub(super) struct PerPoint<T>(pub(super) [T; SLOTS]);

impl<T: Copy> PerPoint<T> {
    pub(super) fn copy_first(&mut self, source: &Self, count: usize) {
        self.0[..count].copy_from_slice(&source.0[..count]);
    }
}

impl<T> Index<Point> for PerPoint<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for PerPoint<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}

//! Convex polygons. Their corners run clockwise from the leftmost, and there may be only one or two.

use crate::{Bounds, Spot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Convex {
    pub(crate) corners: Vec<Spot>,
    pub(crate) bounds: Bounds,
}

impl Convex {
    /// The convex hull of at least one point, by Andrew's monotone chain.
    pub(crate) fn around(spots: impl IntoIterator<Item = Spot>) -> Self {
        let mut spots: Vec<Spot> = spots.into_iter().collect();
        spots.sort_unstable();
        spots.dedup();
        let half = |spots: &mut dyn Iterator<Item = &Spot>| {
            let mut chain: Vec<Spot> = Vec::new();
            for &spot in spots {
                while matches!(chain[..], [.., a, b] if (b - a).cross(spot - b) <= 0) {
                    chain.pop();
                }
                chain.push(spot);
            }
            chain.pop();
            chain
        };
        let bounds = Bounds::of(spots.iter().copied());
        let corners = match spots.len() {
            1 => spots,
            _ => [half(&mut spots.iter()), half(&mut spots.iter().rev())].concat(),
        };
        Self { corners, bounds }
    }

    /// Appends the corners of the Minkowski sum of two polygons, shifted `by` so much.
    pub(crate) fn add(&self, other: &Self, by: Spot, corners: &mut Vec<Spot>) {
        let a = &self.corners[..];
        let b = &other.corners[..];
        let edges = |corners: &[Spot]| if corners.len() == 1 { 0 } else { corners.len() };
        let corner = |corners: &[Spot], index: usize| corners[if index == corners.len() { 0 } else { index }];
        let mut i = 0;
        let mut j = 0;
        loop {
            corners.push(corner(a, i) + corner(b, j) + by);
            let order = match (i < edges(a), j < edges(b)) {
                (true, true) => (corner(a, i + 1) - a[i]).cross(corner(b, j + 1) - b[j]),
                (true, false) => 1,
                (false, true) => -1,
                (false, false) => return,
            };
            i += usize::from(order >= 0);
            j += usize::from(order <= 0);
            if (i, j) == (edges(a), edges(b)) {
                return;
            }
        }
    }
}

/// Whether `spot` is in a convex polygon or no further from it than `limit`.
#[inline]
pub(crate) fn is_within(corners: &[Spot], spot: Spot, limit: i32) -> bool {
    let limit = i64::from(limit) * i64::from(limit);
    let mut from = corners[corners.len() - 1];
    let mut is_inside = corners.len() > 2;
    for &to in corners {
        let edge = to - from;
        let offset = spot - from;
        let inward = edge.cross(offset);
        if inward < 0 || corners.len() <= 2 {
            let length = edge.dot(edge);
            let along = edge.dot(offset);
            if i128::from(inward) * i128::from(inward) > i128::from(limit) * i128::from(length) {
                return false;
            }
            if (0 < along && along < length) || spot.distance_squared(if along <= 0 { from } else { to }) <= limit {
                return true;
            }
            is_inside = false;
        }
        from = to;
    }
    is_inside
}

//! A convex polygon that is grown all round, and how a box lies to it.

use std::ops::Range;

use crate::convex::{self, Convex};
use crate::{Bounds, Spot};

/// Sides are tested so many at a time.
const LANES: usize = 8;
/// More than the error of a distance in single precision, among places that are at most a surface apart.
const SLACK: f32 = 1.0;
/// A box this small may lie in the rounded corner of a zone, which its sides alone cannot tell.
const SMALL: i32 = 64;

/// The first sides of a polygon, each as an outward normal and a distance from the middle of its bounds.
#[derive(Clone, Copy)]
struct Sides {
    x: [f32; LANES],
    y: [f32; LANES],
    distance: [f32; LANES],
    /// The polygon grown by this much with sharp corners is still inside the one grown with round corners.
    inner: f32,
}

/// The places where a drop would overlap or touch something: every point within `limit` of a polygon.
pub(crate) struct DropZone {
    corners: Range<usize>,
    limit: i32,
    bounds: Bounds,
    /// A quick way to most answers, for a polygon of three to eight sides.
    sides: Option<Sides>,
    /// The bit of the wish that a drop in it meets, or 0 if it is forbidden.
    pub(crate) wish: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lie {
    Outside,
    /// It may be partly inside.
    Across,
    Inside,
}

impl DropZone {
    /// The Minkowski sum of two parts, shifted and grown, if it reaches into `window`. Its corners are kept in `store`.
    #[inline]
    pub(crate) fn new(
        [a, b]: [&Convex; 2],
        at: Spot,
        limit: i32,
        window: Bounds,
        store: &mut Vec<Spot>,
    ) -> Option<Self> {
        let bounds = a.bounds.plus(b.bounds).shifted(at).grown(limit);
        let start = store.len();
        if !bounds.meets(window) {
            return None;
        }
        a.add(b, at, store);
        let sides =
            (3..=LANES).contains(&(store.len() - start)).then(|| Sides::of(&store[start..], bounds.centre(), limit));
        Some(Self { corners: start..store.len(), limit, bounds, sides, wish: 0 })
    }

    pub(crate) fn with_wish(self, wish: u16) -> Self {
        Self { wish, ..self }
    }

    #[inline]
    pub(crate) fn holds(&self, spot: Spot, store: &[Spot]) -> bool {
        self.bounds.clamp(spot) == spot && convex::is_within(&store[self.corners.clone()], spot, self.limit)
    }

    /// `Inside` and `Outside` are certain. A box of one point may still be called `Across`.
    #[inline]
    pub(crate) fn lie_of(&self, area: Bounds, store: &[Spot]) -> Lie {
        if !self.bounds.meets(area) {
            return Lie::Outside;
        }
        if let Some(sides) = &self.sides {
            let origin = self.bounds.centre();
            let (nearest, farthest) = sides.range(Bounds { min: area.min - origin, max: area.max - origin });
            if nearest > self.limit as f32 + SLACK {
                return Lie::Outside;
            } else if farthest < sides.inner - SLACK {
                return Lie::Inside;
            } else if area.span() > SMALL || farthest > self.limit as f32 + SLACK {
                return Lie::Across;
            }
        }
        // It is convex, so it holds a box if it holds the corners.
        if area.corners().into_iter().all(|corner| self.holds(corner, store)) {
            Lie::Inside
        } else if convex::is_within(&store[self.corners.clone()], area.centre(), self.limit + area.radius()) {
            Lie::Across
        } else {
            Lie::Outside
        }
    }
}

impl Sides {
    #[inline]
    fn of(corners: &[Spot], origin: Spot, limit: i32) -> Self {
        // Lanes that are left over repeat the last side.
        let side = |lane: usize| {
            let index = lane.min(corners.len() - 1);
            let from = corners[index] - origin;
            let to = corners[if index + 1 == corners.len() { 0 } else { index + 1 }] - origin;
            [from.x, from.y, to.y - from.y, from.x - to.x].map(|it| it as f32)
        };
        let sides: [[f32; 4]; LANES] = std::array::from_fn(side);
        let scale = sides.map(|[.., x, y]| 1.0 / (x * x + y * y).sqrt());
        let [x, y]: [[f32; LANES]; 2] = [2, 3].map(|axis| std::array::from_fn(|lane| sides[lane][axis] * scale[lane]));
        let bend = |lane: usize| x[lane] * x[(lane + 1) % LANES] + y[lane] * y[(lane + 1) % LANES];
        let sharpest = (0..LANES).map(bend).fold(1.0, f32::min);
        let distance = std::array::from_fn(|lane| x[lane] * sides[lane][0] + y[lane] * sides[lane][1]);
        Self { x, y, distance, inner: limit as f32 * ((0.999 + sharpest) / 2.0).max(0.0).sqrt() }
    }

    /// How far outside one side the whole box is, and how far outside a side any of it is.
    #[inline]
    fn range(&self, Bounds { min, max }: Bounds) -> (f32, f32) {
        let [left, top, right, bottom] = [min.x, min.y, max.x, max.y].map(|it| it as f32);
        let centre = [(left + right) / 2.0, (top + bottom) / 2.0];
        let half = [(right - left) / 2.0, (bottom - top) / 2.0];
        let middle: [f32; LANES] =
            std::array::from_fn(|it| self.x[it] * centre[0] + self.y[it] * centre[1] - self.distance[it]);
        let spread: [f32; LANES] = std::array::from_fn(|it| self.x[it].abs() * half[0] + self.y[it].abs() * half[1]);
        let greatest = |sign: f32| {
            let larger = |a: f32, b: f32| if a > b { a } else { b };
            let four: [f32; 4] = std::array::from_fn(|it| {
                larger(middle[it] + sign * spread[it], middle[it + 4] + sign * spread[it + 4])
            });
            larger(larger(four[0], four[2]), larger(four[1], four[3]))
        };
        (greatest(-1.0), greatest(1.0))
    }
}

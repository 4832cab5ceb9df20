//! What the stones are dropped on.

use crate::convex::{self, Convex};
use crate::polygon::{self, ShapeError};
use crate::{Bounds, Spot, UNIT};

/// A polygon, perhaps with holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surface {
    outline: Vec<Spot>,
    holes: Vec<Vec<Spot>>,
    /// The sides of the outline and of the holes.
    pub(crate) edges: Vec<Convex>,
}

impl Surface {
    /// The most corners that the outline and the holes can have together.
    const MOST_CORNERS: usize = 500;
    /// The most diameters that it can be across.
    const WIDEST: i32 = 25;

    /// A surface with this outline and these holes. Corners may run either way round.
    ///
    /// # Errors
    /// If a polygon crosses itself or has no area, a hole is not inside, or it is too large.
    pub fn new(outline: Vec<Spot>, holes: Vec<Vec<Spot>>) -> Result<Self, ShapeError> {
        let corners = || holes.iter().chain([&outline]).flatten().copied();
        if corners().count() > Self::MOST_CORNERS {
            return Err(ShapeError::TooManyCorners(Self::MOST_CORNERS));
        }
        let is_too_wide = || !outline.is_empty() && Bounds::of(corners()).span() > Self::WIDEST * UNIT;
        if !corners().all(Spot::is_near_origin) || is_too_wide() {
            return Err(ShapeError::TooLarge(Self::WIDEST));
        }
        let tidy = |corners| polygon::tidy(corners, Self::MOST_CORNERS);
        let outline = tidy(outline)?;
        let holes = holes.into_iter().map(tidy).collect::<Result<Vec<_>, _>>()?;
        let meet = |a: &[Spot], b: &[Spot]| {
            polygon::sides(a).any(|side| polygon::sides(b).any(|other| polygon::meet(side, other)))
        };
        for (index, hole) in holes.iter().enumerate() {
            let overlaps = |other: &Vec<Spot>| {
                meet(hole, other) || polygon::holds(other, hole[0]) || polygon::holds(hole, other[0])
            };
            if meet(hole, &outline) || !polygon::holds(&outline, hole[0]) || holes[..index].iter().any(overlaps) {
                return Err(ShapeError::StrayHole);
            }
        }
        let edges = holes.iter().chain([&outline]).flat_map(|ring| polygon::sides(ring)).map(Convex::around).collect();
        Ok(Self { outline, holes, edges })
    }

    /// The 48 corners of a circle's stand-in, as fractions of its radius.
    pub fn circle() -> Vec<[f64; 2]> {
        const RADIUS: i32 = Spot::FARTHEST;
        // The second lies 7.5° round from the first.
        let pair = [Spot::new(RADIUS, 0), Spot::new(991_445, 130_526)];
        let corners = (0..crate::TURNS).flat_map(|turn| pair.map(|corner| corner.turned(turn)));
        corners.map(|corner| [corner.x, corner.y].map(|it| f64::from(it) / f64::from(RADIUS))).collect()
    }

    /// The corners of its outline, clockwise.
    pub fn outline(&self) -> &[Spot] {
        &self.outline
    }

    /// The corners of each hole, clockwise.
    pub fn holes(&self) -> &[Vec<Spot>] {
        &self.holes
    }

    /// For drawing: triangles that cover the outline, holes and all, and those that cover the holes.
    pub fn triangles(&self) -> [Vec<[Spot; 3]>; 2] {
        [polygon::triangles(&self.outline), self.holes.iter().flat_map(|hole| polygon::triangles(hole)).collect()]
    }

    /// The least box that holds it.
    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.outline.iter().copied())
    }

    pub(crate) fn area(&self) -> f64 {
        let holes: i64 = self.holes.iter().map(|hole| polygon::double_area(hole)).sum();
        (polygon::double_area(&self.outline) - holes) as f64 / 2.0
    }

    pub(crate) fn has_edge_within(&self, spot: Spot, limit: i32) -> bool {
        let is_near = |edge: &Convex| {
            edge.bounds.grown(limit).clamp(spot) == spot && convex::is_within(&edge.corners, spot, limit)
        };
        self.edges.iter().any(is_near)
    }

    /// Whether a point that is on no edge is on the surface.
    pub(crate) fn holds(&self, spot: Spot) -> bool {
        polygon::holds(&self.outline, spot) && !self.holes.iter().any(|hole| polygon::holds(hole, spot))
    }
}

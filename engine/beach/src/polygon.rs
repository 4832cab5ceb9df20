//! Polygons that need not be convex: whether one is sound, what it holds, and its convex parts.

use std::fmt;

use ponnuki_rules::Message;

use crate::Spot;

/// Why a surface or a piece is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    /// The side that starts at this corner meets the one that starts at that. Corners are counted from 1.
    Crosses(usize, usize),
    /// It has no area.
    NoArea,
    /// It has more corners than this.
    TooManyCorners(usize),
    /// It is more than so many diameters across.
    TooLarge(i32),
    /// A piece's rounding is too fine to judge.
    TooSharp,
    /// A piece's cells are not joined side to side.
    InPieces,
    /// A hole is not wholly inside the outline, or meets another.
    StrayHole,
    /// A set has no pieces, or more than this.
    SetSize(usize),
    /// The surface would hold more stones than this.
    TooManyStones(u32),
    /// This piece, counted from 1, fits nowhere on the surface.
    DoesNotFit(usize),
}

impl From<ShapeError> for Message {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::Crosses(first, second) => {
                Self::new("error-shape-crosses").with("first", first).with("second", second)
            }
            ShapeError::NoArea => Self::new("error-shape-no-area"),
            ShapeError::TooManyCorners(most) => Self::new("error-shape-corners").with("max", most),
            ShapeError::TooLarge(most) => Self::new("error-shape-too-large").with("max", most),
            ShapeError::TooSharp => Self::new("error-shape-too-sharp"),
            ShapeError::InPieces => Self::new("error-shape-in-pieces"),
            ShapeError::StrayHole => Self::new("error-shape-stray-hole"),
            ShapeError::SetSize(most) => Self::new("error-shape-set-size").with("max", most),
            ShapeError::TooManyStones(most) => Self::new("error-shape-too-many-stones").with("max", most),
            ShapeError::DoesNotFit(piece) => Self::new("error-shape-does-not-fit").with("piece", piece),
        }
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(*self).fmt(f)
    }
}

impl std::error::Error for ShapeError {}

pub(crate) fn sides(corners: &[Spot]) -> impl Iterator<Item = [Spot; 2]> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Twice the area, positive if the corners run clockwise.
pub(crate) fn double_area(corners: &[Spot]) -> i64 {
    sides(corners).map(|[from, to]| from.cross(to)).sum()
}

/// Whether two sides have a point in common.
pub(crate) fn meet([a, b]: [Spot; 2], [c, d]: [Spot; 2]) -> bool {
    let straddles = |from: Spot, to: Spot, ends: [Spot; 2]| {
        ends.map(|end| (to - from).cross(end - from).signum()).into_iter().product::<i64>() <= 0
    };
    crate::Bounds::of([a, b]).meets(crate::Bounds::of([c, d])) && straddles(a, b, [c, d]) && straddles(c, d, [a, b])
}

/// Whether a point that is on no side is inside.
pub(crate) fn holds(corners: &[Spot], spot: Spot) -> bool {
    let is_crossed =
        |&[a, b]: &[Spot; 2]| (a.y > spot.y) != (b.y > spot.y) && ((b - a).cross(spot - a) > 0) == (b.y > a.y);
    sides(corners).filter(is_crossed).count() % 2 == 1
}

/// A polygon, running clockwise, with no corner given twice running, unless it is unsound.
pub(crate) fn tidy(mut corners: Vec<Spot>, most: usize) -> Result<Vec<Spot>, ShapeError> {
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    if corners.len() > most {
        return Err(ShapeError::TooManyCorners(most));
    }
    let all: Vec<_> = sides(&corners).collect();
    if all.iter().all(|&[from, to]| (to - from).cross(corners[0] - from) == 0) {
        return Err(ShapeError::NoArea);
    }
    for (second, &side) in all.iter().enumerate() {
        let crosses = |first: &usize| {
            let earlier = all[*first][1] - all[*first][0];
            let later = side[1] - side[0];
            match second - first == 1 || second - first == all.len() - 1 {
                true => earlier.cross(later) == 0 && earlier.dot(later) < 0,
                false => meet(all[*first], side),
            }
        };
        if let Some(first) = (0..second).find(crosses) {
            return Err(ShapeError::Crosses(first + 1, second + 1));
        }
    }
    if double_area(&corners) < 0 {
        corners.reverse();
    }
    Ok(corners)
}

/// Cuts a tidy polygon into triangles, by clipping ears.
pub(crate) fn triangles(corners: &[Spot]) -> Vec<[Spot; 3]> {
    let mut left = corners.to_vec();
    let mut found = Vec::new();
    while left.len() >= 3 {
        let ear = |tip: usize| [tip + left.len() - 1, tip, tip + 1].map(|index| left[index % left.len()]);
        let is_free = |&tip: &usize| {
            let ear = ear(tip);
            let bend = double_area(&ear);
            let is_inside = |&spot: &Spot| sides(&ear).all(|[from, to]| (to - from).cross(spot - from) >= 0);
            bend == 0 || (bend > 0 && !left.iter().filter(|spot| !ear.contains(spot)).any(is_inside))
        };
        let Some(tip) = (0..left.len()).find(is_free) else { break };
        found.extend(Some(ear(tip)).filter(|ear| double_area(ear) > 0));
        left.remove(tip);
    }
    found
}

/// Cuts a tidy polygon into a few convex parts, by joining its triangles for as long as they stay convex.
pub(crate) fn convex_parts(corners: &[Spot]) -> Vec<Vec<Spot>> {
    let mut parts: Vec<Vec<Spot>> = triangles(corners).iter().map(|triangle| triangle.to_vec()).collect();
    let joined = |parts: &[Vec<Spot>], first: usize, second: usize| {
        let hull = crate::convex::Convex::around([&parts[first][..], &parts[second]].concat()).corners;
        (double_area(&hull) == double_area(&parts[first]) + double_area(&parts[second]))
            .then_some((first, second, hull))
    };
    while let Some((first, second, hull)) =
        (0..parts.len()).find_map(|second| (0..second).find_map(|first| joined(&parts, first, second)))
    {
        parts[first] = hull;
        parts.remove(second);
    }
    parts
}

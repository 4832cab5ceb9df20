//! The shapes of stones.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::convex::{self, Convex};
use crate::polygon::{self, ShapeError};
use crate::{Bounds, CLEARANCE, Spot, TURNS, UNIT};

/// Where a piece lies, and which way round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pose {
    /// The place of its middle.
    pub at: Spot,
    turn: u8,
}

impl Pose {
    /// A piece at `at`, turned clockwise by so many steps of 15°.
    pub fn new(at: Spot, turn: u8) -> Self {
        Self { at, turn: turn % TURNS }
    }

    /// How many steps of 15° it is turned by, below [`TURNS`].
    pub fn turn(self) -> u8 {
        self.turn
    }
}

/// A piece in a pose: the ground that a stone covers, or would.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Body {
    /// Its index in the set.
    pub piece: usize,
    /// How it lies.
    pub pose: Pose,
}

impl Body {
    /// The least box that holds it, given the set of pieces.
    pub(crate) fn bounds(self, pieces: &[Piece]) -> Bounds {
        pieces[self.piece].bounds(self.pose.turn).shifted(self.pose.at)
    }
}

/// Every piece of a set, by its index, with each of the turns that it needs.
pub(crate) fn ways(pieces: &[Piece]) -> impl Iterator<Item = (usize, u8)> {
    pieces.iter().enumerate().flat_map(|(piece, shape)| shape.turns().iter().map(move |&turn| (piece, turn)))
}

/// A piece's core, one way round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Core {
    pub(crate) parts: Vec<Convex>,
    pub(crate) bounds: Bounds,
}

/// The shape of a stone: every point within its rounding of its core.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The core for each turn. Half a turn on, it is this one's exact reflection through the origin.
    cores: Vec<Core>,
    rounding: i32,
    /// The turns that differ from all before them.
    turns: Vec<u8>,
    area: i64,
}

impl Piece {
    /// The most diameters that it can be across.
    pub const WIDEST: i32 = 4;
    /// The most corners that an outline can have, and the most cells.
    const MOST_CORNERS: usize = 24;
    /// The least rounding, which must exceed the clearance for two cores never to meet.
    pub const SHARPEST: i32 = 2 * CLEARANCE;

    /// A piece whose core is made of the convex hulls of `parts`, which lie about the origin.
    ///
    /// # Errors
    /// This and the other ways to make a piece fail if it is too large, too sharp, or has no area.
    pub fn new(parts: &[Vec<Spot>], rounding: i32) -> Result<Self, ShapeError> {
        let corners = || parts.iter().flatten().copied();
        if parts.is_empty() || parts.iter().any(Vec::is_empty) || rounding <= 0 {
            return Err(ShapeError::NoArea);
        } else if corners().count() > 4 * Self::MOST_CORNERS {
            return Err(ShapeError::TooManyCorners(Self::MOST_CORNERS));
        } else if rounding < Self::SHARPEST {
            return Err(ShapeError::TooSharp);
        }
        let widest = Self::WIDEST * UNIT;
        if !corners().all(Spot::is_near_origin)
            || rounding > widest
            || Bounds::of(corners().chain([Spot::default()])).grown(rounding).span() > widest
        {
            return Err(ShapeError::TooLarge(Self::WIDEST));
        }
        let hulls: Vec<Convex> = parts.iter().map(|part| Convex::around(part.iter().copied())).collect();
        let core = |turn| {
            let turned = |hull: &Convex| Convex::around(hull.corners.iter().map(|corner| corner.turned(turn)));
            let mut parts: Vec<Convex> = hulls.iter().map(turned).collect();
            parts.sort_by(|a, b| a.corners.cmp(&b.corners));
            Core { bounds: Bounds::of(parts.iter().flat_map(|part| part.corners.iter().copied())), parts }
        };
        let cores: Vec<Core> = (0..TURNS).map(core).collect();
        let turns = (0..TURNS).filter(|&turn| !cores[..turn.into()].contains(&cores[usize::from(turn)])).collect();
        let mut piece = Self { cores, rounding, turns, area: 0 };
        piece.area = piece.measure();
        Ok(piece)
    }

    /// A disc.
    pub fn disc(radius: i32) -> Result<Self, ShapeError> {
        Self::new(&[vec![Spot::default()]], radius)
    }

    /// A polygon, grown all round by `rounding`. It turns about the middle of the box that holds it.
    pub fn from_outline(outline: Vec<Spot>, rounding: i32) -> Result<Self, ShapeError> {
        if !outline.iter().copied().all(Spot::is_near_origin) {
            return Err(ShapeError::TooLarge(Self::WIDEST));
        }
        let outline = polygon::tidy(outline, Self::MOST_CORNERS)?;
        let middle = Bounds::of(outline.iter().copied()).centre();
        Self::new(&polygon::convex_parts(&outline.iter().map(|&it| it - middle).collect::<Vec<_>>()), rounding)
    }

    /// Squares that are joined side to side, each named by its column and row. Its outer corners are rounded off.
    pub fn from_cells(cells: &[(u8, u8)], side: i32, rounding: i32) -> Result<Self, ShapeError> {
        let cells: BTreeSet<Spot> = cells.iter().map(|&(x, y)| Spot::new(x.into(), y.into())).collect();
        let Some(&first) = cells.first().filter(|_| side > 0) else { return Err(ShapeError::NoArea) };
        if cells.len() > Self::MOST_CORNERS || side > Self::WIDEST * UNIT {
            return Err(ShapeError::TooLarge(Self::WIDEST));
        }
        let mut joined = vec![first];
        while let Some(&next) =
            cells.iter().find(|cell| !joined.contains(cell) && joined.iter().any(|it| it.distance_squared(**cell) == 1))
        {
            joined.push(next);
        }
        if joined.len() < cells.len() {
            return Err(ShapeError::InPieces);
        }

        // The core is made of the largest blocks of cells, each shrunk by the rounding.
        let is_in = |block: &Bounds, cell: Spot| block.clamp(cell) == cell;
        let is_solid = |block: &Bounds| {
            let size = block.max - block.min + Spot::new(1, 1);
            cells.iter().filter(|&&cell| is_in(block, cell)).count() == (size.x * size.y) as usize
        };
        let pairs = cells.iter().flat_map(|&min| cells.iter().map(move |&max| Bounds { min, max }));
        let blocks: Vec<Bounds> =
            pairs.filter(|it| it.min.x <= it.max.x && it.min.y <= it.max.y).filter(is_solid).collect();
        let is_largest =
            |&&it: &&Bounds| !blocks.iter().any(|other| *other != it && is_in(other, it.min) && is_in(other, it.max));
        let all = Bounds::of(joined);
        let half = side / 2;
        let rounding = rounding.min(side / 2);
        let place = |cell: Spot| {
            let offset = cell + cell - all.min - all.max;
            Spot::new(offset.x * half, offset.y * half)
        };
        let part = |block: &Bounds| Bounds::of([place(block.min), place(block.max)]).grown(half - rounding).corners();
        Self::new(&blocks.iter().filter(is_largest).map(|block| part(block).to_vec()).collect::<Vec<_>>(), rounding)
    }

    /// The convex parts of its core, when it is turned so.
    pub fn parts(&self, turn: u8) -> impl Iterator<Item = &[Spot]> {
        self.core(turn).parts.iter().map(|part| &part.corners[..])
    }

    /// How far it reaches beyond its core.
    pub fn rounding(&self) -> i32 {
        self.rounding
    }

    /// The turns that it needs: any other lies just as one of these does. A disc has one.
    pub fn turns(&self) -> &[u8] {
        &self.turns
    }

    /// The least box that holds it, when it lies at the origin and is turned so.
    pub fn bounds(&self, turn: u8) -> Bounds {
        self.core(turn).bounds.grown(self.rounding)
    }

    /// Whether it covers `spot`, when it lies in `pose`.
    pub(crate) fn covers(&self, pose: Pose, spot: Spot) -> bool {
        spot.is_near_origin()
            && self.parts(pose.turn).any(|part| convex::is_within(part, spot - pose.at, self.rounding))
    }

    /// The point of its core that is nearest its middle, or nearly: a place to draw a mark.
    pub fn heart(&self, pose: Pose) -> Spot {
        let centres = self.core(pose.turn).parts.iter().map(|part| {
            let sum = part.corners.iter().fold(Spot::default(), |sum, &it| sum + it);
            let count = part.corners.len();
            Spot::new(sum.x / count as i32, sum.y / count as i32)
        });
        let is_in_core = self.parts(pose.turn).any(|part| convex::is_within(part, Spot::default(), 0));
        pose.at + centres.filter(|_| !is_in_core).min_by_key(|it| it.dot(*it)).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn core(&self, turn: u8) -> &Core {
        &self.cores[usize::from(turn % TURNS)]
    }

    pub(crate) fn area(&self) -> i64 {
        self.area
    }

    /// Its area to within about a hundredth, by counting points. Only the limit on turns depends on it.
    fn measure(&self) -> i64 {
        let Bounds { min, max } = self.bounds(0);
        let step = (self.bounds(0).span() / 64).max(1);
        let along = |from: i32, to: i32| (from + step / 2..=to).step_by(step as usize);
        let spots = along(min.x, max.x).flat_map(|x| along(min.y, max.y).map(move |y| Spot::new(x, y)));
        spots.filter(|&spot| self.covers(Pose::default(), spot)).count().max(1) as i64 * i64::from(step * step)
    }
}

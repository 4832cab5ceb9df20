//! A chain's liberties in one machine word.

use crate::Point;

const SUM_SHIFT: u32 = 12;
const SQUARES_SHIFT: u32 = 33;

/// The count, sum and sum of squares of a chain's pseudo-liberties: one for each line from a stone to an empty point.
///
/// A point that touches a chain twice counts twice, so updates need no search. All of them are the same point
/// exactly when count × squares = sum² (the Cauchy–Schwarz inequality), which finds atari in constant time.
/// A board has at most 2,500 lines, so the three fields fit in 12, 21 and 31 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PseudoLiberties(u64);

impl PseudoLiberties {
    #[inline]
    pub(crate) fn of(point: Point) -> Self {
        let index = point.index() as u64;
        Self(1 | index << SUM_SHIFT | (index * index) << SQUARES_SHIFT)
    }

    #[inline]
    pub(crate) fn times(self, factor: u64) -> Self {
        Self(self.0.wrapping_mul(factor))
    }

    // The off-board point is updated along with the rest, and nobody reads it, so it may wrap.
    #[inline]
    pub(crate) fn add(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }

    #[inline]
    pub(crate) fn subtract(&mut self, other: Self) {
        self.0 = self.0.wrapping_sub(other.0);
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn count(self) -> u64 {
        self.0 & ((1 << SUM_SHIFT) - 1)
    }

    /// Whether there is no liberty other than `point`.
    #[inline]
    pub(crate) fn is_only(self, point: Point) -> bool {
        self == Self::of(point).times(self.count())
    }

    #[inline]
    fn sum(self) -> u64 {
        (self.0 & ((1 << SQUARES_SHIFT) - 1)) >> SUM_SHIFT
    }

    #[inline]
    pub(crate) fn is_one_at_most(self) -> bool {
        self.count() * (self.0 >> SQUARES_SHIFT) == self.sum() * self.sum()
    }

    /// The liberty, if there is exactly one.
    #[inline]
    pub(crate) fn single(self) -> Option<Point> {
        (self.is_one_at_most() && !self.is_empty()).then(|| Point((self.sum() as u32 / self.count() as u32) as u16))
    }
}

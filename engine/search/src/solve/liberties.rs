//! Short lists of liberties and neighbouring chains, which need no allocation.

use std::ops::Deref;
use std::{array, iter};

use ponnuki_rules::{Board, Colour, Point, PointSet};

/// The first few liberties of a chain.
pub(super) struct Liberties {
    points: [Point; Self::MOST],
    count: usize,
}

impl Liberties {
    const MOST: usize = 12;

    /// The liberties of the chain at `stone`, but no more than `enough` of them.
    #[inline]
    pub(super) fn up_to(board: &Board, stone: Point, enough: usize) -> Self {
        if let Some(last) = board.atari(stone) {
            return Self { points: [last; Self::MOST], count: 1 };
        }
        let mut points = [stone; Self::MOST];
        let count = board.some_liberties(stone, &mut points[..enough.min(Self::MOST)]);
        Self { points, count }
    }

    /// All the liberties of the chain at `stone`, or none if it has more than `most`.
    #[inline]
    pub(super) fn at_most(board: &Board, stone: Point, most: usize) -> Self {
        let most = most.min(Self::MOST - 1);
        let found = Self::up_to(board, stone, most + 1);
        Self { count: if found.count > most { 0 } else { found.count }, ..found }
    }

    /// How many liberties a stone on the empty `point` would have, up to `enough`. Of the stones that it captures, only those
    /// next to it count.
    pub(super) fn after(board: &Board, colour: Colour, point: Point, enough: usize) -> usize {
        let mut seen = PointSet::default();
        seen.insert(point);
        let is_freed =
            |&&next: &&Point| board.stone(next).is_none_or(|stone| stone != colour && board.atari(next).is_some());
        let direct = board.topology().neighbours(point).iter().filter(is_freed).copied();
        let joined = board.adjacent_chains(colour, point).flat_map(|head| board.chain(head));
        let mut count = 0;
        _ = direct.chain(joined.flat_map(|stone| board.adjacent_empties(stone))).any(|liberty| {
            count += usize::from(seen.insert(liberty));
            count == enough
        });
        count
    }
}

impl IntoIterator for Liberties {
    type Item = Point;
    type IntoIter = iter::Take<array::IntoIter<Point, { Liberties::MOST }>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.points.into_iter().take(self.count)
    }
}

impl Deref for Liberties {
    type Target = [Point];

    #[inline]
    fn deref(&self) -> &[Point] {
        &self.points[..self.count]
    }
}

/// The heads of the enemy chains that touch the chain at `stone`, each once.
#[inline]
pub(super) fn enemies(board: &Board, stone: Point) -> impl Iterator<Item = Point> + '_ {
    let enemy = board.stone(stone).map(Colour::opponent);
    let mut seen = PointSet::default();
    let around = board.chain(stone).flat_map(|member| board.topology().neighbours(member));
    around
        .filter(move |&&next| board.stone(next) == enemy)
        .map(|&next| board.chain_head(next))
        .filter(move |&head| seen.insert(head))
}

//! Sets of points and short lists of liberties, neither of which allocates.

use std::ops::{BitOrAssign, Deref};

use ponnuki_rules::{Board, Colour, Point};

/// A set of points made for taking unions: the part of the board that a proof depends on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Zone([u64; Point::LIMIT.div_ceil(64)]);

impl Zone {
    #[inline]
    pub(super) fn has(&self, point: Point) -> bool {
        self.0[point.index() / 64] & (1 << (point.index() % 64)) != 0
    }

    /// Adds a point, and says whether it is new.
    #[inline]
    pub(super) fn add(&mut self, point: Point) -> bool {
        let had = self.has(point);
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
        !had
    }

    /// Adds the liberties of the chain at `stone`, if it has no more than `most`.
    #[inline]
    pub(super) fn add_if_short(&mut self, board: &Board, stone: Point, most: usize) {
        for &liberty in Liberties::at_most(board, stone, most).iter() {
            self.add(liberty);
        }
    }

    /// The members that are empty on `board`.
    pub(super) fn empties(self, board: &Board) -> impl Iterator<Item = Point> + '_ {
        let bits = |(index, word): (usize, u64)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| index * 64 + rest.trailing_zeros() as usize)
        };
        let points = self.0.into_iter().enumerate().flat_map(bits).filter_map(|index| board.topology().point(index));
        points.filter(|&point| board.stone(point).is_none())
    }
}

impl BitOrAssign<&Zone> for Zone {
    #[inline]
    fn bitor_assign(&mut self, other: &Zone) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

/// The first few liberties of a chain.
pub(super) struct Liberties {
    points: [Point; Self::MOST],
    count: usize,
}

impl Liberties {
    const MOST: usize = 12;

    /// Stops counting at `enough`.
    #[inline]
    pub(super) fn up_to(board: &Board, stone: Point, enough: usize) -> Self {
        if let Some(last) = board.atari(stone) {
            return Self { points: [last; Self::MOST], count: 1 };
        }
        let mut points = [stone; Self::MOST];
        let count = board.some_liberties(stone, &mut points[..enough.min(Self::MOST)]);
        Self { points, count }
    }

    /// All of them, or none if there are more than `most`.
    #[inline]
    pub(super) fn at_most(board: &Board, stone: Point, most: usize) -> Self {
        let most = most.min(Self::MOST - 1);
        let found = Self::up_to(board, stone, most + 1);
        Self { count: if found.count > most { 0 } else { found.count }, ..found }
    }

    /// How many a stone on the empty `point` would have, up to `enough`. Of the stones that it captures, only those
    /// next to it count.
    pub(super) fn after(board: &Board, colour: Colour, point: Point, enough: usize) -> usize {
        let mut seen = Zone::default();
        seen.add(point);
        let is_freed =
            |&&next: &&Point| board.stone(next).is_none_or(|stone| stone != colour && board.atari(next).is_some());
        let direct = board.topology().neighbours(point).iter().filter(is_freed).copied();
        let joined = board.adjacent_chains(colour, point).flat_map(|head| board.chain(head));
        let mut count = 0;
        _ = direct.chain(joined.flat_map(|stone| gaps(board, stone))).any(|liberty| {
            count += usize::from(seen.add(liberty));
            count == enough
        });
        count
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
    let mut seen = Zone::default();
    let around = board.chain(stone).flat_map(|member| board.topology().neighbours(member));
    around
        .filter(move |&&next| board.stone(next) == enemy)
        .map(|&next| board.chain_head(next))
        .filter(move |&head| seen.add(head))
}

/// The empty neighbours of a point.
#[inline]
pub(super) fn gaps(board: &Board, point: Point) -> impl Iterator<Item = Point> + '_ {
    board.topology().neighbours(point).iter().copied().filter(|&next| board.stone(next).is_none())
}

/// The head of every chain of one colour.
pub(super) fn chains(board: &Board, colour: Colour) -> impl Iterator<Item = Point> + '_ {
    board.stones(colour).filter(|&stone| board.chain_head(stone) == stone)
}

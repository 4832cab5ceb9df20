//! Questions about a board and about what a stone would do to it.

use std::sync::Arc;

use super::{Board, zobrist};
use crate::{Colour, Point, PointSet, Topology};

impl Board {
    /// The board's shape.
    #[inline]
    pub fn topology(&self) -> &Arc<Topology> {
        &self.topology
    }

    /// What stands on a point.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.cells[point.index()].stone
    }

    /// The stones of one colour, row by row.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Point> + '_ {
        self.topology.points().filter(move |&point| self.stone(point) == Some(colour))
    }

    /// The empty points, in no useful order.
    #[inline]
    pub fn empties(&self) -> &[Point] {
        &self.empties
    }

    /// A Zobrist hash of the stones.
    #[inline]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// One stone that stands for the whole chain at `point`, until the board next changes.
    #[inline]
    pub fn chain_head(&self, point: Point) -> Point {
        self.cells[point.index()].head
    }

    /// The number of stones in the chain at `point`; 0 if it is empty.
    #[inline]
    pub fn chain_size(&self, point: Point) -> usize {
        self.stone(point).map_or(0, |_| usize::from(self.head_cell(point).size_or_slot))
    }

    /// The stones of the chain at `point`; none if it is empty.
    #[inline]
    pub fn chain(&self, point: Point) -> impl Iterator<Item = Point> + '_ {
        let ring = std::iter::successors(Some(point), |stone| Some(self.cells[stone.index()].next));
        ring.take(self.chain_size(point))
    }

    /// The liberties of the chain at `point`.
    pub fn liberties(&self, point: Point) -> PointSet {
        let neighbours = self.chain(point).flat_map(|stone| self.topology.neighbours(stone));
        neighbours.copied().filter(|&neighbour| self.stone(neighbour).is_none()).collect()
    }

    /// Fills `found` with different liberties of the chain at `point`, stopping when it is full, and says how many
    /// there were. This is much faster than [`Self::liberties`] for asking whether a chain has only a few.
    #[inline]
    pub fn some_liberties(&self, point: Point, found: &mut [Point]) -> usize {
        let mut count = 0;
        for stone in self.chain(point) {
            for &neighbour in self.topology.neighbours(stone) {
                if count == found.len() {
                    return count;
                }
                if self.stone(neighbour).is_none() && !found[..count].contains(&neighbour) {
                    found[count] = neighbour;
                    count += 1;
                }
            }
        }
        count
    }

    /// The last liberty of the chain at `point`, if it is in atari.
    #[inline]
    pub fn atari(&self, point: Point) -> Option<Point> {
        self.stone(point).and_then(|_| self.head_cell(point).liberties.single())
    }

    /// How many neighbours of the empty `point` are empty too.
    #[inline]
    pub fn empty_neighbours(&self, point: Point) -> usize {
        self.cells[point.index()].liberties.count() as usize
    }

    /// Whether a stone on the empty `point` would be left with no liberty after its captures.
    #[inline(always)]
    pub fn is_suicide(&self, colour: Colour, point: Point) -> bool {
        self.is_enclosed(colour, point, |is_friend, is_in_atari| is_friend == is_in_atari)
    }

    /// Whether the empty `point` is an eye that `colour` has no need to fill: every neighbour is its own stone, and
    /// none is in atari. A false eye counts until it is threatened, so the test needs no diagonals and suits any graph.
    #[inline(always)]
    pub fn is_eye(&self, colour: Colour, point: Point) -> bool {
        self.is_enclosed(colour, point, |is_friend, is_in_atari| is_friend & !is_in_atari)
    }

    /// Whether every neighbour of the empty `point` is a stone, and passes a test of whether it is `colour`'s and
    /// whether it is in atari.
    #[inline(always)]
    fn is_enclosed(&self, colour: Colour, point: Point, test: impl Fn(bool, bool) -> bool) -> bool {
        // With no empty neighbour, one that holds no stone is off the board.
        let passes = |neighbour: Point| {
            let stone = self.stone(neighbour);
            stone.is_none() | test(stone == Some(colour), self.head_cell(neighbour).liberties.is_only(point))
        };
        self.empty_neighbours(point) == 0
            && if self.topology.is_sparse() {
                self.topology.padded_neighbours::<4>(point).into_iter().fold(true, |all, next| all & passes(next))
            } else {
                self.topology.neighbours(point).iter().copied().all(passes)
            }
    }

    /// The heads of the chains of `colour` next to `point`, each once.
    #[inline]
    pub fn adjacent_chains(&self, colour: Colour, point: Point) -> impl Iterator<Item = Point> + '_ {
        let neighbours = self.topology.neighbours(point);
        neighbours.iter().enumerate().filter_map(move |(index, &neighbour)| {
            let head = self.chain_head(neighbour);
            let is_new = || neighbours[..index].iter().all(|&earlier| self.chain_head(earlier) != head);
            (self.stone(neighbour) == Some(colour) && is_new()).then_some(head)
        })
    }

    /// The heads of the chains that a stone on the empty `point` would capture.
    #[inline]
    pub fn victims(&self, colour: Colour, point: Point) -> impl Iterator<Item = Point> + '_ {
        let chains = self.adjacent_chains(colour.opponent(), point);
        chains.filter(move |&head| self.cells[head.index()].liberties.is_only(point))
    }

    /// How many stones a stone on the empty `point` would capture.
    #[inline]
    pub fn captures(&self, colour: Colour, point: Point) -> usize {
        self.victims(colour, point).map(|head| self.chain_size(head)).sum()
    }

    /// How many stones would be in the chain that a stone on the empty `point` makes.
    #[inline]
    pub fn size_after(&self, colour: Colour, point: Point) -> usize {
        1 + self.adjacent_chains(colour, point).map(|head| self.chain_size(head)).sum::<usize>()
    }

    /// What [`Self::hash`] would be after placing a stone on the empty `point`.
    pub(crate) fn hash_after(&self, colour: Colour, point: Point) -> u64 {
        let without = |owner: Colour| {
            move |hash: u64, head: Point| self.chain(head).fold(hash, |hash, stone| hash ^ zobrist(owner, stone))
        };
        if self.is_suicide(colour, point) {
            self.adjacent_chains(colour, point).fold(self.hash, without(colour))
        } else {
            self.victims(colour, point).fold(self.hash ^ zobrist(colour, point), without(colour.opponent()))
        }
    }

    /// The points that can be reached from `start` along lines through points that are `inside`, `start` first.
    pub fn flood(&self, start: Point, inside: impl Fn(Point) -> bool) -> Vec<Point> {
        let (mut region, mut seen, mut next) = (vec![start], PointSet::from_iter([start]), 0);
        while let Some(&point) = region.get(next) {
            next += 1;
            let neighbours = self.topology.neighbours(point).iter().copied();
            region.extend(neighbours.filter(|&neighbour| inside(neighbour) && seen.insert(neighbour)));
        }
        region
    }

    /// Splits the points that are `inside` into connected regions.
    pub fn regions(&self, inside: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
        let (mut regions, mut seen) = (Vec::new(), PointSet::default());
        for point in self.topology.points() {
            if inside(point) && !seen.contains(point) {
                let region = self.flood(point, &inside);
                seen.extend(region.iter().copied());
                regions.push(region);
            }
        }
        regions
    }
}

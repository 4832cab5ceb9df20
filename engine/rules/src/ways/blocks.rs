//! Fits a number of empty points into a side's territory as rectangles that are easy to count.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{Point, PointSet, Topology};

/// How many rectangles of different areas are tried for the first block, the second and so on. Later blocks take
/// the one that looks best.
const CHOICES: [usize; 3] = [8, 4, 2];

/// Smaller rectangles are no easier than odd points, unless one finishes the count.
const SMALLEST: usize = 4;

/// A rectangle of points, row by row.
pub(super) struct Block {
    pub(super) points: Vec<Point>,
    pub(super) width: usize,
}

/// Where the empty points go. Stones stand between the blocks, as far as there are stones to spare.
pub(super) struct Layout {
    pub(super) blocks: Vec<Block>,
    /// The points that fit in no block.
    pub(super) odd: Vec<Point>,
}

impl Layout {
    /// Chooses `size` of the points in `room`, preferring those that are `empty` already.
    pub(super) fn new(topology: &Topology, room: PointSet, empty: &PointSet, size: usize) -> Self {
        let mut layout = Planner { topology, empty, walls: true }.plan(room, size, &CHOICES);
        // Tens can still be marked out in what is left, though no stones divide them.
        let marked =
            Planner { topology, empty, walls: false }.plan(layout.odd.iter().copied().collect(), layout.odd.len(), &[]);
        layout.blocks.extend(marked.blocks);
        layout.odd = marked.odd;
        layout.blocks.sort_by_key(|block| (!block.points.len().is_multiple_of(10), Reverse(block.points.len())));
        layout
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = &Vec<Point>> {
        self.blocks.iter().map(|block| &block.points).chain([&self.odd])
    }

    /// Roughly the work of counting it: a glance for a block of tens, a sum for another block that grows with its size, and a finger on each
    /// odd point.
    fn effort(&self) -> usize {
        let effort = |block: &Block| match block.points.len() {
            area if area.is_multiple_of(10) => 1,
            area => 4 + area / 10 * 3,
        };
        self.blocks.iter().map(effort).sum::<usize>() + 5 * self.odd.len()
    }
}

struct Planner<'a> {
    topology: &'a Topology,
    empty: &'a PointSet,
    /// Whether each block has stones all round it. Without them, only tens are worth marking out.
    walls: bool,
}

impl Planner<'_> {
    fn plan(&self, room: PointSet, size: usize, choices: &[usize]) -> Layout {
        let (&tries, later) = choices.split_first().unwrap_or((&1, &[]));
        let layouts = self.rectangles(&room, size).into_iter().take(tries).map(|block| {
            let mut rest = room;
            for &point in &block.points {
                let wall = if self.walls { self.topology.neighbours(point) } else { &[] };
                for &taken in wall.iter().chain([&point]) {
                    rest.remove(taken);
                }
            }
            let mut layout = self.plan(rest, size - block.points.len(), later);
            layout.blocks.push(block);
            layout
        });
        layouts.min_by_key(Layout::effort).unwrap_or_else(|| {
            let mut odd: Vec<Point> = room.iter().collect();
            odd.sort_by_key(|&point| !self.empty.contains(point));
            odd.truncate(size);
            odd.sort();
            Layout { blocks: Vec::new(), odd }
        })
    }

    /// The best rectangle of each area that leaves room for a wall round it and for the rest, the likeliest first.
    fn rectangles(&self, room: &PointSet, size: usize) -> Vec<Block> {
        if !self.topology.is_grid() {
            return Vec::new();
        }
        let free = Sums::new(self.topology, room);
        let empty = Sums::new(self.topology, self.empty);
        let spare = room.len() - size;
        let mut best = BTreeMap::new();
        for (x, y) in room.iter().map(|corner| self.topology.xy(corner)) {
            let fits = |width, height| width * height <= size && free.count(x, y, width, height) == width * height;
            for width in (1..).take_while(|&width| fits(width, 1)) {
                for height in (1..).take_while(|&height| fits(width, height)) {
                    let area = width * height;
                    let wall = if self.walls { free.beside(x, y, width, height) } else { 0 };
                    let is_easy = if self.walls { area >= SMALLEST.min(size) } else { area.is_multiple_of(10) };
                    if is_easy && wall <= spare {
                        // The last block can afford any wall; for the others, room is worth more than a shifted stone.
                        let waste = if area == size { 0 } else { 2 * wall };
                        let candidate = (waste + area - empty.count(x, y, width, height), x, y, width);
                        best.entry(area).and_modify(|old| *old = candidate.min(*old)).or_insert(candidate);
                    }
                }
            }
        }
        let mut best: Vec<_> = best.into_iter().collect();
        best.sort_by_key(|&(area, _)| (!area.is_multiple_of(10), Reverse(area)));
        let block = |(area, (_, x, y, width)): (usize, (usize, usize, usize, usize))| Block {
            points: (0..area).filter_map(|index| self.topology.at(x + index % width, y + index / width)).collect(),
            width,
        };
        best.into_iter().map(block).collect()
    }
}

/// How many points of a set lie above and to the left of each place, for counting those in any rectangle at once.
struct Sums(Vec<Vec<usize>>);

impl Sums {
    fn new(topology: &Topology, set: &PointSet) -> Self {
        let mut sums = vec![vec![0; topology.width() + 1]; topology.height() + 1];
        for point in topology.points() {
            let (x, y) = topology.xy(point);
            sums[y + 1][x + 1] = usize::from(set.contains(point)) + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
        }
        Self(sums)
    }

    /// The points in a rectangle, which may reach past the board's right and lower edges.
    fn count(&self, x: usize, y: usize, width: usize, height: usize) -> usize {
        let sum = |x: usize, y: usize| {
            let row = &self.0[y.min(self.0.len() - 1)];
            row[x.min(row.len() - 1)]
        };
        sum(x + width, y + height) + sum(x, y) - sum(x + width, y) - sum(x, y + height)
    }

    /// The points that touch a rectangle's sides.
    fn beside(&self, x: usize, y: usize, width: usize, height: usize) -> usize {
        let columns = x.checked_sub(1).into_iter().chain([x + width]).map(|x| self.count(x, y, 1, height));
        let rows = y.checked_sub(1).into_iter().chain([y + height]).map(|y| self.count(x, y, width, 1));
        columns.chain(rows).sum()
    }
}

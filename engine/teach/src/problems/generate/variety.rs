//! Keeps one shape from flooding a theme.

use std::collections::HashMap;

use ponnuki_rules::Point;

use crate::problems::puzzle::Puzzle;
use crate::problems::shape::symmetric_hash;

/// How many problems may share the points within so many steps of their answer.
const SHARES: [(usize, usize); 2] = [(2, 4), (3, 1)];

/// The shapes around the answers of the problems so far, whatever their place, symmetry and colour.
#[derive(Default)]
pub(super) struct Variety(HashMap<u64, usize>);

impl Variety {
    /// Whether there is room for another problem of this shape.
    pub(super) fn welcomes(&self, puzzle: &Puzzle, answers: &[Point]) -> bool {
        shapes(puzzle, answers).all(|(shape, most)| self.0.get(&shape).is_none_or(|&count| count < most))
    }

    pub(super) fn note(&mut self, puzzle: &Puzzle, answers: &[Point]) {
        for (shape, _) in shapes(puzzle, answers) {
            *self.0.entry(shape).or_default() += 1;
        }
    }
}

fn shapes(puzzle: &Puzzle, answers: &[Point]) -> impl Iterator<Item = (u64, usize)> {
    answers.iter().flat_map(move |&answer| SHARES.map(|(steps, most)| (shape(puzzle, answer, steps), most)))
}

fn shape(puzzle: &Puzzle, centre: Point, steps: usize) -> u64 {
    let square = (0..=2 * steps).flat_map(|x| (0..=2 * steps).map(move |y| (x, y)));
    let describe = |(x, y): (usize, usize)| {
        let point = puzzle.board.topology().offset(centre, x as isize - steps as isize, y as isize - steps as isize);
        let kind = |point| puzzle.board.stone(point).map_or(1, |stone| 2 + u8::from(stone == puzzle.to_move));
        ((x, y), point.map_or(0, kind))
    };
    let diamond = square.filter(|&(x, y)| x.abs_diff(steps) + y.abs_diff(steps) <= steps);
    symmetric_hash(&diamond.map(describe).collect::<Vec<_>>(), 2 * steps)
}

//! How many eyes one space is worth, found by reading it out on a small board of bits.
//!
//! The owner moves first and wins every ko, dead stones stay until they are captured, and the wall is never short of
//! liberties.

use std::collections::HashMap;

use super::ground::Ground;
use crate::{Colour, Point, PointSet};

/// A space with this many points that are not false is worth two eyes without reading.
const ROOMY: usize = 10;

/// How many positions one question may visit. When they run out, the owner has the benefit of the doubt.
const BUDGET: usize = 20_000;

/// Points of one space, a bit each.
type Bits = u32;

fn each(mut bits: Bits) -> impl Iterator<Item = Bits> + Clone {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// A connected space that only one colour can reach.
pub(super) struct EyeSpace {
    points: Vec<Point>,
    /// There is none if the space is too large to need reading.
    shape: Option<BitBoard>,
}

impl EyeSpace {
    pub(super) fn new(ground: &Ground, owner: Colour, points: Vec<Point>, false_points: &PointSet) -> Self {
        let is_roomy = points.iter().filter(|&&point| !false_points.contains(point)).count() >= ROOMY;
        let shape = if is_roomy { None } else { BitBoard::new(ground, owner, &points, false_points) };
        Self { points, shape }
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.points.iter().copied()
    }

    /// Whether the owner, moving first, can make this many eyes here.
    pub(super) fn makes(&self, eyes: usize) -> bool {
        self.shape.as_ref().is_none_or(|shape| Reading { shape, eyes, known: HashMap::new() }.succeeds(0, shape.dead))
    }
}

/// A space and the gates that lead into it.
struct BitBoard {
    neighbours: Vec<Bits>,
    all: Bits,
    /// The points beside the owner's living stones.
    walled: Bits,
    gates: Bits,
    /// The gates and false points: no eye may include one.
    leaks: Bits,
    /// The enemy's stones at the start.
    dead: Bits,
}

impl BitBoard {
    fn new(ground: &Ground, owner: Colour, inside: &[Point], false_points: &PointSet) -> Option<Self> {
        let beside = inside.iter().flat_map(|&point| ground.spaces_beside(point));
        let mut points: Vec<Point> = inside.iter().copied().chain(beside).collect::<PointSet>().iter().collect();
        if points.len() > Bits::BITS as usize {
            return None;
        }
        // Vital points have many neighbours, and trying them first shortens the reading.
        points.sort_by_key(|&point| {
            std::cmp::Reverse(ground.spaces_beside(point).filter(|at| inside.contains(at)).count())
        });
        let bits = |test: &dyn Fn(Point) -> bool| {
            points.iter().enumerate().fold(0, |bits, (index, &point)| bits | Bits::from(test(point)) << index)
        };
        let gates = bits(&|point| !inside.contains(&point));
        Some(Self {
            neighbours: points.iter().map(|&from| bits(&|to| ground.neighbours(from).any(|next| next == to))).collect(),
            all: bits(&|_| true),
            walled: bits(&|point| ground.touches(point, owner)),
            gates,
            leaks: gates | bits(&|point| false_points.contains(point)),
            dead: bits(&|point| ground.board.stone(point) == Some(owner.opponent())),
        })
    }

    fn around(&self, bits: Bits) -> Bits {
        each(bits).fold(0, |around, bit| around | self.neighbours[bit.trailing_zeros() as usize])
    }

    /// The part of `within` that is connected to `seeds`.
    fn flood(&self, seeds: Bits, within: Bits) -> Bits {
        let mut found = 0;
        let mut edge = seeds & within;
        while edge != 0 {
            found |= edge;
            edge = self.around(edge) & within & !found;
        }
        found
    }

    /// Those of `stones` that have a liberty or are connected to one of `anchors`.
    fn breathing(&self, stones: Bits, others: Bits, anchors: Bits) -> Bits {
        self.flood(self.around(self.all & !stones & !others) | anchors, stones)
    }

    /// Plays `stone` for the first of two sides, each given as stones and anchors, unless that is suicide.
    fn play(&self, stone: Bits, mover: (Bits, Bits), other: (Bits, Bits)) -> Option<(Bits, Bits)> {
        let stones = mover.0 | stone;
        let others = self.breathing(other.0, stones, other.1);
        (self.breathing(stones, others, mover.1) == stones).then_some((stones, others))
    }

    /// The connected parts of `bits`.
    fn parts(&self, mut bits: Bits) -> impl Iterator<Item = Bits> + Clone {
        std::iter::from_fn(move || {
            let part = self.flood(each(bits).next()?, bits);
            bits ^= part;
            Some(part)
        })
    }

    /// How many eyes the owner has finished. A chain that is not joined to the wall helps only if it has two of them.
    fn eyes(&self, own: Bits, enemy: Bits) -> usize {
        let mut safe = own;
        let joined = self.flood(self.walled, own);
        loop {
            let eyes = self.parts(self.all & !safe).filter(|part| part & self.leaks == 0);
            let is_loose = |&chain: &Bits| {
                let beside = self.around(chain);
                eyes.clone().filter(|eye| eye & beside != 0 && eye & !enemy & !beside == 0).count() < 2
            };
            match self.parts(safe & !joined).find(is_loose) {
                Some(chain) => safe ^= chain,
                None => return eyes.count(),
            }
        }
    }
}

/// One question about a shape, and the answers so far.
struct Reading<'a> {
    shape: &'a BitBoard,
    eyes: usize,
    known: HashMap<(Bits, Bits), bool>,
}

impl Reading<'_> {
    /// Whether the owner, to move, gets enough eyes.
    fn succeeds(&mut self, own: Bits, enemy: Bits) -> bool {
        let shape = self.shape;
        if shape.eyes(own, enemy) >= self.eyes || self.known.len() >= BUDGET {
            return true;
        }
        if let Some(&answer) = self.known.get(&(own, enemy)) {
            return answer;
        }
        // Coming back to this position gains the owner nothing.
        self.known.insert((own, enemy), false);
        let moves = each(shape.all & !own & !enemy);
        let results = moves.filter_map(|stone| shape.play(stone, (own, shape.walled), (enemy, shape.gates)));
        let answer = results.clone().any(|(own, enemy)| shape.eyes(own, enemy) >= self.eyes)
            || results.into_iter().any(|after| self.withstands((own, enemy), after));
        self.known.insert((own, enemy), answer);
        answer
    }

    /// Whether the owner still succeeds after any reply but retaking a ko, or after none.
    fn withstands(&mut self, before: (Bits, Bits), (own, enemy): (Bits, Bits)) -> bool {
        let shape = self.shape;
        let moves = each(shape.all & !own & !enemy);
        let replies = moves.filter_map(|stone| shape.play(stone, (enemy, shape.gates), (own, shape.walled)));
        replies.chain([(enemy, own)]).all(|(enemy, own)| (own, enemy) == before || self.succeeds(own, enemy))
    }
}

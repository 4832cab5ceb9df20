//! Which stones belong together as a group.
//!
//! Players pass with the neutral points unfilled, so a group is taken generously: it is all that its stones can reach
//! without crossing an enemy stone or a *gate*, a gap so narrow that the enemy can always close it.

use crate::{Board, Colour, PerColour, Point, PointSet};

/// A board with its dead stones marked, and how far each colour can get on it.
pub(super) struct Ground<'a> {
    pub(super) board: &'a Board,
    dead: &'a PointSet,
    /// The gaps that each colour holds.
    gates: PerColour<PointSet>,
    /// Each colour's stones, and the points that they can reach. That includes a gate but nothing behind it.
    pub(super) reach: PerColour<PointSet>,
}

impl<'a> Ground<'a> {
    pub(super) fn new(board: &'a Board, dead: &'a PointSet) -> Self {
        let mut ground = Self { board, dead, gates: PerColour::default(), reach: PerColour::default() };
        ground.gates = PerColour::from_fn(|colour| {
            board.empties().iter().copied().filter(|&point| ground.is_gate(colour, point)).collect()
        });
        ground.reach = PerColour::from_fn(|colour| ground.spread(colour));
        ground
    }

    pub(super) fn living(&self, point: Point) -> Option<Colour> {
        self.board.stone(point).filter(|_| !self.dead.contains(point))
    }

    pub(super) fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + use<'a> {
        self.board.topology().neighbours(point).iter().copied()
    }

    /// The neighbours that hold no living stone.
    pub(super) fn spaces_beside(&self, point: Point) -> impl Iterator<Item = Point> {
        self.neighbours(point).filter(|&next| self.living(next).is_none())
    }

    pub(super) fn touches(&self, point: Point, colour: Colour) -> bool {
        self.neighbours(point).any(|next| self.living(next) == Some(colour))
    }

    /// Whether there is one way through `point` at most, and the enemy would need two moves in a row to take it,
    /// as in a bamboo joint or a one-point jump.
    fn is_gate(&self, colour: Colour, point: Point) -> bool {
        let is_narrow = |point| {
            self.touches(point, colour)
                && self.neighbours(point).filter(|&next| self.living(next) != Some(colour)).count() <= 2
        };
        is_narrow(point) && (!self.touches(point, colour.opponent()) || self.spaces_beside(point).any(is_narrow))
    }

    /// Whether `colour` can join its stones by way of `point`.
    pub(super) fn is_passable(&self, colour: Colour, point: Point) -> bool {
        self.living(point) != Some(colour.opponent()) && !self.gates[colour.opponent()].contains(point)
    }

    fn spread(&self, colour: Colour) -> PointSet {
        let mut reach = PointSet::default();
        for group in self.groups(colour) {
            let fringe = group.iter().flat_map(|&point| self.spaces_beside(point));
            reach.extend(group.iter().copied().chain(fringe));
        }
        reach
    }

    /// The groups of `colour`, each with the empty points that link it.
    pub(super) fn groups(&self, colour: Colour) -> Vec<Vec<Point>> {
        let mut groups = self.board.regions(|point| self.is_passable(colour, point));
        groups.retain(|group| group.iter().any(|&point| self.living(point) == Some(colour)));
        groups
    }
}

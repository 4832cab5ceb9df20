//! One colour's groups, and which of them have two eyes.
//!
//! Players pass with the neutral points unfilled, so a group is taken generously: it is all that its stones can reach
//! without crossing an enemy stone or a *gate*, a gap so narrow that the enemy can always close it.

use super::eye::EyeSpace;
use crate::{Board, Colour, PerColour, Point, PointSet};

/// A board with its dead stones marked, and how far each colour can get on it.
pub(super) struct Ground<'a> {
    pub(super) board: &'a Board,
    dead: &'a PointSet,
    /// The gaps that each colour holds.
    gates: PerColour<PointSet>,
    /// Each colour's stones, and the points that they can reach. That includes a gate but nothing behind it.
    reach: PerColour<PointSet>,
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
    fn is_passable(&self, colour: Colour, point: Point) -> bool {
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
    fn groups(&self, colour: Colour) -> Vec<Vec<Point>> {
        let mut groups = self.board.regions(|point| self.is_passable(colour, point));
        groups.retain(|group| group.iter().any(|&point| self.living(point) == Some(colour)));
        groups
    }
}

/// The points where one colour gets less than it surrounds.
#[derive(Default)]
pub(super) struct Verdict {
    /// The groups that cannot make two eyes, with the points that link them.
    pub(super) seki: PointSet,
    pub(super) must_fill: PointSet,
}

/// One colour's view of the board.
pub(super) struct Side<'a> {
    ground: &'a Ground<'a>,
    colour: Colour,
}

impl<'a> Side<'a> {
    pub(super) fn new(ground: &'a Ground<'a>, colour: Colour) -> Self {
        Self { ground, colour }
    }

    pub(super) fn judge(&self) -> Verdict {
        let Self { ground, colour } = *self;
        let is_inside = |point| {
            ground.living(point).is_none()
                && ground.reach[colour].contains(point)
                && !ground.reach[colour.opponent()].contains(point)
        };
        let regions = ground.board.regions(is_inside);
        let false_points: PointSet = regions.iter().flatten().copied().filter(|&point| self.is_false(point)).collect();
        let spaces = regions.into_iter().map(|region| EyeSpace::new(ground, colour, region, &false_points));
        let eyes: Vec<EyeSpace> = spaces.filter(|space| space.makes(1)).collect();

        let mut verdict = Verdict::default();
        for group in ground.groups(colour) {
            let group = PointSet::from_iter(group);
            let mut own = eyes.iter().filter(|eye| eye.points().any(|point| group.contains(point)));
            if !own.next().is_some_and(|first| own.next().is_some() || first.makes(2)) {
                verdict.seki.extend(group.iter());
            }
        }
        let real: PointSet = eyes.iter().flat_map(EyeSpace::points).filter(|&at| !false_points.contains(at)).collect();
        for point in false_points.iter().filter(|&point| self.cuts_off(point, &real)) {
            verdict.must_fill.insert(point);
            // A stone thrown in there must be captured first, which costs the point beside it too.
            if ground.board.stone(point) == Some(colour.opponent()) {
                verdict.must_fill.extend(ground.spaces_beside(point));
            }
        }
        verdict
    }

    /// Whether `point` is a dead end of its eye, and the only link between the stones around it and the rest.
    pub(super) fn is_false(&self, point: Point) -> bool {
        self.ground.spaces_beside(point).count() <= 1 && self.cuts_off(point, &PointSet::default())
    }

    /// Whether some stones beside `point` have no other way to the rest of its neighbours, nor to any of `havens`.
    fn cuts_off(&self, point: Point, havens: &PointSet) -> bool {
        let mut stones = self.ground.neighbours(point).filter(|&next| self.ground.living(next) == Some(self.colour));
        stones.any(|stone| !self.finds_way_round(point, stone, havens))
    }

    /// Searches outward from `start`, as the way round is nearly always short.
    fn finds_way_round(&self, point: Point, start: Point, havens: &PointSet) -> bool {
        let Self { ground, colour } = *self;
        let mut queue = vec![start];
        let mut seen = PointSet::from_iter([point, start]);
        let mut next = 0;
        while let Some(&here) = queue.get(next) {
            next += 1;
            if havens.contains(here) || ground.neighbours(point).all(|side| seen.contains(side)) {
                return true;
            }
            queue.extend(ground.neighbours(here).filter(|&step| seen.insert(step) && ground.is_passable(colour, step)));
        }
        false
    }
}

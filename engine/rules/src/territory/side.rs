//! One colour's groups, and which of them have two eyes.

use super::eye::EyeSpace;
use super::ground::Ground;
use crate::{Colour, Point, PointSet};

/// The points where one colour gets less than it surrounds.
#[derive(Default)]
pub(super) struct Deductions {
    /// The groups that cannot make two eyes, with the points that link them.
    pub(super) seki: PointSet,
    /// The false eyes that it would have to fill.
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

    pub(super) fn deductions(&self) -> Deductions {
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

        let mut deductions = Deductions::default();
        for group in ground.groups(colour) {
            let group = PointSet::from_iter(group);
            let mut own = eyes.iter().filter(|eye| eye.points().any(|point| group.contains(point)));
            if !own.next().is_some_and(|first| own.next().is_some() || first.makes(2)) {
                deductions.seki.extend(group.iter());
            }
        }
        let real: PointSet = eyes.iter().flat_map(EyeSpace::points).filter(|&at| !false_points.contains(at)).collect();
        for point in false_points.iter().filter(|&point| self.cuts_off(point, &real)) {
            deductions.must_fill.insert(point);
            // A stone thrown in there must be captured first, which costs the point beside it too.
            if ground.board.stone(point) == Some(colour.opponent()) {
                deductions.must_fill.extend(ground.spaces_beside(point));
            }
        }
        deductions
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

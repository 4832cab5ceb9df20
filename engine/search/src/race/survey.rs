//! Sorts a race's liberties into kinds, and checks that they are plain.

use std::collections::BTreeMap;

use ponnuki_rules::{Board, Colour, Point, PointSet, Position, unconditional_life};

use super::{EYE_LIBERTIES, Eye, Group, Liberty, RaceError};
use crate::solve::has_room;

type Liberties = Vec<(Point, Liberty)>;

pub(super) fn survey(position: &Position, points: &[Point]) -> Result<(Vec<Group>, Liberties), RaceError> {
    let board = position.board();
    let mut racers = Vec::new();
    let mut stones = PointSet::default();
    for &point in points {
        let colour =
            board.topology().point(point.index()).and_then(|_| board.stone(point)).ok_or(RaceError::NoStone)?;
        if !stones.contains(point) {
            stones.extend(board.chain(point));
            racers.push((point, colour));
        }
    }
    if Colour::BOTH.map(|side| racers.iter().filter(|racer| racer.1 == side).count()).iter().min() != Some(&1) {
        return Err(RaceError::Sides);
    }
    let mut survey = Survey { board, stones, kinds: BTreeMap::new(), eyes: PointSet::default() };
    let groups: Vec<Group> =
        racers.iter().map(|&(stone, colour)| survey.group(stone, colour)).collect::<Result<_, _>>()?;
    if let Some(ko) = position.ko().filter(|ko| survey.kinds.contains_key(ko)) {
        return Err(RaceError::Ko(survey.name(ko)));
    }
    groups.iter().try_for_each(|group| survey.check_walls(group))?;
    groups.iter().try_for_each(|group| survey.check_liberties(group))?;
    Ok((groups, survey.kinds.into_iter().collect()))
}

struct Survey<'a> {
    board: &'a Board,
    /// The stones of the groups in the race.
    stones: PointSet,
    kinds: BTreeMap<Point, Liberty>,
    /// The points of all eyes, with the stones in them.
    eyes: PointSet,
}

impl Survey<'_> {
    fn name(&self, point: Point) -> String {
        self.board.topology().name(point)
    }

    fn around(&self, points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Point> {
        points.into_iter().flat_map(|point| self.board.topology().neighbours(point)).copied()
    }

    fn group(&mut self, stone: Point, colour: Colour) -> Result<Group, RaceError> {
        let board = self.board;
        let stones = self.stones;
        let is_rival = |point| stones.contains(point) && board.stone(point) != Some(colour);
        let mut group =
            Group { stone, colour, outside: 0, shared: 0, eye: Eye::None, eye_liberties: 0, eye_shape: (0, 0) };
        for liberty in board.liberties(stone).iter() {
            if self.eyes.contains(liberty) {
                continue;
            }
            if self.around([liberty]).any(is_rival) {
                group.shared += 1;
                self.kinds.insert(liberty, Liberty::Shared);
            } else if let Some(eye) = self.eye_at(stone, liberty) {
                self.add_eye(&mut group, &eye)?;
            } else {
                group.outside += 1;
                self.kinds.insert(liberty, Liberty::Outside(colour));
            }
        }
        if group.shared == 0 && !self.around(board.chain(stone)).any(is_rival) {
            return Err(RaceError::Apart(self.name(stone)));
        }
        Ok(group)
    }

    /// The space around `liberty`, if it is small and only the chain at `stone` encloses it.
    fn eye_at(&self, stone: Point, liberty: Point) -> Option<Vec<Point>> {
        let board = self.board;
        let is_own = |point| board.stone(point) == board.stone(stone);
        let space = board.flood(liberty, |point| !is_own(point));
        let is_eye = space.len() <= EYE_LIBERTIES.len()
            && space.iter().all(|&point| !self.stones.contains(point))
            && self
                .around(space.clone())
                .all(|next| !is_own(next) || board.chain_head(next) == board.chain_head(stone));
        is_eye.then_some(space)
    }

    fn add_eye(&mut self, group: &mut Group, eye: &[Point]) -> Result<(), RaceError> {
        let board = self.board;
        let name = self.name(group.stone);
        let size = eye.len();
        let filled = eye.iter().filter(|&&point| board.stone(point).is_some()).count();
        if group.eye != Eye::None {
            return Err(RaceError::TwoEyes(name));
        } else if !self.is_one_eye(eye) {
            return Err(RaceError::EyeSpace(name));
        } else if size > 3 && eye.iter().any(|&point| board.topology().neighbours(point).len() <= 2) {
            return Err(RaceError::CornerEye(name));
        } else if filled > 0 && board.atari(group.stone).is_some() {
            return Err(RaceError::FilledEye(name));
        }
        group.eye = if size > 3 { Eye::Big(size) } else { Eye::Small };
        group.eye_liberties = EYE_LIBERTIES[size - 1] - filled;
        group.eye_shape = (size, filled);
        self.eyes.extend(eye.iter().copied());
        let empty = eye.iter().filter(|&&point| board.stone(point).is_none());
        self.kinds.extend(empty.map(|&point| (point, Liberty::Eye(group.colour))));
        Ok(())
    }

    /// Whether a space is one of the dead shapes, with its vital point taken if that matters. In such a shape every
    /// point is next to the vital one, except for one that completes a square with it (two in a shape of seven).
    fn is_one_eye(&self, eye: &[Point]) -> bool {
        let touch = |a: Point, b: Point| self.board.topology().neighbours(a).contains(&b);
        eye.iter().any(|&vital| {
            let (near, far): (Vec<Point>, Vec<Point>) =
                eye.iter().filter(|&&point| point != vital).partition(|&&point| touch(vital, point));
            let is_square = eye.len() == 4 && far.len() == 1;
            far.len() <= 1 + usize::from(eye.len() == 7)
                && far.iter().all(|&corner| near.iter().filter(|&&side| touch(corner, side)).count() == 2)
                && near.iter().all(|&side| far.iter().filter(|&&corner| touch(corner, side)).count() <= 1)
                && (eye.len() <= 2 || is_square || self.board.stone(vital).is_some())
        })
    }

    /// Whether a point holds a stone of `colour` that surrounds the race and takes no part in it.
    fn is_wall(&self, point: Point, colour: Colour) -> bool {
        self.board.stone(point) == Some(colour) && !self.stones.contains(point) && !self.eyes.contains(point)
    }

    fn check_walls(&self, group: &Group) -> Result<(), RaceError> {
        let board = self.board;
        let enemy = group.colour.opponent();
        let alive = unconditional_life(board, enemy);
        let race = self.kinds.keys().copied().collect();
        let beside = self.around(board.chain(group.stone).chain(board.liberties(group.stone).iter()));
        for wall in beside.filter(|&next| self.is_wall(next, enemy) && !alive.contains(next)) {
            if let Some(last) = board.atari(wall).filter(|&last| board.clone().place(group.colour, last).ko.is_some()) {
                return Err(RaceError::Ko(self.name(last)));
            }
            let spare = board.liberties(wall).iter().filter(|liberty| !self.kinds.contains_key(liberty)).count();
            if spare <= group.exclusive() + group.shared && !has_room(board, wall, &race) {
                return Err(RaceError::WeakWall(self.name(wall)));
            }
        }
        Ok(())
    }

    fn check_liberties(&self, group: &Group) -> Result<(), RaceError> {
        let board = self.board;
        let liberties = self.board.liberties(group.stone);
        for liberty in liberties.iter().filter(|&liberty| !self.eyes.contains(liberty)) {
            let is_shared = self.kinds.get(&liberty) == Some(&Liberty::Shared);
            let mut after = board.clone();
            after.set(liberty, Some(group.colour));
            let connects = board.adjacent_chains(group.colour, liberty).count() > 1;
            if connects || after.liberties(liberty).len() + usize::from(is_shared) > liberties.len() {
                return Err(RaceError::Escape(self.name(liberty)));
            }
            let way_in = board.flood(liberty, |point| {
                board.stone(point).is_none() && self.kinds.get(&point) != Some(&Liberty::Shared)
            });
            if !is_shared && !self.around(way_in).any(|next| self.is_wall(next, group.colour.opponent())) {
                return Err(RaceError::Approach(self.name(liberty)));
            }
        }
        Ok(())
    }
}

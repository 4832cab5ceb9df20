//! Lifts enclosed groups out of games, and unsettles them into candidates for life and death.

use std::ops::RangeInclusive;

use ponnuki_rules::{Board, Colour, Point, PointSet, Rng};
use ponnuki_search::solve::Goal;

use crate::problems::Theme;
use crate::problems::puzzle::Puzzle;
use crate::problems::shape::{height, is_sacrifice, liberties, spread};

/// How many points a group and its eye space may cover.
const AREA: RangeInclusive<usize> = 8..=24;
/// How many of them may be empty in a problem.
const SPACE: RangeInclusive<usize> = 3..=9;

/// A group on the edge and the wall around it, alone on the board.
pub(super) struct Group {
    board: Board,
    owner: Colour,
    stone: Point,
}

/// The points that the chain at `stone` can reach without crossing an enemy, and the enemy chains wholly among them.
pub(super) fn area(board: &Board, stone: Point) -> PointSet {
    let attacker = board.stone(stone).map(Colour::opponent);
    let mut area: PointSet = board.flood(stone, |point| board.stone(point) != attacker).into_iter().collect();
    // Whatever else is cut off from the open board is inside too.
    let mut rest = board.regions(|point| !area.contains(point));
    rest.sort_by_key(Vec::len);
    rest.pop();
    area.extend(rest.into_iter().flatten());
    area
}

/// The enclosed groups of a position.
pub(super) fn lift(board: &Board) -> Vec<Group> {
    let mut groups = Vec::new();
    for owner in Colour::BOTH {
        for region in board.regions(|point| board.stone(point) != Some(owner.opponent())) {
            let stones = || region.iter().copied().filter(|&point| board.stone(point) == Some(owner));
            let on_edge = region.iter().filter(|&&point| height(board.topology(), point) == 1).count();
            if AREA.contains(&region.len()) && on_edge >= 3 && stones().count() >= 5 {
                let stone = stones().max_by_key(|&stone| board.chain_size(stone));
                groups.extend(stone.map(|stone| Group { board: isolate(board, owner, stone), owner, stone }));
            }
        }
    }
    groups
}

/// Keeps the group's area and its wall, and protects the cutting points at which the wall is weak.
fn isolate(source: &Board, owner: Colour, stone: Point) -> Board {
    let topology = source.topology();
    let inside = area(source, stone);
    let attacker = owner.opponent();
    let mut board = Board::new(topology.clone());
    let rim = spread(topology, &inside);
    for point in rim.iter().filter(|&point| inside.contains(point) || source.stone(point) == Some(attacker)) {
        board.set(point, source.stone(point));
    }
    for point in rim.iter().filter(|&point| !inside.contains(point)) {
        let walls: Vec<_> = board.adjacent_chains(attacker, point).collect();
        if board.stone(point).is_none() && walls.len() > 1 && walls.iter().any(|&wall| liberties(&board, wall) <= 3) {
            board.set(point, Some(attacker));
        }
    }
    board
}

impl Group {
    /// The group after a few stones are taken back or played in its area, if that leaves a fit size of eye space.
    pub(super) fn unsettle(&self, theme: Theme, rng: &mut Rng) -> Option<Puzzle> {
        let mut board = self.board.clone();
        let attacker = self.owner.opponent();
        let points: Vec<Point> = area(&board, self.stone).iter().collect();
        // A seki needs enemy stones inside.
        let invasions = if theme == Theme::Seki { 2 + rng.below(2) } else { rng.below(3) };
        for _ in 0..rng.below(3) {
            let is_loose = |&&point: &&Point| {
                board.stone(point).is_some()
                    && board.topology().neighbours(point).iter().any(|&at| board.stone(at).is_none())
            };
            let taken = *rng.choose(&points.iter().filter(is_loose).copied().collect::<Vec<_>>())?;
            board.set(taken, None);
        }
        let turns =
            [attacker].repeat(invasions).into_iter().chain([self.owner].repeat(rng.below(invasions + 1).min(1)));
        for colour in turns {
            let is_sound = |&&point: &&Point| board.stone(point).is_none() && !board.is_self_atari(colour, point);
            let played = *rng.choose(&points.iter().filter(is_sound).copied().collect::<Vec<_>>())?;
            board.place(colour, played);
        }
        let own = || board.chains().filter(|&head| board.stone(head) == Some(self.owner));
        let target = own().max_by_key(|&head| board.chain_size(head))?;
        let inside = area(&board, target);
        let space = inside.iter().filter(|&point| board.stone(point).is_none()).count();
        // The marked chain stands for the group, so it must be most of it.
        let is_whole = own().all(|head| inside.contains(head))
            && board.chain_size(target) >= 4
            && 5 * board.chain_size(target) >= 3 * board.stone_count(self.owner);
        let goal = match theme {
            Theme::MakeEyes | Theme::Seki => Goal::Live,
            Theme::Ko if rng.chance(0.5) => Goal::Live,
            _ => Goal::Kill,
        };
        let can_throw_in = |point| {
            board.stone(point).is_none()
                && is_sacrifice(&board, attacker, point)
                && board.adjacent_chains(self.owner, point).count() > 1
        };
        if theme == Theme::ThrowIn && !inside.iter().any(can_throw_in) {
            return None;
        }
        (is_whole && SPACE.contains(&space) && board.chains().all(|head| board.atari(head).is_none()))
            .then(|| Puzzle::about(&board, goal, &[target]))?
    }
}

//! The area in which a group lives or dies: where it ends, which stones around it are safe, and where it can be left.

use ponnuki_rules::{Board, Colour, Point, PointSet, unconditional_life};

use crate::solve::group::{count_empty, is_on_edge, safe_stones};
use crate::solve::liberties::enemies;

/// The most empty points that an area can have and count as closed.
pub(in crate::solve) const CLOSED: usize = 24;
/// How many steps from the group an area that is not closed extends at first.
const STEPS: usize = 2;
/// A wall is safe with this many liberties outside, if they lead to `ROOM` empty points.
pub(super) const OUTSIDE_LIBERTIES: usize = 2;
/// The outside liberties of a wall that no chase will catch.
pub(super) const FIRM_LIBERTIES: usize = 4;
/// The outside liberties with which a chain of the owner's beyond the wall is safe.
const FRIEND_LIBERTIES: usize = 5;
const ROOM: usize = 7;

/// Every attacking stone that is not in the area is taken to be safe, and so is every stone of the owner's that
/// touches it from outside.
pub(super) struct Area {
    /// Where either side may play, now or after a capture.
    pub(super) points: PointSet,
    /// Those of them from which the group could run on.
    pub(super) exits: PointSet,
}

/// How much an area takes in.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// Points that it must have, because the group was seen to get there.
    pub(super) further: PointSet,
    /// The liberties that a wall needs outside.
    pub(super) wall_liberties: usize,
}

impl Area {
    /// The area around `stones`, of which `targets` are the ones that were asked about.
    pub(super) fn new(board: &Board, owner: Colour, stones: &[Point], targets: &[Point], extent: &Extent) -> Self {
        let attacker = owner.opponent();
        let mut friends = safe_stones(board, owner, targets);
        let own_targets = targets.iter().filter(|&&target| board.stone(target) == Some(owner));
        own_targets.flat_map(|&target| board.chain(target)).for_each(|stone| friends.remove(stone));
        let is_free = |point| board.stone(point) != Some(attacker) && !friends.contains(point);

        let mut core = PointSet::default();
        for &stone in stones {
            if !core.contains(stone) && is_free(stone) {
                core.extend(board.flood(stone, is_free));
            }
        }
        if count_empty(board, core.iter()) > CLOSED {
            core = surroundings(board, stones, is_free);
            add_pockets(board, &mut core, is_free);
            // Stones of the owner's just beyond are a way out, which has to be read.
            let links = core.iter().flat_map(|point| board.adjacent_empties(point));
            core.extend(links.filter(|&link| board.adjacent_chains(owner, link).next().is_some()));
        }
        let mut points = core;
        points.extend(extent.further.iter().filter(|&point| is_free(point)));

        let alive = unconditional_life(board, attacker);
        let mut judged = PointSet::default();
        while let Some(head) = next_chain(board, &core, &points, owner, &judged) {
            judged.insert(head);
            let is_safe = if board.stone(head) == Some(owner) {
                friends.contains(head) || !points.contains(head) && is_firm(board, head, &core, FRIEND_LIBERTIES)
            } else {
                alive.contains(head)
                    || board.liberties(head).len() > least_liberties(board, head, &core)
                        && is_firm(board, head, &core, extent.wall_liberties)
            };
            if !is_safe {
                absorb(board, head, &mut core, &mut points);
            }
        }
        add_footholds(board, attacker, &mut points);
        let is_bare_pocket = |point| is_free(point) && board.stone(point).is_none();
        for pocket in pockets(board, &points, is_free) {
            if pocket.iter().all(|&point| is_bare_pocket(point)) {
                points.extend(pocket);
            }
        }
        Self { exits: points.iter().filter(|&point| is_exit(board, attacker, &points, point)).collect(), points }
    }
}

/// A chain that is still to be judged: any that touches the area, but for the attacker's that have liberties to spare
/// and do not touch the core. The area is loosened around a weak wall, and would never stop growing if those were too.
fn next_chain(board: &Board, core: &PointSet, points: &PointSet, owner: Colour, judged: &PointSet) -> Option<Point> {
    points.iter().find_map(|point| {
        let around = board.topology().neighbours(point).iter().copied().chain([point]);
        let matters = |&next: &Point| match board.stone(next) {
            Some(stone) if stone == owner => !core.contains(next),
            Some(_) => core.contains(point) || board.liberties(next).len() <= least_liberties(board, next, core),
            None => false,
        };
        around.filter(matters).map(|stone| board.chain_head(stone)).find(|&head| !judged.contains(head))
    })
}

/// A wall with no more liberties than this is weak wherever they lie. It needs more if it is also pressed from outside.
fn least_liberties(board: &Board, stone: Point, core: &PointSet) -> usize {
    2 + usize::from(enemies(board, stone).any(|enemy| !core.contains(enemy)))
}

/// Takes a weak chain into the area, with the points on which it would be attacked.
fn absorb(board: &Board, head: Point, core: &mut PointSet, points: &mut PointSet) {
    points.extend(board.chain(head));
    points.extend(board.liberties(head).iter().flat_map(|liberty| board.adjacent_empties(liberty).chain([liberty])));
    let room = room(board, head, core);
    if count_empty(board, room.iter().copied()) < ROOM {
        points.extend(room.iter().copied());
        core.extend(room);
    }
}

/// An attacking stone at the rim of the area counts as safe. Where it would in fact have no wall beside it and only one
/// liberty outside, as a hane on the edge has, this adds that liberty.
fn add_footholds(board: &Board, attacker: Colour, points: &mut PointSet) {
    let before = *points;
    for point in before.iter().filter(|&point| board.adjacent_chains(attacker, point).next().is_none()) {
        let outside = board.adjacent_empties(point).filter(|&next| !before.contains(next));
        if outside.clone().count() == 1 {
            points.extend(outside);
        }
    }
}

/// Whether a group that gets to `point` has somewhere to go. To crawl along the edge under a wall leads nowhere.
fn is_exit(board: &Board, attacker: Colour, points: &PointSet, point: Point) -> bool {
    let is_unguarded = |next| board.adjacent_chains(attacker, next).next().is_none();
    let mut outside = board.adjacent_empties(point).filter(|&next| !points.contains(next));
    outside.any(|next| !is_on_edge(board, point) || !is_on_edge(board, next) && is_unguarded(next))
}

/// Whether the chain at `stone` has enough liberties and space away from `fight` to be taken as safe.
pub(crate) fn has_room(board: &Board, stone: Point, fight: &PointSet) -> bool {
    let outside = board.liberties(stone).iter().filter(|&liberty| !fight.contains(liberty));
    outside.count() >= OUTSIDE_LIBERTIES && count_empty(board, room(board, stone, fight).into_iter()) >= ROOM
}

/// Whether a wall has room, and so many liberties outside `core`. One that is hemmed in by the group does not count.
fn is_firm(board: &Board, stone: Point, core: &PointSet, liberties: usize) -> bool {
    let enemy = board.stone(stone).map(Colour::opponent);
    let is_hemmed_in = |liberty: Point| {
        board.adjacent_empties(liberty).all(|next| core.contains(next))
            && board.topology().neighbours(liberty).iter().any(|&next| board.stone(next) == enemy)
    };
    let outside = board.liberties(stone).iter().filter(|&liberty| !core.contains(liberty) && !is_hemmed_in(liberty));
    outside.count() >= liberties && has_room(board, stone, core)
}

/// The points that the chain at `stone` can reach without crossing an enemy stone or `fight`.
fn room(board: &Board, stone: Point, fight: &PointSet) -> Vec<Point> {
    let enemy = board.stone(stone).map(Colour::opponent);
    board.flood(stone, |point| !fight.contains(point) && board.stone(point) != enemy)
}

/// The free points within `STEPS` of the stones, and of any others that are as near as that.
fn surroundings(board: &Board, stones: &[Point], is_free: impl Fn(Point) -> bool) -> PointSet {
    let mut near = PointSet::default();
    let mut waiting: Vec<(Point, usize)> =
        stones.iter().filter(|&&stone| is_free(stone)).map(|&stone| (stone, 0)).collect();
    let mut steps = vec![usize::MAX; board.topology().point_count()];
    while let Some((point, step)) = waiting.pop() {
        let step = if board.stone(point).is_some() { 0 } else { step };
        if step < steps[point.index()] && step <= STEPS {
            steps[point.index()] = step;
            near.insert(point);
            let onward = board.topology().neighbours(point).iter().filter(|&&next| is_free(next));
            waiting.extend(onward.map(|&next| (next, step + 1)));
        }
    }
    near
}

fn add_pockets(board: &Board, points: &mut PointSet, is_free: impl Fn(Point) -> bool) {
    points.extend(pockets(board, points, is_free).into_iter().flatten());
}

/// The small free spaces that `points` close off.
fn pockets(board: &Board, points: &PointSet, is_free: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let touches = |point: &Point| board.topology().neighbours(*point).iter().any(|&next| points.contains(next));
    let mut pockets = board.regions(|point| is_free(point) && !points.contains(point));
    pockets.retain(|pocket| pocket.len() < ROOM && pocket.iter().any(touches));
    pockets
}

//! The area in which a group lives or dies, and the wall around it.

use ponnuki_rules::{Board, Colour, Point, PointSet, unconditional_life};

/// The most empty points that an area can have and count as closed.
pub(super) const CLOSED: usize = 24;
/// How many steps from the group an area that is not closed extends.
const LOOSE: usize = 2;
/// A wall is safe with this many liberties outside, if they lead to `ROOM` empty points.
pub(super) const OUTSIDE_LIBERTIES: usize = 2;
const ROOM: usize = 7;

pub(super) struct Enclosure {
    /// Where either side may play, now or after a capture.
    pub(super) points: Vec<Point>,
    pub(super) inside: PointSet,
    /// One stone of each attacking chain that is taken to be safe.
    pub(super) walls: Vec<Point>,
    /// One stone of each of the owner's safe chains beyond a weak wall.
    pub(super) friends: Vec<Point>,
}

impl Enclosure {
    /// A chain around the group is safe if it has two eyes, or room and so many liberties outside.
    pub(super) fn new(board: &Board, owner: Colour, targets: &[Point], outside_liberties: usize) -> Self {
        let attacker = Some(owner.opponent());
        let flood = |&target: &Point| board.flood(target, |point| board.stone(point) != attacker);
        let mut inside: PointSet = targets.iter().flat_map(flood).collect();
        if count_empty(board, inside.iter()) > CLOSED {
            inside = surroundings(board, owner, targets);
        }
        // A dead stone in a living group's eye is in that group's set too, and is no wall.
        let safe = |side| unconditional_life(board, side).iter().filter(move |&at| board.stone(at) == Some(side));
        let alive: PointSet = Colour::BOTH.into_iter().flat_map(safe).collect();
        let mut absorbed = PointSet::default();
        // Loosened around a weak wall, the area touches further chains; those are judged by the area as it began.
        let mut core = inside;
        loop {
            let touches = |head: &Point| {
                board.chain(*head).flat_map(|stone| board.topology().neighbours(stone)).any(|&next| core.contains(next))
            };
            let around: Vec<Point> = board
                .chains_of(owner)
                .filter(|&head| !core.contains(head))
                .chain(board.chains_of(owner.opponent()))
                .filter(|&head| !absorbed.contains(head))
                .filter(touches)
                .collect();
            let is_safe = |head| {
                alive.contains(head) || has_room(board, head, &core) && exits(board, head, &core) >= outside_liberties
            };
            let Some(&head) = around.iter().find(|&&head| !is_safe(head)) else {
                let (friends, walls) = around.iter().partition(|&&head| board.stone(head) == Some(owner));
                return Self { points: inside.iter().collect(), inside, walls, friends };
            };
            absorbed.insert(head);
            inside.extend(board.chain(head));
            let exits = board.liberties(head).iter().filter(|&exit| !core.contains(exit));
            inside.extend(exits.flat_map(|exit| board.adjacent_empties(exit).chain([exit])));
            let room = room(board, head, &core);
            if count_empty(board, room.iter().copied()) < ROOM {
                inside.extend(room.iter().copied());
                core.extend(room);
            }
        }
    }
}

/// Whether the chain at `stone` has enough liberties and space away from `fight` to be taken as safe.
pub(crate) fn has_room(board: &Board, stone: Point, fight: &PointSet) -> bool {
    exits(board, stone, fight) >= OUTSIDE_LIBERTIES && count_empty(board, room(board, stone, fight).into_iter()) >= ROOM
}

/// How many liberties the chain at `stone` has away from `fight`.
fn exits(board: &Board, stone: Point, fight: &PointSet) -> usize {
    board.liberties(stone).iter().filter(|&exit| !fight.contains(exit)).count()
}

/// The points that the chain at `stone` can reach without crossing an enemy stone or `fight`.
fn room(board: &Board, stone: Point, fight: &PointSet) -> Vec<Point> {
    let enemy = board.stone(stone).map(Colour::opponent);
    board.flood(stone, |point| !fight.contains(point) && board.stone(point) != enemy)
}

fn count_empty(board: &Board, points: impl Iterator<Item = Point>) -> usize {
    points.filter(|&point| board.stone(point).is_none()).count()
}

/// The group's stones, the points within `LOOSE` steps of them, and the pockets that those close off.
fn surroundings(board: &Board, owner: Colour, targets: &[Point]) -> PointSet {
    let is_open = |point| board.stone(point) != Some(owner.opponent());
    let mut inside = PointSet::default();
    let mut pending: Vec<(Point, usize)> = targets.iter().map(|&target| (target, 0)).collect();
    let mut steps = vec![usize::MAX; board.topology().point_count()];
    while let Some((point, step)) = pending.pop() {
        let step = if board.stone(point).is_some() { 0 } else { step };
        if step <= LOOSE && step < steps[point.index()] {
            steps[point.index()] = step;
            inside.insert(point);
            // Beyond the first step, the area does not creep along the outside of the wall.
            let is_walled = |next: Point| {
                let around = board.topology().neighbours(next).iter().copied().chain(board.topology().diagonals(next));
                step > 0 && board.stone(next).is_none() && around.filter(|&near| !is_open(near)).count() >= 3
            };
            let onward = board.topology().neighbours(point).iter().filter(|&&next| is_open(next) && !is_walled(next));
            pending.extend(onward.map(|&next| (next, step + 1)));
        }
    }
    let touches = |pocket: &Vec<Point>| {
        pocket.iter().flat_map(|&point| board.topology().neighbours(point)).any(|&next| inside.contains(next))
    };
    let pockets = board.regions(|point| is_open(point) && !inside.contains(point));
    let pockets: Vec<_> = pockets.into_iter().filter(|pocket| pocket.len() < ROOM).filter(touches).flatten().collect();
    inside.extend(pockets);
    inside
}

//! Local reading for playouts: the vital points of small eyes, and which sacrifices are worth making.

use ponnuki_rules::{Board, Colour, Point};

/// The largest space that one stone can reduce to a single eye.
const LARGEST_EYE: usize = 6;

/// A few connected points.
struct Patch {
    points: [Point; LARGEST_EYE],
    len: usize,
}

impl Patch {
    /// All that is connected to `start` through points that are `inside`, unless that is too large for one eye.
    fn flood(board: &Board, start: Point, inside: impl Fn(Point) -> bool) -> Option<Self> {
        let (mut patch, mut next) = (Self { points: [start; LARGEST_EYE], len: 1 }, 0);
        while let Some(&point) = patch.points().get(next) {
            next += 1;
            for &neighbour in board.topology().neighbours(point) {
                if inside(neighbour) && !patch.points().contains(&neighbour) {
                    *patch.points.get_mut(patch.len)? = neighbour;
                    patch.len += 1;
                }
            }
        }
        Some(patch)
    }

    fn points(&self) -> &[Point] {
        &self.points[..self.len]
    }

    fn degree(&self, board: &Board, point: Point) -> usize {
        board.topology().neighbours(point).iter().filter(|next| self.points().contains(next)).count()
    }

    fn centre(&self, board: &Board) -> Point {
        self.points().iter().copied().max_by_key(|&point| self.degree(board, point)).unwrap_or(self.points[0])
    }

    /// Whether a space of this shape is only one eye once the attacker has its centre. So it is when the centre
    /// touches every other point, or all but one that closes a square.
    fn is_one_eye(&self, board: &Board) -> bool {
        let links = self.points().iter().map(|&point| self.degree(board, point)).sum::<usize>() / 2;
        self.degree(board, self.centre(board)) + 1 + usize::from(links >= self.len) >= self.len
    }
}

/// The point that makes or spoils two eyes, if the empty `point` lies in a small space that one colour surrounds.
pub(super) fn vital_point(board: &Board, point: Point) -> Option<Point> {
    if board.empty_neighbours(point) == 0 {
        return None;
    }
    let space = Patch::flood(board, point, |next| board.stone(next).is_none()).filter(|space| space.len >= 3)?;
    let border = space.points().iter().flat_map(|&point| board.topology().neighbours(point));
    let mut wall = border.filter_map(|&next| board.stone(next));
    let owner = wall.next()?;
    wall.all(|stone| stone == owner).then(|| space.centre(board))
}

/// Where `colour` should play if it wants the empty `point`: there, or at a connection that must come first, or
/// nowhere because the stone would put its own chain in atari for nothing. Refusing those keeps a seki alive.
pub(super) fn approach(board: &Board, colour: Colour, point: Point) -> Option<Point> {
    if board.empty_neighbours(point) >= 2 || board.victims(colour, point).next().is_some() {
        return Some(point);
    }
    let mut liberty = board.topology().neighbours(point).iter().copied().find(|&next| board.stone(next).is_none());
    for chain in board.adjacent_chains(colour, point) {
        let mut found = [point; 3];
        let count = board.some_liberties(chain, &mut found);
        if found[..count].iter().any(|&other| other != point && *liberty.get_or_insert(other) != other) {
            return Some(point);
        }
    }
    let liberty = liberty?;
    if is_good_sacrifice(board, colour, point, liberty) {
        return Some(point);
    }
    let has_more = |chain| {
        let mut found = [point; 4];
        let count = board.some_liberties(chain, &mut found);
        found[..count].iter().filter(|&&other| other != point && other != liberty).count() >= 2
    };
    board.adjacent_chains(colour, liberty).any(has_more).then_some(liberty)
}

/// Whether a stone on `point`, whose chain then has only `liberty`, is a throw-in, or fills the enemy's only eye
/// with a shape that leaves it one eye.
fn is_good_sacrifice(board: &Board, colour: Colour, point: Point, liberty: Point) -> bool {
    let Some(stones) = Patch::flood(board, point, |next| board.stone(next) == Some(colour)) else { return false };
    let enemy = colour.opponent();
    let has_other_eye = |chain| {
        let mut found = [point; 8];
        let count = board.some_liberties(chain, &mut found);
        found[..count].iter().any(|&other| other != liberty && board.is_eye(enemy, other))
    };
    let mut around = stones.points().iter().flat_map(|&stone| board.adjacent_chains(enemy, stone));
    stones.len == 1 || (stones.is_one_eye(board) && !board.is_eye(colour, liberty) && !around.any(has_other_eye))
}

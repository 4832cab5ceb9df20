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
        let mut patch = Self { points: [start; LARGEST_EYE], len: 1 };
        let mut next = 0;
        while let Some(&point) = patch.points().get(next) {
            next += 1;
            for &neighbour in board.topology().neighbours(point) {
                if inside(neighbour) {
                    patch.insert(neighbour)?;
                }
            }
        }
        Some(patch)
    }

    /// Adds a point if it is new. Fails if there is no room for it.
    #[inline]
    fn insert(&mut self, point: Point) -> Option<()> {
        if !self.points().contains(&point) {
            *self.points.get_mut(self.len)? = point;
            self.len += 1;
        }
        Some(())
    }

    #[inline]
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
#[inline]
pub(crate) fn vital_point(board: &Board, point: Point) -> Option<Point> {
    if board.empty_neighbours(point) == 0 {
        return None;
    }
    let mut space = Patch { points: [point; LARGEST_EYE], len: 1 };
    let mut next = 0;
    let mut owner = None;
    while let Some(&member) = space.points().get(next) {
        next += 1;
        for &neighbour in board.topology().neighbours(member) {
            match board.stone(neighbour) {
                Some(stone) if *owner.get_or_insert(stone) != stone => return None,
                Some(_) => {}
                None => space.insert(neighbour)?,
            }
        }
    }
    (space.len >= 3 && owner.is_some()).then(|| space.centre(board))
}

/// Where `colour` should play if it wants the empty `point`: there, or at a connection that must come first, or
/// nowhere because the stone would put its own chain in atari for nothing. Refusing those keeps a seki alive.
#[inline]
pub(crate) fn approach(board: &Board, colour: Colour, point: Point) -> Option<Point> {
    if !board.is_self_atari(colour, point) {
        return Some(point);
    }
    let mut around = board.topology().neighbours(point).iter().copied();
    let liberty = around.find_map(|next| match board.stone(next) {
        None => Some(next),
        Some(stone) if stone == colour => board.two_liberties(next)?.into_iter().find(|&other| other != point),
        Some(_) => None,
    })?;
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

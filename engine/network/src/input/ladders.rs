//! Ladders as a network expects them read: the prey may capture its way out, and wins any ko but a double one.
//!
//! The search has a quicker reader of ladders. This one stays apart because networks have learned from KataGo's, and must
//! be given exactly its answers.

use ponnuki_rules::{Board, Colour, PerColour, Point, PointSet};

/// A reading that tries more stones than this is given up, and the prey is taken to escape.
const MOST_STONES: u32 = 25_000;

/// The ladders on a board.
#[derive(Default)]
pub(super) struct Ladders {
    /// Stones in atari that cannot get away, and stones with two liberties that can be chased.
    pub(super) stones: PointSet,
    /// The ataris with which each side begins such a chase.
    pub(super) starts: PerColour<PointSet>,
}

/// Reads every chain with one or two liberties. No chase may begin at `ko`.
pub(super) fn find(board: &Board, ko: Option<Point>) -> Ladders {
    let mut ladders = Ladders::default();
    for prey in board.chains() {
        let Some(runner) = board.stone(prey) else { continue };
        let mut is_caught = board.is_in_atari(prey) && Chase::new(prey, runner).catches(board.clone());
        for atari in board.two_liberties(prey).iter().flat_map(|&pair| promising_ataris(board, pair)) {
            if Some(atari) == ko || board.is_suicide(runner.opponent(), atari) {
                continue;
            }
            let mut after = board.clone();
            after.place(runner.opponent(), atari);
            if Chase::new(prey, runner).catches(after) {
                ladders.starts[runner.opponent()].insert(atari);
                is_caught = true;
            }
        }
        if is_caught {
            ladders.stones.extend(board.chain(prey));
        }
    }
    ladders
}

/// Those of a chain's two liberties at which an atari does not let it out into the open at the other.
fn promising_ataris(board: &Board, [first, second]: [Point; 2]) -> impl Iterator<Item = Point> + use<> {
    let touch = board.topology().neighbours(first).contains(&second);
    let is_narrow = |exit: Point| touch || board.empty_neighbours(exit) < 3;
    [is_narrow(second).then_some(first), is_narrow(first).then_some(second)].into_iter().flatten()
}

struct Chase {
    prey: Point,
    runner: Colour,
    stones_tried: u32,
}

impl Chase {
    fn new(prey: Point, runner: Colour) -> Self {
        Self { prey, runner, stones_tried: 0 }
    }

    /// Whether the prey is caught, though it is to move.
    fn catches(mut self, board: Board) -> bool {
        !self.escapes(board, 0) && self.stones_tried < MOST_STONES
    }

    fn escapes(&mut self, board: Board, depth: usize) -> bool {
        let Some(exit) = board.atari(self.prey) else { return true };
        let mut moves: PointSet = board.counter_captures(self.prey).collect();
        moves.insert(exit);
        let moves = moves.iter().filter(|&point| !board.is_suicide(self.runner, point)).collect();
        self.any_works(board, moves, |chase, mut board, point| {
            let ko = board.place(chase.runner, point).ko;
            !chase.is_caught(board, ko, depth + 1)
        })
    }

    /// Whether the prey is caught, with the chaser to move.
    fn is_caught(&mut self, board: Board, ko: Option<Point>, depth: usize) -> bool {
        // Only a cycle goes on this long, and a prey that stays in one is not getting away.
        let is_cycle = depth > board.topology().point_count() * 3 / 2;
        if is_cycle || board.is_in_atari(self.prey) {
            return true;
        }
        let Some(pair) = board.two_liberties(self.prey) else { return false };
        if self.is_dead_in_double_ko(&board, pair) {
            return true;
        }
        let chaser = self.runner.opponent();
        let is_legal = |&point: &Point| Some(point) != ko && !board.is_suicide(chaser, point);
        let moves = promising_ataris(&board, pair).filter(is_legal).collect();
        self.any_works(board, moves, |chase, mut board, point| {
            board.place(chaser, point).ko.is_none() && !chase.escapes(board, depth + 1)
        })
    }

    /// Tries each move on a copy of the board, but for the last, which may have the board itself.
    fn any_works(&mut self, board: Board, moves: Vec<Point>, works: impl Fn(&mut Self, Board, Point) -> bool) -> bool {
        self.stones_tried += moves.len() as u32;
        let Some((&last, others)) = moves.split_last().filter(|_| self.stones_tried < MOST_STONES) else {
            return false;
        };
        others.iter().any(|&point| works(self, board.clone(), point)) || works(self, board, last)
    }

    /// Whether both liberties are kos that the chaser can take, and filling either gains the prey nothing.
    fn is_dead_in_double_ko(&self, board: &Board, pair: [Point; 2]) -> bool {
        let is_ko = |point: Point| {
            let is_enclosed = board.topology().neighbours(point).iter().all(|&at| board.stone(at) == Some(self.runner));
            is_enclosed && board.captures(self.runner.opponent(), point) == 1
        };
        let gains_nothing = |point: Point| {
            let mut filled = board.clone();
            filled.place(self.runner, point);
            filled.liberties(point).len() <= 2
        };
        pair.into_iter().all(is_ko)
            && pair.into_iter().all(gains_nothing)
            && board.counter_captures(self.prey).next().is_none()
    }
}

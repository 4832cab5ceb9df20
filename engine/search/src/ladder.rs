//! Reads ladders by plain capturing on any graph. It knows nothing of ko or of scripts, so it only guides, and proves nothing.

use std::cmp::Reverse;

use ponnuki_rules::{Board, Point};

/// The most ataris that one reading may try. A ladder across the largest board needs about 150.
const MOST_ATARIS: u32 = 200;
/// A chase whose lines have this many ataris in all is too tangled to show as a ladder.
const TANGLED: u32 = 150;

/// Whether the chain at `stone`, in atari and with its owner to move, is caught in a ladder.
pub(crate) fn cannot_escape(board: &Board, stone: Point) -> bool {
    ladder_length(board, stone).is_some()
}

/// If the chain at `stone` [`cannot_escape`], how many stones it would add by running to the end.
pub(crate) fn ladder_length(board: &Board, stone: Point) -> Option<usize> {
    board.atari(stone).filter(|&exit| board.empty_neighbours(exit) < 3)?;
    let end = Chase::new(stone, false).run(board.clone());
    end.is_caught.then_some(end.moves / 2 + 1)
}

/// Whether an atari at `point` catches the chain at `stone`, which has two liberties, in a ladder.
pub(crate) fn starts_ladder(board: &Board, stone: Point, point: Point) -> bool {
    let mut chase = Chase::new(stone, false);
    board.two_liberties(stone).is_some_and(|pair| chase.is_worth_trying(board, point, pair))
        && chase.give_atari(board.clone(), point).is_caught
}

/// The ataris with which to chase the chain at `stone`, if it has two liberties. One that catches it comes first, and
/// otherwise the one that keeps the chase going longest. A self-atari is left out, and a tangled chase has none.
pub fn ladder_ataris(board: &Board, stone: Point) -> Vec<Point> {
    let Some(pair) = board.two_liberties(stone) else { return Vec::new() };
    let mut chase = Chase::new(stone, true);
    let mut ends = Vec::new();
    for point in pair {
        if chase.is_worth_trying(board, point, pair) {
            ends.push((Reverse(chase.give_atari(board.clone(), point)), point));
        }
    }
    ends.sort_by_key(|&(end, _)| end);
    if MOST_ATARIS - chase.ataris_left >= TANGLED {
        Vec::new()
    } else {
        ends.into_iter().map(|(_, point)| point).collect()
    }
}

/// How a chase ends. The chaser prefers the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct End {
    is_caught: bool,
    /// The moves of both sides.
    moves: usize,
}

impl End {
    fn one_move_earlier(self) -> Self {
        Self { moves: self.moves + 1, ..self }
    }
}

struct Chase {
    prey: Point,
    ataris_left: u32,
    /// Whether to follow every line to its end, rather than only find out whether the prey is caught.
    is_thorough: bool,
}

impl Chase {
    fn new(prey: Point, is_thorough: bool) -> Self {
        Self { prey, ataris_left: MOST_ATARIS, is_thorough }
    }

    /// Whether to read an atari at `point`, which is one of the prey's two liberties.
    fn is_worth_trying(&self, board: &Board, point: Point, [first, second]: [Point; 2]) -> bool {
        let exit = if point == first { second } else { first };
        let room = board.empty_neighbours(exit) - usize::from(board.topology().neighbours(exit).contains(&point));
        (room < 3 || self.is_thorough)
            && board.stone(self.prey).is_some_and(|runner| !board.is_self_atari(runner.opponent(), point))
    }

    fn give_atari(&mut self, mut board: Board, point: Point) -> End {
        let Some(runner) = board.stone(self.prey).filter(|_| self.ataris_left > 0) else { return End::default() };
        self.ataris_left -= 1;
        board.place(runner.opponent(), point);
        self.run(board).one_move_earlier()
    }

    /// Reads on from where the prey is in atari and must run. It gets away if it can capture instead.
    fn run(&mut self, mut board: Board) -> End {
        let (Some(runner), Some(exit)) = (board.stone(self.prey), board.atari(self.prey)) else {
            return End::default();
        };
        if board.counter_captures(self.prey).next().is_some() {
            return End::default();
        }
        board.place(runner, exit);
        let mut liberties = [exit; 3];
        let count = board.some_liberties(self.prey, &mut liberties);
        if count != 2 {
            // A run that would be suicide is not played.
            return End { is_caught: count < 2, moves: usize::from(count > 0) };
        }
        let pair = [liberties[0], liberties[1]];
        let rest = match pair.map(|point| self.is_worth_trying(&board, point, pair)) {
            [false, false] => End::default(),
            [true, false] => self.give_atari(board, pair[0]),
            [false, true] => self.give_atari(board, pair[1]),
            [true, true] => match self.give_atari(board.clone(), pair[0]) {
                end if end.is_caught && !self.is_thorough => end,
                end => end.max(self.give_atari(board, pair[1])),
            },
        };
        rest.one_move_earlier()
    }
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::Colour;

    use super::*;

    #[test]
    fn a_ladder_works_until_a_stone_stands_in_its_path() {
        let mut board = Board::from_diagram(".......\n..X....\n.XO....\n.X.....\n.......\n.......\n.......").unwrap();
        let at = |name| board.topology().parse(name).unwrap();
        let prey = at("C5");
        let right = at("D5");
        let wrong = at("C4");
        let breaker = at("F2");
        assert!(starts_ladder(&board, prey, right));
        assert!(!starts_ladder(&board, prey, wrong));
        assert_eq!(ladder_ataris(&board, prey), [right, wrong]);
        board.set(breaker, Some(Colour::White));
        assert!(!starts_ladder(&board, prey, right));
    }
}

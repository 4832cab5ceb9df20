//! Quick reading of atari and ladders, by plain capturing on any graph. It guides the search and proves nothing.

use ponnuki_rules::{Board, Colour, Point};

/// The most stones that one ladder may try. A ladder across the largest board needs about 150.
const LADDER_STEPS: u32 = 200;

/// How many liberties, up to three, a stone on the empty `point` would have if it captured nothing.
#[inline]
pub(crate) fn liberties_after(board: &Board, colour: Colour, point: Point) -> usize {
    if board.empty_neighbours(point) >= 3 {
        return 3;
    }
    let (mut found, mut count) = ([point; 4], 1);
    for &neighbour in board.topology().neighbours(point) {
        let mut near = [neighbour; 4];
        let near_count = match board.stone(neighbour) {
            None => 1,
            Some(stone) if stone == colour => board.some_liberties(neighbour, &mut near),
            Some(_) => 0,
        };
        for &liberty in &near[..near_count] {
            if !found[..count].contains(&liberty) {
                if count == 3 {
                    return 3;
                }
                found[count] = liberty;
                count += 1;
            }
        }
    }
    count - 1
}

/// Whether a stone on the empty `point` captures nothing and leaves its own chain with one liberty or none.
#[inline]
pub(crate) fn is_self_atari(board: &Board, colour: Colour, point: Point) -> bool {
    board.empty_neighbours(point) < 2
        && board.victims(colour, point).next().is_none()
        && liberties_after(board, colour, point) < 2
}

/// The points that capture an enemy chain next to the chain at `stone`. One may come more than once.
#[inline]
pub(crate) fn counter_captures(board: &Board, stone: Point) -> impl Iterator<Item = Point> + '_ {
    let around = board.chain(stone).flat_map(|member| board.topology().neighbours(member));
    around.filter(move |&&next| board.stone(next) != board.stone(stone)).filter_map(|&next| board.atari(next))
}

/// Whether the chain at `stone`, in atari and with its owner to move, is caught in a ladder.
pub(crate) fn cannot_escape(board: &Board, stone: Point) -> bool {
    is_trapped(board.clone(), stone, &mut { LADDER_STEPS })
}

/// Whether an atari at `point` catches the chain at `stone`, which has two liberties, in a ladder.
pub(crate) fn starts_ladder(board: &Board, stone: Point, point: Point) -> bool {
    chase(board, stone, point, &mut { LADDER_STEPS })
}

fn chase(board: &Board, stone: Point, point: Point, steps: &mut u32) -> bool {
    let Some(hunter) = board.stone(stone).map(Colour::opponent) else { return true };
    if *steps == 0 || is_self_atari(board, hunter, point) {
        return false;
    }
    *steps -= 1;
    let mut board = board.clone();
    board.place(hunter, point);
    is_trapped(board, stone, steps)
}

fn is_trapped(mut board: Board, stone: Point, steps: &mut u32) -> bool {
    let (Some(prey), Some(exit)) = (board.stone(stone), board.atari(stone)) else { return false };
    if counter_captures(&board, stone).next().is_some() {
        return false;
    }
    board.place(prey, exit);
    let mut liberties = [exit; 3];
    match board.some_liberties(stone, &mut liberties) {
        0 | 1 => true,
        2 => liberties[..2].iter().any(|&next| chase(&board, stone, next, steps)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ladder_works_until_a_stone_stands_in_its_path() {
        let mut board = Board::from_diagram(".......\n..X....\n.XO....\n.X.....\n.......\n.......\n.......").unwrap();
        let at = |name| board.topology().parse(name).unwrap();
        let (prey, right, wrong, breaker) = (at("C5"), at("D5"), at("C4"), at("F2"));
        assert!(starts_ladder(&board, prey, right));
        assert!(!starts_ladder(&board, prey, wrong));
        board.set(breaker, Some(Colour::White));
        assert!(!starts_ladder(&board, prey, right));
    }

    #[test]
    fn a_capture_is_no_self_atari() {
        let board = Board::from_diagram(".OX.\nOX..\n....\nO...").unwrap();
        let at = |name| board.topology().parse(name).unwrap();
        assert!(!is_self_atari(&board, Colour::Black, at("A4")));
        assert!(is_self_atari(&board, Colour::White, at("A4")));
    }
}

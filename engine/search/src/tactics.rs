//! Quick counts of the liberties that a stone would have, which guide the search and prove nothing.

use ponnuki_rules::{Board, Colour, Point};

/// How many liberties, up to three, a stone on the empty `point` would have if it captured nothing.
#[inline]
pub(crate) fn liberties_after(board: &Board, colour: Colour, point: Point) -> usize {
    if board.empty_neighbours(point) >= 3 { 3 } else { liberties_after_atari(board, colour, point, point) }
}

/// How many liberties, up to three, a stone on `point` would have once the opponent has played on `taken`.
pub(crate) fn liberties_after_atari(board: &Board, colour: Colour, point: Point, taken: Point) -> usize {
    let mut found = [point, taken, point, point];
    let mut count = 2;
    for &neighbour in board.topology().neighbours(point) {
        let mut near = [neighbour; 5];
        let near_count = match board.stone(neighbour) {
            None => 1,
            Some(stone) if stone == colour => board.some_liberties(neighbour, &mut near),
            Some(_) => 0,
        };
        for liberty in &near[..near_count] {
            if !found.contains(liberty) {
                let Some(slot) = found.get_mut(count) else { return 3 };
                *slot = *liberty;
                count += 1;
            }
        }
    }
    count - 2
}

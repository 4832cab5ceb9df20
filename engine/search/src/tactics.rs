//! Quick reading of atari and ladders, by plain capturing on any graph. It guides the search and proves nothing.

use ponnuki_rules::{Board, Colour, Point};

/// The most stones that one ladder may try. A ladder across the largest board needs about 150.
const LADDER_STEPS: u32 = 200;

/// How many liberties, up to three, a stone on the empty `point` would have if it captured nothing.
#[inline]
pub(crate) fn liberties_after(board: &Board, colour: Colour, point: Point) -> usize {
    if board.empty_neighbours(point) >= 3 { 3 } else { liberties_after_atari(board, colour, point, point) }
}

/// As [`liberties_after`], once the opponent has played on the empty point `taken`.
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

/// The points that capture an enemy chain next to the chain at `stone`. One may come more than once.
#[inline]
pub(crate) fn counter_captures(board: &Board, stone: Point) -> impl Iterator<Item = Point> + '_ {
    let around = board.chain(stone).flat_map(|member| board.topology().neighbours(member));
    around.filter(move |&&next| board.stone(next) != board.stone(stone)).filter_map(|&next| board.atari(next))
}

/// Whether the chain at `stone`, in atari and with its owner to move, is caught in a ladder.
pub(crate) fn cannot_escape(board: &Board, stone: Point) -> bool {
    ladder_length(board, stone).is_some()
}

/// If that chain [`cannot_escape`], how many stones it would add by running to the end.
pub(crate) fn ladder_length(board: &Board, stone: Point) -> Option<usize> {
    board.atari(stone).filter(|&exit| board.empty_neighbours(exit) < 3)?;
    run(board.clone(), stone, &mut { LADDER_STEPS })
}

/// Whether an atari at `point` catches the chain at `stone`, which has two liberties, in a ladder.
pub(crate) fn starts_ladder(board: &Board, stone: Point, point: Point) -> bool {
    board.two_liberties(stone).is_some_and(|pair| may_trap(board, stone, point, pair))
        && chase(board.clone(), stone, point, &mut { LADDER_STEPS }).is_some()
}

/// False if an atari at `point`, one of the chain's two liberties, plainly fails.
fn may_trap(board: &Board, stone: Point, point: Point, [first, second]: [Point; 2]) -> bool {
    let exit = if point == first { second } else { first };
    let room = board.empty_neighbours(exit) - usize::from(board.topology().neighbours(exit).contains(&point));
    room < 3 && board.stone(stone).is_some_and(|prey| !board.is_self_atari(prey.opponent(), point))
}

fn chase(mut board: Board, stone: Point, point: Point, steps: &mut u32) -> Option<usize> {
    let prey = board.stone(stone).filter(|_| *steps > 0)?;
    *steps -= 1;
    board.place(prey.opponent(), point);
    run(board, stone, steps)
}

/// The stones that the chain adds before it is captured, or `None` if it gets away.
fn run(mut board: Board, stone: Point, steps: &mut u32) -> Option<usize> {
    let prey = board.stone(stone)?;
    let exit = board.atari(stone)?;
    if counter_captures(&board, stone).next().is_some() {
        return None;
    }
    board.place(prey, exit);
    let mut liberties = [exit; 3];
    let count = board.some_liberties(stone, &mut liberties);
    let pair = [liberties[0], liberties[1]];
    if count != 2 {
        return (count < 2).then_some(1);
    }
    let [first, second] = pair.map(|next| may_trap(&board, stone, next, pair));
    let rest = match (first, second) {
        (false, false) => None,
        (true, true) => chase(board.clone(), stone, pair[0], steps).or_else(|| chase(board, stone, pair[1], steps)),
        _ => chase(board, stone, pair[usize::from(second)], steps),
    };
    rest.map(|stones| stones + 1)
}

#[cfg(test)]
mod tests {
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
        board.set(breaker, Some(Colour::White));
        assert!(!starts_ladder(&board, prey, right));
    }
}

//! A position as the network sees it, from the side of the player to move.

use ponnuki_network::prior::Input;
use ponnuki_rules::{Board, Colour, Game, GoGame, Point};

use crate::ladder::{cannot_escape, starts_ladder};
use crate::tactics::liberties_after;

// Each constant is the first of a run of features, which ends where the next begins.
/// An empty point, by its line from the first to the fifth; then the same on a small board.
const EMPTY: usize = 0;
/// The mover's stone, by its chain's liberties from one to five; then the same for the opponent's.
const STONE: usize = EMPTY + 10;
/// The stones of the last four turns.
const RECENT: usize = STONE + 10;
const KO: usize = RECENT + 4;
/// A point that captures one, two, or more stones.
const CAPTURES: usize = KO + 1;
/// Where the mover's stone would have no liberty, one alone, one in a chain, or two; then the opponent's.
const CRAMPED: usize = CAPTURES + 3;
/// The mover's stone that a ladder can catch; then the opponent's.
const LADDER_STONE: usize = CRAMPED + 8;
/// The atari that starts a ladder on the mover; then on the opponent.
const LADDER_START: usize = LADDER_STONE + 2;
/// A move that saves one stone from atari, or more; then one that only runs into a ladder.
const RESCUE: usize = LADDER_START + 2;
/// A stone of a large chain with two liberties at most.
const HEAVY: usize = RESCUE + 3;

/// The features that take reading a ladder.
pub(super) const LADDERS: [usize; 5] = [LADDER_STONE, LADDER_STONE + 1, LADDER_START, LADDER_START + 1, RESCUE + 2];

/// How many kinds of feature there are. Changing any of them means training again.
pub const FEATURES: usize = HEAVY + 1;

/// The longest side of a board that counts as small.
const SMALL: usize = 11;
/// The stones in a large chain.
const LARGE: usize = 4;

/// Describes a position on a grid.
pub fn describe(game: &GoGame) -> Input {
    let board = game.board();
    let topology = game.topology();
    let colour = game.to_move();
    let width = topology.width();
    let height = topology.height();
    let mut features = Vec::with_capacity(2 * topology.point_count());
    let mut mark = |point: Point, feature: usize| {
        let (x, y) = topology.xy(point);
        features.push((x, y, feature));
    };
    for point in topology.points() {
        match board.stone(point) {
            None => {
                let (x, y) = topology.xy(point);
                let line = x.min(y).min(width - 1 - x).min(height - 1 - y);
                mark(point, EMPTY + line.min(4) + if width.max(height) <= SMALL { 5 } else { 0 });
                describe_empty(board, colour, point, &mut mark);
            }
            Some(owner) if board.chain_head(point) == point => describe_chain(board, owner == colour, point, &mut mark),
            Some(_) => {}
        }
    }
    for (age, stone) in game.recent_stones().into_iter().enumerate() {
        if let Some(stone) = stone {
            mark(stone, RECENT + age);
        }
    }
    if let Some(point) = game.position().ko() {
        mark(point, KO);
    }
    Input { width, height, features }
}

fn describe_empty(board: &Board, colour: Colour, point: Point, mark: &mut impl FnMut(Point, usize)) {
    if board.empty_neighbours(point) == 4 {
        return;
    }
    for (side, first) in [(colour, CRAMPED), (colour.opponent(), CRAMPED + 4)] {
        match (board.captures(side, point), liberties_after(board, side, point)) {
            (0, 0) => mark(point, first),
            (0, 1) => mark(point, first + 1 + usize::from(board.size_after(side, point) > 1)),
            (0, 2) => mark(point, first + 3),
            (captures @ 1.., _) if side == colour => mark(point, CAPTURES + captures.min(3) - 1),
            _ => {}
        }
    }
}

fn describe_chain(board: &Board, is_own: bool, head: Point, mark: &mut impl FnMut(Point, usize)) {
    let side = usize::from(!is_own);
    let size = board.chain_size(head);
    let mut liberties = [head; 5];
    let count = board.some_liberties(head, &mut liberties);
    let mut is_caught = count == 1 && cannot_escape(board, head);
    if count == 1 && is_own {
        let rescue = RESCUE + usize::from(size > 1);
        mark(liberties[0], if is_caught { RESCUE + 2 } else { rescue });
        board.counter_captures(head).take(1).for_each(|point| mark(point, rescue));
    }
    for &atari in liberties[..2].iter().filter(|&&atari| count == 2 && starts_ladder(board, head, atari)) {
        mark(atari, LADDER_START + side);
        is_caught = true;
    }
    for stone in board.chain(head) {
        mark(stone, STONE + 5 * side + count.max(1) - 1);
        if is_caught {
            mark(stone, LADDER_STONE + side);
        }
        if count <= 2 && size >= LARGE {
            mark(stone, HEAVY);
        }
    }
}

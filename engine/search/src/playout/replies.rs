//! The moves that the last few stones call for, each with the reason for it.

use ponnuki_rules::{Board, Colour, PerColour, Point, Position};

use crate::eyes::vital_point;
use crate::ladder::cannot_escape;
use crate::patterns::{Patterns, Shape};
use crate::tactics::{liberties_after, liberties_after_atari};

// Each constant is the first of a run of tactics, which ends where the next begins. Most runs are by whether a chain
// is one stone or more, and then by whether it could run to one, two or three liberties.
const CAPTURE: usize = 0;
/// Captures a neighbour of a chain in atari.
const COUNTER_CAPTURE: usize = CAPTURE + 6;
/// Runs from atari. Running into a ladder counts as reaching one liberty.
const RUN: usize = COUNTER_CAPTURE + 2;
/// Puts the stone just played in atari.
const ATARI: usize = RUN + 6;
/// Extends a chain that has been left with two liberties.
const EXTEND: usize = ATARI + 6;
/// Puts a neighbour of such a chain in atari, and then captures one.
const FIGHT_BACK: usize = EXTEND + 6;
const FIGHT_BACK_CAPTURE: usize = FIGHT_BACK + 6;
const VITAL_POINT: usize = FIGHT_BACK_CAPTURE + 1;
const RETAKE_KO: usize = VITAL_POINT + 1;
/// Plays next to the last stone on a board that has no shapes.
const CONTACT: usize = RETAKE_KO + 1;
const TACTICS: usize = CONTACT + 1;

/// Why a move is worth a look, as an index into a table of how often such moves are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motive(pub usize);

impl Motive {
    /// The shapes come first, turned so that the last stone is above or diagonally above, and then the tactics.
    pub const COUNT: usize = 2 * Shape::COUNT + TACTICS;

    #[inline]
    fn tactic(tactic: usize) -> Self {
        Self(2 * Shape::COUNT + tactic)
    }

    /// How pressing it is where captures win the game: most for a capture, and then for an escape.
    #[inline]
    pub(super) fn urgency(self) -> u8 {
        match self.0.wrapping_sub(2 * Shape::COUNT) {
            CAPTURE..RUN | FIGHT_BACK_CAPTURE => 2,
            RUN..ATARI => 1,
            _ => 0,
        }
    }
}

/// Follows a game, and remembers the ataris and kos that may still call for a reply.
#[derive(Clone, Debug, Default)]
pub struct RecentThreats {
    /// A stone of each chain lately put in atari, and for how many more turns that calls for a reply.
    ataris: Vec<(Point, u8)>,
    /// Where each side was last kept from retaking a ko.
    kos: PerColour<Option<Point>>,
    last: Option<Point>,
}

impl RecentThreats {
    /// Starts again from `position`, in which every atari is new.
    pub fn begin(&mut self, position: &Position) {
        let board = position.board();
        self.ataris.clear();
        self.ataris.extend(board.chains().filter(|&head| board.is_in_atari(head)).map(|head| (head, 2)));
        self.kos = PerColour::default();
        self.last = position.last_stone();
    }

    /// Takes in a turn that `colour` has just taken.
    #[inline]
    pub fn follow(&mut self, colour: Colour, position: &Position) {
        let board = position.board();
        self.ataris.retain_mut(|(_, turns)| {
            *turns -= 1;
            *turns > 0
        });
        self.last = position.last_stone();
        let Some(played) = self.last else { return };
        for &near in board.topology().neighbours(played) {
            if (board.stone(near) == Some(colour.opponent())) & board.is_in_atari(near) {
                self.ataris.push((near, 2));
            }
        }
        if board.is_in_atari(played) {
            self.ataris.push((played, 2));
        }
    }

    /// Offers the replies of the side to move. A point may come more than once, and may not be legal.
    #[inline]
    pub fn replies(&mut self, position: &Position, patterns: &Patterns, mut offer: impl FnMut(Point, Motive)) {
        let board = position.board();
        let colour = position.to_move();
        let mut tactic = |point, tactic| offer(point, Motive::tactic(tactic));
        if let Some(ko) = std::mem::replace(&mut self.kos[colour], position.ko())
            && board.stone(ko).is_none()
            && board.victims(colour, ko).next().is_some()
        {
            tactic(ko, RETAKE_KO);
        }
        self.ataris.iter().for_each(|&(stone, _)| answer_atari(board, colour, stone, &mut tactic));
        let Some(last) = self.last.filter(|&last| board.stone(last).is_some()) else { return };
        race(board, colour, last, &mut tactic);
        let mut empties = board.adjacent_empties(last);
        if !board.topology().is_grid() {
            empties.clone().for_each(|near| tactic(near, CONTACT));
        }
        if let Some(point) =
            empties.find_map(|near| (board.empty_neighbours(near) < 3).then(|| vital_point(board, near))?)
        {
            tactic(point, VITAL_POINT);
        }
        for (direction, &near) in patterns.around(last).iter().enumerate() {
            if board.stone(near).is_none() {
                let shape = patterns.shape(board, colour, near).turned(direction / 2 + 2);
                offer(near, Motive(direction % 2 * Shape::COUNT + usize::from(shape.0)));
            }
        }
    }
}

/// The place in a run of tactics for the chain at `stone`, if it would have so many liberties.
#[inline]
fn grade(board: &Board, stone: Point, liberties: usize) -> usize {
    3 * usize::from(board.chain_size(stone) > 1) + liberties.max(1) - 1
}

#[inline]
fn answer_atari(board: &Board, colour: Colour, stone: Point, offer: &mut impl FnMut(Point, usize)) {
    let (Some(exit), Some(owner)) = (board.atari(stone), board.stone(stone)) else { return };
    let liberties = liberties_after(board, owner, exit);
    if owner != colour {
        return offer(exit, CAPTURE + grade(board, stone, liberties));
    }
    if let Some(point) = board.counter_captures(stone).next() {
        offer(point, COUNTER_CAPTURE + usize::from(board.chain_size(stone) > 1));
    }
    if liberties >= 2 {
        offer(
            exit,
            RUN + grade(board, stone, if liberties == 2 && cannot_escape(board, stone) { 1 } else { liberties }),
        );
    }
}

/// Offers the moves that matter for the chains at and next to `last` that have two liberties.
#[inline]
fn race(board: &Board, colour: Colour, last: Point, offer: &mut impl FnMut(Point, usize)) {
    fn attack(board: &Board, prey: Colour, chain: Point, first: usize, offer: &mut impl FnMut(Point, usize)) {
        if let Some([one, other]) = board.two_liberties(chain) {
            for (atari, exit) in [(one, other), (other, one)] {
                offer(atari, first + grade(board, chain, liberties_after_atari(board, prey, exit, atari)));
            }
        }
    }
    let enemy = colour.opponent();
    if board.stone(last) == Some(enemy) {
        attack(board, enemy, last, ATARI, offer);
    }
    for chain in board.adjacent_chains(colour, last) {
        let Some(liberties) = board.two_liberties(chain) else { continue };
        for point in liberties {
            offer(point, EXTEND + grade(board, chain, liberties_after(board, colour, point)));
        }
        let mut seen = [board.chain_head(last); 4];
        for &near in board.chain(chain).flat_map(|stone| board.topology().neighbours(stone)) {
            let head = board.chain_head(near);
            if board.stone(near) == Some(enemy) && !seen.contains(&head) {
                seen = [seen[0], head, seen[1], seen[2]];
                match board.atari(head) {
                    Some(point) => offer(point, FIGHT_BACK_CAPTURE),
                    None => attack(board, enemy, head, FIGHT_BACK, offer),
                }
            }
        }
    }
}

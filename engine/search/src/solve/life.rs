//! The two fights over an enclosed group: to capture it, and to give it two eyes.

use std::cell::RefCell;

use ponnuki_rules::{Board, Colour, Game, GoGame, Point, PointSet, unconditional_life};

use super::Question;
use super::enclosure::{Enclosure, OUTSIDE_LIBERTIES};
use super::fight::{Fight, Moves, NATURAL, Standing};
use super::liberties::Liberties;

/// An area with no safe wall is a matter of life and death only if it has at most this many empty points.
const CROWDED: usize = 12;
/// The outside liberties of a wall that no chase will catch.
const FIRM_LIBERTIES: usize = 4;

pub(super) struct Life<'a> {
    question: &'a Question,
    prover: Colour,
    enclosure: Enclosure,
    /// Whether a group with no room for two eyes has still to be taken off the board.
    plays_out: bool,
    queue: RefCell<Vec<Point>>,
}

impl<'a> Life<'a> {
    /// The attacker proves a capture; the owner proves two eyes.
    pub(super) fn new(board: &Board, question: &'a Question, prover: Colour) -> Self {
        let enclosure = Enclosure::new(board, question.owner(), question.targets(), OUTSIDE_LIBERTIES);
        Self { question, prover, enclosure, plays_out: false, queue: RefCell::default() }
    }

    /// The fight over a chain that is to come off the board, which takes less for granted: a wall must be firm, and
    /// under a script, to have one eye need not be to die.
    pub(super) fn of_hunted(game: &GoGame, question: &'a Question, prover: Colour) -> Self {
        let enclosure = Enclosure::new(game.board(), question.owner(), question.targets(), FIRM_LIBERTIES);
        Self { question, prover, enclosure, plays_out: !game.rules().is_ordinary(), queue: RefCell::default() }
    }

    /// Whether anything holds the group in. On a small board with few stones, nothing has room and nothing does.
    pub(super) fn is_enclosed(&self, board: &Board) -> bool {
        let empties = self.enclosure.points.iter().filter(|&&point| board.stone(point).is_none());
        !self.enclosure.walls.is_empty() || empties.count() <= CROWDED
    }

    /// The heads of the attacker's safe chains.
    fn walls(&self, board: &Board) -> PointSet {
        let standing = self.enclosure.walls.iter().filter(|&&wall| board.stone(wall).is_some());
        standing.map(|&wall| board.chain_head(wall)).collect()
    }

    /// Visits the points that could become eyes for the chain at `target`: those within its reach that touch no
    /// wall. Says whether that is all of them, which it is not if there is a way out or `visit` returns false.
    fn each_eye_point(&self, board: &Board, target: Point, mut visit: impl FnMut(Point) -> bool) -> bool {
        let walls = self.walls(board);
        let mut seen = PointSet::default();
        let mut queue = self.queue.borrow_mut();
        // A way out can save the group from capture, but it makes no eye.
        let may_run = self.prover != self.question.owner() || !self.enclosure.friends.is_empty();
        queue.clear();
        queue.push(target);
        seen.insert(target);
        while let Some(point) = queue.pop() {
            let mut is_eye_point = board.chain_head(point) != board.chain_head(target);
            for &next in board.topology().neighbours(point) {
                if walls.contains(board.chain_head(next)) {
                    is_eye_point = false;
                } else if !self.enclosure.inside.contains(next) {
                    if may_run {
                        return false;
                    }
                    is_eye_point = false;
                } else if seen.insert(next) {
                    queue.push(next);
                }
            }
            if is_eye_point && !visit(point) {
                return false;
            }
        }
        true
    }

    /// Whether the chain at `target` is shut in with one eye of two points at most.
    fn has_no_room(&self, board: &Board, target: Point) -> bool {
        let mut first = None;
        let mut count = 0;
        self.each_eye_point(board, target, |point| {
            count += 1;
            count == 1 && first.replace(point).is_none()
                || count == 2 && first.is_some_and(|first| board.topology().neighbours(first).contains(&point))
        })
    }

    /// Whether few enough empty points could still become eyes for a learner to see that they will not.
    pub(super) fn is_cramped(&self, board: &Board) -> bool {
        self.question.targets().iter().any(|&target| {
            let mut count = 0;
            self.each_eye_point(board, target, |point| {
                count += usize::from(board.stone(point).is_none());
                true
            });
            count <= 3
        })
    }

    /// Counts the separate spaces beside the chain at `target` that only its side's stones enclose. With `snug`,
    /// only those whose every empty point is its liberty. Also says whether no other chain borders them.
    pub(super) fn eyes(&self, board: &Board, target: Point, snug: bool) -> (usize, bool) {
        let owner = board.stone(target);
        let head = board.chain_head(target);
        let walls = self.walls(board);
        let mut seen = PointSet::default();
        let mut queue = self.queue.borrow_mut();
        let mut count = 0;
        let mut is_alone = true;
        for start in board.chain(target).flat_map(|stone| board.adjacent_empties(stone)) {
            if !seen.insert(start) {
                continue;
            }
            let mut is_eye = true;
            let mut is_shared = false;
            queue.clear();
            queue.push(start);
            while let Some(point) = queue.pop() {
                let mut is_beside = !snug || board.stone(point).is_some();
                for &next in board.topology().neighbours(point) {
                    if board.stone(next) == owner {
                        is_beside |= board.chain_head(next) == head;
                        is_shared |= board.chain_head(next) != head;
                    } else if walls.contains(board.chain_head(next)) || !self.enclosure.inside.contains(next) {
                        is_eye = false;
                    } else if seen.insert(next) {
                        queue.push(next);
                    }
                }
                is_eye &= is_beside;
            }
            count += usize::from(is_eye);
            is_alone &= !(is_eye && is_shared);
        }
        (count, is_alone)
    }

    /// Whether the chain at `target` has joined safe stones outside.
    fn is_home(&self, board: &Board, target: Point) -> bool {
        self.enclosure.friends.iter().any(|&friend| board.chain_head(friend) == board.chain_head(target))
    }

    fn has_two_eyes(&self, board: &Board, target: Point) -> bool {
        let (count, is_alone) = self.eyes(board, target, true);
        count >= 2 && (is_alone || unconditional_life(board, self.question.owner()).contains(target))
    }

    /// Whether the chain at `target` has more open liberties beyond the area than the attacker can fill in time.
    fn is_out(&self, game: &GoGame, target: Point) -> bool {
        let board = game.board();
        let needed = if game.to_move() == self.question.owner() { 1 } else { 2 };
        let liberties = board.chain(target).flat_map(|stone| board.adjacent_empties(stone));
        let is_free = |point: Point| board.adjacent_chains(self.question.prover(), point).next().is_none();
        liberties
            .filter(|&liberty| !self.enclosure.inside.contains(liberty) && is_free(liberty))
            .nth(needed - 1)
            .is_some()
    }

    fn score(&self, board: &Board, mover: Colour, point: Point, walls: &PointSet) -> i32 {
        let owner = self.question.owner();
        let mut score = 45;
        let is_by_wall =
            |point| board.topology().neighbours(point).iter().any(|&next| walls.contains(board.chain_head(next)));
        for &next in board.topology().neighbours(point) {
            score += match board.stone(next) {
                None if !self.enclosure.inside.contains(next) => -4,
                None if is_by_wall(next) => 3,
                None => 12,
                Some(_) if board.atari(next).is_some() => 12 + 3 * board.chain_size(next).min(6) as i32,
                Some(stone) if stone == owner => 2,
                Some(_) if walls.contains(board.chain_head(next)) => 0,
                Some(_) => 6,
            };
        }
        score += 4 * (board.adjacent_chains(owner, point).count() as i32 - 1);
        match Liberties::after(board, mover, point, 2) {
            _ if mover == owner && board.is_eye(owner, point) => 0,
            0 | 1 if board.captures(mover, point) == 0 => score - if mover == owner { 40 } else { 20 },
            _ => score,
        }
    }
}

impl Fight for Life<'_> {
    fn prover(&self) -> Colour {
        self.prover
    }

    fn horizons(&self) -> &'static [u8] {
        &[1, 2, 3, 4, 6, 9, 14, 60]
    }

    fn is_exhaustive(&self) -> bool {
        true
    }

    fn judge(&self, game: &GoGame) -> Standing {
        let board = game.board();
        let owner = self.question.owner();
        let targets = self.question.targets();
        let favours = |side| if side == self.prover { Standing::Won } else { Standing::Lost };
        let is_dead =
            |&target: &Point| board.stone(target) != Some(owner) || !self.plays_out && self.has_no_room(board, target);
        if targets.iter().any(is_dead) {
            favours(owner.opponent())
        } else if targets.iter().all(|&target| self.is_home(board, target) || self.has_two_eyes(board, target)) {
            favours(owner)
        } else if self.prover != owner && targets.iter().all(|&target| self.is_out(game, target)) {
            Standing::Escaped
        } else {
            Standing::Needs(2)
        }
    }

    fn moves(&self, board: &Board, mover: Colour, moves: &mut Moves) {
        let walls = self.walls(board);
        let target = self.question.targets()[0];
        let mut has_filled = mover == self.question.owner();
        for &point in self.enclosure.points.iter().filter(|&&point| board.stone(point).is_none()) {
            // Liberties between the target and the wall are all alike, and the owner gains nothing by filling one.
            let heads = || board.topology().neighbours(point).iter().map(|&next| board.chain_head(next));
            let is_plain = heads().all(|head| walls.contains(head) || head == board.chain_head(target))
                && heads().any(|head| walls.contains(head))
                && heads().any(|head| !walls.contains(head));
            if !is_plain || !std::mem::replace(&mut has_filled, true) {
                moves.add(point, self.score(board, mover, point, &walls));
            }
        }
        for &target in self.question.targets() {
            if let Some(last) = board.atari(target) {
                moves.add(last, 1000);
            }
            let exits = board.chain(target).flat_map(|stone| board.adjacent_empties(stone));
            exits.filter(|&exit| !self.enclosure.inside.contains(exit)).for_each(|exit| moves.add(exit, NATURAL));
        }
    }

    fn widen(&self, _: &Board, turns: usize, zone: &mut PointSet) {
        if turns == 0 {
            *zone |= &self.enclosure.inside;
        }
    }
}

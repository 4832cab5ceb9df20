//! The fight to join stones into one chain.

use std::cell::RefCell;

use ponnuki_rules::{Board, Colour, Game, GoGame, Point, PointSet};

use super::Question;
use super::fight::{Fight, Moves, Standing};
use super::liberties::{Liberties, enemies};
use crate::ladder::starts_ladder;

/// Stones that need more moves than this to join are cut.
const REACH: u8 = 4;
/// No path leads through a cutting chain with more liberties than this.
const CUTTER_LIBERTIES: usize = 3;

/// For each point, the moves needed to make it part of some chain.
type Distances = [u8; Point::LIMIT];

pub(super) struct Connect<'a> {
    question: &'a Question,
    queue: RefCell<Vec<Point>>,
}

impl<'a> Connect<'a> {
    pub(super) fn new(question: &'a Question) -> Self {
        Self { question, queue: RefCell::default() }
    }

    /// The first target, and another that is not yet in its chain.
    fn ends(&self, board: &Board) -> Option<(Point, Point)> {
        let (&first, rest) = self.question.targets().split_first()?;
        rest.iter().find(|&&other| board.chain_head(other) != board.chain_head(first)).map(|&other| (first, other))
    }

    /// A move for an empty point, and a move for each liberty of a chain in the way.
    fn toll(&self, board: &Board, point: Point) -> u8 {
        match board.stone(point) {
            None => 1,
            Some(stone) if stone == self.prover() => 0,
            Some(_) => match Liberties::at_most(board, point, CUTTER_LIBERTIES).len() {
                0 => REACH + 2,
                count => count as u8,
            },
        }
    }

    fn distances(&self, board: &Board, start: Point, reach: u8, mut visit: impl FnMut(Point)) -> Distances {
        let mut distances = [u8::MAX; Point::LIMIT];
        let mut queue = self.queue.borrow_mut();
        let mut index = 0;
        distances[start.index()] = 0;
        queue.clear();
        queue.push(start);
        while let Some(&point) = queue.get(index) {
            index += 1;
            let here = distances[point.index()];
            for &next in board.topology().neighbours(point) {
                if distances[next.index()] <= here {
                    continue;
                }
                let is_same_chain = board.chain_head(next) == board.chain_head(point);
                let distance = here + if is_same_chain { 0 } else { self.toll(board, next) };
                if distance <= reach && distance < distances[next.index()] {
                    if std::mem::replace(&mut distances[next.index()], distance) == u8::MAX {
                        visit(next);
                    }
                    queue.push(next);
                }
            }
        }
        distances
    }

    /// Visits the points on the shortest paths, and on those a move longer, with that difference.
    fn each_on_path(&self, board: &Board, (start, end): (Point, Point), mut visit: impl FnMut(Point, u8)) {
        let from_start = self.distances(board, start, REACH + 1, |_| {});
        let shortest = from_start[end.index()].min(REACH);
        let mut near = PointSet::default();
        let from_end = self.distances(board, end, shortest + 1, |point| _ = near.insert(point));
        for point in board.topology().points().filter(|&point| near.contains(point)) {
            let length = from_start[point.index()].saturating_add(from_end[point.index()]);
            let length = length.saturating_sub(self.toll(board, point));
            if length <= shortest + 1 && (board.stone(point).is_none() || board.chain_head(point) == point) {
                visit(point, length.saturating_sub(shortest));
            }
        }
    }

    /// Whether the targets share a liberty, so that no stone has to be captured to join them.
    pub(super) fn is_unobstructed(&self, board: &Board) -> bool {
        self.ends(board).is_some_and(|(start, end)| {
            let liberties = board.liberties(end);
            board.liberties(start).iter().any(|liberty| liberties.contains(liberty))
        })
    }

    /// Whether the last two chains cannot be kept apart: they share two liberties, or one that the cutter may not take,
    /// and joining there leaves liberties to spare.
    fn is_sealed(&self, board: &Board, (start, end): (Point, Point)) -> bool {
        let prover = self.prover();
        let heads = [start, end].map(|stone| board.chain_head(stone));
        if heads.iter().any(|&head| board.atari(head).is_some())
            || self.question.targets().iter().any(|&target| !heads.contains(&board.chain_head(target)))
        {
            return false;
        }
        let liberties = Liberties::up_to(board, start, usize::MAX);
        let is_joint = |&&point: &&Point| {
            board.adjacent_chains(prover, point).any(|head| head == heads[1])
                && Liberties::after(board, prover, point, 5) >= 5
        };
        let joints = liberties.iter().filter(is_joint);
        joints.map(|&point| 1 + usize::from(board.is_suicide(prover.opponent(), point))).sum::<usize>() >= 2
    }

    /// Whether the one chain that the targets have become is out of atari and of ladders.
    fn is_secure(&self, game: &GoGame, stone: Point) -> bool {
        let board = game.board();
        let liberties = Liberties::up_to(game.board(), stone, 3);
        let is_laddered = || liberties.iter().any(|&atari| starts_ladder(board, stone, atari));
        liberties.len() > 2 || (liberties.len() == 2 && !is_laddered())
    }
}

impl Fight for Connect<'_> {
    fn prover(&self) -> Colour {
        self.question.prover()
    }

    fn horizons(&self) -> &'static [u8] {
        &[0, 1, 2]
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn judge(&self, game: &GoGame) -> Standing {
        let board = game.board();
        let targets = self.question.targets();
        if targets.iter().any(|&target| board.stone(target) != Some(self.prover())) {
            return Standing::Lost;
        }
        match self.ends(board) {
            None if self.is_secure(game, targets[0]) => Standing::Won,
            None => Standing::Needs(1 + u8::from(game.to_move() != self.prover())),
            Some(ends) if game.rules().is_ordinary() && self.is_sealed(board, ends) => Standing::Won,
            Some((start, end)) => match self.distances(board, start, REACH, |_| {})[end.index()] {
                u8::MAX => Standing::Lost,
                distance => Standing::Needs(distance),
            },
        }
    }

    fn moves(&self, board: &Board, mover: Colour, moves: &mut Moves) {
        let help_or_harm = |moves: &mut Moves, stone: Point, most: usize, score: i32| {
            if board.stone(stone) == Some(mover) {
                moves.add_rescues(board, stone, most, score);
            } else {
                moves.add_attacks(board, stone, most, score);
            }
        };
        self.question.targets().iter().for_each(|&target| help_or_harm(moves, target, 2, 90));
        let Some(ends) = self.ends(board) else { return };
        self.each_on_path(board, ends, |point, detour| {
            let score = if detour == 0 { 100 } else { 35 };
            match board.stone(point) {
                None => {
                    let links = board.adjacent_chains(self.prover(), point).count() as i32;
                    moves.add_sound(board, mover, point, score + 10 * links);
                }
                Some(stone) if stone == self.prover() => help_or_harm(moves, point, 2, score),
                Some(_) => {
                    help_or_harm(moves, point, CUTTER_LIBERTIES, score + 20);
                    enemies(board, point).for_each(|wall| help_or_harm(moves, wall, 1, score));
                    for &liberty in Liberties::at_most(board, point, 2).iter() {
                        board.adjacent_empties(liberty).for_each(|net| moves.add_sound(board, mover, net, score / 3));
                    }
                }
            }
        });
    }

    fn widen(&self, board: &Board, turns: usize, zone: &mut PointSet) {
        // Joined stones must also stay out of a ladder, which takes two more liberties.
        self.question
            .targets()
            .iter()
            .for_each(|&target| zone.extend(Liberties::at_most(board, target, (turns + 1).min(3))));
        let Some(ends) = self.ends(board) else { return };
        self.each_on_path(board, ends, |point, detour| match board.stone(point) {
            None if detour == 0 || turns == 0 => _ = zone.insert(point),
            Some(stone) if stone == self.prover() => zone.extend(Liberties::at_most(board, point, turns.min(3))),
            Some(_) if detour == 0 => {
                zone.extend(Liberties::at_most(board, point, CUTTER_LIBERTIES));
                enemies(board, point).for_each(|wall| zone.extend(Liberties::at_most(board, wall, turns.min(3))));
            }
            _ => {}
        });
    }
}

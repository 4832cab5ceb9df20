//! Chains that have liberties but nowhere to go. Whether they can be captured is a matter of life and death.

use ponnuki_rules::{Board, GoGame, Point, PointSet, PositionMap};

use super::Question;
use super::life::{CLOSED, Life};
use super::limit::{Halt, Meter};
use super::value::Fate;
use crate::finish;

/// A chain that can reach this many empty points with no enemy stone beside them has room to run or to live.
const ROOM: usize = 8;

pub(super) struct ShutIn<'a> {
    question: &'a Question,
    /// Each result, with the nodes that were allowed.
    table: PositionMap<(u64, Fate)>,
}

impl<'a> ShutIn<'a> {
    pub(super) fn new(question: &'a Question) -> Self {
        Self { question, table: PositionMap::default() }
    }

    /// Reads the life of the targets that are shut in, within so many nodes.
    pub(super) fn fate(&mut self, game: &GoGame, nodes: u64, meter: &mut Meter) -> Result<Fate, Halt> {
        let board = game.board();
        let is_hunted =
            |&target: &Point| board.stone(target) == Some(self.question.owner()) && is_cramped(board, target);
        let cramped: Vec<Point> = self.question.targets().iter().copied().filter(is_hunted).collect();
        if cramped.is_empty() {
            return Ok(Fate::Free);
        }
        let key = game.position().fingerprint();
        match self.table.get(&key) {
            Some(&(allowed, Fate::Unclear)) if allowed < nodes => {}
            Some(&(_, fate)) => return Ok(fate),
            None => {}
        }
        let mut life = Life::of_chains(game, self.question.owner(), &cramped);
        let fate = if life.is_enclosed() {
            meter.spend(nodes, |meter| finish(life.value(game, meter)))?.map_or(Fate::Unclear, Fate::Read)
        } else {
            Fate::Free
        };
        self.table.insert(key, (nodes, fate));
        Ok(fate)
    }

    /// Whether [`Self::fate`] left this position unsettled.
    pub(super) fn was_unclear(&self, game: &GoGame) -> bool {
        matches!(self.table.get(&game.position().fingerprint()), Some((_, Fate::Unclear)))
    }
}

/// Whether the chain at `stone` is in a closed area that lacks [`ROOM`].
fn is_cramped(board: &Board, stone: Point) -> bool {
    let enemy = board.stone(stone).map(|owner| owner.opponent());
    let mut seen = PointSet::default();
    let mut waiting = vec![stone];
    let mut room = 0;
    let mut empties = 0;
    seen.insert(stone);
    while let Some(point) = waiting.pop() {
        let around = board.topology().neighbours(point);
        room += usize::from(board.stone(point).is_none() && around.iter().all(|&next| board.stone(next) != enemy));
        empties += usize::from(board.stone(point).is_none());
        if room == ROOM || empties > CLOSED {
            return false;
        }
        waiting.extend(around.iter().filter(|&&next| board.stone(next) != enemy && seen.insert(next)));
    }
    true
}

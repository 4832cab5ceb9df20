//! Depth-first proof-number search for one fight. Start at [`Search::search`].
//!
//! Each position has a number for each side: a guess at the work that it would take to prove that side the winner. The
//! side to move needs one good move, so it has the least of its moves' numbers, and the other side has their sum. The
//! search follows the least number until it has grown past that of the next best move.
//!
//! A line that comes back to an earlier position is lost by the prover. Such a result holds only below that position,
//! so it is kept under the whole line that led to it, as Akihiro Kishimoto and Martin Müller do.

use ponnuki_rules::{GoGame, Rng};

use super::arena::{Arena, Side};
use super::cells::Cells;
use super::eyes::{EyeSpace, Glance};
use super::moves::{Node, Omitted, Referee};
use super::promise::Before;
use super::table::{Finding, NEVER, Table, Terms};
use crate::end_step;
use crate::solve::limit::{Halt, Meter};

/// A longer line is taken to go on for ever.
const MAX_PLY: usize = 200;
/// How many positions are expanded in one step of the work, in ordinary Go and under a variant's own rules.
const STEP: u64 = 2_000;
const VARIANT_STEP: u64 = 300;

struct Child {
    /// The move's cell, or none for a move elsewhere.
    cell: Cells,
    /// That cell, and the stones that the move takes away.
    changes: Cells,
    /// How many times harder it is taken to be to win by this move than its number says.
    doubt: u16,
    node: Node,
    finding: Finding,
}

/// Reads fights in one arena, and remembers from each what helps with the next.
pub(super) struct Search {
    pub(super) arena: Arena,
    referee: Referee,
    /// Whether a group with no room for two eyes is dead without being captured.
    trusts_shape: bool,
    table: Table,
    /// The positions of the line that is being read.
    path: Vec<u64>,
    /// Whether the table has any result that holds only after one line.
    has_lines: bool,
    /// Lists that are kept to save allocating.
    spare_lists: Vec<Vec<Child>>,
    /// The key of a position, and the doubt about each of its moves, by bit and with the pass last.
    pub(super) doubts: Option<(u64, Vec<u16>)>,
    /// Each move of the position that was last read, with what is known about it.
    pub(super) first_moves: Vec<(Cells, Finding)>,
    /// The meter's count at which the present step ends.
    step_end: u64,
}

impl Search {
    pub(super) fn new(arena: Arena, game: &GoGame, trusts_shape: bool) -> Self {
        Self {
            arena,
            referee: Referee::new(game),
            trusts_shape,
            table: Table::default(),
            path: Vec::new(),
            has_lines: false,
            spare_lists: Vec::new(),
            doubts: None,
            first_moves: Vec::new(),
            step_end: 0,
        }
    }

    /// Reads `game` until one side has won. The table holds all that a step has found, so each starts at the top.
    pub(super) async fn read(&mut self, game: &GoGame, terms: Terms, meter: &mut Meter) -> Result<Finding, Halt> {
        meter.tick()?;
        self.first_moves.clear();
        let root = self.referee.start(&self.arena, game, terms);
        // A result that rests on having the move is read, so as to find that move.
        let waiting = Node { local: root.local.after_pass(), ..root };
        let space = self.arena.eye_space(&root.local);
        let plain = self.at_a_glance(&root, &space).filter(|finding| {
            finding.uses_exit || self.at_a_glance(&waiting, &space).is_some_and(|it| it.winner() == finding.winner())
        });
        let mut finding = plain.or_else(|| self.table.get(root.local.key() ^ root.fingerprint, terms));
        loop {
            if let Some(finding) = finding.filter(|finding| finding.winner().is_some()) {
                return Ok(finding);
            }
            if meter.used() >= self.step_end {
                end_step().await;
                self.step_end = meter.used() + if self.referee.is_plain() { STEP } else { VARIANT_STEP };
            }
            meter.tick()?;
            self.path.clear();
            finding = Some(self.search(&root, 0, [NEVER; 2], meter)?);
        }
    }

    /// The result of a position that needs no reading.
    #[inline]
    fn at_a_glance(&self, node: &Node, space: &EyeSpace) -> Option<Finding> {
        if let Some(winner) = node.winner {
            return Some(Finding::won_by(winner, self.arena.layout.all));
        }
        match self.arena.glance(&node.local, space, node.terms.are_exits_open, self.trusts_shape) {
            Glance::Dead(zone) => Some(Finding::won_by(Side::Attacker, zone)),
            Glance::Alive(zone) => Some(Finding::won_by(Side::Owner, zone)),
            Glance::Out(zone) => {
                let step = zone & node.local.empty();
                let best = (step != 0).then(|| step.trailing_zeros() as u8);
                Some(Finding { uses_exit: true, best, ..Finding::won_by(Side::Owner, zone) })
            }
            Glance::Unsettled => None,
        }
    }

    /// Reads below `node` until one side has won, a number has reached its limit, or the step is over. `killer` is the
    /// move that won in the last position like it.
    fn search(&mut self, node: &Node, killer: Cells, limits: [u32; 2], meter: &mut Meter) -> Result<Finding, Halt> {
        let key = node.local.key();
        if self.has_lines
            && let Some(finding) = self.table.get(self.line_key(key ^ node.fingerprint), node.terms)
        {
            return Ok(finding);
        }
        let began = meter.used();
        let ply = self.path.len();
        self.path.push(on_path(key, node));
        let mut children = self.spare_lists.pop().unwrap_or_default();
        let omitted = self.expand(node, killer, &mut children)?;

        let mover = node.local.mover as usize;
        let other = node.local.mover.other() as usize;
        let mut killer = 0;
        let finding = loop {
            let winning = children.iter().filter(|child| child.finding.numbers[mover] == 0);
            if let Some(child) = winning.min_by_key(|child| directness(child)) {
                break self.success(node, child);
            }
            let relevant = self.relevant_cells(node, &children);
            let Some(choice) = choose(&children, relevant, node.local.mover) else {
                break self.failure(node, &children, relevant, &omitted);
            };
            let numbers = choice.numbers;
            let is_enough = numbers[mover] >= limits[mover] || numbers[other] >= limits[other];
            if is_enough || meter.used() >= self.step_end || meter.tick().is_err() {
                break Finding { numbers, ..Finding::default() };
            }
            let child = &mut children[choice.index];
            let mut below = [0; 2];
            below[mover] = limits[mover].min(choice.patience);
            below[other] = (limits[other] - numbers[other]).saturating_add(child.finding.numbers[other]);
            self.referee.enter(&self.arena, node, ply, child.cell)?;
            child.finding = self.search(&child.node, killer, below, meter)?;
            killer = child.finding.best.map_or(killer, |bit| 1 << bit);
        };
        if ply == 0 {
            self.first_moves = children.iter().map(|child| (child.cell, child.finding)).collect();
        }
        self.spare_lists.push(children);
        self.path.pop();

        let finding = Finding { returns_to: finding.returns_to.filter(|&above| usize::from(above) < ply), ..finding };
        let mut key = key ^ node.fingerprint;
        if finding.returns_to.is_some() {
            self.has_lines = true;
            key = self.line_key(key);
        }
        self.table.insert(key, node.terms, finding, (meter.used() - began + 1) as u32);
        Ok(finding)
    }

    /// The key of a position that is reached by the present line and no other.
    fn line_key(&self, key: u64) -> u64 {
        let line = self.path.iter().fold(1, |line: u64, step| line.rotate_left(7).wrapping_mul(0x9e37_79b9) ^ step);
        Rng::new(line).next_u64() ^ key
    }

    /// Lists the moves from `node`, with what is known or guessed about each.
    fn expand(&mut self, node: &Node, killer: Cells, children: &mut Vec<Child>) -> Result<Omitted, Halt> {
        let arena = &self.arena;
        let before = Before::new(arena, &node.local, node.terms.are_exits_open);
        let doubts = self.doubts.as_ref().filter(|doubts| self.path.len() == 1 && doubts.0 == node.local.key());
        children.clear();
        let other = node.local.mover.other();
        let add = |cell: Cells, next: Node| {
            let changes = cell | node.local.stones(other) & !next.local.stones(other);
            let doubt = doubts.map_or(1, |doubts| doubts.1[cell.trailing_zeros() as usize]);
            children.push(Child { cell, changes, doubt, node: next, finding: Finding::default() });
        };
        let omitted = self.referee.each_move(arena, node, &before.shortages, self.path.len() - 1, add)?;
        // Most positions are won at once, and most often by the move that won in the last one like it.
        if let Some(index) = children.iter().position(|child| child.cell == killer) {
            children.swap(0, index);
        }
        for index in 0..children.len() {
            let child = &mut children[index];
            let next = &child.node;
            let key = next.local.key();
            let known = self.table.get(key ^ next.fingerprint, next.terms);
            let is_known = known.is_some_and(|finding| finding.winner().is_some());
            child.finding = self.repetition(key, next).filter(|_| !is_known).or(known).unwrap_or_else(|| {
                let space = arena.eye_space(&next.local);
                self.at_a_glance(next, &space).unwrap_or_else(|| {
                    let numbers = arena.first_numbers(&before, child.cell, &next.local, &space);
                    Finding { numbers, ..Finding::default() }
                })
            });
            if child.finding.number(node.local.mover) == 0 && directness(child) == (false, false, false, 0) {
                children.truncate(index + 1);
                break;
            }
        }
        Ok(omitted)
    }

    /// The prover's failure, if a position has come before in this line.
    #[inline]
    fn repetition(&self, key: u64, node: &Node) -> Option<Finding> {
        let key = on_path(key, node);
        let ply = self.path.iter().position(|&earlier| earlier == key).or((self.path.len() >= MAX_PLY).then_some(0))?;
        let failure = Finding::won_by(node.terms.prover.other(), self.arena.layout.all);
        Some(Finding { returns_to: Some(ply as u8), ..failure })
    }

    /// The cells on which a move could still help: those in the zone of every move that was itself outside its zone.
    #[inline]
    fn relevant_cells(&self, node: &Node, children: &[Child]) -> Cells {
        let idle = children.iter().filter(|child| self.is_idle(node, child));
        idle.fold(Cells::MAX, |cells, child| cells & child.finding.zone)
    }

    /// Whether a move fails, and changes nothing on which its failure rests.
    #[inline]
    fn is_idle(&self, node: &Node, child: &Child) -> bool {
        child.finding.number(node.local.mover.other()) == 0
            && child.changes & child.finding.zone == 0
            && self.referee.is_plain()
    }

    /// The result of a position in which the side to move wins by `child`.
    fn success(&self, node: &Node, child: &Child) -> Finding {
        let mut finding = child.finding;
        finding.best = (child.cell != 0).then(|| child.cell.trailing_zeros() as u8);
        finding.length = finding.length.saturating_add(1);
        finding.has_ko |= child.node.terms != node.terms;
        finding.zone = self.arena.zone_before_win(&node.local, child.cell, &child.node.local, finding.zone);
        if node.local.mover == Side::Owner {
            finding.uses_exit |=
                node.terms.are_exits_open && finding.zone & self.arena.exits & child.node.local.own != 0;
        }
        finding
    }

    /// The result of a position in which every move that matters has failed.
    fn failure(&self, node: &Node, children: &[Child], relevant: Cells, omitted: &Omitted) -> Finding {
        let mover = node.local.mover;
        let mut whole = Finding { has_ko: omitted.has_ko, ..Finding::won_by(mover.other(), 0) };
        for child in children.iter().filter(|child| is_relevant(child, relevant) || self.is_idle(node, child)) {
            let line = &child.finding;
            whole.zone |= line.zone;
            whole.length = whole.length.max(line.length.saturating_add(1));
            whole.has_ko |= line.has_ko || child.node.terms != node.terms;
            whole.uses_exit |= line.uses_exit;
            whole.returns_to = whole.returns_to.into_iter().chain(line.returns_to).min();
        }
        let zone = if children.is_empty() { node.local.live } else { whole.zone };
        whole.zone = self.arena.zone_before_loss(&node.local, omitted.illegal, zone);
        if mover == Side::Attacker && whole.zone & omitted.plain != 0 {
            whole.zone |= omitted.plain;
        }
        whole
    }
}

/// The move to read next.
struct Choice {
    index: usize,
    /// How far the mover's number for it may grow before another is read instead.
    patience: u32,
    /// The numbers of the position.
    numbers: [u32; 2],
}

/// There is no choice once every relevant move has failed.
#[inline]
fn choose(children: &[Child], relevant: Cells, mover: Side) -> Option<Choice> {
    let mut best = None;
    let mut least = u64::MAX;
    let mut next_best = u64::MAX;
    let mut sum = 0;
    let mut most = 0;
    let is_open = |child: &Child| is_relevant(child, relevant) && child.finding.number(mover) != NEVER;
    for (index, child) in children.iter().enumerate().filter(|(_, child)| is_open(child)) {
        let to_refute = u64::from(child.finding.number(mover.other()));
        sum += to_refute;
        most = most.max(to_refute);
        let to_win = u64::from(child.finding.number(mover)) * u64::from(child.doubt);
        next_best = next_best.min(to_win.max(least));
        if to_win < least {
            least = to_win;
            best = Some(index);
        }
    }
    let child = &children[best?];
    let mut numbers = [child.finding.number(mover); 2];
    // The refutations of different moves have much in common, so all but the hardest count for half.
    numbers[mover.other() as usize] = (most + (sum - most) / 2).min(u64::from(NEVER / 2)) as u32;
    // To go well past the next best move saves much going to and fro.
    let patience = next_best.saturating_add(next_best / 2) / u64::from(child.doubt);
    Some(Choice { index: best?, patience: (patience.min(u64::from(NEVER - 1)) + 1) as u32, numbers })
}

fn is_relevant(child: &Child, relevant: Cells) -> bool {
    relevant == Cells::MAX || child.cell & relevant != 0
}

/// Orders winning moves: one that rests on less comes first, and then one that ends sooner.
fn directness(child: &Child) -> (bool, bool, bool, u8) {
    let finding = &child.finding;
    (finding.uses_exit, finding.returns_to.is_some(), finding.has_ko, finding.length)
}

/// The key by which a position is seen to come round again. It leaves out what only grows, such as a count of turns.
fn on_path(key: u64, node: &Node) -> u64 {
    (key ^ node.board_hash).wrapping_add(u64::from(node.terms.threats.cast_unsigned()))
}

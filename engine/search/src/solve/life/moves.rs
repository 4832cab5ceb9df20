//! The moves of a position, each with the position that it leads to. Ordinary Go is played in the arena itself, and
//! any other variant through its own rules.

use ponnuki_rules::{Fault, Game, GoGame, Move, Point};

use super::arena::{Arena, Local, Shortages, Side};
use super::cells::{Cells, each};
use super::table::Terms;
use crate::solve::stack::{Stack, Step};

/// A position, with all else that its result depends on.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) local: Local,
    pub(super) terms: Terms,
    /// Under a variant's own rules, a hash of the whole game, and one of the whole board.
    pub(super) fingerprint: u64,
    pub(super) board_hash: u64,
    /// The winner, if those rules have ended the game.
    pub(super) winner: Option<Side>,
}

impl Node {
    fn has_threat(&self) -> bool {
        self.terms.threats.signum() == self.own_threat()
    }

    fn own_threat(&self) -> i8 {
        if self.local.mover == Side::Attacker { 1 } else { -1 }
    }

    fn terms_after_threat(&self) -> Terms {
        Terms { threats: self.terms.threats - self.own_threat(), ..self.terms }
    }
}

/// The moves that were left out of a list.
#[derive(Default)]
pub(super) struct Omitted {
    pub(super) illegal: Cells,
    /// Whether one was a ko, for which the side had no threat.
    pub(super) has_ko: bool,
    /// The plain liberties, of which one for each chain stands for all.
    pub(super) plain: Cells,
}

/// Plays moves.
pub(super) struct Referee {
    /// The games along the line being read, unless the rules are ordinary.
    games: Option<Stack>,
}

impl Referee {
    pub(super) fn new(game: &GoGame) -> Self {
        let is_plain = game.rules().is_ordinary() && !game.rules().options().suicide;
        Self { games: (!is_plain).then(Stack::default) }
    }

    /// Whether nothing but the stones in the arena bears on the fight.
    pub(super) fn is_plain(&self) -> bool {
        self.games.is_none()
    }

    /// Begins a line at `game`.
    pub(super) fn start(&mut self, arena: &Arena, game: &GoGame, terms: Terms) -> Node {
        if let Some(games) = &mut self.games {
            games.start(game);
        }
        let node = node(arena, game, terms);
        if self.is_plain() { Node { fingerprint: 0, board_hash: 0, ..node } } else { node }
    }

    /// Visits each move from `node` at `ply` that could matter, as its cell or as no cell for a move elsewhere.
    #[inline]
    pub(super) fn each_move(
        &mut self,
        arena: &Arena,
        node: &Node,
        shortages: &Shortages,
        ply: usize,
        mut visit: impl FnMut(Cells, Node),
    ) -> Result<Omitted, Fault> {
        let local = &node.local;
        let mut omitted = Omitted::default();
        if let Some(games) = &mut self.games {
            let mut cells = arena.layout.all & !local.own & !local.enemy;
            // The rules give a stone on the rim liberties outside. Its cell stands for the move that fills one.
            if local.mover == Side::Attacker {
                cells |= arena.rim & local.own;
            }
            for cell in each(cells) {
                let (step, terms) = play(games, arena, node, ply, cell)?;
                omitted.has_ko |= step == Step::Repeats;
                if step == Step::Made {
                    visit(cell, self::node(arena, games.at(ply + 1), terms));
                }
            }
        } else {
            let (plain, samples) = arena.plain_liberties(local);
            omitted.plain = plain;
            let cells = match local.mover {
                Side::Attacker => local.empty() & !plain | samples,
                // A stone on an exit that touches no other would be safe for nothing.
                Side::Owner => local.empty() & !plain & (!arena.exits | arena.layout.beside(local.enemy | local.own)),
            };
            let havens = arena.havens(node.terms.are_exits_open);
            for cell in each(cells) {
                let is_barred = cell == local.ko && !node.has_threat();
                omitted.has_ko |= is_barred;
                let terms = if cell == local.ko { node.terms_after_threat() } else { node.terms };
                match arena.play(local, shortages, havens, cell).filter(|_| !is_barred) {
                    Some(local) => visit(cell, Node { local, terms, ..*node }),
                    None => omitted.illegal |= cell,
                }
            }
        }
        // The prover gains nothing by waiting, unless it is barred from a ko.
        if local.mover != node.terms.prover || omitted.has_ko {
            match &mut self.games {
                Some(games) => {
                    games.play_elsewhere(ply);
                    visit(0, self::node(arena, games.at(ply + 1), node.terms));
                }
                None => visit(0, Node { local: local.after_pass(), ..*node }),
            }
        }
        Ok(omitted)
    }

    /// Goes down one of the moves that [`Self::each_move`] gave.
    pub(super) fn enter(&mut self, arena: &Arena, node: &Node, ply: usize, cell: Cells) -> Result<(), Fault> {
        match &mut self.games {
            Some(games) if cell == 0 => games.play_elsewhere(ply),
            Some(games) => _ = play(games, arena, node, ply, cell)?,
            None => {}
        }
        Ok(())
    }
}

/// Plays a stone through the rules, and spends a ko threat on it if need be.
fn play(games: &mut Stack, arena: &Arena, node: &Node, ply: usize, cell: Cells) -> Result<(Step, Terms), Fault> {
    let mut point = arena.layout.point(cell);
    if let Some(stone) = point.filter(|_| cell & node.local.own != 0) {
        let is_outside = |&liberty: &Point| arena.layout.cells(|at| at == liberty) == 0;
        point = games.at(ply).board().adjacent_empties(stone).find(is_outside);
    }
    let Some(played) = point.map(Move::Place) else { return Ok((Step::Illegal, node.terms)) };
    Ok(match games.play(ply, played)? {
        // A longer cycle is the search's to judge: a refusal would hold for this line alone, and be remembered for all.
        Step::Repeats if games.at(ply).position().ko() != point => (games.retake(ply, played)?, node.terms),
        Step::Repeats if node.has_threat() => (games.retake(ply, played)?, node.terms_after_threat()),
        step => (step, node.terms),
    })
}

fn node(arena: &Arena, game: &GoGame, terms: Terms) -> Node {
    let outcome = game.phase().outcome().and_then(|outcome| outcome.winner);
    let winner = outcome.map_or(terms.prover.other(), |colour| arena.side(colour));
    Node {
        local: arena.local(game),
        terms,
        fingerprint: game.position().fingerprint(),
        board_hash: game.board().hash(),
        winner: (!game.phase().is_play()).then_some(winner),
    }
}

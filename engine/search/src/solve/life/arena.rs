//! An area as a board of its own, on which a position is three sets of cells and a move is a few operations on them.
//!
//! A move makes a new [`Local`] and leaves the old one as it was, so there is nothing to unmake.

use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Point, PointSet};

use super::area::Area;
use super::cells::{Cells, Layout, Tally, each, has_several};
use crate::solve::group::is_on_edge;

/// The two sides of a fight for life. They index pairs of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Attacker,
    Owner,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::Owner { Self::Attacker } else { Self::Owner }
    }
}

/// What must live.
pub(super) struct Stake {
    /// The point that was asked about. Only its chain can be saved by joining safe stones.
    pub(super) target: Cells,
    /// Where its stones stood when the question was put. It lives when any stone on these does.
    pub(super) ground: Cells,
    /// It is lost when the owner has fewer stones than this left on them.
    pub(super) least: u32,
}

/// What stays the same throughout a fight.
pub(super) struct Arena {
    pub(super) layout: Layout,
    pub(super) owner: Colour,
    pub(super) stakes: Vec<Stake>,
    /// The cells next to a safe attacking stone or to an empty point outside. An attacking stone on one is safe.
    pub(super) by_wall: Cells,
    /// The cells next to a safe stone of the owner's.
    pub(super) by_friend: Cells,
    /// The cells next to an empty point outside.
    pub(super) rim: Cells,
    pub(super) exits: Cells,
    pub(super) edge: Cells,
    /// How many safe attacking stones are diagonally next to each cell. The edge counts as one.
    pub(super) wall_diagonals: Tally,
}

/// A position in an arena.
#[derive(Clone, Copy)]
pub(super) struct Local {
    /// The cells that still matter: all but safe attacking stones, and what those have cut off from the group.
    pub(super) live: Cells,
    /// The owner's stones on those cells.
    pub(super) own: Cells,
    /// The attacker's stones on those cells, all of which might be captured.
    pub(super) enemy: Cells,
    /// The cell on which the side to move is barred from retaking a ko.
    pub(super) ko: Cells,
    pub(super) mover: Side,
}

impl Local {
    pub(super) fn empty(&self) -> Cells {
        self.live & !self.own & !self.enemy
    }

    pub(super) fn stones(&self, side: Side) -> Cells {
        if side == Side::Owner { self.own } else { self.enemy }
    }

    pub(super) fn after_pass(&self) -> Self {
        Self { ko: 0, mover: self.mover.other(), ..*self }
    }

    pub(super) fn key(&self) -> u64 {
        let fold = |left: u64, right: u64| {
            let product = u128::from(left) * u128::from(right);
            product as u64 ^ (product >> 64) as u64
        };
        let start = fold(u64::from(self.ko.trailing_zeros()) * 2 + self.mover as u64, 0xd6e8_feb8_6659_fd93);
        [self.live, self.own, self.enemy].into_iter().fold(start, |key, cells| {
            let low = fold(key ^ cells as u64 ^ 0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9);
            fold(low ^ (cells >> 64) as u64, 0x94d0_49bb_1331_11eb)
        })
    }
}

/// The chains of a position that are short of liberties, worked out once for all of its moves.
#[derive(Default)]
pub(super) struct Shortages {
    /// The stones, of either side, that have one liberty.
    pub(super) one: Cells,
    /// Those that have two.
    pub(super) two: Cells,
}

impl Arena {
    /// `stakes` has each target, with the stones that belong with it. Up to two thirds of those may be given up.
    pub(super) fn new(board: &Board, owner: Colour, area: &Area, stakes: &[(Point, PointSet)]) -> Option<Self> {
        let topology = board.topology();
        let layout = Layout::new(topology, &area.points)?;
        let beyond = |point| topology.neighbours(point).iter().copied().filter(|&next| !area.points.contains(next));
        let walls_across = |point| {
            let is_wall = |&next: &Point| !area.points.contains(next) && board.stone(next) == Some(owner.opponent());
            topology.diagonals(point).filter(is_wall).count() + usize::from(is_on_edge(board, point))
        };
        let stake = |(target, stones): &(Point, PointSet)| {
            let target = layout.cells(|point| point == *target);
            let ground = layout.cells(|point| stones.contains(point));
            Stake { target, ground, least: stones.len().div_ceil(3) as u32 }
        };
        Some(Self {
            owner,
            stakes: stakes.iter().map(stake).collect(),
            by_wall: layout.cells(|point| beyond(point).any(|next| board.stone(next) != Some(owner))),
            by_friend: layout.cells(|point| beyond(point).any(|next| board.stone(next) == Some(owner))),
            rim: layout.cells(|point| beyond(point).any(|next| board.stone(next).is_none())),
            exits: layout.cells(|point| area.exits.contains(point)),
            edge: layout.cells(|point| is_on_edge(board, point)),
            wall_diagonals: Tally {
                once: layout.cells(|point| walls_across(point) >= 1),
                twice: layout.cells(|point| walls_across(point) >= 2),
                thrice: 0,
            },
            layout,
        })
    }

    pub(super) fn side(&self, colour: Colour) -> Side {
        if colour == self.owner { Side::Owner } else { Side::Attacker }
    }

    /// The part of a game that lies in the arena.
    pub(super) fn local(&self, game: &GoGame) -> Local {
        let stones = |colour| self.layout.cells(|point| game.board().stone(point) == Some(colour));
        let ko = game.position().ko().filter(|&ko| game.check(Move::Place(ko)).is_err());
        let ko = ko.map_or(0, |ko| self.layout.cells(|point| point == ko));
        let local = Local {
            live: self.layout.all,
            own: stones(self.owner),
            enemy: stones(self.owner.opponent()),
            ko,
            mover: self.side(game.to_move()),
        };
        self.sealed(local, self.layout.flood(self.by_wall, local.enemy))
    }

    /// The owner's stones that stand where the stakes are.
    #[inline]
    pub(super) fn body(&self, local: &Local) -> Cells {
        local.own & self.stakes.iter().fold(0, |cells, stake| cells | stake.ground)
    }

    /// A position in which the attacking stones `safe` have joined the wall.
    fn sealed(&self, local: Local, safe: Cells) -> Local {
        let live = self.layout.flood(self.body(&local), local.live & !safe);
        Local { live, own: local.own & live, enemy: local.enemy & live, ko: local.ko & live, ..local }
    }

    /// The cells of a position on which an attacking stone is safe, and which can therefore never be eyes.
    #[inline]
    pub(super) fn by_wall(&self, local: &Local) -> Cells {
        self.by_wall | self.layout.beside(self.layout.all & !local.live)
    }

    /// The cells on which a stone of the owner's cannot be captured.
    #[inline]
    pub(super) fn havens(&self, are_exits_open: bool) -> Cells {
        if are_exits_open { self.by_friend | self.exits } else { self.by_friend }
    }

    pub(super) fn shortages(&self, local: &Local, havens: Cells) -> Shortages {
        let mut shortages = Shortages::default();
        let own = self.layout.parts(local.own, local.own).filter(|chain| chain & havens == 0);
        for chain in own.chain(self.layout.parts(local.enemy, local.enemy)) {
            match (self.layout.beside(chain) & local.empty()).count_ones() {
                0 | 1 => shortages.one |= chain,
                2 => shortages.two |= chain,
                _ => {}
            }
        }
        shortages
    }

    /// The position after a stone on the empty `cell`, unless that is suicide. A ko is for the caller to respect.
    #[inline]
    pub(super) fn play(&self, local: &Local, shortages: &Shortages, havens: Cells, cell: Cells) -> Option<Local> {
        let mover = local.mover;
        let around = self.layout.beside(cell);
        let victims = shortages.one & local.stones(mover.other());
        let taken = if around & victims == 0 { 0 } else { self.layout.flood(around, victims) };
        let mut next = local.after_pass();
        if mover == Side::Owner {
            next.own |= cell;
            next.enemy &= !taken;
        } else {
            next.enemy |= cell;
            next.own &= !taken;
            if cell & self.by_wall(local) != 0 {
                return Some(self.sealed(next, self.layout.flood(cell, next.enemy)));
            }
        }
        let has_liberty = around & local.empty() != 0
            || around & local.stones(mover) & !shortages.one != 0
            || mover == Side::Owner && cell & havens != 0;
        if !has_liberty && !has_several(taken) && around & local.stones(mover) == 0 {
            next.ko = taken;
        }
        (has_liberty || taken != 0).then_some(next)
    }

    /// The empty cells that lie between the wall and a single chain of the owner's, and touch nothing else. Also gives
    /// one of them for each chain, as it makes no difference which is filled.
    pub(super) fn plain_liberties(&self, local: &Local) -> (Cells, Cells) {
        let others = self.layout.beside(local.live & !local.own) | self.exits | self.by_friend;
        let mut left = local.empty() & self.by_wall(local) & !others & !local.ko;
        let mut plain = 0;
        let mut samples = 0;
        for chain in self.layout.parts(self.layout.beside(left), local.own) {
            let of_chain = left & self.layout.beside(chain) & !self.layout.beside(local.own & !chain);
            left &= !of_chain;
            plain |= of_chain;
            samples |= each(of_chain).next().unwrap_or(0);
        }
        (plain, samples)
    }
}

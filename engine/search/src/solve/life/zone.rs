//! Relevance zones, after Chung-Chin Shih and others, "A novel approach to solving goal-achieving problems for board
//! games" (arXiv 2112.02563).
//!
//! A proof comes with a zone: it stands however many of the loser's stones are added outside. So once one move outside
//! a zone has been refuted, so have all the others.

use super::arena::{Arena, Local, Side};
use super::cells::{Cells, first};

impl Arena {
    /// The zone of a position that the side to move wins with `cell`, from that of the position `after` it.
    pub(super) fn zone_before_win(&self, local: &Local, cell: Cells, after: &Local, zone: Cells) -> Cells {
        let winner = local.mover;
        // The stones that it captures must have no way to gain a liberty.
        let taken = local.stones(winner.other()) & !after.stones(winner.other());
        let zone = zone | cell | taken | self.layout.beside(taken | cell) & local.stones(winner);
        self.with_liberties(local, winner, self.with_liberties(after, winner, zone, 0), 0)
    }

    /// The zone of a position in which every move fails, from those of the moves. The side to move may not play on
    /// `illegal`, and that must stay so.
    pub(super) fn zone_before_loss(&self, local: &Local, illegal: Cells, mut zone: Cells) -> Cells {
        let winner = local.mover.other();
        loop {
            let smothered = self.layout.flood(zone & illegal, illegal | local.stones(local.mover));
            let around = self.layout.beside(smothered) & local.stones(winner);
            let wider = self.with_liberties(local, winner, zone | smothered | around, illegal);
            if wider == zone {
                return zone;
            }
            zone = wider;
        }
    }

    /// Widens a zone so that it has the whole of each of the winner's chains that it touches, and a liberty to keep that
    /// chain on the board. A chain with a liberty that the loser cannot fill needs another to keep that so.
    fn with_liberties(&self, local: &Local, winner: Side, mut zone: Cells, illegal: Cells) -> Cells {
        for chain in self.layout.parts(zone, local.stones(winner)) {
            zone |= chain;
            let liberties = self.layout.beside(chain) & local.empty();
            let needed = if liberties & illegal == 0 { 1 } else { 2 };
            let is_safe = winner == Side::Owner && chain & self.by_friend != 0;
            while !is_safe && (liberties & zone).count_ones() < needed && liberties & !zone != 0 {
                zone |= first(liberties & !zone);
            }
        }
        zone
    }
}

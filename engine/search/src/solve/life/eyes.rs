//! What a position shows without reading: two eyes, no room for two, or a way out.

use super::arena::{Arena, Local, Side, Stake};
use super::cells::{Cells, Tally, each, first, has_several};

/// How a group stands at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glance {
    /// It has been captured or has no room for two eyes, and that rests on these cells alone.
    Dead(Cells),
    /// It has two eyes or has joined safe stones, and that rests on these cells alone.
    Alive(Cells),
    /// It gets out of the area, by these cells.
    Out(Cells),
    Unsettled,
}

/// The cells where eyes might be.
pub(super) struct EyeSpace {
    /// Those that are free of the owner's stones, do not touch the wall, and are not made false by it.
    pub(super) room: Cells,
    /// Those in spaces that the owner's stones enclose, be they real eyes or false.
    pub(super) enclosed: Cells,
}

impl Arena {
    #[inline]
    pub(super) fn eye_space(&self, local: &Local) -> EyeSpace {
        let space = local.live & !local.own;
        let by_wall = self.by_wall(local);
        // Several attacking stones are more than an eye when they are captured, and may hold a seki.
        let lumps = local.enemy & self.layout.beside(local.enemy);
        EyeSpace {
            room: space & !by_wall & !self.falsified(local) | lumps,
            enclosed: space & !self.layout.flood(by_wall, space),
        }
    }

    /// Each space beside the group that its own stones enclose, and whether it is a real eye. For this, attacking stones
    /// hold a corner whether or not they have joined the wall, unless they are themselves in such a space.
    pub(super) fn eyes(&self, local: &Local) -> Vec<(Cells, bool)> {
        let layout = &self.layout;
        let enclosed = self.eye_space(local).enclosed;
        let corners = layout.all & !local.live | local.enemy & !enclosed;
        let real =
            !layout.diagonals.tally(corners, self.wall_diagonals).twice | self.unconditional_life(local, enclosed);
        let linked = layout.flood(self.body(local), local.own | enclosed);
        layout.parts(linked, enclosed).map(|space| (space, space & real != 0)).collect()
    }

    /// The cells at which the wall holds enough diagonals to make an eye false.
    #[inline]
    fn falsified(&self, local: &Local) -> Cells {
        self.layout.diagonals.tally(self.layout.all & !local.live, self.wall_diagonals).twice
    }

    /// Every stake must live. Unless `trusts_shape`, one is dead only when it has been captured.
    #[inline]
    pub(super) fn glance(&self, local: &Local, space: &EyeSpace, are_exits_open: bool, trusts_shape: bool) -> Glance {
        let home = if self.by_friend == 0 { 0 } else { self.layout.flood(self.by_friend, local.own) };
        let alive = self.unconditional_life(local, space.enclosed);
        let exits = if are_exits_open { self.exits & local.live } else { 0 };
        let mut whole = Glance::Alive(0);
        for stake in &self.stakes {
            let body = local.own & stake.ground & !home;
            // Stones that have joined safe ones are not lost, and the target may yet follow them.
            let may_follow = home & stake.ground != 0 && local.own & stake.target != 0;
            let glance = if home & stake.target != 0 {
                Glance::Alive(self.layout.flood(stake.target, home))
            } else if body.count_ones() < stake.least && !may_follow {
                Glance::Dead(stake.ground & local.empty())
            } else if body & alive != 0 {
                Glance::Alive(alive)
            } else if let Some(way) = self.way_out(local, body, exits) {
                Glance::Out(way)
            } else if trusts_shape
                && let Some(shape) = self.one_eye_at_most(local, stake, space.room)
                && self.is_held(local, body, exits)
            {
                Glance::Dead(shape | self.approaches(local, exits))
            } else {
                Glance::Unsettled
            };
            whole = match (whole, glance) {
                (_, Glance::Dead(_)) => return glance,
                (Glance::Alive(one), Glance::Alive(other)) => Glance::Alive(one | other),
                (Glance::Alive(one) | Glance::Out(one), Glance::Alive(other) | Glance::Out(other)) => {
                    Glance::Out(one | other)
                }
                _ => Glance::Unsettled,
            };
        }
        whole
    }

    /// The owner's stones that cannot be captured even if it passes for ever, with their eyes. This is David Benson's
    /// test: strike out each chain with fewer than two eyes, and each eye that such a chain borders, until none is left.
    #[inline]
    fn unconditional_life(&self, local: &Local, enclosed: Cells) -> Cells {
        let layout = &self.layout;
        let unreached = enclosed & local.empty() & !layout.beside(local.own);
        let mut eyes = if unreached == 0 { enclosed } else { enclosed & !layout.flood(unreached, enclosed) };
        while has_several(eyes) && layout.flood(first(eyes), eyes) != eyes {
            let mut safe = 0;
            let mut unsafe_stones = 0;
            for chain in layout.parts(layout.beside(eyes), local.own) {
                let around = layout.beside(chain);
                let serving = eyes & !layout.flood(local.empty() & !around, eyes);
                if layout.parts(around, serving).nth(1).is_some() {
                    safe |= chain;
                } else {
                    unsafe_stones |= chain;
                }
            }
            if unsafe_stones == 0 {
                return safe | eyes;
            }
            eyes &= !layout.flood(layout.beside(unsafe_stones), eyes);
        }
        0
    }

    /// The chain and the exit by which the group has left the area, or leaves it with its next move.
    #[inline]
    fn way_out(&self, local: &Local, body: Cells, exits: Cells) -> Option<Cells> {
        if exits == 0 {
            return None;
        }
        let chains = self.layout.flood(body, local.own);
        let steps = if local.mover == Side::Owner { self.layout.beside(chains) & local.empty() } else { 0 };
        let exit = first((chains | steps) & exits);
        (exit != 0).then(|| exit | self.layout.flood(exit | self.layout.beside(exit), chains))
    }

    /// Whether the room is one eye at most: two cells side by side, or a shape whose centre the attacker has or takes.
    /// If so, gives the cells on which that rests.
    #[inline]
    fn one_eye_at_most(&self, local: &Local, stake: &Stake, room: Cells) -> Option<Cells> {
        let layout = &self.layout;
        let reach =
            if self.stakes.len() == 1 { local.live } else { layout.flood(stake.ground & local.own, local.live) };
        let mut room = room & reach;
        if room.count_ones() > 5 || reach & self.by_friend != 0 && local.own & stake.target != 0 {
            return None;
        }
        // Stones that are given up can leave room for an eye beneath them, unless the wall will touch them by then.
        let by_wall = self.by_wall(local);
        let filled = reach & local.own & !by_wall & !self.falsified(local);
        room |= filled & !layout.flood(stake.target, local.own) & !layout.beside(by_wall & local.empty());

        let centres =
            each(room).filter(|&centre| room & !centre & !layout.beside(centre) == 0).fold(0, |all, it| all | it);
        if room == 0 || centres != 0 && (room.count_ones() <= 2 || centres & local.enemy != 0) {
            return Some(if room.count_ones() <= 2 { filled } else { filled | centres });
        }
        let liberty = first(layout.beside(centres) & local.empty());
        let can_take = local.mover == Side::Attacker && centres & local.empty() & !local.ko != 0 && liberty != 0;
        (can_take && self.threats_to_leave(local, stake.ground & local.own, self.exits) == 0)
            .then_some(filled | centres | liberty)
    }

    /// The cells on which a stone of the owner's could bring it nearer to getting out.
    #[inline]
    fn approaches(&self, local: &Local, exits: Cells) -> Cells {
        let near = self.layout.lines.tally(exits, Tally::default());
        local.live & (exits | near.once | self.layout.beside(near.twice))
    }

    /// Whether the attacker has time to answer each push towards an exit.
    #[inline]
    fn is_held(&self, local: &Local, body: Cells, exits: Cells) -> bool {
        exits & local.own == 0
            && self.threats_to_leave(local, body, exits).count_ones() <= u32::from(local.mover == Side::Attacker)
    }

    /// The exits next to the group, and the cells next to it from which it would reach two.
    #[inline]
    pub(super) fn threats_to_leave(&self, local: &Local, body: Cells, exits: Cells) -> Cells {
        let layout = &self.layout;
        let exits = exits & local.empty();
        if exits == 0 {
            return 0;
        }
        let chains = layout.flood(body, local.own);
        let linked = layout.flood(chains | layout.beside(layout.beside(chains)), local.own);
        layout.beside(linked) & local.live & !local.own & (exits | layout.lines.tally(exits, Tally::default()).twice)
    }
}

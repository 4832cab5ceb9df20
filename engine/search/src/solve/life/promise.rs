//! How promising a move looks before it is read. This only orders the search, and never decides a result.
//!
//! The weights were fitted by logistic regression to positions that the search had solved, a quick win counting for
//! more than a slow one.

use super::arena::{Arena, Local, Shortages};
use super::cells::{Cells, Tally, first};
use super::eyes::EyeSpace;

/// A position, with what is worked out once for all of its moves.
pub(super) struct Before<'a> {
    local: &'a Local,
    pub(super) shortages: Shortages,
    room: Cells,
}

impl<'a> Before<'a> {
    pub(super) fn new(arena: &Arena, local: &'a Local, are_exits_open: bool) -> Self {
        let shortages = arena.shortages(local, arena.havens(are_exits_open));
        Self { local, shortages, room: arena.eye_space(local).room }
    }
}

impl Arena {
    /// The proof numbers with which a move starts: a stone on `cell`, or with no cell a pass.
    #[inline]
    pub(super) fn first_numbers(&self, before: &Before, cell: Cells, after: &Local, space: &EyeSpace) -> [u32; 2] {
        let [to_win, to_refute] = self.odds_against(before, cell, after, space);
        let number = |log_odds: f32| (4.0 * log_odds.exp()).min(1e6) as u32 + 4;
        let mut numbers = [0; 2];
        // Doubts about a move are softened, so that a tesuji that looks bad is still tried in time.
        numbers[before.local.mover as usize] = number(0.7 * to_win);
        numbers[before.local.mover.other() as usize] = number(to_refute);
        numbers
    }

    /// The logarithms of the odds against a move's being soon shown to win, and against its being soon refuted.
    #[inline]
    pub(super) fn odds_against(&self, before: &Before, cell: Cells, after: &Local, space: &EyeSpace) -> [f32; 2] {
        let layout = &self.layout;
        let count = |cells: Cells, most: u32| cells.count_ones().min(most) as f32;
        let any = |cells: Cells| f32::from(u8::from(cells != 0));
        let local = before.local;
        let mover = local.mover;
        let around = layout.beside(cell);
        let chain = layout.flood(cell, after.stones(mover));
        let liberties = if chain == 0 { 4 } else { (layout.beside(chain) & after.empty()).count_ones() };
        let is = |test: bool| f32::from(u8::from(test));
        // `clear` is room with no enemy stone in the way, `sheltered` what the wall cannot touch with one move, and
        // `firm` what it cannot make false with one.
        let gaps = layout.lines.tally(after.live & !after.own, Tally::default());
        let by_enemy = layout.beside(after.enemy);
        let spoilt = layout.diagonals.tally(after.enemy | layout.all & !after.live, self.wall_diagonals);
        let clear = space.room & after.empty() & !by_enemy & !spoilt.twice;
        let frontier = after.empty() & self.by_wall(after);
        let sheltered = clear & !layout.beside(frontier);
        let firm = sheltered & !(spoilt.once & layout.diagonals.tally(frontier, Tally::default()).once);
        let eyes = space.enclosed & space.room;
        let theirs = local.stones(mover.other());
        let ours = local.stones(mover);
        let left_in_atari = before.shortages.one & ours & after.stones(mover) & !chain;
        let left_to_take = before.shortages.one & theirs & after.stones(mover.other());
        let corners = layout.diagonals.tally(cell, Tally::default()).once;
        let is_split = layout.flood(first(space.room), space.room) != space.room;
        let ways_out = self.threats_to_leave(after, after.own, self.exits);
        let joins = layout.parts(around, local.own).nth(1).is_some();

        // Each feature has two weights for a move of the attacker's, and then two for one of the owner's.
        let mut sums = [0.0; 4];
        let mut weigh = |feature: f32, weights: [f32; 4]| {
            sums = std::array::from_fn(|index| sums[index] + feature * weights[index]);
        };
        weigh(1.0, [-1.12, 0.33, 2.93, -1.75]);
        // The room that is left for eyes, and how near they are to being made.
        weigh(count(space.room, 12), [0.38, -0.09, 0.10, 0.22]);
        weigh(count(space.room, 5), [0.09, 0.12, 0.04, 0.14]);
        weigh(count(clear & !gaps.once, 2), [0.83, -1.23, -0.83, 0.20]);
        weigh(count(clear & gaps.once & !gaps.twice, 4), [-0.03, -0.38, -0.07, -0.25]);
        weigh(count(clear & gaps.twice, 6), [-0.10, 0.23, 0.34, -0.21]);
        weigh(count(sheltered, 6), [-0.12, 0.48, 0.40, -0.05]);
        weigh(count(firm, 4), [0.39, -0.65, -0.85, 0.38]);
        weigh(count(eyes, 6), [0.46, -0.30, -0.44, 0.48]);
        weigh(any(eyes), [-1.46, 0.38, 0.20, -1.05]);
        weigh(is(is_split), [0.40, -0.61, -0.99, -0.09]);
        // Stones, liberties and ways out.
        weigh(count(after.enemy, 6), [-0.66, 0.58, 0.34, -0.43]);
        weigh(count(layout.beside(after.own) & after.empty(), 8), [0.30, 0.16, -0.09, 0.39]);
        weigh(any(ways_out), [0.08, -1.17, -1.02, 0.39]);
        // What the move does to chains.
        weigh(is(cell == 0), [-0.01, 0.15, 1.03, -0.83]);
        weigh(count(theirs & !after.stones(mover.other()), 4), [-0.35, 0.58, -0.32, 0.41]);
        weigh(any(after.ko), [-1.53, 1.46, -1.00, 0.45]);
        weigh(is(liberties == 1), [0.77, -1.03, -0.14, 0.22]);
        weigh(is(liberties == 1) * count(chain, 4), [0.56, -0.18, 0.90, -0.56]);
        weigh(is(liberties == 2), [0.56, -0.34, 0.31, -0.25]);
        weigh(any(around & theirs & before.shortages.two), [-0.53, 0.66, -0.88, 0.67]);
        weigh(any(around & ours & before.shortages.one), [0.29, -0.26, -0.10, 0.10]);
        weigh(any(left_in_atari), [1.07, -0.95, 0.61, 0.11]);
        weigh(count(left_in_atari, 5), [0.28, -0.28, 0.33, -0.48]);
        weigh(count(left_to_take, 4), [-0.25, 0.33, -0.71, 0.39]);
        // Where it stands.
        weigh(any(cell & before.room), [-0.08, -0.14, 0.16, -0.01]);
        weigh(count(around & before.room & local.empty(), 4), [0.00, 0.11, 0.19, 0.15]);
        weigh(count(around & local.empty(), 4), [-0.01, 0.05, 0.32, -0.38]);
        weigh(count(around & local.own, 4), [-0.04, -0.08, 0.12, -0.17]);
        weigh(count(around & local.enemy, 4), [-0.11, 0.16, 0.17, -0.08]);
        weigh(any(cell & self.edge), [-0.06, 0.17, 0.40, -0.19]);
        weigh(any(cell & self.by_wall), [0.03, 0.01, 0.30, -0.11]);
        weigh(is(joins), [0.01, 0.20, 0.22, 0.05]);
        weigh(count(corners & space.room, 4), [0.07, 0.17, -0.10, -0.04]);
        [sums[2 * mover as usize], sums[2 * mover as usize + 1]]
    }
}

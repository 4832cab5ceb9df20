//! A fast model of one family of games, with a bit for each point.
//!
//! It has a small grid, simple ko, no suicide, and an end after two passes or a fixed number of turns, when the side
//! with more stones wins. [`ModelGame`](super::probe::ModelGame) says whether a real game is of this family.

use std::iter::from_fn;

/// A set of points, with bit `n` for the point numbered `n`. As a move, one point, or none for a pass.
pub type Bits = u64;

pub(super) const PASS: Bits = 0;

/// Each point of a set.
#[inline]
pub(super) fn each(mut set: Bits) -> impl Iterator<Item = Bits> {
    from_fn(move || {
        let first = set & set.wrapping_neg();
        set ^= first;
        (first != 0).then_some(first)
    })
}

/// The shape of the board.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub(super) width: usize,
    pub(super) height: usize,
    all: Bits,
    not_left: Bits,
    not_right: Bits,
}

/// A position, as the side to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) own: Bits,
    pub(super) other: Bits,
    /// The point where a ko may not be retaken, if any.
    pub(super) ko: Bits,
    /// What komi adds to the mover's lead, in half points.
    pub(super) bonus: i16,
    /// None are left once the game is over.
    pub(super) turns_left: u8,
    /// Whether the previous turn was a pass.
    pub(super) after_pass: bool,
    pub(super) is_black: bool,
}

impl State {
    /// The mover's lead, in half points.
    #[inline]
    pub(super) fn lead(&self) -> i32 {
        2 * (self.own.count_ones() as i32 - self.other.count_ones() as i32) + i32::from(self.bonus)
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.turns_left == 0
    }
}

impl Grid {
    /// A grid of this size, if its points fit in [`Bits`].
    pub(super) fn new(width: usize, height: usize) -> Option<Self> {
        let spare = (Bits::BITS as usize).checked_sub(width * height)?;
        let all = Bits::MAX >> spare;
        let left = (0..height).map(|row| 1 << (row * width)).sum::<Bits>();
        Some(Self { width, height, all, not_left: all & !left, not_right: all & !(left << (width - 1)) })
    }

    /// The neighbours of the points of `set`.
    #[inline]
    pub(super) fn around(&self, set: Bits) -> Bits {
        (set << 1 & self.not_left) | (set >> 1 & self.not_right) | (set << self.width & self.all) | set >> self.width
    }

    #[inline]
    pub(super) fn empty(&self, state: &State) -> Bits {
        self.all & !(state.own | state.other)
    }

    /// The chains of `stones` that hold a point of `seeds`.
    #[inline]
    pub(super) fn chains_at(&self, seeds: Bits, stones: Bits) -> Bits {
        let mut found = seeds & stones;
        loop {
            let grown = found | (self.around(found) & stones);
            if grown == found {
                return found;
            }
            found = grown;
        }
    }

    /// The empty points that are not barred by ko, and then the pass. Some may be suicide.
    #[inline]
    pub(super) fn candidates(&self, state: &State) -> impl Iterator<Item = Bits> + use<> {
        each(self.empty(state) & !state.ko).chain([PASS])
    }

    /// The position after one of the [`Self::candidates`] of an unfinished game, unless it is suicide.
    #[inline]
    pub(super) fn play(&self, state: &State, played: Bits) -> Option<State> {
        let own = state.own | played;
        let empty = self.empty(state) & !played;
        let near = self.around(played);
        let breathing = self.around(empty);
        let captured = match near & state.other & !breathing {
            0 => 0,
            doubtful => self.chains_at(doubtful, state.other & !self.chains_at(breathing, state.other)),
        };
        if played != PASS && captured | (near & empty) == 0 && self.chains_at(played, own) & breathing == 0 {
            return None;
        }
        let is_ko = captured.is_power_of_two() && near & (own | empty) == 0;
        Some(State {
            own: state.other & !captured,
            other: own,
            ko: if is_ko { captured } else { 0 },
            bonus: -state.bonus,
            turns_left: if played == PASS && state.after_pass { 0 } else { state.turns_left - 1 },
            after_pass: played == PASS,
            is_black: !state.is_black,
        })
    }

    /// Each legal move, with the position after it.
    #[inline]
    pub fn successors(&self, state: &State) -> impl Iterator<Item = (Bits, State)> {
        self.candidates(state).filter_map(|played| Some((played, self.play(state, played)?)))
    }

    /// For each way to turn or flip the board onto itself, where each point goes. The first moves nothing.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let Self { width, height, .. } = *self;
        let image = |way: usize, point: usize| {
            let x = point % width;
            let y = point / width;
            let x = if way & 1 == 0 { x } else { width - 1 - x };
            let y = if way & 2 == 0 { y } else { height - 1 - y };
            if way & 4 == 0 { y * width + x } else { x * width + y }
        };
        let ways = if width == height { 8 } else { 4 };
        (0..ways).map(|way| (0..width * height).map(|point| image(way, point)).collect()).collect()
    }
}

/// Where a symmetry takes a set.
#[inline]
pub(super) fn transform(set: Bits, symmetry: &[usize]) -> Bits {
    each(set).map(|point| 1 << symmetry[point.trailing_zeros() as usize]).sum()
}

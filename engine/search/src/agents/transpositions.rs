//! What the deep search remembers of positions, counting those that a symmetry makes alike as one.

use ponnuki_rules::Rng;

use super::model::{Bits, Grid, PASS, State, transform};

/// With more stones than this, a search so seldom meets a position's mirror image that it does not pay to look.
const SYMMETRIC_STONES: u32 = 6;

/// What one search of a position found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub(super) depth: u8,
    pub(super) at_least: i16,
    pub(super) at_most: i16,
    pub(super) best: Bits,
}

/// A position's hash, and the symmetry under which it was taken.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    hash: u64,
    symmetry: usize,
}

/// A transposition table of fixed size.
pub(super) struct Transpositions {
    /// The hash, the depth, the bounds and the number of the best point. Plain integers are zeroed for nothing.
    slots: Vec<(u64, u8, i16, i16, u8)>,
    symmetries: Vec<Vec<usize>>,
}

impl Transpositions {
    /// A table for 2^`bits` positions.
    pub(super) fn new(grid: &Grid, bits: u32) -> Self {
        Self { slots: vec![(0, 0, 0, 0, 0); 1 << bits], symmetries: grid.symmetries() }
    }

    /// The key of a position. Within one search the turns left tell whose turn it is.
    #[inline]
    pub(super) fn key(&self, state: &State) -> Key {
        let mut least = ([state.own, state.other, state.ko], 0);
        if (state.own | state.other).count_ones() <= SYMMETRIC_STONES {
            let images = self.symmetries.iter().map(|symmetry| least.0.map(|set| transform(set, symmetry)));
            least = images.zip(0..).min().unwrap_or(least);
        }
        let ([own, other, ko], symmetry) = least;
        let rest = u64::from(ko.trailing_zeros()) << 9 | u64::from(state.turns_left) << 1 | u64::from(state.after_pass);
        Key { hash: [rest, own, other].into_iter().fold(0, |hash, word| Rng::new(hash ^ word).next_u64()), symmetry }
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Finding> {
        let first = self.first_slot(key);
        let &(_, depth, at_least, at_most, best) =
            self.slots[first..first + 2].iter().find(|slot| slot.0 == key.hash)?;
        let best = self.symmetries[key.symmetry].iter().position(|&image| image == usize::from(best));
        Some(Finding { depth, at_least, at_most, best: best.map_or(PASS, |point| 1 << point) })
    }

    /// Of the two slots that a position may take, the first keeps the deeper finding and the second the later.
    #[inline]
    pub(super) fn put(&mut self, key: Key, finding: Finding) {
        let Finding { depth, at_least, at_most, best } = finding;
        let best = transform(best, &self.symmetries[key.symmetry]).trailing_zeros() as u8;
        let first = self.first_slot(key);
        let (held, held_depth, ..) = self.slots[first];
        let slot = if held == key.hash || depth >= held_depth { first } else { first + 1 };
        self.slots[slot] = (key.hash, depth, at_least, at_most, best);
    }

    #[inline]
    fn first_slot(&self, key: Key) -> usize {
        key.hash as usize & (self.slots.len() - 2)
    }
}

//! Sets of sites.

use std::ops::{BitAnd, BitOrAssign, Sub};

use ponnuki_rules::Rng;

const WORDS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SiteSet([u64; WORDS]);

impl SiteSet {
    pub(super) const CAPACITY: usize = 64 * WORDS;

    #[inline]
    pub(super) fn insert(&mut self, site: usize) {
        self.0[site / 64] |= 1 << (site % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, site: usize) {
        self.0[site / 64] &= !(1 << (site % 64));
    }

    #[inline]
    pub(super) fn contains(&self, site: usize) -> bool {
        self.0[site / 64] >> (site % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(index, &word)| members(word).map(move |bit| 64 * index + bit))
    }

    /// One of its sites, unless it has none.
    #[inline]
    pub(super) fn pick(&self, rng: &mut Rng) -> Option<usize> {
        let mut left = rng.below(self.len());
        for (index, &word) in self.0.iter().enumerate() {
            match left.checked_sub(word.count_ones() as usize) {
                Some(rest) => left = rest,
                None => return members(word).nth(left).map(|bit| 64 * index + bit),
            }
        }
        None
    }
}

#[inline]
fn members(word: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl FromIterator<usize> for SiteSet {
    fn from_iter<I: IntoIterator<Item = usize>>(sites: I) -> Self {
        let mut bits = Self::default();
        for site in sites {
            bits.insert(site);
        }
        bits
    }
}

impl BitAnd for &SiteSet {
    type Output = SiteSet;

    #[inline]
    fn bitand(self, other: Self) -> SiteSet {
        SiteSet(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl Sub for &SiteSet {
    type Output = SiteSet;

    #[inline]
    fn sub(self, other: Self) -> SiteSet {
        SiteSet(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }
}

impl BitOrAssign<&Self> for SiteSet {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }
}

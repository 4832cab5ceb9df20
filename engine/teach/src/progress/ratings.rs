//! The ratings that follow from a learner's first attempts, taken in order.

use std::collections::BTreeMap;

use super::Rating;
use super::attempts::FirstAttempt;
use crate::problems::Theme;

/// How far strength in one theme is thought to lie from strength overall, before any of its problems is tried.
const THEME_SPREAD: f64 = 150.0;
const PLOT_POINTS: usize = 200;

/// How a learner does, in one theme or in all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// The rating. For a theme that has not been tried, it is the overall one with a wider deviation.
    pub rating: Rating,
    /// How many different problems have been attempted.
    pub tried: usize,
    /// How many of them were solved cleanly when first met.
    pub solved: usize,
}

impl Strength {
    fn new(rating: Rating) -> Self {
        Self { rating, tried: 0, solved: 0 }
    }

    fn add(&mut self, attempt: &FirstAttempt) {
        self.rating = self.rating.after(attempt.rating, attempt.solved);
        self.tried += 1;
        self.solved += usize::from(attempt.solved);
    }
}

/// These are worked out and never stored, so that two copies of a learner merge into what one would have become.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Ratings {
    overall: Strength,
    themes: BTreeMap<Theme, Strength>,
    history: Vec<(u64, Rating)>,
}

impl Ratings {
    /// Attempts of the same second count in the order given.
    pub(super) fn of<'a>(attempts: impl IntoIterator<Item = &'a FirstAttempt>) -> Self {
        let mut attempts: Vec<_> = attempts.into_iter().collect();
        attempts.sort_by_key(|attempt| attempt.time);
        let mut ratings = Self { overall: Strength::new(Rating::START), themes: BTreeMap::new(), history: Vec::new() };
        for attempt in attempts {
            ratings.add(attempt);
        }
        ratings
    }

    /// Whether everything counted so far came before `time`.
    pub(super) fn end_before(&self, time: u64) -> bool {
        self.history.last().is_none_or(|&(last, _)| last < time)
    }

    pub(super) fn add(&mut self, attempt: &FirstAttempt) {
        if let Some(theme) = Theme::parse(&attempt.theme) {
            let mut strength = self.strength(Some(theme));
            strength.add(attempt);
            self.themes.insert(theme, strength);
        }
        self.overall.add(attempt);
        self.history.push((attempt.time, self.overall.rating));
    }

    pub(super) fn strength(&self, theme: Option<Theme>) -> Strength {
        let untried = || Strength::new(self.overall.rating.widened(THEME_SPREAD));
        theme.map_or(self.overall, |theme| self.themes.get(&theme).copied().unwrap_or_else(untried))
    }

    /// The history, thinned evenly if it is too long to plot.
    pub(super) fn plot(&self) -> Vec<(u64, Rating)> {
        let all = &self.history;
        if all.len() <= PLOT_POINTS {
            return all.clone();
        }
        (0..PLOT_POINTS).map(|point| all[point * (all.len() - 1) / (PLOT_POINTS - 1)]).collect()
    }
}

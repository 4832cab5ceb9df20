//! The ratings that follow from a learner's first attempts, taken in order.

use std::collections::BTreeMap;

use super::learner::Meeting;
use super::{Learner, Rating};
use crate::problems::Theme;

/// How far strength in one theme is thought to lie from strength overall, before any of its problems is tried.
const THEME_SPREAD: f64 = 150.0;
const PLOT_POINTS: usize = 200;

/// How a learner does, in one theme or in all.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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

    fn add(&mut self, meeting: &Meeting) {
        self.rating = self.rating.after(meeting.rating, meeting.solved);
        self.tried += 1;
        self.solved += usize::from(meeting.solved);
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
    /// Meetings of the same second count in the order given.
    pub(super) fn of<'a>(meetings: impl IntoIterator<Item = &'a Meeting>) -> Self {
        let mut meetings: Vec<_> = meetings.into_iter().collect();
        meetings.sort_by_key(|meeting| meeting.time);
        let mut ratings = Self { overall: Strength::new(Rating::START), themes: BTreeMap::new(), history: Vec::new() };
        for meeting in meetings {
            ratings.add(meeting);
        }
        ratings
    }

    /// Whether everything counted so far came before `time`.
    pub(super) fn end_before(&self, time: u64) -> bool {
        self.history.last().is_none_or(|&(last, _)| last < time)
    }

    pub(super) fn add(&mut self, meeting: &Meeting) {
        if let Some(theme) = Theme::parse(&meeting.theme) {
            let mut strength = self.in_theme(theme);
            strength.add(meeting);
            self.themes.insert(theme, strength);
        }
        self.overall.add(meeting);
        self.history.push((meeting.time, self.overall.rating));
    }

    fn in_theme(&self, theme: Theme) -> Strength {
        self.themes.get(&theme).copied().unwrap_or_else(|| Strength::new(self.overall.rating.widened(THEME_SPREAD)))
    }
}

impl Learner {
    /// The overall rating, which starts at 600. Only the first attempt at each problem counts.
    pub fn rating(&self) -> Rating {
        self.ratings.overall.rating
    }

    /// The rating and the tally in one theme, or in all together.
    pub fn strength(&self, theme: Option<Theme>) -> Strength {
        theme.map_or(self.ratings.overall, |theme| self.ratings.in_theme(theme))
    }

    /// The time of each rated attempt and the overall rating after it, oldest first, for a plot. A long history is
    /// thinned evenly to 200 points that include the first and the last.
    pub fn history(&self) -> Vec<(u64, Rating)> {
        let all = &self.ratings.history;
        if all.len() <= PLOT_POINTS {
            return all.clone();
        }
        (0..PLOT_POINTS).map(|point| all[point * (all.len() - 1) / (PLOT_POINTS - 1)]).collect()
    }
}

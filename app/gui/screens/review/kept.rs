//! Reviews that outlast their screens, so that opening one again does not redo it.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ponnuki_teach::coach::Replay;

use super::analysis::{Analysis, ReviewerChoice};
use crate::gui::context::Services;

/// How many reviews are kept.
const MOST: usize = 8;

struct Entry {
    game: Arc<Replay>,
    reviewer: ReviewerChoice,
    analysis: Analysis,
}

/// The latest reviews that no screen shows, the oldest first. One may still be under way. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct KeptReviews(Arc<Mutex<Vec<Entry>>>);

impl KeptReviews {
    /// Takes out a review if it is here. Any other that is under way is ended, as it would compete for the processor.
    fn take(&self, game: &Arc<Replay>, reviewer: &ReviewerChoice) -> Option<Entry> {
        let mut entries = self.lock();
        for entry in entries.iter_mut() {
            entry.analysis.poll();
        }
        entries.retain(|entry| entry.analysis.is_worth_keeping());
        let place = entries.iter().position(|entry| entry.game == *game && entry.reviewer == *reviewer);
        let found = place.map(|place| entries.remove(place));
        if found.is_none() {
            entries.retain(|entry| entry.analysis.progress().is_none());
        }
        found
    }

    fn put(&self, entry: Entry) {
        let mut entries = self.lock();
        if entries.len() == MOST {
            entries.remove(0);
        }
        entries.push(entry);
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A review that a screen is showing. When it is dropped, the review is kept.
pub(super) struct OpenReview {
    analysis: Analysis,
    game: Arc<Replay>,
    reviewer: ReviewerChoice,
    kept: KeptReviews,
}

impl OpenReview {
    /// The review that was kept, or else a new one.
    pub(super) fn new(services: &Services, kept: KeptReviews, game: Arc<Replay>, reviewer: ReviewerChoice) -> Self {
        let found = kept.take(&game, &reviewer).map(|entry| entry.analysis);
        let analysis = found.unwrap_or_else(|| Analysis::start(services, &game, reviewer.clone()));
        Self { analysis, game, reviewer, kept }
    }

    /// Turns to another reviewer's review of the same game. This one is kept only if it is finished.
    pub(super) fn switch_to(&mut self, services: &Services, reviewer: ReviewerChoice) {
        if self.progress().is_some() {
            self.stop();
        }
        *self = Self::new(services, self.kept.clone(), self.game.clone(), reviewer);
    }
}

impl Drop for OpenReview {
    fn drop(&mut self) {
        if self.analysis.is_worth_keeping() {
            let analysis = std::mem::take(&mut self.analysis);
            self.kept.put(Entry { game: self.game.clone(), reviewer: self.reviewer.clone(), analysis });
        }
    }
}

impl Deref for OpenReview {
    type Target = Analysis;

    fn deref(&self) -> &Analysis {
        &self.analysis
    }
}

impl DerefMut for OpenReview {
    fn deref_mut(&mut self) -> &mut Analysis {
        &mut self.analysis
    }
}

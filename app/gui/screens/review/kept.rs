//! Reviews that outlast their screens, so that opening one again does not redo it.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ponnuki_play::RecordRules;
use ponnuki_records::Record;
use ponnuki_rules::{Colour, Fault, Move};
use ponnuki_script::Choices;
use ponnuki_teach::coach::Story;

use super::analysis::{Analysis, Judge};
use crate::gui::context::Services;

/// How many reviews are kept.
const MOST: usize = 8;

/// All about a game that bears on its review. Names, comments and variations do not.
#[derive(Clone, PartialEq)]
pub(super) struct GameKey {
    variant: String,
    choices: Choices,
    seed: u64,
    komi: f64,
    handicap: usize,
    start: u64,
    moves: Vec<(Colour, Move)>,
}

impl GameKey {
    pub(super) fn new(record: &Record, rules: &RecordRules, story: &Story) -> Result<Self, Fault> {
        let setup = rules.line(record, record.root())?.setup().clone();
        let start = story.positions()[0].position();
        Ok(Self {
            variant: setup.variant.digest(),
            choices: setup.variant.complete(&setup.choices),
            seed: setup.start.seed,
            komi: start.komi(),
            handicap: start.handicap(),
            start: start.fingerprint(),
            moves: story.moves().to_vec(),
        })
    }
}

struct Entry {
    game: GameKey,
    judge: Judge,
    analysis: Analysis,
}

/// The latest reviews that no screen shows, the oldest first. One may still be under way. Clones share them.
#[derive(Clone, Default)]
pub(crate) struct KeptReviews(Arc<Mutex<Vec<Entry>>>);

impl KeptReviews {
    /// Takes out a review if it is here. Any other that is under way is ended, as it would compete for the processor.
    fn take(&self, game: &GameKey, judge: &Judge) -> Option<Entry> {
        let mut entries = self.lock();
        entries.iter_mut().for_each(|entry| entry.analysis.poll());
        entries.retain(|entry| entry.analysis.is_worth_keeping());
        let place = entries.iter().position(|entry| entry.game == *game && entry.judge == *judge);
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
    game: GameKey,
    judge: Judge,
    kept: KeptReviews,
}

impl OpenReview {
    /// The review that was kept, or else a new one.
    pub(super) fn new(services: &Services, kept: KeptReviews, story: &Arc<Story>, game: GameKey, judge: Judge) -> Self {
        let found = kept.take(&game, &judge).map(|entry| entry.analysis);
        let analysis = found.unwrap_or_else(|| Analysis::start(services, story, judge.clone()));
        Self { analysis, game, judge, kept }
    }

    /// Turns to another judge's review of the same game. This one is kept only if it is finished.
    pub(super) fn switch_to(&mut self, services: &Services, story: &Arc<Story>, judge: Judge) {
        if self.progress().is_some() {
            self.stop();
        }
        *self = Self::new(services, self.kept.clone(), story, self.game.clone(), judge);
    }
}

impl Drop for OpenReview {
    fn drop(&mut self) {
        if self.analysis.is_worth_keeping() {
            let analysis = std::mem::take(&mut self.analysis);
            self.kept.put(Entry { game: self.game.clone(), judge: self.judge.clone(), analysis });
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

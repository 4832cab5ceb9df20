//! What is kept about one person, and how it changes.

use std::collections::{BTreeMap, BTreeSet};

use ponnuki_content::document::normalise;
use ponnuki_rules::Point;

use super::memory::Memory;
use super::mistakes::OWN_GAMES;
use super::practice::Sitting;
use super::ratings::Ratings;
use super::{Event, GameResult, Mistake, Rung};

/// The last second of the year 9999. Later times count as this one.
pub(super) const LAST_TIME: u64 = 253_402_300_799;
const LONGEST_NAME: usize = 100;

/// One person's progress through lessons and problems. Its [`Display`](std::fmt::Display) form is its file.
///
/// It keeps what it knows of lessons, problems and themes that this version does not have.
#[derive(Clone, Debug, PartialEq)]
pub struct Learner {
    name: String,
    pub(super) lessons: BTreeMap<String, Studied>,
    pub(super) problems: BTreeMap<String, Tried>,
    /// The latest first.
    pub(super) games: Vec<GameResult>,
    /// The latest first.
    pub(super) mistakes: Vec<Mistake>,
    pub(super) sitting: Sitting,
    pub(super) ratings: Ratings,
}

/// What has been done of one lesson.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Studied {
    /// The ids of the pages that are done.
    pub(super) pages: BTreeSet<String>,
    /// Those that format 1 knew by number, from 0, and that no lesson has yet given an id.
    pub(super) numbers: BTreeSet<usize>,
    /// When a page was last completed.
    pub(super) time: u64,
}

/// What has been done of one problem.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Tried {
    pub(super) first: Meeting,
    pub(super) last: Last,
}

/// The first attempt at a problem, which alone is rated. Of two, the earlier is the lesser.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub(super) struct Meeting {
    pub(super) time: u64,
    pub(super) solved: bool,
    pub(super) rating: u16,
    pub(super) theme: String,
}

/// Where the latest attempt left a problem. Of two, a merge keeps the greater, so a failure is never forgotten.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Last {
    /// It has never been failed, and was last solved at this time.
    Clean(u64),
    Failed(Memory),
}

impl Last {
    /// After an attempt at a problem that had never been failed.
    pub(super) fn new(solved: bool, time: u64) -> Self {
        if solved { Self::Clean(time) } else { Self::Failed(Memory::new(time)) }
    }

    fn after(self, solved: bool, time: u64) -> Self {
        // Even if the clock was put back, a merge must be able to tell which attempt came later.
        let time = time.max(self.time() + 1).min(LAST_TIME);
        match self {
            Self::Clean(_) => Self::new(solved, time),
            Self::Failed(memory) => Self::Failed(memory.after(solved, time)),
        }
    }

    pub(super) fn time(self) -> u64 {
        match self {
            Self::Clean(time) | Self::Failed(Memory { time, .. }) => time,
        }
    }

    pub(super) fn due(self) -> Option<u64> {
        match self {
            Self::Clean(_) => None,
            Self::Failed(memory) => memory.due(),
        }
    }
}

/// The form in which ids are kept.
pub(super) fn tidy(id: &str) -> String {
    id.trim().to_lowercase()
}

impl Learner {
    /// Somebody who has done nothing yet. The name is tidied as by [`Self::rename`].
    pub fn new(name: &str) -> Self {
        let mut learner = Self {
            name: String::new(),
            lessons: BTreeMap::new(),
            problems: BTreeMap::new(),
            games: Vec::new(),
            mistakes: Vec::new(),
            sitting: Sitting::default(),
            ratings: Ratings::of([]),
        };
        learner.rename(name);
        learner
    }

    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Changes the name. It is put on one line, trimmed, and cut to 100 characters.
    pub fn rename(&mut self, name: &str) {
        let letters = name.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        letters.take(LONGEST_NAME).collect::<String>().trim().clone_into(&mut self.name);
    }

    /// Whether no page has been completed and no problem attempted.
    pub fn is_new(&self) -> bool {
        self.lessons.is_empty() && self.problems.is_empty()
    }

    /// Records one change. The same events in the same order always give the same learner.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Page { ref lesson, ref page, time } => {
                self.study(lesson, time.min(LAST_TIME)).pages.insert(normalise(page));
            }
            Event::Attempt { ref id, theme, rating, solved, time } => {
                let meeting = Meeting { time: time.min(LAST_TIME), solved, rating, theme: theme.id().to_owned() };
                self.attempt(tidy(id), meeting);
            }
            Event::Game(ref result) => {
                let rung = Rung { handicap: result.rung.handicap.min(Point::LIMIT), ..result.rung };
                self.note_result(&GameResult { time: result.time.min(LAST_TIME), rung, ..result.clone() });
            }
            Event::Mistake(ref mistake) => {
                let number = mistake.number.clamp(1, u32::MAX as usize);
                self.note_mistake(&Mistake { time: mistake.time.min(LAST_TIME), number, ..mistake.clone() });
            }
            Event::Skip { ref id, time } => self.sitting.show(tidy(id), false, time.min(LAST_TIME)),
        }
    }

    /// Takes in another copy's progress, and keeps this one's name.
    ///
    /// Every page and every problem of either is kept. Where both have a problem, the earlier first attempt is the one
    /// that is rated, and the later review sets the next. Merging the same copy again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for (id, studied) in &other.lessons {
            let own = self.study(id, studied.time);
            own.pages.extend(studied.pages.iter().cloned());
            own.numbers.extend(&studied.numbers);
        }
        for (id, tried) in &other.problems {
            self.absorb(id, tried);
        }
        other.games.iter().for_each(|result| self.note_result(result));
        other.mistakes.iter().for_each(|mistake| self.note_mistake(mistake));
        self.sitting = self.sitting.clone().max(other.sitting.clone());
        self.rate_afresh();
    }

    /// What has been done of a lesson, which was worked on at `time`.
    pub(super) fn study(&mut self, lesson: &str, time: u64) -> &mut Studied {
        let studied = self.lessons.entry(tidy(lesson)).or_default();
        studied.time = studied.time.max(time);
        studied
    }

    /// Leaves the ratings to [`Self::rate_afresh`].
    pub(super) fn absorb(&mut self, id: &str, other: &Tried) {
        let own = self.problems.entry(tidy(id)).or_insert_with(|| other.clone());
        if other.first < own.first {
            own.first = other.first.clone();
        }
        if other.last > own.last {
            own.last = other.last;
        }
    }

    pub(super) fn rate_afresh(&mut self) {
        self.ratings = Ratings::of(self.problems.values().map(|tried| &tried.first).filter(|it| it.theme != OWN_GAMES));
    }

    fn attempt(&mut self, id: String, meeting: Meeting) {
        let Meeting { time, solved, .. } = meeting;
        self.sitting.show(id.clone(), self.problems.contains_key(&id), time);
        if let Some(tried) = self.problems.get_mut(&id) {
            tried.last = tried.last.after(solved, time);
            return;
        }
        self.problems.insert(id, Tried { first: meeting.clone(), last: Last::new(solved, time) });
        if self.ratings.end_before(time) { self.ratings.add(&meeting) } else { self.rate_afresh() }
    }
}

//! Chooses the next problem.

use ponnuki_rules::Rng;

use super::Learner;
use crate::problems::{Bank, Problem, Theme};

/// How often a learner should solve a new problem.
const SUCCESS: f64 = 0.75;
/// A new problem may be this many rating points further from the aim than the nearest one is.
const LEEWAY: f64 = 75.0;
/// Below this aim, a mix leaves out the themes that need eyes, which a beginner has not met.
const EYES_FROM: f64 = 700.0;
/// How many other problems come before one is shown again.
const GAP: usize = 3;
/// After this many problems that were met before, the next is a new one.
pub(super) const MOST_REPEATS: u8 = 2;
/// A pause of this many seconds ends a sitting.
const PAUSE: u64 = 60 * 60;

/// The problem to show next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pick {
    /// The problem, turned and coloured at random.
    pub problem: Problem,
    /// Whether the learner has attempted it before, so that it is not rated.
    pub is_review: bool,
    /// Whether it comes from a mistake in one of the learner's own games.
    pub is_own: bool,
}

/// What was shown lately. Of two, the later is the greater.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sitting {
    pub(super) time: u64,
    /// The ids of the last few problems, the latest first.
    pub(super) recent: Vec<String>,
    /// How many in a row had been met before.
    pub(super) repeats: u8,
}

impl Sitting {
    pub(super) fn show(&mut self, id: String, is_repeat: bool, time: u64) {
        *self = self.at(time);
        self.recent.insert(0, id);
        self.recent.truncate(GAP);
        self.repeats = if is_repeat { MOST_REPEATS.min(self.repeats + 1) } else { 0 };
    }

    /// This sitting if it still goes on, or else a new one.
    fn at(&self, time: u64) -> Self {
        Self { time, ..if self.time.abs_diff(time) < PAUSE { self.clone() } else { Self::default() } }
    }

    /// How many problems have been shown since this one, if it is among the last few.
    fn since(&self, problem: &Problem) -> Option<usize> {
        self.recent.iter().position(|id| id == problem.id())
    }
}

fn offered(bank: &Bank, theme: Option<Theme>) -> &[Problem] {
    theme.map_or(bank.problems(), |theme| bank.of_theme(theme))
}

impl Learner {
    /// The next problem of one theme, or of any. There is none only if the bank has none.
    ///
    /// Reviews that are due come first, and in a mix those from the learner's own games before the rest, but not more than two in a row, nor any of the last three problems of this
    /// sitting. Otherwise it is a new problem that the learner should solve three times in four. When none is left, it
    /// is the one seen longest ago. The same arguments give the same pick until an event is applied.
    pub fn pick(&self, bank: &Bank, theme: Option<Theme>, now: u64, seed: u64) -> Option<Pick> {
        let problems = offered(bank, theme);
        let sitting = self.sitting.at(now);
        let mut rng = Rng::new(seed);
        // A position from one's own game is shown as it was, but for the colours.
        let mut own = self.own_problems_due(now).filter(|(id, _)| !sitting.recent.contains(id));
        if theme.is_none()
            && sitting.repeats < MOST_REPEATS
            && let Some(problem) = own.find_map(|(_, line)| Problem::from_line(line).ok())
        {
            return Some(Pick { problem, is_review: true, is_own: true });
        }
        let rested = || problems.iter().filter(|problem| sitting.since(problem).is_none());
        let due = rested().filter_map(|problem| Some((self.due_since(problem, now)?, problem)));
        let review = due.min_by_key(|&(since, problem)| (since, self.last_seen(problem))).map(|(_, problem)| problem);
        let unseen = rested().filter(|problem| self.last_seen(problem).is_none());
        let problem = review
            .filter(|_| sitting.repeats < MOST_REPEATS)
            .or_else(|| self.choose_new(unseen.collect(), theme, &sitting, &mut rng))
            .or(review)
            .or_else(|| rested().min_by_key(|problem| self.last_seen(problem)))
            .or_else(|| problems.iter().max_by_key(|problem| sitting.since(problem)))?;
        let is_review = self.last_seen(problem).is_some();
        Some(Pick { problem: problem.turned(rng.below(8) as u8, rng.chance(0.5)), is_review, is_own: false })
    }

    /// How many problems, of one theme or of any, are due to be shown again.
    pub fn reviews_due(&self, bank: &Bank, theme: Option<Theme>, now: u64) -> usize {
        offered(bank, theme).iter().filter_map(|problem| self.due_since(problem, now)).count()
            + self.own_problems_due(now).filter(|_| theme.is_none()).count()
    }

    fn due_since(&self, problem: &Problem, now: u64) -> Option<u64> {
        self.problems.get(problem.id())?.last.due().filter(|&due| due <= now)
    }

    fn last_seen(&self, problem: &Problem) -> Option<u64> {
        self.problems.get(problem.id()).map(|tried| tried.last.time())
    }

    /// Draws a theme before a problem, so that a theme with many problems comes no more often than one with few.
    fn choose_new<'a>(
        &self,
        mut unseen: Vec<&'a Problem>,
        theme: Option<Theme>,
        sitting: &Sitting,
        rng: &mut Rng,
    ) -> Option<&'a Problem> {
        let aim = self.strength(theme).rating.problem_for(SUCCESS);
        let is_plain =
            |problem: &&Problem| !matches!(problem.theme(), Theme::MakeEyes | Theme::Kill | Theme::Seki | Theme::Ko);
        if aim < EYES_FROM && unseen.iter().any(is_plain) {
            unseen.retain(is_plain);
        }
        let distance = |problem: &Problem| (f64::from(problem.rating()) - aim).abs();
        let nearest = unseen.iter().map(|problem| distance(problem)).reduce(f64::min)?;
        unseen.retain(|problem| distance(problem) <= nearest + LEEWAY);

        let mut themes: Vec<&[&Problem]> = unseen.chunk_by(|one, other| one.theme() == other.theme()).collect();
        for shown in sitting.recent.iter().filter_map(|id| self.problems.get(id)) {
            if themes.len() > 1 {
                themes.retain(|problems| problems[0].theme().id() != shown.first.theme);
            }
        }
        let problems = *rng.choose(&themes)?;
        rng.choose(problems).copied()
    }
}

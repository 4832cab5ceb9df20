//! Chooses the next problem.

use std::collections::BTreeSet;

use ponnuki_rules::Rng;

use super::Learner;
use super::sitting::{MOST_REPEATS, Sitting};
use crate::View;
use crate::problems::{Bank, Problem, Theme};

/// How often a learner should solve a new problem.
const SUCCESS: f64 = 0.75;
/// A new problem may be this many rating points further from the aim than the nearest one is.
const LEEWAY: f64 = 75.0;
/// Below this aim, a mix leaves out the themes that need eyes, which a beginner has not met.
const EYES_FROM: f64 = 700.0;

/// The problem to show next.
#[derive(Clone, Debug)]
pub struct Pick {
    /// The problem, turned and coloured at random.
    pub problem: Problem,
    /// Whether the learner has attempted it before, so that it is not rated.
    pub is_review: bool,
    /// Whether it comes from a mistake in one of the learner's own games.
    pub is_own: bool,
}

impl Pick {
    /// The theme to name, once that no longer gives the answer away. A learner's own mistake has only a rough one.
    pub fn theme_to_name(&self, view: &View) -> Option<Theme> {
        (view.is_done && !self.is_own).then(|| self.problem.theme())
    }
}

fn offered(bank: &Bank, theme: Option<Theme>) -> &[Problem] {
    theme.map_or(bank.problems(), |theme| bank.of_theme(theme))
}

impl Learner {
    /// The next problem of one theme, or of any. There is none only if the bank has none.
    ///
    /// Reviews that are due come first, and in a mix those from the learner's own games before the rest, but
    /// not more than two in a row, nor any of the last three problems of this sitting. Otherwise it is a new problem
    /// that the learner should solve three times in four. When none is left, it is the one seen longest ago. The same
    /// arguments give the same pick until an event is applied.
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
        let due = rested().filter_map(|problem| Some((self.due_since(problem.id(), now)?, problem)));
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
        offered(bank, theme).iter().filter_map(|problem| self.due_since(problem.id(), now)).count()
            + self.own_problems_due(now).filter(|_| theme.is_none()).count()
    }

    /// The ids and lines of the problems from the learner's games that are due, the latest first.
    fn own_problems_due(&self, now: u64) -> impl Iterator<Item = &(String, String)> {
        let problems = self.mistakes.0.iter().filter_map(|mistake| mistake.problem.as_ref());
        let mut seen = BTreeSet::new();
        problems.filter(move |(id, _)| self.due_since(id, now).is_some() && seen.insert(id))
    }

    fn due_since(&self, id: &str, now: u64) -> Option<u64> {
        self.problems.get(id)?.last.due().filter(|&due| due <= now)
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

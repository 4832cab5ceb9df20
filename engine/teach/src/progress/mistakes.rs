//! The mistakes that reviews have found in a learner's own games.

use super::Learner;
use super::learner::{Last, Meeting, Tried};
use crate::coach::Idea;
use crate::problems::Problem;

/// The theme under which attempts at such problems are kept. They are not rated.
pub(super) const OWN_GAMES: &str = "own-games";
/// How many mistakes are kept.
const KEPT: usize = 200;
/// An idea recurs if it is behind this many of the last few mistakes, in more than one game.
const RECURS: usize = 3;
const LATELY: usize = 20;

/// One mistake with a named idea. Of two, the later is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub(super) time: u64,
    pub(super) game: String,
    pub(super) number: usize,
    /// An idea's id, which may be one that this version does not have.
    pub(super) idea: String,
    /// A problem's id, and its line in a bank's file.
    pub(super) problem: Option<(String, String)>,
}

impl Mistake {
    /// The mistake at move `number` of the game that `game` names, with the problem made from it if there is one.
    pub fn new(game: &str, number: usize, idea: Idea, problem: Option<&Problem>, time: u64) -> Self {
        let problem = problem.map(|problem| (problem.id().to_owned(), problem.to_line()));
        Self { time, game: super::learner::tidy(game), number, idea: idea.id().to_owned(), problem }
    }

    /// Whether it comes back as a problem.
    pub fn has_problem(&self) -> bool {
        self.problem.is_some()
    }
}

impl Learner {
    /// Reviewing a game again adds nothing.
    pub(super) fn note_mistake(&mut self, mistake: &Mistake) {
        let is_same = |known: &Mistake| (&known.game, known.number) == (&mistake.game, mistake.number);
        match self.mistakes.iter_mut().find(|known| is_same(known)) {
            Some(known) => *known = known.clone().min(mistake.clone()),
            None => self.mistakes.push(mistake.clone()),
        }
        self.mistakes.sort_by(|a, b| b.cmp(a));
        self.mistakes.truncate(KEPT);
        if let Some((id, _)) = &mistake.problem {
            let first = Meeting { time: mistake.time, solved: false, rating: 0, theme: OWN_GAMES.to_owned() };
            self.problems.entry(id.clone()).or_insert(Tried { first, last: Last::new(false, mistake.time) });
        }
    }

    /// The ids and lines of the problems from the learner's games that are due, the latest first.
    pub(super) fn own_problems_due(&self, now: u64) -> impl Iterator<Item = &(String, String)> {
        let problems = self.mistakes.iter().filter_map(|mistake| mistake.problem.as_ref());
        let is_due = move |id| self.problems.get(id).and_then(|tried| tried.last.due()).is_some_and(|due| due <= now);
        let mut seen = std::collections::BTreeSet::new();
        problems.filter(move |(id, _)| is_due(id) && seen.insert(id))
    }

    /// The idea that has lately been overlooked most often, if any keeps coming back, and how many times it has.
    pub fn recurring_idea(&self) -> Option<(Idea, usize)> {
        let lately = &self.mistakes[..self.mistakes.len().min(LATELY)];
        let recurring = Idea::ALL.iter().filter_map(|&idea| {
            let games: Vec<_> = lately.iter().filter(|it| it.idea == idea.id()).map(|it| &it.game).collect();
            (games.len() >= RECURS && games.iter().any(|&game| game != games[0])).then_some((idea, games.len()))
        });
        recurring.rev().max_by_key(|&(_, times)| times)
    }
}

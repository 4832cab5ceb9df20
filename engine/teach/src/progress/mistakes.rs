//! The mistakes that reviews have found in a learner's own games.

use ponnuki_rules::{Colour, Fault};
use serde::{Deserialize, Serialize};

use super::tidy;
use crate::coach::{Idea, Moment, Replay, Review};
use crate::problems::Problem;

/// How many of one side's mistakes in a game become problems. More would crowd out the rest of practice.
const MOST_PROBLEMS: usize = 4;
/// How many are kept besides, so that one long game does not decide which idea is said to recur.
const MOST_MISTAKES: usize = 6;
/// How many mistakes are kept in all.
const KEPT: usize = 200;
/// An idea recurs if it is behind this many of the last few mistakes, in more than one game.
const RECURS: usize = 3;
const LATELY: usize = 20;

/// One mistake with a named idea. Of two, the later is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        Self { time, game: tidy(game), number, idea: idea.id().to_owned(), problem }
    }

    /// The mistakes of one side in a review that are worth keeping: the costliest of those whose idea has a name.
    pub(crate) async fn of_review(
        replay: &Replay,
        review: &Review,
        side: Colour,
        time: u64,
    ) -> Result<Vec<Self>, Fault> {
        let id = replay.positions().iter().fold(0, |id: u64, game| id.rotate_left(1) ^ game.board().hash());
        let game = format!("{id:016x}");
        let is_named = |it: &&Moment| !it.is_good && it.repeats.is_none() && it.idea != Idea::BetterMove;
        let mut named: Vec<_> = review.moments.iter().filter(|it| it.colour == side).filter(is_named).collect();
        named.sort_by(|a, b| b.cost.chance.total_cmp(&a.cost.chance));
        let mut mistakes: Vec<Self> = Vec::new();
        for moment in named {
            let has_room = mistakes.iter().filter(|mistake| mistake.has_problem()).count() < MOST_PROBLEMS;
            let problem = if has_room { moment.problem(&replay.positions()[moment.index]).await? } else { None };
            if problem.is_some() || mistakes.len() < MOST_MISTAKES {
                mistakes.push(Self::new(&game, moment.index + 1, moment.idea, problem.as_ref(), time));
            }
        }
        Ok(mistakes)
    }

    /// Whether it comes back as a problem.
    pub fn has_problem(&self) -> bool {
        self.problem.is_some()
    }
}

/// The latest mistakes, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mistakes(pub(super) Vec<Mistake>);

impl Mistakes {
    /// Reviewing a game again adds nothing.
    pub(super) fn note(&mut self, mistake: &Mistake) {
        let is_same = |known: &Mistake| (&known.game, known.number) == (&mistake.game, mistake.number);
        match self.0.iter_mut().find(|known| is_same(known)) {
            Some(known) => *known = known.clone().min(mistake.clone()),
            None => self.0.push(mistake.clone()),
        }
        self.0.sort_by(|a, b| b.cmp(a));
        self.0.truncate(KEPT);
    }

    pub(super) fn recurring_idea(&self) -> Option<(Idea, usize)> {
        let lately = &self.0[..self.0.len().min(LATELY)];
        let recurring = Idea::ALL.iter().filter_map(|&idea| {
            let games: Vec<_> = lately.iter().filter(|it| it.idea == idea.id()).map(|it| &it.game).collect();
            (games.len() >= RECURS && games.iter().any(|&game| game != games[0])).then_some((idea, games.len()))
        });
        recurring.rev().max_by_key(|&(_, times)| times)
    }
}

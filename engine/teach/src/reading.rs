//! What a lesson asks of the solver: aims for problems, and the claims that need reading.

use ponnuki_rules::{Colour, Fault, GoGame, Message, Point};
use ponnuki_search::end_step;
use ponnuki_search::solve::{self, Goal, Limit, Question, Verdict};

use crate::diagram::Names;
use crate::finding::Finding;

/// A claim is proved only once, so it may take far longer than a reply to a learner.
const CLAIM_NODES: u64 = 2_000_000;

/// A goal as an author writes it, before it is put to a position.
#[derive(Clone, Debug)]
pub(crate) struct Aim {
    goal: Goal,
    targets: Vec<Point>,
    /// Plain success, a ko or a seki.
    pub(crate) wanted: Verdict,
}

impl Aim {
    pub(crate) fn parse(words: &[&str], names: Names) -> Result<Self, Message> {
        let unknown = || Message::new("error-lesson-goal").with("goal", words.join(" "));
        let (goal, targets, wanted) = match *words {
            ["seki", ref targets @ ..] => ("live", targets, Verdict::Seki),
            [goal, ref targets @ .., "seki"] => (goal, targets, Verdict::Seki),
            [goal, ref targets @ .., "ko"] => (goal, targets, Verdict::Ko),
            [goal, ref targets @ ..] => (goal, targets, Verdict::Yes),
            [] => return Err(unknown()),
        };
        Ok(Self { goal: Goal::parse(goal).ok_or_else(unknown)?, targets: names.points(targets)?, wanted })
    }

    pub(crate) fn question(&self, game: &GoGame, colour: Colour, names: Names) -> Result<Question, Message> {
        for &target in &self.targets {
            names.require_colour(game.board(), target, self.goal.target_colour(colour))?;
        }
        Ok(Question::new(game, self.goal, colour, &self.targets)?)
    }

    /// Whether `colour`, moving first, gets exactly what is wanted. A ko is neither plain success nor plain failure.
    pub(crate) async fn test(&self, game: &GoGame, colour: Colour, names: Names<'_>) -> Result<Finding, Fault> {
        let question = match self.question(game, colour, names) {
            Ok(question) => question,
            Err(cause) => return Ok(Finding::Void(cause)),
        };
        let mut game = game.clone();
        game.set_to_move(colour);
        end_step().await;
        let verdict = solve::verdict(&game, &question, &Limit::nodes(CLAIM_NODES))?.verdict;
        let found = Message::new("error-lesson-claim-found").with("found", verdict.name());
        Ok(match verdict {
            Verdict::Unknown => Finding::Void(Message::new("error-lesson-claim-undecided")),
            _ if verdict == self.wanted => Finding::True,
            Verdict::Ko if self.wanted == Verdict::Yes => Finding::Void(found),
            Verdict::Seki if (self.goal, self.wanted) == (Goal::Live, Verdict::Yes) => Finding::Void(found),
            _ => Finding::False(Some(found)),
        })
    }
}

/// What becomes of a group whoever moves first: the verdicts on its owner's living and on the opponent's killing.
#[derive(Clone, Debug)]
pub(crate) struct Fate {
    stone: Point,
    live: Option<Verdict>,
    kill: Option<Verdict>,
}

impl Fate {
    pub(crate) fn parse(words: &[&str], names: Names) -> Result<Option<Self>, Message> {
        let (stone, live, kill) = match *words {
            [stone, "alive"] => (stone, None, Some(Verdict::No)),
            [stone, "dead"] => (stone, Some(Verdict::No), None),
            [stone, "seki"] => (stone, Some(Verdict::Seki), Some(Verdict::Seki)),
            [stone, "unsettled"] => (stone, Some(Verdict::Yes), Some(Verdict::Yes)),
            _ => return Ok(None),
        };
        Ok(Some(Self { stone: names.point(stone)?, live, kill }))
    }

    pub(crate) async fn test(&self, game: &GoGame, names: Names<'_>) -> Result<Finding, Fault> {
        let Some(owner) = game.board().stone(self.stone) else {
            return Ok(Finding::Void(Message::new("error-lesson-no-stone").with("point", names.name(self.stone))));
        };
        for (goal, colour, wanted) in [(Goal::Live, owner, self.live), (Goal::Kill, owner.opponent(), self.kill)] {
            let Some(wanted) = wanted else { continue };
            match (Aim { goal, targets: vec![self.stone], wanted }).test(game, colour, names).await? {
                Finding::True => {}
                Finding::False(_) => return Ok(Finding::False(None)),
                void => return Ok(void),
            }
        }
        Ok(Finding::True)
    }
}

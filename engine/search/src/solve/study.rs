//! All that the solver has to say about a position: a proof or else an estimate, and an explanation.

use ponnuki_rules::{Fault, Game, GoGame, Move};

use super::explain::Explanation;
use super::limit::Meter;
use super::solver::{Engine, Solver};
use super::stack::resumed;
use super::stake::groups_at_stake;
use super::{Limit, Question, Solution, Verdict};
use crate::Evaluator;

/// The shares of the limit, in hundredths, that go to the proof and to the explanation. The rest is for the network.
const PROOF_SHARE: u32 = 88;
const EXPLANATION_SHARE: u32 = 8;

/// A question, and its answer with reasons.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// What was asked, or what the position was found to be about.
    pub question: Question,
    /// What was proved.
    pub solution: Solution,
    /// A guess, if nothing was proved about the life of a group.
    pub estimate: Option<Estimate>,
    /// Why the verdict is so. There is nothing in it without a proof.
    pub explanation: Explanation,
}

/// What probably happens. It is never a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// `Yes`, `No` or `Ko`, for the side that pursues the goal.
    pub verdict: Verdict,
    /// The most promising move for the side to move.
    pub best: Option<Move>,
}

/// Answers a question as [`solve`](super::solve) does, with the help of `evaluator`, and explains the answer.
///
/// # Errors
/// If the variant's script fails.
pub async fn study(game: &GoGame, question: &Question, evaluator: &Evaluator, limit: &Limit) -> Result<Study, Fault> {
    let game = resumed(game);
    let mut solver = Solver::new(&game, question, &limit.share(PROOF_SHARE));
    let solution = solver.solve_with(&game, evaluator).await?;
    solver.conclude(&game, solution, evaluator, limit).await
}

/// Reads a position as a problem in a book: finds the group at stake, and the best result for the side to move.
///
/// That group is the largest whose fate depends on the move or, if there is none, the largest that is shut in. There is
/// no study if every group has two eyes or open ground.
///
/// # Errors
/// If the variant's script fails.
pub async fn study_problem(game: &GoGame, evaluator: &Evaluator, limit: &Limit) -> Result<Option<Study>, Fault> {
    let game = resumed(game);
    let questions = groups_at_stake(&game);
    let mut meter = Meter::new(&limit.share(PROOF_SHARE));
    let mut chosen = None;
    for question in &questions {
        let mut solver = Solver::new(&game, question, limit);
        std::mem::swap(&mut solver.meter, &mut meter);
        solver.expects_answer = chosen.is_none();
        solver.meter.ration(u64::MAX);
        let solution = solver.solve_with(&game, evaluator).await?;
        std::mem::swap(&mut solver.meter, &mut meter);
        let depends_on_move = !solution.moves.is_empty() && !solution.moves.contains(&Move::Pass);
        let is_settled = solution.verdict != Verdict::Unknown && !depends_on_move;
        if chosen.is_none() || !is_settled {
            chosen = Some((solver, solution));
        }
        if !is_settled || meter.is_spent() {
            break;
        }
    }
    let Some((mut solver, solution)) = chosen else { return Ok(None) };
    solver.conclude(&game, solution, evaluator, limit).await.map(Some)
}

impl Solver<'_> {
    /// Solves with the moves that a network favours read first.
    async fn solve_with(&mut self, game: &GoGame, evaluator: &Evaluator) -> Result<Solution, Fault> {
        if let Engine::Life(life) = &mut self.engine
            && game.phase().is_play()
            && Evaluator::network_fits(game.rules())
        {
            life.advise(evaluator.evaluate(game, 0)?);
        }
        self.solve(game).await
    }

    async fn conclude(
        &mut self,
        game: &GoGame,
        solution: Solution,
        evaluator: &Evaluator,
        limit: &Limit,
    ) -> Result<Study, Fault> {
        let mut estimate = None;
        let mut explanation = Explanation::default();
        if solution.verdict == Verdict::Unknown {
            estimate = self.estimate(game, evaluator).await?;
        } else {
            self.meter = Meter::new(&limit.share(EXPLANATION_SHARE));
            explanation = self.explain(game, solution.best).await?;
        }
        Ok(Study { question: self.question.clone(), solution, estimate, explanation })
    }
}

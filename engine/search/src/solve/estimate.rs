//! A guess at the life of a group, from a search that did not finish and from the evaluator.

use ponnuki_rules::{Fault, Game, GoGame, Move};

use super::solver::{Engine, Solver};
use super::{Estimate, Verdict};
use crate::{Evaluator, end_step};

/// How many of the most promising moves are shown to the evaluator.
const LOOKS: usize = 5;
/// What the logarithm of a move's prior counts for, and the group's prospects after it, beside what the search has seen.
const PRIOR_WEIGHT: f32 = 1.0;
const PROSPECT_WEIGHT: f32 = 3.0;

impl Solver<'_> {
    /// There is none unless the question is about life and death.
    pub(super) async fn estimate(&self, game: &GoGame, evaluator: &Evaluator) -> Result<Option<Estimate>, Fault> {
        let Engine::Life(life) = &self.engine else { return Ok(None) };
        let evaluation = evaluator.evaluate(game, 0)?;
        let owner = self.question.owner();
        // How the group that looks worst stands for the side to move, from −1 to 1.
        let prospects = |ownership: &[f32]| {
            let shares =
                self.question.groups.iter().map(|stones| {
                    stones.iter().map(|stone| ownership[stone.index()]).sum::<f32>() / stones.len() as f32
                });
            let worst = shares.map(|share| share * owner.sign() as f32).fold(1.0, f32::min);
            if game.to_move() == owner { worst } else { -worst }
        };

        let mut moves: Vec<(Move, f32)> = life.hopes(game);
        for (played, merit) in &mut moves {
            *merit += PRIOR_WEIGHT * (evaluation.prior(*played) + f32::EPSILON).ln();
        }
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut best = None;
        let mut best_merit = f32::MIN;
        let mut best_prospects = prospects(&evaluation.ownership);
        for (played, merit) in moves.into_iter().take(LOOKS) {
            end_step().await;
            let Some(next) = self.after(game, played)?.filter(|next| next.phase().is_play()) else { continue };
            let after = prospects(&evaluator.evaluate(&next, 0)?.ownership);
            if merit + PROSPECT_WEIGHT * after > best_merit {
                best = Some(played);
                best_merit = merit + PROSPECT_WEIGHT * after;
                best_prospects = after;
            }
        }
        // A network seldom sees the point of a problem, so it is not believed when it says that there is none.
        let verdict = match (best_prospects > 0.0 || self.expects_answer, life.is_outright_refuted) {
            (true, true) => Verdict::Ko,
            (succeeds, _) if succeeds == (game.to_move() == self.question.colour()) => Verdict::Yes,
            _ => Verdict::No,
        };
        Ok(Some(Estimate { verdict, best }))
    }
}

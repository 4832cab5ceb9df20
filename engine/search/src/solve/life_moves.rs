//! Finds every first move that does best in a matter of life and death.

use ponnuki_rules::{Fault, Game, GoGame, Move};

use super::limit::unless_spent;
use super::solver::{Engine, Solver};
use super::value::{Grade, Value};
use super::{Solution, Verdict};

/// The nodes that each move gets at first. Those left open get four times more, and so on.
const FIRST_RATION: u64 = 500;

impl Solver<'_> {
    pub(super) async fn solve_life(&mut self, game: &GoGame) -> Result<Solution, Fault> {
        let mut solution = Solution::unknown(Vec::new(), 0);
        let Engine::Life(life) = &mut self.engine else { return Ok(solution) };
        let mut value = unless_spent(life.value(game, &mut self.meter).await)?;
        // A group that seems to have no way to live may have one through a flaw in the wall.
        let is_lost =
            value.is_some_and(|value| value.grade == Grade::Succeeds) && game.to_move() == self.question.owner();
        if is_lost && self.is_deep && life.doubt_walls() {
            let second = unless_spent(life.value(game, &mut self.meter).await)?;
            value = second.or(value.filter(|_| !self.expects_answer));
        }
        let area = life.area();
        let (near, far): (Vec<Move>, Vec<Move>) =
            game.legal_moves()?.into_iter().partition(|played| played.point().is_some_and(|at| area.contains(at)));
        match value {
            None => solution.undecided = near.into_iter().chain([Move::Pass]).collect(),
            Some(value) if self.is_hopeless(game, value.grade) => {}
            Some(value) => {
                // The pass stands for every move outside the area.
                solution.undecided = near.into_iter().chain((!far.is_empty()).then_some(Move::Pass)).collect();
                self.sort_out(game, &value, &mut solution).await?;
                if solution.moves.pop_if(|last| *last == Move::Pass).is_some() {
                    solution.moves.extend(far);
                    solution.moves.sort();
                }
            }
        }
        solution.verdict = value.map_or(Verdict::Unknown, |value| self.verdict(value.grade));
        let best = value.and_then(|value| value.best).filter(|best| solution.moves.contains(best));
        Ok(Solution { best: best.or(solution.moves.first().copied()), nodes: self.meter.used(), ..solution })
    }

    /// Reads the undecided moves, the easy ones first, and keeps those that get the verdict of `value`.
    async fn sort_out(&mut self, game: &GoGame, value: &Value, solution: &mut Solution) -> Result<(), Fault> {
        let is_attacking = game.to_move() == self.question.prover();
        // What the attacker must get, or the owner must keep it from getting. Any ko counts as a ko.
        let bar = match (is_attacking, value.grade) {
            (true, Grade::GoodKo) | (false, Grade::Seki) => Grade::BadKo,
            (true, grade) => grade,
            (false, Grade::Fails) => Grade::Seki,
            (false, _) => Grade::Succeeds,
        };
        if let Some(index) = solution.undecided.iter().position(|&played| Some(played) == value.best) {
            solution.moves.push(solution.undecided.remove(index));
        }
        let mut ration = FIRST_RATION;
        while !solution.undecided.is_empty() && !self.meter.is_spent() && ration < u64::MAX {
            for played in std::mem::take(&mut solution.undecided) {
                let Some(next) = self.after(game, played)? else { continue };
                let Engine::Life(life) = &mut self.engine else { continue };
                self.meter.ration(ration);
                match unless_spent(life.reaches(&next, bar, &mut self.meter).await)? {
                    Some(is_reached) => solution.moves.extend((is_reached == is_attacking).then_some(played)),
                    None => solution.undecided.push(played),
                }
            }
            ration = ration.saturating_mul(4);
        }
        solution.moves.sort();
        Ok(())
    }
}

//! What the tree search knows about games played on points.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, Outcome, Phase, PlayError, Reason, Rng, Scoring};

use crate::playout::Playout;
use crate::priors::{Priors, Sight};
use crate::{Candidate, Policy, Trace};

/// The part of a result that depends on the margin, so that play stays sensible when the game is won or lost.
const MARGIN_SHARE: f32 = 0.2;

/// Priors and playouts for every variant on a board, derived from its options and hints.
#[derive(Clone, Debug)]
pub struct GoPolicy {
    playout: Playout,
    sight: Sight,
}

impl GoPolicy {
    /// A policy for games with the rules of `game`.
    pub fn new(game: &GoGame) -> Self {
        Self { playout: Playout::new(game), sight: Sight::Ladders }
    }

    pub(crate) fn with_sight(self, sight: Sight) -> Self {
        Self { sight, ..self }
    }

    fn value_of_margin(&self, margin: f64) -> f32 {
        let (margin, scale) = (margin as f32, self.playout.rollout.board().topology().point_count() as f32 / 6.0);
        let sign = if margin == 0.0 { 0.0 } else { margin.signum() };
        0.5 + 0.5 * ((1.0 - MARGIN_SHARE) * sign + MARGIN_SHARE * margin / (margin.abs() + scale))
    }

    fn value_of(&self, outcome: &Outcome) -> f32 {
        match (outcome.winner, &outcome.reason) {
            (None, _) => 0.5,
            (Some(winner), Reason::Score(margin)) => self.value_of_margin(winner.sign() * margin),
            (Some(winner), _) => f32::from(winner == Colour::Black),
        }
    }
}

/// How much more Black's lead by area will be than by territory: a point for each extra stone that Black has played.
/// While play goes on, either side may get the last stone.
fn area_surplus(game: &GoGame) -> f64 {
    let played = |colour: Colour| {
        game.board().stones(colour).count() as f64 + f64::from(game.position().prisoners()[colour.opponent()])
    };
    let to_come = if game.phase().is_play() { game.to_move().sign() / 2.0 } else { 0.0 };
    played(Colour::Black) - played(Colour::White) + to_come
}

impl Policy<GoGame> for GoPolicy {
    fn candidates(&mut self, game: &GoGame, candidates: &mut Vec<Candidate<Move>>) -> Result<(), Fault> {
        let priors = Priors::new(game, &self.playout.patterns, self.sight);
        for played in game.board().empties().iter().copied().map(Move::Place).chain([Move::Pass]) {
            if PlayError::legality(game.check(played))? {
                candidates.push(priors.candidate(played));
            }
        }
        Ok(())
    }

    fn playout(&mut self, game: &GoGame, rng: &mut Rng, trace: &mut Trace) -> Result<f32, Fault> {
        let options = game.rules().options();
        self.playout.rollout.reset(game);
        if *game.phase() == Phase::Counting {
            self.playout.rollout.resume(game.to_move());
        }
        self.playout.run(rng, |colour, point| trace.note(point.index(), colour))?;
        Ok(match self.playout.rollout.position().phase() {
            Phase::Over(outcome) => self.value_of(outcome),
            Phase::Play if !options.ends_by_score() => 0.5,
            _ => {
                let surplus = if options.scoring == Scoring::Territory { area_surplus(game) } else { 0.0 };
                self.value_of_margin(self.playout.rollout.margin()? - surplus)
            }
        })
    }

    fn value(&self, game: &GoGame) -> f32 {
        game.phase().outcome().map_or(0.5, |outcome| self.value_of(outcome))
    }

    #[inline]
    fn key(played: Move) -> Option<usize> {
        played.point().map(|point| point.index())
    }
}

//! How an opponent chooses with a network, and when it gives up.

use std::time::Instant;

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move};

use super::passing::Stage;
use super::{Bot, moves_between, teaching};
use crate::network_search::{Aim, NetworkSearch};
use crate::policy::handicap_to_come;
use crate::{Budget, Level, Stop};

/// A game is lost with no more chance than this.
const HOPELESS: f32 = 0.02;

impl Bot {
    pub(super) fn choose_by_network(&mut self, game: &GoGame, budget: Budget, stop: &Stop) -> Result<Move, Fault> {
        let began = Instant::now();
        let mind = self.level.and_then(Level::network_mind);
        let aim = if self.teaches { Aim::Points } else { Aim::Winning };
        let mut search = NetworkSearch::new(game, &self.evaluator, aim, self.view_seed);
        if let Some(last) = self.last_by_network.take().filter(|_| mind.is_none() && !self.teaches)
            && let Some(moves) = moves_between(last.game(), game)
        {
            search.inherit(last, &moves);
        }
        let stage = Stage::of(&search, &self.evaluator, self.clears_dead)?;
        search.narrow(|candidates| {
            let pass = candidates.iter().position(|it| it.played == Move::Pass).map(|index| candidates.remove(index));
            if let Some(mind) = mind {
                mind.notice(candidates, &mut self.rng);
            }
            candidates.extend(pass.filter(|_| stage != Stage::InPlay));
        });
        let stone = if self.teaches && stage != Stage::Settled {
            teaching::choose(&mut search, &mut self.rng, stop)
        } else {
            search.run(budget.within(budget.time.map(|time| time.saturating_sub(began.elapsed()))), stop);
            search.branches().iter().map(|branch| branch.played).find(|&played| played != Move::Pass)
        };
        let chosen = stone.filter(|&stone| !stage.calls_for_pass(&mut search, stone, stop)).unwrap_or(Move::Pass);
        self.last = None;
        self.last_by_network = Some(search);
        Ok(chosen)
    }
}

/// Whether the side to move has lost beyond any doubt. A close game is played out, as a learner gains from counting it.
pub(super) fn is_lost(search: &NetworkSearch) -> bool {
    let game = search.game();
    let colour = game.to_move();
    let best = search.branches()[0];
    let sign = colour.sign() as f32;
    let hope = if colour == Colour::White { handicap_to_come(game) as f32 } else { 0.0 };
    // The network expects perfect play of the opponent, who has a chance to go wrong for each point that is still open.
    let open: f32 = search.first_impression().ownership.iter().map(|share| 1.0 - share.abs()).sum();
    let is_far = sign * best.black_lead + hope + open / 4.0 < -(game.topology().point_count() as f32).sqrt();
    let is_ending = best.played == Move::Pass || game.position().has_passed(colour.opponent());
    0.5 + sign * (best.black_chance - 0.5) <= HOPELESS && is_far && !is_ending
}

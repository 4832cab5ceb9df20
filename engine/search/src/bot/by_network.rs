//! How an opponent chooses with a network.

use ponnuki_rules::{Fault, GoGame, Move};
use web_time::Instant;

use super::passing::Stage;
use super::{Bot, LastSearch, moves_between, teaching};
use crate::network_search::{Aim, NetworkSearch};
use crate::{Budget, Level, Stop};

impl Bot {
    pub(super) async fn choose_by_network(
        &mut self,
        game: &GoGame,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Move, Fault> {
        let began = Instant::now();
        let settings = self.level.and_then(Level::network_settings);
        let aim = if self.teaches { Aim::Points } else { Aim::Winning };
        let mut search = NetworkSearch::new(game, &self.evaluator, aim, self.view_seed);
        if let Some(LastSearch::ByNetwork(last)) = self.last.take().filter(|_| settings.is_none() && !self.teaches)
            && let Some(moves) = moves_between(last.game(), game)
        {
            search.inherit(*last, &moves);
        }
        let stage = Stage::of(&search, &self.evaluator, self.clears_dead).await?;
        search.narrow(|candidates| {
            let pass = candidates.iter().position(|it| it.played == Move::Pass).map(|index| candidates.remove(index));
            if let Some(settings) = settings {
                settings.draw.narrow(candidates, &mut self.rng);
            }
            candidates.extend(pass.filter(|_| stage != Stage::InPlay));
        });
        let stone = if self.teaches && stage != Stage::Settled {
            teaching::choose(&mut search, &mut self.rng, stop).await
        } else {
            search.run(budget.left_since(began), stop).await;
            search.branches().iter().map(|branch| branch.played).find(|&played| played != Move::Pass)
        };
        let chosen = match stone {
            Some(stone) if !stage.calls_for_pass(&mut search, stone, stop).await => stone,
            _ => Move::Pass,
        };
        self.last = Some(LastSearch::ByNetwork(Box::new(search)));
        Ok(chosen)
    }
}

//! When an opponent gives up. A close game is played out, since a learner has more to gain from counting it.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, Rng};

use crate::Outlook;
use crate::network_search::NetworkSearch;
use crate::policy::handicap_to_come;

/// A game is lost with no more chance than this, as playouts judge it and as a network does.
const HOPELESS_BY_PLAYOUTS: f32 = 0.04;
const HOPELESS_BY_NETWORK: f32 = 0.02;
const PLAYOUTS: u32 = 96;
/// A game with no score is played to its end if that is no more turns away than this, so that the winner sees it won.
const NEAR_END: f32 = 30.0;

/// Whether the side to move has lost beyond any doubt, and the game would still take a while to finish.
pub(super) fn is_lost_by_playouts(game: &GoGame, rng: &mut Rng) -> Result<bool, Fault> {
    let colour = game.to_move();
    let points = game.topology().point_count();
    if game.position().has_passed(colour.opponent()) {
        return Ok(false);
    }
    let outlook = Outlook::estimate(game, colour, PLAYOUTS, rng)?;
    let hope = if colour == Colour::White { handicap_to_come(game) } else { 0.0 };
    let is_far = outlook.lead(colour).map_or(outlook.length() > NEAR_END, |lead| lead + hope < -(points as f64).sqrt());
    Ok(outlook.chance(colour) <= HOPELESS_BY_PLAYOUTS && is_far)
}

/// Whether `search` finds that the side to move has lost beyond any doubt, and the game is not about to end.
pub(super) fn is_lost_by_network(search: &NetworkSearch) -> bool {
    let game = search.game();
    let colour = game.to_move();
    let best = search.branches()[0];
    let sign = colour.sign() as f32;
    let hope = if colour == Colour::White { handicap_to_come(game) as f32 } else { 0.0 };
    // The network expects perfect play of the opponent, who has a chance to go wrong for each point that is still open.
    let open: f32 = search.first_impression().ownership.iter().map(|share| 1.0 - share.abs()).sum();
    let is_far = sign * best.black_lead + hope + open / 4.0 < -(game.topology().point_count() as f32).sqrt();
    let is_ending = best.played == Move::Pass || game.position().has_passed(colour.opponent());
    0.5 + sign * (best.black_chance - 0.5) <= HOPELESS_BY_NETWORK && is_far && !is_ending
}

//! Making moves in a position that is being studied, where two passes do not end play.

use ponnuki_rules::{Fault, Game, PlayError};

/// Makes a move even if the game was being counted, and says whether it was legal.
pub(crate) fn play_on<G: Game>(game: &mut G, played: G::Move) -> Result<bool, Fault> {
    game.resume();
    PlayError::legality(game.play(played))
}

/// The game after a move, ready for the next, unless the move is illegal.
pub(crate) fn after<G: Game>(game: &G, played: G::Move) -> Result<Option<G>, Fault> {
    let mut next = game.clone();
    let is_legal = play_on(&mut next, played)?;
    next.resume();
    Ok(is_legal.then_some(next))
}

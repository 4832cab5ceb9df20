//! Follows a chase of ataris to its end, whether or not it works.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, Point};
use ponnuki_search::ladder_ataris;
use serde::{Deserialize, Serialize};

use crate::moves::after;

/// No chase is followed for more moves, though a script that moves stones could keep one going.
const LONGEST: usize = 300;
/// A shorter chase is not worth calling a ladder.
const SHORTEST: usize = 5;

/// A chain being driven by one atari after another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// The stones of both sides, in order.
    pub path: Vec<(Colour, Point)>,
    /// Whether the chain is caught at the end of it.
    pub works: bool,
}

impl Ladder {
    /// The longest ladder that the side to move can start, or is being chased in, next to the last two stones.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn near_last_moves(game: &GoGame) -> Result<Option<Self>, Fault> {
        let recent = game.recent_stones().into_iter().take(2).flatten();
        let near = recent.flat_map(|stone| game.topology().neighbours(stone).iter().copied().chain([stone]));
        let ladders = near.map(|stone| Self::of(game, stone)).collect::<Result<Vec<_>, _>>()?;
        Ok(ladders.into_iter().flatten().max_by_key(|ladder| ladder.path.len()))
    }

    /// The ladder on the chain at `prey`, if it is in atari with its owner to move, or has two liberties and the
    /// other side is.
    pub(super) fn of(game: &GoGame, prey: Point) -> Result<Option<Self>, Fault> {
        let Some(owner) = game.board().stone(prey) else { return Ok(None) };
        let mut game = game.clone();
        let mut path = Vec::new();
        // The search's reader chooses each atari, and the variant's own rules then say what comes of it.
        let works = loop {
            if game.to_move() != owner {
                let Some((atari, next)) = best_atari(&game, prey)? else { break false };
                path.push((owner.opponent(), atari));
                game = next;
            }
            let must_run = game.to_move() == owner && game.board().counter_captures(prey).next().is_none();
            let Some(exit) = game.board().atari(prey).filter(|_| must_run) else { break false };
            let Some(next) = after(&game, Move::Place(exit))? else { break true };
            path.push((owner, exit));
            game = next;
            if game.board().is_in_atari(prey) {
                break true;
            }
            if path.len() > LONGEST {
                return Ok(None);
            }
        };
        Ok((path.len() >= SHORTEST).then_some(Self { path, works }))
    }
}

/// The best legal atari on the chain at `prey`, and the game after it.
fn best_atari(game: &GoGame, prey: Point) -> Result<Option<(Point, GoGame)>, Fault> {
    for atari in ladder_ataris(game.board(), prey) {
        if let Some(next) = after(game, Move::Place(atari))? {
            return Ok(Some((atari, next)));
        }
    }
    Ok(None)
}

//! Suggests which stones are dead at the end of a game.

use ponnuki_rules::{Colour, Fault, GoGame, PointSet, Rng};

use crate::Ownership;

const PLAYOUTS: u32 = 300;

/// The stones that cannot be saved, as whole chains. The same seed gives the same answer.
///
/// # Errors
/// If the variant's script fails.
pub fn suggest(game: &GoGame, seed: u64) -> Result<PointSet, Fault> {
    let (board, mut rng, mut dead) = (game.board(), Rng::new(seed), PointSet::default());
    for colour in Colour::BOTH {
        let ownership = Ownership::estimate(game, colour, PLAYOUTS, &mut rng)?;
        for chain in board.regions(|point| board.stone(point) == Some(colour)) {
            if chain.iter().map(|&stone| ownership.share(colour, stone)).sum::<f32>() < -0.2 * chain.len() as f32 {
                dead.extend(chain);
            }
        }
    }
    Ok(dead)
}

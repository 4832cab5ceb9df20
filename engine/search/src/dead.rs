//! Suggests which stones are dead at the end of a game.
//!
//! Unconditional life settles what it can. A network judges the rest (`dead/by_network.rs`). Where it is unsure, or
//! none fits, the position is played out many times (`dead/playouts.rs`) by players who read enough to kill a big eye
//! and to leave a seki alone (`eyes.rs`). Last, stray stones in a wide territory are taken as dead because both sides
//! passed (`dead/invaders.rs`).

mod bent_four;
mod by_network;
mod invaders;
mod playouts;

use std::ops::Range;

use ponnuki_rules::{Colour, Fault, Game, GoGame, Point, PointSet, Rollout, Start, unconditional_life};

use invaders::invaders;
use playouts::Playouts;

use crate::{Evaluator, end_step};

/// A chain that survives less often than this is dead. A toss-up is left alive.
const ALIVE: f32 = 0.45;

/// Playouts are asked, and another round of them follows, while any chain's survival lies in here, up to [`MOST_ROUNDS`].
const UNCLEAR: Range<f32> = 0.2..0.85;
const ROUND: usize = 80;
const MOST_ROUNDS: usize = 10;

/// The stones that cannot be saved, as whole chains. Stones in seki are alive. The same seed gives the same answer.
///
/// ```
/// use ponnuki_rules::{Board, GoGame, Options, Rules, Start};
/// use ponnuki_search::{Evaluator, dead, finish};
///
/// let board = Board::from_diagram(". . X O . .\n. . X O . .\nO . X O . .\n. . X O . .\n. . X O . .")?;
/// let game = GoGame::new(Rules::new(board, Options::default(), None), &Start::default())?;
/// let dead = finish(dead::suggest(&game, &Evaluator::default(), 1))?;
/// assert_eq!(dead.iter().map(|stone| game.topology().name(stone)).collect::<Vec<_>>(), ["A3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the variant's script fails.
pub async fn suggest(game: &GoGame, evaluator: &Evaluator, seed: u64) -> Result<PointSet, Fault> {
    suggest_until(game, evaluator, seed, &|| false).await
}

/// Suggests the dead stones, going by the playouts that it has once `is_stopped`.
pub(crate) async fn suggest_until(
    game: &GoGame,
    evaluator: &Evaluator,
    seed: u64,
    is_stopped: &dyn Fn() -> bool,
) -> Result<PointSet, Fault> {
    bent_four::correct(game, estimate(game, evaluator, seed, is_stopped).await?)
}

async fn estimate(
    game: &GoGame,
    evaluator: &Evaluator,
    seed: u64,
    is_stopped: &dyn Fn() -> bool,
) -> Result<PointSet, Fault> {
    let dead = read_out(game, evaluator, seed, is_stopped).await?;
    let invaders = invaders(game.board(), &dead);
    if invaders.is_empty() {
        return Ok(dead);
    }
    // With the invaders gone, the walls that they seemed to threaten are safe again.
    let mut cleared = game.board().clone();
    for stone in invaders.iter() {
        cleared.set(stone, None);
    }
    let cleared = GoGame::new(game.rules().clone(), &Start::from_board(&cleared, game.to_move()))?;
    Ok(read_out(&cleared, evaluator, seed, is_stopped).await?.iter().chain(invaders.iter()).collect())
}

/// The stones that die when the position is played on.
async fn read_out(
    game: &GoGame,
    evaluator: &Evaluator,
    seed: u64,
    is_stopped: &dyn Fn() -> bool,
) -> Result<PointSet, Fault> {
    let board = game.board();
    let mut chains: Vec<Chain> =
        board.chains().filter_map(|head| Some(Chain { head, colour: board.stone(head)?, survival: 0.0 })).collect();
    let mut dead = PointSet::default();
    // A script, or suicide inside an eye, could undo the proof.
    if game.rules().is_ordinary() && !game.rules().options().suicide {
        for owner in Colour::BOTH {
            let safe = unconditional_life(board, owner);
            dead.extend(board.stones(owner.opponent()).filter(|&stone| safe.contains(stone)));
            chains.retain(|chain| !safe.contains(chain.head));
        }
    }
    if Evaluator::network_fits(game.rules()) {
        by_network::measure_survival(game, evaluator, &mut chains).await?;
        // A network cannot count the liberties of a long race, so the playouts have an equal say where it is unsure.
        let mut unclear: Vec<Chain> = chains.extract_if(.., |chain| UNCLEAR.contains(&chain.survival)).collect();
        let first_opinions: Vec<f32> = unclear.iter().map(|chain| chain.survival).collect();
        measure_survival(game, seed, &mut unclear, is_stopped).await?;
        let means = unclear.into_iter().zip(first_opinions);
        chains.extend(means.map(|(chain, first)| Chain { survival: (chain.survival + first) / 2.0, ..chain }));
    } else {
        measure_survival(game, seed, &mut chains, is_stopped).await?;
    }
    dead.extend(chains.iter().filter(|chain| chain.survival < ALIVE).flat_map(|chain| board.chain(chain.head)));
    Ok(dead)
}

/// A chain, and how much of it stayed out of the enemy's hands in the playouts, from 0 to 1.
struct Chain {
    head: Point,
    colour: Colour,
    survival: f32,
}

async fn measure_survival(
    game: &GoGame,
    seed: u64,
    chains: &mut [Chain],
    is_stopped: &dyn Fn() -> bool,
) -> Result<(), Fault> {
    let board = game.board();
    let mut rollout = Rollout::new(game);
    let mut playouts = Playouts::new(board.topology().point_count(), seed);
    for playout in 0..ROUND * MOST_ROUNDS {
        let is_clear = |chain: &Chain| playout > 0 && !UNCLEAR.contains(&chain.survival);
        if playout % ROUND == 0 && chains.iter().all(is_clear) {
            break;
        }
        rollout.reset(game);
        playouts.play_out(&mut rollout, Colour::BOTH[playout % 2])?;
        for chain in chains.iter_mut() {
            let kept = board.chain(chain.head).filter(|&stone| rollout.owner(stone) != Some(chain.colour.opponent()));
            let share = kept.count() as f32 / board.chain_size(chain.head) as f32;
            chain.survival += (share - chain.survival) / (playout + 1) as f32;
        }
        end_step().await;
        if is_stopped() {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use ponnuki_rules::{Board, Options, Rules};

    use super::*;

    #[test]
    fn no_playout_follows_a_stop() {
        let board = Board::from_diagram(". . X O . .\n. . X O . .\n. . X O . .\n. . X O . .").unwrap();
        let game = GoGame::new(Rules::new(board, Options::default(), None), &Start::default()).unwrap();
        let playouts_if_stopped_after = |limit: usize| {
            let playouts = Cell::new(0);
            crate::finish(suggest_until(&game, &Evaluator::default(), 1, &|| {
                playouts.replace(playouts.get() + 1) + 1 >= limit
            }))
            .unwrap();
            playouts.get()
        };
        assert_eq!(playouts_if_stopped_after(3), 3);
        assert!(playouts_if_stopped_after(usize::MAX) >= ROUND);
    }
}

//! What a network expects to become of each chain.

use ponnuki_network::Symmetry;
use ponnuki_rules::{Colour, Fault, GoGame, Options, Rules, Start};

use super::Chain;
use crate::{Evaluator, end_step};

/// How many ways round the board is seen, with each side to move.
const VIEWS: u64 = 4;

/// Sets the survival of `chains`, as the mean of that with either side to move.
pub(super) async fn measure_survival(game: &GoGame, evaluator: &Evaluator, chains: &mut [Chain]) -> Result<(), Fault> {
    let board = game.board();
    // Under territory scoring a network has seen dead stones left on the board, and under area scoring it has not.
    let rules = Rules::native(game.topology().clone(), Options::default());
    for first in Colour::BOTH {
        let mut position = GoGame::new(rules.clone(), &Start::from_board(board, first))?;
        // A side that is far ahead gives stones up to be safe, so komi is set to make the game close.
        let lead = evaluator.ask_network(&[(&position, Symmetry::default())])[0].black_lead.unwrap_or(0.0);
        position.set_komi(lead.round().into());
        let views: Vec<_> = (0..VIEWS).map(|view| (&position, Symmetry::new(2 * view + first as u64))).collect();
        for evaluation in evaluator.ask_network(&views) {
            for chain in chains.iter_mut() {
                let held: f32 = board.chain(chain.head).map(|stone| evaluation.ownership[stone.index()]).sum();
                let share = chain.colour.sign() as f32 * held / board.chain_size(chain.head) as f32;
                chain.survival += (1.0 + share) / 2.0 / (2 * VIEWS) as f32;
            }
        }
        end_step().await;
    }
    Ok(())
}

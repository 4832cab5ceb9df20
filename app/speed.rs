//! Timings that the command line and a page make alike.

use std::time::Duration;

use ponnuki_network::{Input, Network, Scratch};
use ponnuki_rules::{Fault, Game, GoGame, Rng};
use ponnuki_search::random_move;
use web_time::Instant;

/// Times a network on the positions of random games, from describing each to its answer, in the search's batches.
/// Returns how many it evaluated, and in how many seconds.
pub(crate) fn network(network: &Network, empty: &GoGame, time: Duration, rng: &mut Rng) -> Result<(usize, f64), Fault> {
    const BATCH: usize = 4;
    let mut scratch = Scratch::default();
    let mut game = empty.clone();
    let mut evaluations = 0;
    let began = Instant::now();
    while evaluations == 0 || began.elapsed() < time {
        let mut inputs = Vec::new();
        while inputs.len() < BATCH {
            let is_played_out = game.position().turns() as usize >= game.topology().point_count() * 3 / 4;
            if is_played_out || game.play(random_move(&game, rng)?).is_err() || !game.phase().is_play() {
                game = empty.clone();
            } else if game.position().turns() >= 4 {
                inputs.push(Input::new(&game));
            }
        }
        evaluations += network.evaluate(&inputs, &mut scratch).len();
    }
    Ok((evaluations, began.elapsed().as_secs_f64()))
}

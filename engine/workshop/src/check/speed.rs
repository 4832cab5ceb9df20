//! How much a variant's rules slow the computer down.

use std::sync::Arc;
use std::time::Duration;

use ponnuki_rules::{Fault, GoGame, Rng, Rules, Start};
use ponnuki_script::{Choices, Console, Variant};
use ponnuki_search::{LightPlayouts, end_step};
use web_time::Instant;

/// How long each of the two games is timed for.
const TIME: Duration = Duration::from_millis(200);

/// The random moves a second of a variant, and of standard Go on a square board of about as many points.
pub(super) async fn compare(variant: &Variant, standard: &Variant) -> Result<(f64, f64), Fault> {
    let rules = variant.printing_to(Console::default()).rules(&Choices::default())?;
    let side = ((rules.topology().point_count() as f64).sqrt().round() as usize).max(2);
    let own = moves_a_second(rules)?;
    // Pausing within a measurement would count other work's time.
    end_step().await;
    Ok((own, moves_a_second(standard.rules(&Choices::square(side))?)?))
}

fn moves_a_second(rules: Arc<Rules>) -> Result<f64, Fault> {
    let game = GoGame::new(rules, &Start::default())?;
    let began = Instant::now();
    let mut rng = Rng::new(0);
    let mut moves = 0;
    let mut batch = 1;
    while began.elapsed() < TIME {
        moves += LightPlayouts::run(&game, batch, &mut rng)?.moves;
        batch += u64::from(began.elapsed() < TIME / 10);
    }
    Ok(moves as f64 / began.elapsed().as_secs_f64())
}

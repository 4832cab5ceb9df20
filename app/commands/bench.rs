//! `bench` and `bench playouts`.

use std::time::Instant;

use ponnuki_rules::{Fault, GoGame, Rng, Start};
use ponnuki_script::{Catalogue, Choices, Variant};
use ponnuki_search::{GoPolicy, LightPlayouts, Search};
use serde_json::json;

use super::{Failure, Invocation, variant};
use crate::cli::VariantArgs;
use crate::content;
use crate::text::say;

/// How long each figure of the table is measured for.
const SECONDS: f64 = 0.5;

pub(super) fn playouts(invocation: &Invocation, arguments: &VariantArgs, count: u64) -> Result<(), Failure> {
    let setup = variant::setup(invocation, arguments.variant.as_deref(), &arguments.choices)?;
    let (game, began) = (setup.game()?, Instant::now());
    let LightPlayouts { moves, black_wins, .. } = LightPlayouts::run(&game, count, &mut Rng::new(setup.start.seed))?;
    let (seconds, topology) = (began.elapsed().as_secs_f64(), game.topology());
    invocation.print(json!({"playouts": count, "moves": moves, "seconds": seconds, "black_wins": black_wins}), |text| {
        let (rate, length) = ((count as f64 / seconds).round(), moves / count.max(1));
        let (width, height) = (topology.width(), topology.height());
        say!(
            text,
            "bench-playouts",
            variant = setup.variant.id(),
            width = width,
            height = height,
            rate = rate,
            length = length
        )
    })
}

/// Repeats `work` for a while. Returns how often it ran each second, and the sum of its answers each second.
fn rate(mut work: impl FnMut() -> Result<u64, Fault>) -> Result<(f64, f64), Fault> {
    let (began, mut runs, mut sum) = (Instant::now(), 0.0, 0.0);
    while began.elapsed().as_secs_f64() < SECONDS {
        (runs, sum) = (runs + 1.0, sum + work()? as f64);
    }
    Ok((runs / began.elapsed().as_secs_f64(), sum / began.elapsed().as_secs_f64()))
}

/// Light playouts a second, and their moves a second.
fn light_rate(game: &GoGame, seed: u64) -> Result<(f64, f64), Fault> {
    const BATCH: u64 = 100;
    let mut rng = Rng::new(seed);
    rate(|| LightPlayouts::run(game, BATCH, &mut rng).map(|done| done.moves))
        .map(|(runs, moves)| (runs * BATCH as f64, moves))
}

pub(super) fn table(invocation: &Invocation) -> Result<(), Failure> {
    let (catalogue, seed) = (content::variants(&invocation.data_dir).0, invocation.seed_or_fresh());
    let standard = variant::find(invocation, Catalogue::DEFAULT)?;
    let start = |variant: &Variant, size| {
        GoGame::new(variant.rules(&Choices { size: Some(size), ..Choices::default() })?, &Start::default())
    };
    let games = catalogue.variants().iter().filter(|variant| !variant.is_rule_set());
    for (variant, (width, height)) in
        [(&standard, (9, 9))].into_iter().chain(games.map(|variant| (variant, variant.size())))
    {
        let game = start(variant, (width, height))?;
        let (playouts, moves) = light_rate(&game, seed)?;
        let share = moves / light_rate(&start(&standard, (width, height))?, seed)?.1;
        let mut search = Search::new(&game, GoPolicy::new(&game), seed, |_| true)?;
        let searched = rate(|| search.step().map(|()| 0))?.0;
        let json = json!({
            "variant": variant.id(), "width": width, "height": height, "playouts_per_second": playouts,
            "moves_per_second": moves, "share_of_standard": share, "search_playouts_per_second": searched,
        });
        invocation.print(json, |text| {
            say!(
                text,
                "bench-row",
                variant = variant.id(),
                width = width,
                height = height,
                rate = playouts.round(),
                length = (moves / playouts).round(),
                share = (share * 100.0).round(),
                search = searched.round(),
            )
        })?;
    }
    Ok(())
}

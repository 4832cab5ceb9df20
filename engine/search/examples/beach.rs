//! Plays Beach Go against itself, times the judge, and tells how lively the games are.
//!
//! Usage: `beach VARIANT_FOLDER SIZE GAMES PLAYOUTS [KEY=VALUE...]`. With no playouts, the drops are random.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;
use std::time::Instant;

use ponnuki_beach::{BeachGame, BeachMove};
use ponnuki_content::{Folder, disk};
use ponnuki_rules::{Game, Rng};
use ponnuki_script::{Catalogue, Choices};
use ponnuki_search::beach::{BeachBot, random_drop};
use ponnuki_search::{Budget, Stop, finish};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, size, games, playouts, values @ ..] = &arguments[..] else {
        return Err("usage: beach VARIANT_FOLDER SIZE GAMES PLAYOUTS [KEY=VALUE...]".into());
    };
    let mut choices = Choices::square(size.parse()?);
    choices.values = values.iter().filter_map(|it| it.split_once('=')).map(|(k, v)| (k.into(), v.into())).collect();
    let catalogue = Catalogue::new([Folder::read(&disk::store("."), Path::new(folder))?]);
    let rules = catalogue.variants().first().ok_or("the variant does not load")?.beach_rules(&choices)?;
    let games: u64 = games.parse()?;
    let playouts: u32 = playouts.parse()?;

    let mut times = Vec::new();
    let mut most = 0;
    let mut turns = 0;
    let mut prisoners = 0;
    let mut with_captures = 0;
    let mut with_life = 0;
    let mut shared = 0;
    for seed in 0..games {
        let mut game = BeachGame::new(rules.clone(), seed);
        let mut bot = BeachBot::new(seed);
        let mut rng = Rng::new(seed);
        while game.phase().is_play() {
            let played = match playouts {
                0 => random_drop(&game, &mut rng),
                _ => finish(bot.choose(&game, Budget::playouts(playouts), &Stop::default()))?,
            };
            let began = Instant::now();
            game.play(played)?;
            times.extend((played != BeachMove::Pass).then(|| began.elapsed()));
            most = most.max(game.stones().len());
        }
        let taken = game.prisoners().black + game.prisoners().white;
        let counts = game.counts();
        let chains: BTreeSet<u32> = game.stones().iter().map(|stone| stone.chain).collect();
        turns += game.turns();
        prisoners += taken;
        with_captures += u32::from(taken > 0);
        with_life += u32::from(chains.iter().any(|&chain| game.liberties(chain, 2).len() == 2));
        shared += u32::from(counts.black.min(counts.white) * 5 >= counts.black + counts.white);
    }
    times.sort();
    let mean = |sum: u32| f64::from(sum) / games as f64;
    let share = |part: usize| times[(times.len() - 1) * part / 100];
    println!("{:.0} turns and {:.1} prisoners a game; at most {most} stones", mean(turns), mean(prisoners));
    println!(
        "of {games} games: {with_captures} had a capture, {with_life} ended with a chain that has two liberties, and in {shared} each side kept a fifth of the stones"
    );
    println!(
        "{} drops judged: median {:.2?}, 99 in 100 within {:.2?}, longest {:.2?}",
        times.len(),
        share(50),
        share(99),
        share(100)
    );
    Ok(())
}

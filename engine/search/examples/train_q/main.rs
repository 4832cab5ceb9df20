//! Trains `q-learning` by self-play, prints its learning curve, and writes its weights.
//!
//! Arguments: the variant's folder, the number of games, the seed, and the file to write.

mod learner;

use std::error::Error;
use std::path::Path;

use ponnuki_content::{Folder, disk};
use ponnuki_rules::{Colour, Game, GoGame, Rng, Start};
use ponnuki_script::{Catalogue, Choices};
use ponnuki_search::agents::{Agent, AgentBot};
use ponnuki_search::{Stop, finish, random_move};

use learner::Learner;

/// The learning rate falls from the first to the last by the same factor in every batch.
const FIRST_RATE: f32 = 0.02;
const LAST_RATE: f32 = 0.001;
const BATCH: u32 = 1000;
/// The games with each colour behind each figure of the curve.
const TRIALS: u64 = 100;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, games, seed, file] = &arguments[..] else { return Err("usage: FOLDER GAMES SEED FILE".into()) };
    let catalogue = Catalogue::new([Folder::read(&disk::store("."), Path::new(folder))?]);
    let variant = catalogue.variants().first().ok_or("the folder holds no sound variant")?;
    let start = GoGame::new(variant.rules(&Choices::default())?, &Start::default())?;
    let mut learner = Learner::new(&start, seed.parse()?)?.ok_or("this variant cannot be learnt")?;
    let batches = games.parse::<u32>()?.div_ceil(BATCH);

    println!(
        "Wins in {TRIALS} games as Black + {TRIALS} as White\n{:>10} {:>12} {:>12}",
        "games", "random", "aggressive"
    );
    for done in 0..=batches {
        if done == 0 || done == batches || 10u32.pow(done.ilog10()) == done {
            let figure = |rival| -> Result<_, Box<dyn Error>> {
                let [black, white] = Colour::BOTH.map(|colour| wins(&learner, colour, rival, &start));
                Ok(format!("{} + {}", black?, white?))
            };
            let games = u64::from(done) * u64::from(BATCH);
            println!("{games:>10} {:>12} {:>12}", figure(None)?, figure(Some(Agent::Aggressive))?);
        }
        if done < batches {
            learner.train(BATCH, FIRST_RATE * (LAST_RATE / FIRST_RATE).powf(done as f32 / batches as f32));
        }
    }
    Ok(std::fs::write(file, learner.to_bytes())?)
}

/// How many trials the learner wins against `rival`, or against random moves if there is none.
fn wins(learner: &Learner, colour: Colour, rival: Option<Agent>, start: &GoGame) -> Result<u32, Box<dyn Error>> {
    let mut wins = 0;
    for seed in 0..TRIALS {
        let mut game = start.clone();
        let mut rng = Rng::new(seed);
        let mut rival = rival.map(|agent| AgentBot::new(agent, !seed));
        while game.phase().is_play() {
            game.play(match &mut rival {
                _ if game.to_move() == colour => learner.choose(&game, &mut rng)?,
                Some(rival) => finish(rival.choose(&game, None, &Stop::default()))?,
                None => random_move(&game, &mut rng)?,
            })?;
        }
        wins += u32::from(game.phase().outcome().is_some_and(|outcome| outcome.winner == Some(colour)));
    }
    Ok(wins)
}

//! Plays one agent against others, and prints its wins with each colour, how many games differed, and its longest move.
//!
//! Arguments: the variant's folder, the side of the board, the games with each colour, the seconds a move, how many
//! of a rival's first moves are random, the agent, and its rivals, among which may be `random`. The variant must extend
//! no other, and a game that ends in a counting phase is nobody's win.

use std::collections::HashSet;
use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use ponnuki_content::{Folder, disk};
use ponnuki_rules::{Colour, Game, GoGame, Rng, Start};
use ponnuki_script::{Catalogue, Choices};
use ponnuki_search::agents::{Agent, AgentBot};
use ponnuki_search::{Stop, finish, random_move};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, side, games, seconds, opening, agent, rivals @ ..] = &arguments[..] else {
        return Err("usage: FOLDER SIDE GAMES SECONDS OPENING AGENT RIVAL...".into());
    };
    let named = |name: &str| Agent::parse(name).ok_or(format!("no agent is called {name}"));
    let agent = named(agent)?;
    let games = games.parse()?;
    let time = Duration::try_from_secs_f64(seconds.parse()?)?;
    let variants = Catalogue::new([Folder::read(&disk::store("."), Path::new(folder))?]);
    let rules = variants.variants().first().ok_or("no sound variant")?.rules(&Choices::square(side.parse()?))?;
    let start = GoGame::new(rules, &Start::default())?;
    let opening: usize = opening.parse()?;
    for name in rivals {
        let rival = (name != "random").then(|| named(name)).transpose()?;
        for colour in Colour::BOTH {
            let mut wins = 0;
            let mut lines = HashSet::new();
            let mut longest = Duration::ZERO;
            for seed in 0..games {
                let mut game = start.clone();
                let mut line = Vec::new();
                let mut rng = Rng::new(!seed);
                let mut own = AgentBot::new(agent, seed);
                let mut other = rival.map(|it| AgentBot::new(it, !seed));
                while game.phase().is_play() {
                    let is_own_turn = game.to_move() == colour;
                    let asked = Instant::now();
                    let other = other.as_mut().filter(|_| line.len() / 2 >= opening);
                    let chosen = match if is_own_turn { Some(&mut own) } else { other } {
                        Some(player) => finish(player.choose(&game, Some(time), &Stop::default()))?,
                        None => random_move(&game, &mut rng)?,
                    };
                    if is_own_turn {
                        longest = longest.max(asked.elapsed());
                    }
                    game.play(chosen)?;
                    line.push(chosen);
                }
                wins += u32::from(game.phase().outcome().and_then(|outcome| outcome.winner) == Some(colour));
                lines.insert(line);
            }
            let colour = colour.name();
            let different = lines.len();
            println!("{agent} as {colour} against {name}: {wins} of {games} ({different} different), {longest:.0?}");
        }
    }
    Ok(())
}

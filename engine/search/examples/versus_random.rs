//! Plays the search against random moves in each shipped game, and prints the wins with each colour.
//!
//! Arguments: the folder of variants, the games with each colour, and the playouts a move.

use std::error::Error;
use std::path::Path;

use ponnuki_rules::{Colour, Game, GoGame, PerColour, Phase, Rng, Start};
use ponnuki_script::{Catalogue, Choices, Folder};
use ponnuki_search::{Bot, Budget, Stop, dead, random_move};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, games, playouts] = &arguments[..] else { return Err("usage: FOLDER GAMES PLAYOUTS".into()) };
    let (games, budget): (u64, _) = (games.parse()?, Budget::playouts(playouts.parse()?));
    let catalogue = Catalogue::new(Folder::read_all(Path::new(folder)).into_iter().collect::<Result<Vec<_>, _>>()?);
    for variant in catalogue.variants().iter().filter(|variant| !variant.is_rule_set()) {
        let side = variant.size().0.min(9);
        let start = GoGame::new(variant.rules(&Choices::square(side))?, &Start::default())?;
        let mut wins = PerColour::<u64>::default();
        for (seed, colour) in (0..games).flat_map(|seed| Colour::BOTH.map(|colour| (seed, colour))) {
            wins[colour] += u64::from(winner(start.clone(), colour, budget, seed)? == Some(colour));
        }
        println!(
            "{} {side}x{side}: {} as Black and {} as White, of {games} each",
            variant.id(),
            wins.black,
            wins.white
        );
    }
    Ok(())
}

fn winner(mut game: GoGame, searcher: Colour, budget: Budget, seed: u64) -> Result<Option<Colour>, Box<dyn Error>> {
    let (mut bot, mut rng) = (Bot::new(seed), Rng::new(!seed));
    loop {
        let chosen = match game.phase() {
            Phase::Over(outcome) => return Ok(outcome.winner),
            Phase::Counting => return Ok(game.count(&dead::suggest(&game, seed)?)?.outcome().winner),
            Phase::Play if game.to_move() == searcher => bot.choose(&game, budget, &Stop::default())?,
            Phase::Play => random_move(&game, &mut rng)?,
        };
        game.play(chosen)?;
    }
}

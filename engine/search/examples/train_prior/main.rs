//! Learns the search's network and the playouts' habits from a folder of SGF games. Every twentieth game is set aside,
//! and the network is tested on those.
//!
//! `train_prior GAMES STEPS` rewrites both files of weights in this crate. With 0 steps it leaves the network as it is.

mod gradient;
mod habits;
mod optimiser;
mod trainer;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs, io};

use ponnuki_network::prior::{Network, Scratch};
use ponnuki_records::Reader;
use ponnuki_rules::{Game, GoGame, Move, Options, Rng, Rules, Start};
use ponnuki_search::for_training::{FEATURES, describe};

use habits::HabitTrainer;
use trainer::{Sample, Trainer};

const NETWORK_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/priors/weights.bin");
const HABITS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/playout/habits.bin");

const BATCH: usize = 72;
/// How many of a batch come from small boards, whose games are few but quick to learn from.
const SMALL_IN_BATCH: usize = 8;
const HABIT_GAMES: usize = 30_000;
const TEST_POSITIONS: usize = 20_000;

/// A game's start and its stones, up to the first pass or irregular move.
struct Line {
    start: GoGame,
    stones: Vec<Move>,
}

fn find_files(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { find_files(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

fn read(path: &Path) -> Option<Line> {
    let record = Reader::new().read(&fs::read(path).ok()?).ok()?.into_first();
    let root = record.state(record.root());
    let rules = Rules::native(record.topology().clone(), Options::default());
    let start = GoGame::new(rules, &Start::from_board(&root.board, root.to_move)).ok()?;
    let mut game = start.clone();
    let moves = record.main_line().skip(1).filter_map(|node| record.played(node));
    let regular =
        moves.take_while(|&(colour, at)| colour == game.to_move() && at != Move::Pass && game.play(at).is_ok());
    let stones: Vec<_> = regular.map(|(_, played)| played).collect();
    (stones.len() >= 20).then_some(Line { start, stones })
}

/// A position drawn evenly from all those of `lines`, turned and reflected at random.
fn draw(lines: &[Line], rng: &mut Rng) -> Sample {
    const LONGEST: usize = 450;
    let (line, turn) = std::iter::repeat_with(|| (&lines[rng.below(lines.len())], rng.below(LONGEST)))
        .find(|(line, turn)| *turn < line.stones.len())
        .expect("the draws never end");
    let topology = line.start.topology();
    let symmetry = rng.below(8);
    let mut game = line.start.clone();
    line.stones[..turn].iter().for_each(|&played| game.play(played).expect("it was legal when read"));
    let mut input = describe(&game);
    let turned = |(x, y): (usize, usize)| {
        let x = if symmetry & 1 == 0 { x } else { topology.width() - 1 - x };
        let y = if symmetry & 2 == 0 { y } else { topology.height() - 1 - y };
        if symmetry & 4 == 0 || topology.width() != topology.height() { (x, y) } else { (y, x) }
    };
    input.features.iter_mut().for_each(|(x, y, _)| (*x, *y) = turned((*x, *y)));
    let choices = line.stones[turn..].iter().take(3).filter_map(|played| played.point());
    Sample { input, choices: choices.map(|point| turned(topology.xy(point))).collect() }
}

fn test(network: &Network, lines: &[Line], name: &str) {
    let mut rng = Rng::new(1);
    let mut scratch = Scratch::default();
    let mut ranks = Vec::new();
    for _ in 0..TEST_POSITIONS {
        let Sample { input, choices } = draw(lines, &mut rng);
        let scores = network.score(&input, &mut scratch);
        let played = scores[choices[0].1 * input.width + choices[0].0];
        ranks.push(scores.iter().filter(|&&score| score >= played).count());
    }
    let within = |top| 100.0 * ranks.iter().filter(|&&rank| rank <= top).count() as f64 / TEST_POSITIONS as f64;
    println!("{name}, {} games set aside: {:.1}% first, {:.1}% in the first five", lines.len(), within(1), within(5));
}

fn train(large: &[Line], small: &[Line], steps: usize) -> Network {
    let mut trainer = Trainer::new(FEATURES, 1);
    let mut rng = Rng::new(2);
    let began = Instant::now();
    let mut loss = 0.0;
    let period = (steps / 40).max(1);
    for step in 1..=steps {
        let lines = |index| if index < SMALL_IN_BATCH { small } else { large };
        let batch: Vec<_> = (0..BATCH).map(|index| draw(lines(index), &mut rng)).collect();
        let pace = (step as f32 / 50.0).min(1.0 - (step - 1) as f32 / steps as f32);
        loss += trainer.step(&batch, pace) / period as f32;
        if step % period == 0 {
            println!("step {step}: loss {:.3} after {} s", std::mem::take(&mut loss), began.elapsed().as_secs());
        }
    }
    trainer.network().clone()
}

fn main() -> Result<(), Box<dyn Error>> {
    let [games, steps] = env::args().skip(1).collect::<Vec<_>>().try_into().or(Err("GAMES STEPS"))?;
    let mut files = Vec::new();
    find_files(Path::new(&games), &mut files)?;
    files.sort();
    let [mut large, mut small, mut large_test, mut small_test] = [const { Vec::new() }; 4];
    for (index, line) in files.iter().filter_map(|path| read(path)).enumerate() {
        match (index % 20 == 0, line.start.topology().width() < 19) {
            (false, false) => large.push(line),
            (false, true) => small.push(line),
            (true, false) => large_test.push(line),
            (true, true) => small_test.push(line),
        }
    }
    if large_test.is_empty() || small_test.is_empty() {
        return Err(format!("{games} has too few games on large boards or on small ones").into());
    }
    let mut habits = HabitTrainer::default();
    let mut rng = Rng::new(3);
    for index in 0..HABIT_GAMES {
        let lines = if index % 4 == 0 { &small } else { &large };
        if let Some(line) = rng.choose(lines) {
            habits.study(&line.start, &line.stones);
        }
    }
    fs::write(HABITS_FILE, habits.table())?;
    if let steps @ 1.. = steps.parse()? {
        println!("{} games on 19×19 and {} on smaller boards", large.len(), small.len());
        fs::write(NETWORK_FILE, train(&large, &small, steps).to_bytes())?;
    }
    let network =
        Network::from_bytes(&fs::read(NETWORK_FILE)?, FEATURES).ok_or("the weights do not fit the features")?;
    test(&network, &large_test, "19×19");
    test(&network, &small_test, "Smaller boards");
    Ok(())
}

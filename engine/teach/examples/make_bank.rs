//! Makes the bank of problems, or proves it again.
//!
//! ```text
//! make_bank GAMES_FOLDER [SEED [THEME=COUNT]...] > lessons/bank.txt
//! make_bank --verify lessons/bank.txt
//! ```

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use ponnuki_content::{Source, disk};
use ponnuki_records::{Reader, Record};
use ponnuki_rules::{Game, Move, PointSet, Rng};
use ponnuki_search::solve::{Limit, reply, solve};
use ponnuki_search::{Stop, finish};
use ponnuki_teach::problems::{Bank, Miner, Problem, Theme};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// How many problems each theme gets. Those with few different shapes get few.
const QUOTAS: &str = "capture-in-one=300 escape=430 connect=130 cut=260 edge-chase=220 double-atari=180 ladder=300 \
    net=200 snapback=120 throw-in=105 connect-and-die=150 race=150 make-eyes=380 kill=400 seki=110 ko=160";

/// While records last, one game in so many is self-play.
const SELF_PLAY_EVERY: usize = 100;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments[..] {
        [flag, file] if flag == "--verify" => verify(Path::new(file)),
        [folder] => make(Path::new(folder), 1, &[]),
        [folder, seed, counts @ ..] => make(Path::new(folder), seed.parse()?, counts),
        [] => Err("give the folder of games, or --verify and the bank's file".into()),
    }
}

fn read_count(text: &str) -> Option<(Theme, usize)> {
    let (theme, count) = text.split_once('=')?;
    Some((Theme::parse(theme)?, count.parse().ok()?))
}

fn make(folder: &Path, seed: u64, counts: &[String]) -> Outcome {
    let counts = if counts.is_empty() { QUOTAS.to_owned() } else { counts.join(" ") };
    let counts: Vec<_> = counts.split(' ').map(read_count).collect::<Option<_>>().ok_or("expected THEME=COUNT")?;
    let mut files: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<_>>()?;
    files.sort();
    let mut problems = Vec::new();
    for (theme, count) in counts {
        // Each theme has its own order of games, so that it comes out the same when it is made alone.
        let mut rng = Rng::new(theme.id().bytes().fold(seed, |seed, byte| Rng::new(seed ^ u64::from(byte)).next_u64()));
        let mut order: Vec<&PathBuf> = files.iter().collect();
        order.sort_by_cached_key(|_| rng.next_u64());
        let start = Instant::now();
        let mut games = 0;
        let records = order.into_iter().filter_map(|file| read(file)).inspect(|_| games += 1);
        problems.extend(mine(theme, rng.next_u64(), records).take(count));
        eprintln!("{}: {count} from {games} records in {:.1?}", theme.id(), start.elapsed());
    }
    print!("{}", Bank::new(problems));
    Ok(())
}

/// The first game of a file, unless it cannot be read.
fn read(file: &Path) -> Option<Record> {
    let collection = || -> Outcome<_> { Ok(Reader::new().read(&fs::read(file)?)?) };
    Some(collection().inspect_err(|error| eprintln!("{}: {error}", file.display())).ok()?.into_first())
}

/// Problems from the main lines of `records` for as long as they last, and from self-play.
fn mine(theme: Theme, seed: u64, records: impl Iterator<Item = Record>) -> impl Iterator<Item = Problem> {
    let mut miner = Miner::new(theme, seed, &Stop::default());
    let mut records = records.fuse();
    (1..).filter_map(move |number: usize| {
        let record = if number.is_multiple_of(SELF_PLAY_EVERY) { None } else { records.next() };
        let Some(record) = record else { return miner.mine_self_play() };
        let played = record.main_line().skip(1).filter_map(|node| record.played(node));
        let stones = played.filter_map(|(colour, played)| Some((colour, played.point()?)));
        miner.mine(record.state(record.root()).board, stones.collect())
    })
}

/// Solves every problem again, and times the reply to every first move on or beside a liberty of its targets.
fn verify(file: &Path) -> Outcome {
    let source = Source::read(&disk::store("."), file)?;
    let start = Instant::now();
    let bank = Bank::parse(&source)?;
    println!("{} problems read in {:.1?}", bank.problems().len(), start.elapsed());
    let mut wrong = 0;
    let mut replies = 0;
    let mut slowest = (Duration::ZERO, String::new());
    for problem in bank.problems() {
        let (game, question) = problem.pose();
        let solution = finish(solve(&game, &question, &Limit::default()))?;
        let answers: Vec<Move> = problem.answers().iter().copied().map(Move::Place).collect();
        if solution.verdict != problem.verdict() || solution.moves != answers || !solution.undecided.is_empty() {
            println!("{} {} is not proved: {solution:?}\n{}", problem.theme().id(), problem.id(), problem.board());
            wrong += 1;
        }
        let liberties = problem.targets().iter().flat_map(|&target| game.board().liberties(target).iter());
        let near = liberties.flat_map(|liberty| game.topology().neighbours(liberty).iter().copied().chain([liberty]));
        for first in near.chain(problem.answers().iter().copied()).collect::<PointSet>().iter() {
            let mut next = game.clone();
            if next.play(Move::Place(first)).is_ok() {
                let start = Instant::now();
                reply(&next, &question, &Limit::default())?;
                slowest =
                    slowest.max((start.elapsed(), format!("{} in {}", game.topology().name(first), problem.id())));
                replies += 1;
            }
        }
    }
    println!("the slowest of {replies} replies took {:.1?}, after {}", slowest.0, slowest.1);
    if wrong == 0 { Ok(()) } else { Err(format!("{wrong} problems are not proved").into()) }
}

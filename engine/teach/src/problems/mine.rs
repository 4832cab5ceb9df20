//! Makes problems out of games.

use std::collections::HashSet;
use std::sync::Arc;

use ponnuki_records::Record;
use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Options, Point, Rng, Rules, Start, Topology};
use ponnuki_search::solve::{Limit, reply};
use ponnuki_search::{Bot, Budget, Stop, finish};

use super::proof::audit;
use super::puzzle::Puzzle;
use super::rating::rate;
use super::trim::{crop, strip};
use super::variety::Variety;
use super::{Problem, Theme, fights, groups};
use crate::{Flow, Intent};

/// While records last, one game in so many is self-play.
const SELF_PLAY_EVERY: usize = 100;
/// Weak players make the mistakes that problems punish.
const PLAYOUTS: u32 = 12;
/// The themes whose shapes seldom arise in a game.
const RARE: [Theme; 6] = [Theme::Net, Theme::Snapback, Theme::ThrowIn, Theme::ConnectAndDie, Theme::Seki, Theme::Ko];

/// Fresh problems of one theme from self-play, with Black to move, until `stop` is raised.
/// The same seed gives the same problems.
pub fn generate(theme: Theme, seed: u64, stop: &Stop) -> impl Iterator<Item = Problem> + use<> {
    mine(theme, seed, stop, Vec::new())
}

/// As [`generate`], but mostly from the main lines of `records` for as long as they last.
/// A game gives at most one problem, and no shape comes often.
pub fn mine<R: IntoIterator<Item = Record>>(
    theme: Theme,
    seed: u64,
    stop: &Stop,
    records: R,
) -> impl Iterator<Item = Problem> + use<R> {
    let mut miner = Miner { theme, rng: Rng::new(seed), stop: stop.clone(), variety: Variety::default() };
    let mut records = records.into_iter().fuse();
    let mut games = 0;
    std::iter::from_fn(move || {
        while !miner.stop.is_raised() {
            games += 1;
            let record = if games % SELF_PLAY_EVERY == 0 { None } else { records.next() };
            let found = match record {
                Some(record) => miner.work(&Script::of(&record), Effort::RECORD),
                None => miner.self_play().and_then(|script| miner.work(&script, Effort::self_play(theme))),
            };
            if found.is_some() {
                return found;
            }
        }
        None
    })
}

/// How a game began, and its stones in order.
struct Script {
    start: Board,
    moves: Vec<(Colour, Point)>,
}

impl Script {
    fn of(record: &Record) -> Self {
        let played = record.main_line().skip(1).filter_map(|node| record.played(node));
        let moves = played.filter_map(|(colour, played)| Some((colour, played.point()?))).collect();
        Self { start: record.state(record.root()).board, moves }
    }
}

/// How hard a game is worked.
#[derive(Clone, Copy)]
struct Effort {
    /// How many other continuations are tried after each move.
    play_ons: usize,
    /// The moves between looks for enclosed groups.
    groups_every: usize,
    /// How many ways of unsettling each group are tried.
    unsettlings: usize,
}

impl Effort {
    const RECORD: Self = Self { play_ons: 0, groups_every: 40, unsettlings: 6 };

    /// Such a game costs far more than a record, so more is got out of it.
    fn self_play(theme: Theme) -> Self {
        Self { play_ons: if RARE.contains(&theme) { 100 } else { 2 }, groups_every: 8, unsettlings: 60 }
    }
}

struct Miner {
    theme: Theme,
    rng: Rng,
    stop: Stop,
    variety: Variety,
}

impl Miner {
    fn self_play(&mut self) -> Option<Script> {
        let side = if matches!(self.theme, Theme::Ladder | Theme::Net) { 11 } else { 9 };
        let topology = Topology::grid(side, side).ok()?;
        let mut game = GoGame::new(Rules::native(topology.clone(), Options::default()), &Start::default()).ok()?;
        let mut script = Script { start: game.board().clone(), moves: Vec::new() };
        let mut bot = Bot::new(self.rng.next_u64()).focused_on(topology.points().collect());
        for _ in 0..topology.point_count() * 4 / 5 {
            let colour = game.to_move();
            let Move::Place(point) = finish(bot.choose(&game, Budget::playouts(PLAYOUTS), &self.stop)).ok()? else {
                break;
            };
            game.play(Move::Place(point)).ok()?;
            script.moves.push((colour, point));
        }
        Some(script)
    }

    /// Tries a game's puzzles in a random order, until one makes a problem.
    fn work(&mut self, script: &Script, effort: Effort) -> Option<Problem> {
        let mut puzzles = self.spot(script, effort);
        while !puzzles.is_empty() && !self.stop.is_raised() {
            let puzzle = puzzles.swap_remove(self.rng.below(puzzles.len()));
            if let Some(problem) = self.refine(&puzzle) {
                return Some(problem);
            }
        }
        None
    }

    fn spot(&mut self, script: &Script, effort: Effort) -> Vec<Puzzle> {
        let theme = self.theme;
        let mut board = script.start.clone();
        let mut puzzles = Vec::new();
        let is_life = matches!(theme, Theme::MakeEyes | Theme::Kill | Theme::Seki | Theme::Ko);
        for (index, &(colour, point)) in script.moves.iter().enumerate() {
            if board.stone(point).is_some() {
                break;
            }
            board.place(colour, point);
            if !is_life {
                puzzles.extend(fights::spot(theme, &board, point));
                for _ in 0..effort.play_ons {
                    let (board, last) = fights::play_on(&board, colour.opponent(), point, &mut self.rng);
                    puzzles.extend(fights::spot(theme, &board, last));
                }
            }
            let to_come = script.moves.len() - 1 - index;
            if (is_life || theme == Theme::ThrowIn) && to_come.is_multiple_of(effort.groups_every) {
                for group in groups::lift(&board) {
                    puzzles.extend((0..effort.unsettlings).filter_map(|_| group.unsettle(theme, &mut self.rng)));
                }
            }
        }
        let mut seen = HashSet::new();
        puzzles.retain(|puzzle| seen.insert((puzzle.board.hash(), puzzle.goal, puzzle.targets.clone())));
        puzzles
    }

    fn refine(&mut self, puzzle: &Puzzle) -> Option<Problem> {
        let theme = self.theme;
        let puzzle = crop(theme, puzzle, &mut self.rng)?.turned(0, puzzle.to_move == Colour::White);
        let puzzle = if theme == Theme::Net { fights::break_ladder(puzzle, &mut self.rng)? } else { puzzle };
        let (puzzle, proof) = strip(theme, &puzzle)?;
        if !self.variety.welcomes(&puzzle, &proof.answers) {
            return None;
        }
        let rating = rate(theme, &puzzle, &audit(theme, &puzzle, &proof)?, proof.line.len())?;
        let problem = Problem::new(theme, rating, puzzle.clone(), proof.answers);
        play_through(&problem).is_some().then(|| {
            self.variety.note(&puzzle, problem.answers());
            problem
        })
    }
}

/// Plays the solver's moves as a learner would. There is no result unless the lesson engine calls that a success.
fn play_through(problem: &Problem) -> Option<()> {
    let mut flow = Flow::new(Arc::new(problem.page().ok()?)).ok()?;
    let (mut game, question) = problem.pose();
    for _ in 0..problem.board().topology().point_count() / 4 {
        let played = reply(&game, &question, &Limit::default()).ok()??;
        flow.act(Intent::Press(played.point()?)).ok()?;
        game.play(played).ok()?;
        while flow.is_waiting() {
            flow.advance().ok()?;
            game.play(flow.view().last_move.map_or(Move::Pass, Move::Place)).ok()?;
        }
        if flow.is_done() {
            return flow.is_clean().then_some(());
        }
    }
    None
}

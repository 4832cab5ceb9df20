//! Makes problems out of games: it spots a fight, cuts it down to a small board, proves it, and rates it.

mod classify;
mod fights;
mod groups;
mod proof;
mod rating;
mod trim;
mod variety;

use std::collections::HashSet;
use std::sync::Arc;

use ponnuki_rules::{Board, Colour, Game, GoGame, Move, Options, Point, Rng, Rules, Start, Topology};
use ponnuki_search::solve::{Limit, reply};
use ponnuki_search::{Bot, Budget, Stop, finish};

use self::proof::audit;
use self::rating::rate;
use self::trim::{crop, strip};
use self::variety::Variety;
use super::puzzle::Puzzle;
use super::{Problem, Theme};
use crate::{Flow, Intent};

/// Weak players make the mistakes that problems punish.
const PLAYOUTS: u32 = 12;
/// The themes whose shapes seldom arise in a game.
const RARE: [Theme; 6] = [Theme::Net, Theme::Snapback, Theme::ThrowIn, Theme::ConnectAndDie, Theme::Seki, Theme::Ko];

/// Fresh problems of one theme from self-play, with Black to move, until `stop` is raised.
/// The same seed gives the same problems.
pub fn generate(theme: Theme, seed: u64, stop: &Stop) -> impl Iterator<Item = Problem> + use<> {
    let mut miner = Miner::new(theme, seed, stop);
    let stop = stop.clone();
    std::iter::repeat_with(move || miner.mine_self_play()).take_while(move |_| !stop.is_raised()).flatten()
}

/// How a game began, and its stones in order.
struct GameStones {
    start: Board,
    moves: Vec<(Colour, Point)>,
}

/// How hard a game is worked.
#[derive(Clone, Copy)]
struct Thoroughness {
    /// How many other continuations are tried after each move.
    play_ons: usize,
    /// The moves between looks for enclosed groups.
    groups_every: usize,
    /// How many ways of unsettling each group are tried.
    unsettlings: usize,
}

impl Thoroughness {
    const GIVEN_GAME: Self = Self { play_ons: 0, groups_every: 40, unsettlings: 6 };

    /// A game of self-play costs far more than one that is given, so more is got out of it.
    fn self_play(theme: Theme) -> Self {
        Self { play_ons: if RARE.contains(&theme) { 100 } else { 2 }, groups_every: 8, unsettlings: 60 }
    }
}

/// Finds problems of one theme. A game gives at most one, and no shape comes often.
pub struct Miner {
    theme: Theme,
    rng: Rng,
    stop: Stop,
    variety: Variety,
}

impl Miner {
    /// A miner whose choices follow from `seed`, and which finds no more once `stop` is raised.
    pub fn new(theme: Theme, seed: u64, stop: &Stop) -> Self {
        Self { theme, rng: Rng::new(seed), stop: stop.clone(), variety: Variety::default() }
    }

    /// A problem from the game in which `moves` were played on `start`, if it has one.
    pub fn mine(&mut self, start: Board, moves: Vec<(Colour, Point)>) -> Option<Problem> {
        self.work(&GameStones { start, moves }, Thoroughness::GIVEN_GAME)
    }

    /// Plays a game against itself, and gives a problem from it if it has one.
    pub fn mine_self_play(&mut self) -> Option<Problem> {
        let game = self.self_play()?;
        self.work(&game, Thoroughness::self_play(self.theme))
    }

    fn self_play(&mut self) -> Option<GameStones> {
        let side = if matches!(self.theme, Theme::Ladder | Theme::Net) { 11 } else { 9 };
        let topology = Topology::grid(side, side).ok()?;
        let mut game = GoGame::new(Rules::native(topology.clone(), Options::default()), &Start::default()).ok()?;
        let mut stones = GameStones { start: game.board().clone(), moves: Vec::new() };
        let mut bot = Bot::new(self.rng.next_u64()).focused_on(topology.points().collect());
        for _ in 0..topology.point_count() * 4 / 5 {
            let colour = game.to_move();
            let Move::Place(point) = finish(bot.choose(&game, Budget::playouts(PLAYOUTS), &self.stop)).ok()? else {
                break;
            };
            game.play(Move::Place(point)).ok()?;
            stones.moves.push((colour, point));
        }
        Some(stones)
    }

    /// Tries a game's puzzles in a random order, until one makes a problem.
    fn work(&mut self, stones: &GameStones, thoroughness: Thoroughness) -> Option<Problem> {
        let mut puzzles = self.spot(stones, thoroughness);
        while !puzzles.is_empty() && !self.stop.is_raised() {
            let puzzle = puzzles.swap_remove(self.rng.below(puzzles.len()));
            if let Some(problem) = self.refine(&puzzle) {
                return Some(problem);
            }
        }
        None
    }

    fn spot(&mut self, stones: &GameStones, thoroughness: Thoroughness) -> Vec<Puzzle> {
        let theme = self.theme;
        let mut board = stones.start.clone();
        let mut puzzles = Vec::new();
        let is_life = matches!(theme, Theme::MakeEyes | Theme::Kill | Theme::Seki | Theme::Ko);
        for (index, &(colour, point)) in stones.moves.iter().enumerate() {
            if board.stone(point).is_some() {
                break;
            }
            board.place(colour, point);
            if !is_life {
                puzzles.extend(fights::spot(theme, &board, point));
                for _ in 0..thoroughness.play_ons {
                    let (board, last) = fights::play_on(&board, colour.opponent(), point, &mut self.rng);
                    puzzles.extend(fights::spot(theme, &board, last));
                }
            }
            let to_come = stones.moves.len() - 1 - index;
            if (is_life || theme == Theme::ThrowIn) && to_come.is_multiple_of(thoroughness.groups_every) {
                for group in groups::lift(&board) {
                    puzzles.extend((0..thoroughness.unsettlings).filter_map(|_| group.unsettle(theme, &mut self.rng)));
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
    let mut flow = Flow::new(Arc::new(problem.page())).ok()?;
    let (mut game, question) = problem.pose();
    for _ in 0..problem.board().topology().point_count() / 4 {
        let played = reply(&game, &question, &Limit::default()).ok()??;
        finish(flow.act(Intent::Press(played.point()?))).ok()?;
        game.play(played).ok()?;
        while flow.is_waiting() {
            finish(flow.advance()).ok()?;
            game.play(flow.view().position()?.last_stone().map_or(Move::Pass, Move::Place)).ok()?;
        }
        if flow.view().is_done {
            return flow.view().is_clean.then_some(());
        }
    }
    None
}

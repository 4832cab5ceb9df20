//! Asks the solver whether a puzzle is a sound problem of some theme.

use ponnuki_rules::{Game, GoGame, Move, Point};
use ponnuki_search::solve::{Goal, Limit, Question, Verdict, line, solve, verdict, verdict_after};

use super::Theme;
use super::classify::{opens, shows};
use super::fights::rivals;
use super::puzzle::Puzzle;

/// The nodes for a first look, which most puzzles fail.
const GLANCE: u64 = 2_500;
/// The most nodes that judging one move may take, so that a learner never waits.
const ONE_MOVE: u64 = 12_000;
/// The most that judging all first moves together may take.
const ALL_MOVES: u64 = 40_000;

/// What the solver has shown.
pub(super) struct Proof {
    /// Every first move that works.
    pub(super) answers: Vec<Point>,
    /// The main line.
    pub(super) line: Vec<Move>,
}

/// A legal first move, and the nodes that it takes to judge it.
pub(super) struct Trial {
    pub(super) point: Point,
    pub(super) works: bool,
    pub(super) nodes: u64,
}

/// Proves that a move is needed, that few work, and that those show the theme.
pub(super) fn prove(theme: Theme, puzzle: &Puzzle) -> Option<Proof> {
    let (game, question) = puzzle.pose()?;
    let reading = verdict(&game, &question, &Limit::nodes(GLANCE)).ok()?;
    if reading.verdict != theme.verdict() || !opens(theme, puzzle, reading.best?.point()?) {
        return None;
    }
    let mut passed = game.clone();
    passed.set_to_move(puzzle.to_move.opponent());
    if verdict(&passed, &question, &Limit::nodes(ONE_MOVE / 2)).ok()?.verdict != Verdict::No
        || (theme == Theme::Race && !loses_race(&passed, puzzle.targets[0]))
    {
        return None;
    }
    let answers = answers(theme, &game, &question, ALL_MOVES)?;
    let most = if matches!(theme, Theme::Connect | Theme::Race | Theme::Net) { 3 } else { 2 };
    if answers.len() > most || !answers.iter().all(|&answer| opens(theme, puzzle, answer)) {
        return None;
    }
    let line = line(&game, &question, &Limit::nodes(ALL_MOVES)).ok()?;
    shows(theme, puzzle, &line).then_some(Proof { answers, line })
}

/// Judges every first move afresh, as it will be for a learner, and solves the puzzle under every symmetry.
/// There is no result unless all of that agrees with the proof.
pub(super) fn audit(theme: Theme, puzzle: &Puzzle, proof: &Proof) -> Option<Vec<Trial>> {
    let (game, question) = puzzle.pose()?;
    let mut trials = Vec::new();
    for point in game.legal_moves().ok()?.into_iter().filter_map(Move::point) {
        let reading = verdict_after(&game, &question, Move::Place(point), &Limit::nodes(ONE_MOVE)).ok()?;
        let works = reading.verdict == theme.verdict();
        if reading.verdict == Verdict::Unknown || works != proof.answers.contains(&point) {
            return None;
        }
        trials.push(Trial { point, works, nodes: reading.nodes });
    }
    for symmetry in 1..8 {
        let (game, question) = puzzle.turned(symmetry, symmetry % 2 == 1).pose()?;
        let expected = puzzle.turn_points(symmetry, proof.answers.iter().copied());
        answers(theme, &game, &question, 2 * ALL_MOVES).filter(|found| *found == expected)?;
    }
    Some(trials)
}

/// Every move that works, if all are settled and passing is not among them.
fn answers(theme: Theme, game: &GoGame, question: &Question, nodes: u64) -> Option<Vec<Point>> {
    let solution = solve(game, question, &Limit::nodes(nodes)).ok()?;
    let is_complete = solution.verdict == theme.verdict() && solution.undecided.is_empty();
    is_complete.then(|| solution.moves.into_iter().map(Move::point).collect())?
}

/// Whether the owner of the chain at `target`, moving first, captures a rival chain that could be saved by a move.
fn loses_race(game: &GoGame, target: Point) -> bool {
    rivals(game.board(), target).any(|rival| {
        Question::new(game, Goal::Capture, game.to_move(), &[rival]).is_ok_and(|question| {
            verdict(game, &question, &Limit::nodes(GLANCE)).is_ok_and(|reading| reading.verdict == Verdict::Yes)
        })
    })
}

//! Cuts a puzzle down: to a small board, and then to the stones that matter.

use ponnuki_rules::{Board, Colour, Point, PointSet, Rng, Topology};

use super::groups::area;
use super::proof::{Proof, first_move, prove};
use crate::problems::Theme;
use crate::problems::puzzle::Puzzle;
use crate::problems::shape::{liberties, spread};

/// A fight this close to an edge keeps that edge.
const NEAR_EDGE: usize = 3;
/// More stones than this make a beginner's diagram hard to read.
const MOST_STONES: usize = 32;

/// The puzzle on the smallest board that leaves room around the fight.
pub(super) fn crop(theme: Theme, puzzle: &Puzzle, rng: &mut Rng) -> Option<Puzzle> {
    let topology = puzzle.board.topology();
    // Each choice is a side, and how many lines must lie between the fight and an edge that the game did not have.
    let (fight, choices) = if puzzle.is_life_and_death() {
        (area(&puzzle.board, puzzle.targets[0]), vec![(7, 3), (9, 2), (11, 2)])
    } else if theme == Theme::Ladder {
        (puzzle.marked(), vec![([9, 9, 11, 13][rng.below(4)].min(topology.width()), 3)])
    } else {
        (puzzle.marked(), vec![(7, 3), (9, 3)])
    };
    // Distant stones can break a ladder, and have no bearing on anything else.
    let reach = if matches!(theme, Theme::Ladder | Theme::Net) { 6 } else { 3 };
    let kept = (0..reach).fold(fight, |points, _| spread(topology, &points));
    choices.into_iter().find_map(|(side, margin)| window(puzzle, &fight, &kept, side, margin))
}

fn window(puzzle: &Puzzle, fight: &PointSet, kept: &PointSet, side: usize, margin: usize) -> Option<Puzzle> {
    let source = puzzle.board.topology();
    let left = offset(fight.iter().map(|point| source.xy(point).0).collect(), source.width(), side, margin)?;
    let top = offset(fight.iter().map(|point| source.xy(point).1).collect(), source.height(), side, margin)?;
    let topology = Topology::grid(side, side).ok()?;
    // A new edge is left bare, as nobody would have played there.
    let shift = |at: usize, start: usize, length: usize| {
        let shifted = at.checked_sub(start)?;
        ((shifted == 0) == (at == 0) && (shifted == side - 1) == (at == length - 1)).then_some(shifted)
    };
    let moved = |point| {
        let (x, y) = source.xy(point);
        topology.at(shift(x, left, source.width())?, shift(y, top, source.height())?)
    };
    let mut board = Board::new(topology.clone());
    for (point, stone) in kept.iter().filter_map(|point| Some((moved(point)?, puzzle.board.stone(point)?))) {
        board.set(point, Some(stone));
    }
    let targets = puzzle.targets.iter().map(|&target| moved(target)).collect::<Option<_>>()?;
    Some(Puzzle { board, targets, ..*puzzle })
}

/// Where a window begins along one axis of the board, given the coordinates of the fight.
fn offset(fight: Vec<usize>, length: usize, side: usize, margin: usize) -> Option<usize> {
    let low = *fight.iter().min()?;
    let high = *fight.iter().max()?;
    let last = length.checked_sub(side)?;
    let before = low;
    let beyond = length - 1 - high;
    let start = match before.min(beyond) {
        gap if gap > NEAR_EDGE => ((low + high + 1).saturating_sub(side) / 2).min(last),
        gap if gap == before => 0,
        _ => last,
    };
    ((start == 0 || low >= start + margin) && (start == last || high + margin < start + side)).then_some(start)
}

/// Proves the puzzle with no stone outside the heart of the fight that the answers and the theme can do without.
/// There is no result if what is left would not look like a game.
pub(super) fn strip(theme: Theme, puzzle: &Puzzle) -> Option<(Puzzle, Proof)> {
    let first = first_move(theme, puzzle)?;
    // A full board is slow to prove, so most stones go while only the first move is watched.
    let (sparse, _) = lighten(puzzle.clone(), &[first], (), |lighter| {
        let is_kept = first_move(theme, lighter) == Some(first);
        is_kept.then_some(())
    });
    let (puzzle, proof) = match prove(theme, &sparse) {
        Some(proof) => (sparse, proof),
        // Some outer stone may be what makes a wrong move fail.
        None => {
            let mut puzzle = puzzle.clone();
            puzzle.board = without(&puzzle.board, &spare_stones(&puzzle, &[first], 2)).unwrap_or(puzzle.board);
            let proof = (puzzle.board.hash() != sparse.board.hash()).then(|| prove(theme, &puzzle))??;
            let answers = proof.answers.clone();
            lighten(puzzle, &answers, proof, |lighter| prove(theme, lighter).filter(|new| new.answers == answers))
        }
    };
    is_presentable(&puzzle, &proof).then_some((puzzle, proof))
}

/// Takes off spare stones for as long as `check` gives a result, and returns its last one.
fn lighten<T>(
    mut puzzle: Puzzle,
    answers: &[Point],
    mut result: T,
    check: impl Fn(&Puzzle) -> Option<T>,
) -> (Puzzle, T) {
    let spare = spare_stones(&puzzle, answers, 1);
    let mut pending = vec![&spare[..]];
    // Most stones are idle, so they are tried in batches, and a batch that matters is halved.
    while let Some(batch) = pending.pop() {
        let Some(board) = without(&puzzle.board, batch) else { continue };
        let lighter = Puzzle { board, ..puzzle.clone() };
        match check(&lighter) {
            Some(new) => {
                puzzle = lighter;
                result = new;
            }
            None if batch.len() > 1 => {
                let (far, near) = batch.split_at(batch.len() / 2);
                pending.extend([near, far]);
            }
            None => {}
        }
    }
    (puzzle, result)
}

/// The stones more than `steps` from the heart of the fight, the farthest first.
fn spare_stones(puzzle: &Puzzle, answers: &[Point], steps: usize) -> Vec<Point> {
    let board = &puzzle.board;
    let topology = puzzle.board.topology();
    let mut heart = if puzzle.is_life_and_death() { area(board, puzzle.targets[0]) } else { puzzle.marked() };
    heart.extend(answers.iter().copied());
    let distance = |stone| {
        let (x, y) = topology.xy(stone);
        heart.iter().map(|point| topology.xy(point)).map(|(to_x, to_y)| x.abs_diff(to_x) + y.abs_diff(to_y)).min()
    };
    let near = (0..steps).fold(heart, |points, _| spread(topology, &points));
    let mut spare: Vec<_> = topology.points().filter(|&at| board.stone(at).is_some() && !near.contains(at)).collect();
    spare.sort_by_cached_key(|&stone| std::cmp::Reverse(distance(stone)));
    spare
}

/// The board without those of `stones` that can go without splitting a chain or leaving one short of liberties.
/// There is none if no stone can go.
fn without(source: &Board, stones: &[Point]) -> Option<Board> {
    let mut board = source.clone();
    loop {
        let before = board.hash();
        for &stone in stones {
            let Some(colour) = board.stone(stone) else { continue };
            let had = liberties(&board, stone);
            let is_all_going = board.chain(stone).all(|at| stones.contains(&at));
            let going: Vec<_> = if is_all_going { board.chain(stone).collect() } else { vec![stone] };
            for point in going {
                board.set(point, None);
            }
            let rest: Vec<_> = board.adjacent_chains(colour, stone).collect();
            if rest.len() > 1 || rest.iter().any(|&head| liberties(&board, head) < had.min(3)) {
                board.set(stone, Some(colour));
            }
        }
        if board.hash() == before {
            return (before != source.hash()).then_some(board);
        }
    }
}

/// Whether both sides have a fair share of not too many stones, and every atari is part of the solution.
fn is_presentable(puzzle: &Puzzle, proof: &Proof) -> bool {
    let board = &puzzle.board;
    let marked = puzzle.marked();
    let [black, white] = Colour::BOTH.map(|colour| board.stone_count(colour));
    let played: PointSet = proof.line.iter().take(3).filter_map(|played| played.point()).collect();
    // In life and death an atari would give the answer away.
    let is_used = |head, last| !puzzle.is_life_and_death() && (marked.contains(head) || played.contains(last));
    let makes_sense = |head| board.atari(head).is_none_or(|last| is_used(head, last));
    black + white <= MOST_STONES && 2 * black.min(white) + 1 >= black.max(white) && board.chains().all(makes_sense)
}

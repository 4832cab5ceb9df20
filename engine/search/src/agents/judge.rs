//! How `alpha-beta` judges a position, on any graph.

use ponnuki_rules::{Board, Colour, Fault, Game, GoGame, Phase, Point, PointSet, Scoring};

/// More than any unfinished position is worth.
const WIN: f64 = 1e6;
// The worth of each feature, in points of score.
const GROUP: f64 = -0.1;
const EULER_NUMBER: f64 = -0.3;
const LIBERTY: f64 = 0.4;
const EYE: f64 = 0.6;
const EDGE_STONE: f64 = -0.3;
/// For each stone in atari whose owner is not to move.
const EXPOSED_STONE: f64 = -0.8;

/// How good the position is for `colour`.
pub(super) fn judge(game: &GoGame, colour: Colour) -> Result<f64, Fault> {
    let outcome = match game.phase() {
        Phase::Play => None,
        Phase::Counting => Some(game.count(&PointSet::default())?.outcome()),
        Phase::Over(outcome) => Some(outcome.clone()),
    };
    let lead = score(game, Colour::Black) - score(game, Colour::White);
    let for_black = match outcome {
        Some(outcome) => outcome.winner.map_or(0.0, |winner| winner.sign() * WIN + lead),
        None => lead + shape(game, Colour::Black) - shape(game, Colour::White),
    };
    Ok(for_black * colour.sign())
}

/// Stones stand in for territory, which cannot be told so early.
fn score(game: &GoGame, colour: Colour) -> f64 {
    let options = game.rules().options();
    let position = game.position();
    let prisoners = if options.scoring == Scoring::Territory { position.prisoners()[colour] } else { 0 };
    let komi = if colour == Colour::White && options.ends_by_score() { position.komi() } else { 0.0 };
    game.board().stone_count(colour) as f64 + f64::from(prisoners) + komi
}

fn shape(game: &GoGame, colour: Colour) -> f64 {
    let board = game.board();
    let touches = |point: Point| board.topology().neighbours(point).iter().any(|&at| board.stone(at) == Some(colour));
    let liberties = board.empties().iter().filter(|&&point| touches(point));
    let eyes = liberties.clone().filter(|&&point| board.is_eye(colour, point)).count();
    let on_edge = board.stones(colour).filter(|&stone| board.topology().neighbours(stone).len() < 4).count();
    let mut groups = 0;
    let mut exposed = 0;
    for head in board.chains_of(colour) {
        groups += 1;
        if game.to_move() != colour && board.atari(head).is_some() {
            exposed += board.chain_size(head);
        }
    }
    GROUP * f64::from(groups)
        + EULER_NUMBER * euler_number(board, colour) as f64
        + LIBERTY * liberties.count() as f64
        + EYE * eyes as f64
        + EDGE_STONE * on_edge as f64
        + EXPOSED_STONE * exposed as f64
}

/// Chains less the holes in them: stones, less the lines between them, plus the squares that they fill.
fn euler_number(board: &Board, colour: Colour) -> isize {
    let topology = board.topology();
    let is_own = |point: Point| board.stone(point) == Some(colour);
    let share = |stone: Point| {
        let lines = topology.neighbours(stone).iter().filter(|&&next| next > stone && is_own(next)).count();
        let fills_square = lines == 2 && topology.is_grid() && topology.offset(stone, 1, 1).is_some_and(is_own);
        1 - lines as isize + isize::from(fills_square)
    };
    board.stones(colour).map(share).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_euler_number_is_chains_less_holes() {
        for (diagram, expected) in [("XX.\nXX.\n...", 1), ("XXX\nX.X\nXXX", 0), ("X.X\n.O.\nXX.", 3)] {
            assert_eq!(euler_number(&Board::from_diagram(diagram).unwrap(), Colour::Black), expected, "{diagram}");
        }
    }
}

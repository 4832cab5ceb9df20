//! Bent four in the corner, which is dead as it stands under territory scoring.
//!
//! The attacker can start a ko for the group at any time, and the owner never can. By area the attacker first removes
//! every ko threat for nothing, so the players play it out. By territory that would cost points, and the Japanese rules
//! of 1989 (article 7) settle life and death with no ko threats instead. The shape says only where to look: the solver
//! reads each case, so that a second eye, a way out or a weak wall counts for what it is worth.

use ponnuki_rules::{Board, Colour, Fault, Game, GoGame, Point, PointSet, Scoring};

use crate::solve::{self, Goal, Limit, Question, Verdict};

/// The most points in an eye space that is looked at.
const LARGEST_EYE: usize = 7;
/// What one reading may take.
const NODES: u64 = 50_000;

/// Corrects an estimate of the dead stones: a group whose life is a bent four is dead, and the stones inside it live.
pub(super) fn correct(game: &GoGame, mut dead: PointSet) -> Result<PointSet, Fault> {
    if !game.rules().is_ordinary() || game.rules().options().scoring != Scoring::Territory {
        return Ok(dead);
    }
    let board = game.board();
    for owner in Colour::BOTH {
        for eye in bent_eyes(board, owner) {
            let group = doomed_group(game, owner, &eye)?;
            let neighbours = group.iter().flat_map(|stone| board.topology().neighbours(stone));
            let mut wall = neighbours.filter(|&&next| board.stone(next) != Some(owner) && !eye.contains(&next));
            if !group.is_empty() && !wall.any(|&stone| dead.contains(stone)) {
                dead.extend(group.iter());
                for &point in eye.iter() {
                    dead.remove(point);
                }
            }
        }
    }
    Ok(dead)
}

/// The small spaces that `owner` encloses in the corners, which hold a bent four's points and an enemy stone.
fn bent_eyes(board: &Board, owner: Colour) -> Vec<Vec<Point>> {
    let topology = board.topology();
    let is_inside = |point: Point| board.stone(point) != Some(owner);
    let mut eyes = Vec::new();
    for corner in topology.points().filter(|&point| topology.neighbours(point).len() == 2 && is_inside(point)) {
        let eye = board.flood(corner, is_inside);
        let (x, y) = topology.xy(corner);
        let holds = |across: usize, down: usize| {
            eye.iter().map(|&point| topology.xy(point)).any(|at| at.0.abs_diff(x) == across && at.1.abs_diff(y) == down)
        };
        let is_bent = holds(1, 0) && holds(0, 1) && (holds(2, 0) || holds(0, 2));
        if eye.len() <= LARGEST_EYE && is_bent && eye.iter().any(|&point| board.stone(point).is_some()) {
            eyes.push(eye);
        }
    }
    eyes
}

/// The stones around `eye`, and those that share liberties with them, that die if nobody has a ko threat.
fn doomed_group(game: &GoGame, owner: Colour, eye: &[Point]) -> Result<PointSet, Fault> {
    let board = game.board();
    let mut waiting: Vec<Point> = eye.iter().flat_map(|&point| board.adjacent_chains(owner, point)).collect();
    let mut seen = PointSet::default();
    let mut group = PointSet::default();
    while let Some(head) = waiting.pop() {
        if seen.insert(head) && dies_without_threats(game, owner, head)? {
            group.extend(board.chain(head));
            waiting.extend(board.liberties(head).iter().flat_map(|liberty| board.adjacent_chains(owner, liberty)));
        }
    }
    Ok(group)
}

/// Whether the chain at `stone` is killed whoever moves first, outright or by a ko that its owner has to find the
/// first threat for.
fn dies_without_threats(game: &GoGame, owner: Colour, stone: Point) -> Result<bool, Fault> {
    let Ok(question) = Question::new(game, Goal::Kill, owner.opponent(), &[stone]) else { return Ok(false) };
    for first in [owner, owner.opponent()] {
        let mut game = game.clone();
        game.resume();
        game.set_to_move(first);
        game.forget_past();
        let reading = solve::verdict(&game, &question, &Limit::nodes(NODES))?;
        if !(reading.verdict == Verdict::Yes || reading.verdict == Verdict::Ko && !reading.needs_threat) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use ponnuki_rules::{Options, Rules, Start};

    use super::*;

    const BENT: &str = "OO.xO.... OxxxO.... .xOOO.... xxO...... OOO......";

    /// The top five rows of a 9×9 board in each corner and colour, and the stones in lower case.
    fn every_way(top: &str) -> Vec<(Board, PointSet)> {
        let diagram = format!("{top} OOOOOOOOO XXXXXXXXX ......... .........");
        let rows: Vec<Vec<char>> = diagram.split(' ').map(|row| row.chars().collect()).collect();
        let way = |way: usize| {
            let symbol = |x: usize, y: usize| {
                let x = if way & 1 == 0 { x } else { 8 - x };
                let y = if way & 2 == 0 { y } else { 8 - y };
                if way & 4 == 0 { rows[y][x] } else { rows[x][y] }
            };
            let drawn: Vec<String> = (0..9).map(|y| (0..9).map(|x| symbol(x, y)).collect()).collect();
            let mut board = Board::from_diagram(&drawn.join("\n")).unwrap();
            for point in board.topology().points().filter(|_| way & 8 != 0) {
                board.set(point, board.stone(point).map(Colour::opponent));
            }
            let is_marked = |&point: &Point| symbol(point.index() % 9, point.index() / 9).is_lowercase();
            let marked = board.topology().points().filter(is_marked).collect();
            (board, marked)
        };
        (0..16).map(way).collect()
    }

    fn game(board: &Board, scoring: Scoring) -> GoGame {
        let options = Options { scoring, ..Options::default() };
        GoGame::new(Rules::new(board.clone(), options, None), &Start::default()).unwrap()
    }

    #[test]
    fn every_usual_form_is_dead() {
        for (form, top) in [
            ("three bent stones", BENT),
            ("three stones in a row", "OOO.xO... .xxxxO... xxOOOO... OOO...... ........."),
            ("the corner still empty", ".O.xO.... OxxxO.... .xOOO.... xxO...... OOO......"),
            ("outside liberties", "OO.x.O... Oxxx.O... .xOOOO... xx.O..... OOOO....."),
            ("a stone that is not yet connected", "OO.x.O... Oxxx.O... .xO.xO... xxOOOO... OOO......"),
        ] {
            for (board, marked) in every_way(top) {
                let game = game(&board, Scoring::Territory);
                assert_eq!(correct(&game, PointSet::default()).unwrap(), marked, "{form}\n{board}");
                assert_eq!(
                    crate::finish(crate::dead::suggest(&game, &crate::Evaluator::default(), 1)).unwrap(),
                    marked,
                    "{form}\n{board}"
                );
            }
        }
    }

    #[test]
    fn the_stones_inside_live_even_if_they_were_taken_for_dead() {
        let (board, marked) = &every_way(BENT)[0];
        let inside = board.chain(board.topology().at(0, 0).unwrap()).collect();
        assert_eq!(correct(&game(board, Scoring::Territory), inside).unwrap(), *marked);
    }

    #[test]
    fn what_only_looks_like_it_is_left_alone() {
        for (form, top) in [
            ("a second eye", "OO.X.XO.. OXXXXXO.. .XOOOOO.. XXO...... OOO......"),
            ("a seki along the edge", ".OOO.XO.. XXXXXXO.. OOOOOOO.. ......... ........."),
            ("a seki one point from the corner", ".OOO.XO.. .XXXXXO.. XXOOOOO.. OOO...... ........."),
            ("a gap that divides the eye", "O.O.XO... .XXXXO... XXOOOO... OOO...... ........."),
            ("room to live", "O..XO.... .XXXO.... .XOOO.... XXO...... OOO......"),
            ("a wall that dies first", "OO.XOX... OXXXOX... .XOO.X... XXOXXX... OOXX....."),
        ] {
            for (board, _) in every_way(top) {
                assert!(correct(&game(&board, Scoring::Territory), PointSet::default()).unwrap().is_empty(), "{form}");
            }
        }
    }

    #[test]
    fn by_area_it_has_to_be_played_out() {
        let (board, _) = &every_way(BENT)[0];
        assert!(correct(&game(board, Scoring::Area), PointSet::default()).unwrap().is_empty());
    }
}

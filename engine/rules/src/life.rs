//! Life that needs no defence, after David Benson, "Life in the game of Go" (1976).

use crate::{Board, Colour, Point, PointSet};

/// A connected set of points without stones of the colour in question.
struct Region {
    points: Vec<Point>,
    /// The heads of the chains around it.
    border: PointSet,
    /// Those of them that have every empty point of it as a liberty.
    serves: PointSet,
}

/// The stones of `colour` that cannot be captured even if it passes for ever, and the eyes that keep them alive.
///
/// An eye is given whole, so any enemy stone in the result is dead. The proof assumes ordinary capturing and that
/// the enemy may not commit suicide; where it may, an eye with enemy stones in it is not quite as safe.
///
/// ```
/// use ponnuki_rules::{Board, Colour, unconditional_life};
///
/// let board = Board::from_diagram(". X . X O\nX X X X O\nO O O O .")?;
/// assert_eq!(unconditional_life(&board, Colour::Black).len(), 8);
/// assert!(unconditional_life(&board, Colour::White).is_empty());
/// # Ok::<(), ponnuki_rules::DiagramError>(())
/// ```
pub fn unconditional_life(board: &Board, colour: Colour) -> PointSet {
    let (mut safe, eyes) = prove_life(board, colour, false);
    safe.extend(eyes.into_iter().flat_map(|eye| eye.points));
    safe
}

/// The stones of `colour` that cannot be captured even if it passes for ever, with or without `suicide`.
pub fn uncapturable_stones(board: &Board, colour: Colour, suicide: bool) -> PointSet {
    prove_life(board, colour, suicide).0
}

/// The safe stones and their eyes. With `suicide`, any enemy stone in an eye can become an empty point.
fn prove_life(board: &Board, colour: Colour, suicide: bool) -> (PointSet, Vec<Region>) {
    let describe = |points: Vec<Point>| {
        let border: PointSet = points.iter().flat_map(|&point| board.adjacent_chains(colour, point)).collect();
        let empties = || points.iter().filter(|&&point| suicide || board.stone(point).is_none());
        let is_served = |&chain: &Point| empties().all(|&at| board.adjacent_chains(colour, at).any(|it| it == chain));
        Region { serves: border.iter().filter(is_served).collect(), border, points }
    };
    let mut eyes: Vec<_> =
        board.regions(|point| board.stone(point) != Some(colour)).into_iter().map(describe).collect();
    eyes.retain(|eye| !eye.serves.is_empty());
    loop {
        let mut served = PointSet::default();
        let mut safe = PointSet::default();
        safe.extend(eyes.iter().flat_map(|eye| eye.serves.iter()).filter(|&chain| !served.insert(chain)));
        let before = eyes.len();
        eyes.retain(|eye| eye.border.iter().all(|chain| safe.contains(chain)));
        if eyes.len() == before {
            return (safe.iter().flat_map(|chain| board.chain(chain)).collect(), eyes);
        }
    }
}

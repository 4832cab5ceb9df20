//! Who surrounds what, once the dead stones are known.
//!
//! `territory/ground.rs` finds each colour's groups, `territory/side.rs` their eyes and false eyes, and
//! `territory/eye.rs` reads out what one eye space is worth. Nothing here needs diagonals, so it suits any graph.

mod eye;
mod ground;
mod side;

use serde::{Deserialize, Serialize};

use crate::{Board, Colour, PerColour, Point, PointSet};
use ground::Ground;
use side::Side;

/// What a finished board holds. Points under dead stones are treated as empty.
///
/// Every point without a living stone is in exactly one of `surrounded`, `neutral` and `open`.
///
/// ```
/// use ponnuki_rules::{Board, PointSet, Survey};
///
/// let board = Board::from_diagram(". . X . O .\n. . X O O .\n. . X O . .")?;
/// let survey = Survey::new(&board, &PointSet::default());
/// assert_eq!((survey.territory.black.len(), survey.territory.white.len(), survey.neutral.len()), (6, 4, 1));
/// assert!(survey.open.is_empty());
/// # Ok::<(), ponnuki_rules::DiagramError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    /// The empty points that only one colour's living stones surround. Area scoring counts all of them.
    pub surrounded: PerColour<PointSet>,
    /// Those of them that territory scoring counts.
    pub territory: PerColour<PointSet>,
    /// The stones that live in seki, and their eyes.
    pub seki: PointSet,
    /// The false eyes that their owner would have to fill. A seki has none, as nobody can force it to.
    pub false_eyes: PointSet,
    /// The points that belong to nobody and never will: dame, and the liberties that a seki shares.
    pub neutral: PointSet,
    /// The regions that belong to nobody yet but have room for territory. Play should go on until there are none.
    pub open: PointSet,
}

impl Survey {
    /// Surveys `board`, on which the stones in `dead` are dead and all others alive.
    pub fn new(board: &Board, dead: &PointSet) -> Self {
        let ground = Ground::new(board, dead);
        let sides = PerColour::from_fn(|colour| Side::new(&ground, colour));
        let mut survey = Self::default();
        for region in board.regions(|point| ground.living(point).is_none()) {
            let touches = PerColour::from_fn(|colour| region.iter().any(|&point| ground.touches(point, colour)));
            match Colour::BOTH.into_iter().find(|&colour| touches[colour] && !touches[colour.opponent()]) {
                Some(owner) => survey.surrounded[owner].extend(region),
                None if region.iter().any(|&point| could_be_territory(&ground, &sides, point)) => {
                    survey.open.extend(region);
                }
                None => survey.neutral.extend(region),
            }
        }
        for colour in Colour::BOTH {
            let deductions = sides[colour].deductions();
            survey.seki.extend(deductions.seki.iter().filter(|&point| ground.living(point).is_some()));
            for point in survey.surrounded[colour].iter() {
                let kind = if deductions.seki.contains(point) {
                    &mut survey.seki
                } else if deductions.must_fill.contains(point) {
                    &mut survey.false_eyes
                } else {
                    &mut survey.territory[colour]
                };
                kind.insert(point);
            }
        }
        survey
    }

    /// The stones to call a seki: those of [`Self::seki`], less the groups that reach an open region, which are only
    /// unfinished. `board` is the one that was surveyed.
    pub fn seki_stones(&self, board: &Board) -> PointSet {
        let is_open = |&point: &Point| board.topology().neighbours(point).iter().any(|&next| self.open.contains(next));
        let groups = board.regions(|point| self.seki.contains(point)).into_iter();
        groups.filter(|group| !group.iter().any(is_open)).flatten().filter(|&at| board.stone(at).is_some()).collect()
    }
}

/// Whether a point that nobody surrounds is still worth playing for: one side is three steps or more from it, or
/// the other can close it off with a single stone and not have to fill it later.
fn could_be_territory(ground: &Ground, sides: &PerColour<Side>, point: Point) -> bool {
    Colour::BOTH.into_iter().any(|colour| {
        let is_contested = |point| ground.touches(point, colour.opponent());
        !is_contested(point)
            && (!ground.spaces_beside(point).any(is_contested)
                || (ground.spaces_beside(point).count() == 1 && !sides[colour].is_false(point)))
    })
}

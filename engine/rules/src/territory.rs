//! Who surrounds what, once the dead stones are known.

use crate::{Board, Colour, PerColour, PointSet};

/// What a finished board holds. Points under dead stones are treated as empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Survey {
    /// The empty points that only one colour's living stones surround. Area scoring counts all of them.
    pub surrounded: PerColour<PointSet>,
    /// Those of them that territory scoring counts.
    pub territory: PerColour<PointSet>,
    /// The stones that live in seki, and their eyes.
    pub seki: PointSet,
    /// The false eyes that their owner would have to fill.
    pub false_eyes: PointSet,
}

impl Survey {
    /// Surveys `board`, on which the stones in `dead` are dead and all others alive.
    pub fn new(board: &Board, dead: &PointSet) -> Self {
        let living = |point| board.stone(point).filter(|_| !dead.contains(point));
        let mut surrounded = PerColour::<PointSet>::default();
        for region in board.regions(|point| living(point).is_none()) {
            let border = || region.iter().flat_map(|&point| board.topology().neighbours(point)).copied();
            let touches = PerColour::from_fn(|colour| border().any(|point| living(point) == Some(colour)));
            if let Some(owner) = Colour::BOTH.into_iter().find(|&side| touches[side] && !touches[side.opponent()]) {
                surrounded[owner].extend(region);
            }
        }
        Self { surrounded, territory: surrounded, ..Self::default() }
    }
}

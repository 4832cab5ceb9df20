//! What the reader finds out about one position.

use ponnuki_rules::{Move, PointSet};

/// The result of reading one position, and what that result rests on. The default is a plain failure.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// Whether the prover succeeds.
    pub(super) won: bool,
    /// Whether a line was cut off for want of effort, so that more effort might overturn a failure.
    pub(super) at_horizon: bool,
    /// Whether ko threats could change the result.
    pub(super) ko: bool,
    /// The move of the side to move, if that side succeeds.
    pub(super) best: Option<Move>,
    /// The plies of the longest resistance.
    pub(super) length: u16,
    /// How many moves a blocker who always plays elsewhere gets to make.
    pub(super) blocker_turns: u8,
    /// The points outside which one more stone changes nothing.
    pub(super) zone: PointSet,
}

impl Proof {
    /// A success that rests on nothing yet.
    pub(super) fn success() -> Self {
        Self { won: true, ..Self::default() }
    }

    /// Takes in what the result of one line rests on.
    pub(super) fn absorb(&mut self, line: &Self) {
        self.at_horizon |= line.at_horizon;
        self.ko |= line.ko;
        self.length = self.length.max(line.length);
        self.zone |= &line.zone;
    }
}

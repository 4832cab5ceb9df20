//! What reading a position has shown, with ko and seki told apart from success and failure.

use ponnuki_rules::{Move, PointSet};

/// How many ko threats a side is given to see whether they matter.
pub(super) const THREATS: i8 = 2;

/// How well the prover does, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Fails,
    Seki,
    /// A ko in which the prover needs the first threat.
    BadKo,
    /// A ko in which the blocker needs the first threat.
    GoodKo,
    Succeeds,
}

/// What reading a position has shown.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub(super) grade: Grade,
    pub(super) best: Option<Move>,
    pub(super) length: u16,
    /// The points outside which one more stone changes nothing. A win has none, as the whole board may matter.
    pub(super) zone: Option<PointSet>,
    /// Whether reading beyond the horizon could change the grade.
    pub(super) at_horizon: bool,
}

/// What reading the life of the targets has shown.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    /// None of them is shut in.
    Free,
    /// One is shut in, and its life has this value.
    Read(Value),
    /// One is shut in, and the nodes that were allowed did not settle it.
    Unclear,
}

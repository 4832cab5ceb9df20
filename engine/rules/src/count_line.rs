//! The lines of a count, which both the native scoring and a script can write.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::PerColour;

/// What a line of the count is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineKind {
    /// Surrounded points.
    Territory,
    /// Living stones.
    Stones,
    /// Stones captured during play.
    Prisoners,
    /// The opponent's stones taken off as dead.
    DeadStones,
    /// Komi.
    Komi,
    /// What White receives for the handicap.
    Compensation,
    /// The half point that decides a tie.
    TieBreak,
    /// Something that a script counts, with its message key or text.
    Script(Arc<str>),
}

/// One line of the count.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountLine {
    /// What it is for.
    pub kind: LineKind,
    /// What each side gets.
    pub points: PerColour<f64>,
}

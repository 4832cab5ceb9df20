//! What is found on a board: the answer to a query, or the truth of a claim.

use ponnuki_rules::{Message, PointSet};

/// The answer to a query. The number is that of the points, unless they only illustrate it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Found {
    pub(crate) points: PointSet,
    pub(crate) number: f64,
}

/// What testing a claim showed.
pub(crate) enum Finding {
    True,
    /// With the particulars, where there are any.
    False(Option<Message>),
    /// Neither the claim nor its denial can stand.
    Void(Message),
}

impl From<bool> for Finding {
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False(None) }
    }
}

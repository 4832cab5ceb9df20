//! The words that offer a learner another opponent.

use ponnuki_teach::progress::{Matchup, Suggestion};

use crate::text::{Text, say};

/// Why the opponent should change, if it should.
pub(crate) fn reason(text: &Text, suggestion: Suggestion) -> Option<String> {
    Some(say!(text, if suggestion.is_step_up? { "ladder-winning" } else { "ladder-losing" }))
}

/// The words of a button that takes a suggestion up.
pub(crate) fn offer(text: &Text, matchup: Matchup) -> String {
    say!(text, "ladder-offer", level = matchup.level.number(), stones = matchup.handicap)
}

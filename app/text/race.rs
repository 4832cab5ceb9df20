//! A capturing race in words.

use ponnuki_rules::Colour;
use ponnuki_search::race::Race;

use super::{Text, say};

/// The attacker, Δ, F and the outcomes, a sentence each.
pub(crate) fn race_lines(text: &Text, race: &Race) -> Vec<String> {
    let mut lines = vec![
        say!(text, "race-attacker", colour = race.attacker.name()),
        say!(text, "race-delta", delta = race.delta),
        say!(text, "race-fill", fill = race.fill),
    ];
    for (first, key) in [(Colour::Black, "race-black-first"), (Colour::White, "race-white-first")] {
        lines.push(say!(text, key, winner = race.first[first].name()));
    }
    lines.extend(race.is_exception.then(|| say!(text, "race-exception")));
    lines
}

//! A capturing race in words.

use ponnuki_search::race::Race;

use super::{Text, say};

/// Who wins with each side first, a line each.
pub(crate) fn race_outcomes(text: &Text, race: &Race) -> String {
    let black_first = say!(text, "race-black-first", winner = race.first.black.name());
    format!("{black_first}\n{}", say!(text, "race-white-first", winner = race.first.white.name()))
}

/// The attacker, Δ and F, a line each.
pub(crate) fn race_formula(text: &Text, race: &Race) -> String {
    let mut lines = vec![
        say!(text, "race-attacker", colour = race.attacker.name()),
        say!(text, "race-delta", delta = race.delta),
        say!(text, "race-fill", fill = race.fill),
    ];
    lines.extend(race.is_exception.then(|| say!(text, "race-exception")));
    lines.join("\n")
}

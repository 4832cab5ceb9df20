//! Who is ahead, in words.

use ponnuki_rules::Colour;
use ponnuki_search::Assessment;

use super::{Text, say};

/// Who is ahead by an estimate of Black's lead.
pub(crate) fn lead(text: &Text, black_lead: f64) -> String {
    let leader = if black_lead > 0.0 { Colour::Black } else { Colour::White };
    let points = black_lead.abs().round();
    if points < 2.0 {
        say!(text, "standing-even")
    } else {
        say!(text, "standing-lead", colour = leader.name(), points = points)
    }
}

/// Who is ahead: in points, or else by chance.
pub(crate) fn standing(text: &Text, assessment: &Assessment) -> String {
    let leader = if assessment.black_chance >= 0.5 { Colour::Black } else { Colour::White };
    let percent = f64::from(assessment.chance(leader) * 20.0).round() * 5.0;
    let chance = || say!(text, "standing-chance", colour = leader.name(), percent = percent);
    assessment.black_lead.map_or_else(chance, |black_lead| lead(text, black_lead))
}

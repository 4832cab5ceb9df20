//! The commands that tell another engine the rules and the position.

use ponnuki_rules::{Colour, Ko, Move, Options, Scoring, Topology};
use ponnuki_search::Subject;
use serde_json::json;

/// One command that brings an engine's board nearer to the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Size(usize),
    Handicap(Vec<String>),
    Other(String),
}

impl Step {
    pub(super) fn play(topology: &Topology, colour: Colour, played: Move) -> Self {
        Self::Other(format!("play {} {}", colour.name(), topology.move_name(played)))
    }
}

/// What White has that an engine cannot see from the stones and moves that it is told.
pub(super) fn hidden_points(subject: Subject, with_compensation: bool) -> f64 {
    let start = subject.start.position();
    let options = subject.game.rules().options();
    let mut points = subject.game.position().komi();
    if options.scoring == Scoring::Territory {
        points += f64::from(start.prisoners().white) - f64::from(start.prisoners().black);
    }
    if with_compensation {
        points += options.compensation.points(start.handicap()) as f64;
    }
    points
}

/// The komi in whole or half points, as some engines demand, that gives every game the same winner.
pub(super) fn plain_komi(komi: f64) -> f64 {
    if komi.fract() == 0.0 { komi } else { komi.floor() + 0.5 }
}

/// The steps from nothing to the present position.
pub(super) fn steps(subject: Subject, komi: f64) -> Vec<Step> {
    let start = subject.start.position();
    let topology = subject.game.topology();
    let mut steps = vec![Step::Size(topology.width())];
    steps.extend(["clear_board".to_owned(), format!("komi {}", plain_komi(komi))].map(Step::Other));
    let black: Vec<String> = start.board().stones(Colour::Black).map(|stone| topology.name(stone)).collect();
    let is_handicap = black.len() >= 2 && black.len() == start.handicap();
    if is_handicap {
        steps.push(Step::Handicap(black));
    }
    // White's stones go first, as engines take an opening run of black ones for a handicap.
    let sides = if is_handicap { &[Colour::White][..] } else { &[Colour::White, Colour::Black] };
    let stones = sides.iter().flat_map(|&side| start.board().stones(side).map(move |at| (side, Move::Place(at))));
    let moves = stones.chain(subject.moves.iter().copied());
    steps.extend(moves.map(|(colour, played)| Step::play(topology, colour, played)));
    steps
}

/// The nearest names for `kgs-rules`, the best last. Only the first is sure to be one of the four that KGS has.
pub(super) fn kgs_names(options: &Options) -> &'static [&'static str] {
    match (options.scoring, options.suicide, options.ko) {
        (Scoring::Territory, ..) => &["japanese"],
        (_, true, Ko::Positional) if !options.counting => &["new_zealand", "tromp-taylor"],
        (_, true, _) => &["new_zealand"],
        (.., Ko::Situational) => &["aga"],
        _ => &["chinese"],
    }
}

/// The very rules for `kata-set-rules`, but with no compensation, which is better sent as komi.
pub(super) fn katago_rules(options: &Options) -> String {
    let is_territory = options.scoring == Scoring::Territory;
    let rules = json!({
        "ko": match options.ko {
            Ko::Simple => "SIMPLE",
            Ko::Positional => "POSITIONAL",
            Ko::Situational => "SITUATIONAL",
        },
        "scoring": if is_territory { "TERRITORY" } else { "AREA" },
        "tax": if is_territory { "SEKI" } else { "NONE" },
        "suicide": options.suicide,
        "hasButton": false,
        "whiteHandicapBonus": "0",
        "friendlyPassOk": options.counting,
    });
    rules.to_string()
}

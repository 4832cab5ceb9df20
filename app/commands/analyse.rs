//! `analyse`.

use ponnuki_rules::{Game, Topology};
use ponnuki_search::{Analyst, Assessment, Budget, Effort, SearchAnalyst, Stop, finish};
use ponnuki_teach::coach::Replay;
use serde_json::{Value, json};

use super::{Failure, Invocation, records};
use crate::cli::AnalyseArgs;
use crate::networks;
use crate::text::{Text, Trouble, say};

/// What each position gets when no budget is given.
const USUAL_VISITS: u32 = 24;

pub(super) fn analyse(invocation: &Invocation, arguments: &AnalyseArgs) -> Result<(), Failure> {
    let (collection, rules) = records::open_with_rules(invocation, &arguments.record, Some(&arguments.variant))?;
    let (replay, note) = Replay::of_record(collection.first(), &rules)?;
    // A record with no moves is a position to judge, and needs no remark.
    let has_moves = collection.first().state(collection.first().end()).move_number > 0;
    if let Some(note) = note.filter(|_| has_moves) {
        invocation.warn(Trouble::file(&arguments.record.record, note));
    }
    let start = replay.start();
    let evaluator = networks::evaluator_for(&invocation.store, arguments.network.path(), start.rules())?;
    let mut analyst = SearchAnalyst::new(&evaluator, invocation.seed.unwrap_or_default());
    let budget = arguments.time.map_or(Budget::visits(arguments.visits.unwrap_or(USUAL_VISITS)), Budget::time);
    for (turn, game) in replay.positions().iter().enumerate() {
        let found = match game.phase().outcome() {
            Some(outcome) => Assessment::of_outcome(outcome),
            None => finish(analyst.assess(replay.subject(turn), Effort::Within(budget), &Stop::default()))?,
        };
        invocation
            .print(to_json(turn, &found, start.topology()), |text| to_words(text, turn, &found, start.topology()))?;
    }
    Ok(())
}

fn rounded(value: impl Into<f64>, digits: i32) -> f64 {
    (value.into() * 10_f64.powi(digits)).round() / 10_f64.powi(digits)
}

fn to_json(turn: usize, found: &Assessment, topology: &Topology) -> Value {
    let share = |x, y| Some(rounded(*found.ownership.get(topology.at(x, y)?.index())?, 3));
    let row = |y| (0..topology.width()).map(|x| share(x, y)).collect::<Vec<_>>();
    let ownership = (!found.ownership.is_empty()).then(|| (0..topology.height()).map(row).collect::<Vec<_>>());
    let moves = found.choices.iter().map(|choice| {
        json!({
            "point": topology.move_name(choice.played), "visits": choice.visits, "prior": rounded(choice.prior, 5),
            "winrate": rounded(choice.black_chance, 4), "lead": choice.black_lead.map(|lead| rounded(lead, 2)),
        })
    });
    json!({
        "turn": turn, "winrate": rounded(found.black_chance, 4), "lead": found.black_lead.map(|lead| rounded(lead, 2)),
        "ownership": ownership, "moves": moves.collect::<Vec<_>>(),
    })
}

fn to_words(text: &Text, turn: usize, found: &Assessment, topology: &Topology) -> String {
    let best: Vec<String> = found.best.iter().map(|&played| topology.move_name(played)).collect();
    let standing = crate::text::standing(text, found);
    say!(text, "analyse-line", turn = turn, standing = standing, count = best.len(), best = best.join(" "))
}

//! `review`.

use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};
use ponnuki_play::{EngineSpec, Job, Request, Resources};
use ponnuki_rules::Message;
use ponnuki_search::{Stop, finish};
use ponnuki_teach::coach::{Moment, Replay, ReviewNews, annotate};
use ponnuki_teach::requests::ReviewGame;
use serde_json::json;

use super::{Failure, Invocation, records, tell};
use crate::cli::ReviewArgs;
use crate::networks;
use crate::text::{Trouble, say};
use crate::threads::all_threads;

pub(super) fn review(invocation: &Invocation, arguments: &ReviewArgs) -> Result<(), Failure> {
    let (collection, rules) = records::open_with_rules(invocation, &arguments.record, Some(&arguments.variant))?;
    let (replay, note) = Replay::of_record(collection.first(), &rules)?;
    if let Some(note) = note {
        invocation.warn(Trouble::file(&arguments.record.record, note));
    }
    let replay = Arc::new(replay);
    let start = replay.start();
    let engine = arguments.katago.clone().map(|command| EngineSpec { name: "KataGo".to_owned(), command });
    if let Some(unable) = engine.as_ref().filter(|engine| !engine.can_analyse(start.rules())) {
        return Err(Message::new("error-engine-rules").with("engine", unable.name.as_str()).into());
    }
    let evaluator = networks::evaluator_for(&invocation.store, arguments.network.path(), start.rules())?;

    let outputs = invocation.outputs("review", arguments.replace);
    let elsewhere = arguments
        .reviewed
        .as_ref()
        .filter(|path| !records::is_in_place(&invocation.store, &arguments.record, &collection, path));
    if let Some(path) = elsewhere {
        outputs.check(path, &[])?;
    }

    let bar = ProgressBar::new(100);
    bar.set_style(ProgressStyle::with_template("{wide_bar} {percent}%").unwrap_or(ProgressStyle::default_bar()));
    let shown = bar.clone();
    let report = move |news: ReviewNews| shown.set_position((news.share * 100.0) as u64);
    let request = ReviewGame { replay: replay.clone(), seed: invocation.seed.unwrap_or_default(), keep_at: None };
    let analyst = engine.map(|engine| (engine, ponnuki_gtp::analyst as _));
    let resources = Resources { threads: all_threads(), evaluator, analyst, ..Resources::default() };
    let review = finish(request.run(&mut (), &Job::new(resources, Stop::default(), report)))?.review;
    bar.finish_and_clear();

    if let Some(path) = &arguments.reviewed {
        let mut record = collection.first().clone();
        annotate(&mut record, &review, start.topology(), &|message| invocation.text.say(message));
        let reviewed = record.to_sgf();
        records::write(&outputs, &arguments.record, &collection, path, &collection.surroundings(0).enclose(&reviewed))?;
    }
    let topology = start.topology();
    let key_moments = review.key_moments(None);
    // A program gets every mistake, and a reader each fault once and the praise.
    let is_listed = |moment: &&Moment| if invocation.json { !moment.is_good } else { moment.repeats.is_none() };
    for moment in review.moments.iter().filter(is_listed) {
        let number = moment.index + 1;
        let played = topology.move_name(moment.played);
        let better: Vec<String> = moment.better.iter().map(|&better| topology.move_name(better)).collect();
        let json = json!({
            "move": number, "colour": moment.colour, "played": played, "better": better, "idea": moment.idea.id(),
            "points": moment.cost.points.map(|points| (points * 10.0).round() / 10.0),
            "repeats": moment.repeats.map(|first| first + 1),
            "stones": moment.stones.iter().map(|stone| topology.name(stone)).collect::<Vec<_>>(),
            "key": key_moments.iter().any(|key| key.index == moment.index),
        });
        invocation.print(json, |text| {
            let words = review.words(moment, topology, None);
            let words = words.iter().map(|message| text.say(message)).collect::<Vec<_>>().join(" ");
            let colour = moment.colour.name();
            let name = text.say(&moment.name());
            say!(
                text,
                "review-line",
                number = number,
                colour = colour,
                played = played.as_str(),
                name = name,
                words = words
            )
        })?;
    }
    if review.moments.is_empty() && !replay.moves().is_empty() && !invocation.json {
        tell(&say!(invocation.text, "review-nothing"));
    }
    Ok(())
}

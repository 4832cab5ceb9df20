//! What a review needs before and after the coach's work, in the window and on the command line alike.

use std::thread;

use ponnuki_play::{EngineSpec, RecordRules};
use ponnuki_records::Record;
use ponnuki_rules::{Fault, Message};
use ponnuki_search::{Analyst, Evaluator, SearchAnalyst};
use ponnuki_teach::coach::{Review, Story, annotate};

use crate::text::Text;

/// More threads than this would only crowd out the rest of the computer.
const MOST_THREADS: usize = 8;

/// The part of a record's main line that can be reviewed, and a note if that is not a whole game.
pub(crate) fn story(record: &Record, rules: &RecordRules) -> Result<(Story, Option<Message>), Fault> {
    let (start, moves) = rules.opening(record)?;
    // In ordinary Go a side may move twice, as when a record places its handicap stones that way.
    let story = if start.rules().is_ordinary() { Story::in_any_order(start, moves) } else { Story::new(start, moves) }?;
    let told = story.moves().len();
    let all = record.state(record.end()).move_number;
    let note = match told {
        _ if all == 0 => Some(Message::new("review-no-moves")),
        _ if told >= all => None,
        Story::LONGEST => Some(Message::new("review-too-long").with("count", told)),
        _ => Some(Message::new("review-cut-short").with("number", told + 1)),
    };
    Ok((story, note))
}

/// One analyst for each thread that is to work.
pub(crate) fn analysts(engine: Option<&EngineSpec>, evaluator: &Evaluator, seed: u64) -> Vec<Box<dyn Analyst>> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    match engine {
        Some(engine) => vec![ponnuki_gtp::analyst(engine)],
        None => (0..threads).map(|_| Box::new(SearchAnalyst::new(evaluator, seed)) as _).collect(),
    }
}

/// The record with the review written into it.
pub(crate) fn to_sgf(record: &Record, story: &Story, review: &Review, text: &Text) -> String {
    let mut record = record.clone();
    annotate(&mut record, story, review, &|message| text.say(message));
    record.to_sgf()
}

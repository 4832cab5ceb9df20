//! `info`, `convert` and `score`.

use std::path::{Path, PathBuf};

use ponnuki_play::{Line, RecordRules};
use ponnuki_records::{Collection, Reader};
use ponnuki_rules::{Game, Message, PointSet, Reason};
use ponnuki_search::dead;
use serde_json::json;

use super::{Failure, Invocation, variant};
use crate::cli::{ReadingArgs, RecordArgs, VariantArgs};
use crate::text::{Trouble, say};
use crate::{content, picture, storage};

fn open(path: &Path, reading: &ReadingArgs) -> Result<Collection, Message> {
    let reader = reading.encoding.as_deref().map_or(Reader::new(), |label| Reader::new().encoding(label));
    Ok(reader.open(path)?)
}

/// Opens a file, and tells of whatever had to be guessed.
fn open_aloud(invocation: &Invocation, arguments: &RecordArgs) -> Result<Collection, Trouble> {
    let path = &arguments.record;
    let collection = open(path, &arguments.reading).map_err(|cause| Trouble::file(path, cause))?;
    collection.warnings().iter().for_each(|warning| invocation.warn(Trouble::file(path, warning.clone())));
    Ok(collection)
}

/// A file, and the rules of its first game: the variant that the command names, or else the one that the record does.
pub(super) fn open_with_rules(
    invocation: &Invocation,
    arguments: &RecordArgs,
    variant: Option<&VariantArgs>,
) -> Result<(Collection, RecordRules), Trouble> {
    let collection = open_aloud(invocation, arguments)?;
    let record = collection.first();
    let choices = variant.map(|variant| variant.choices.choices()).unwrap_or_default();
    let rules = match variant.and_then(|variant| variant.variant.as_deref()) {
        Some(name) => RecordRules::with_variant(record, &variant::find(invocation, name)?, choices)?,
        None => {
            let found = RecordRules::find(record, &content::variants(&invocation.data_dir).0)?;
            found.warnings().iter().for_each(|it| invocation.warn(Trouble::file(&arguments.record, it.clone())));
            if choices.values.is_empty() { found } else { RecordRules::with_variant(record, found.variant(), choices)? }
        }
    };
    Ok((collection, rules))
}

/// The end of a file's first game.
pub(super) fn final_position(
    invocation: &Invocation,
    arguments: &RecordArgs,
    variant: Option<&VariantArgs>,
) -> Result<(Collection, Line), Trouble> {
    let (collection, rules) = open_with_rules(invocation, arguments, variant)?;
    let line = rules.line(collection.first(), collection.first().end())?;
    Ok((collection, line))
}

pub(super) fn info(invocation: &Invocation, files: &[PathBuf], reading: &ReadingArgs) -> Result<(), Failure> {
    // JSON is never translated.
    let english = invocation.text.speaking(Some("en"));
    let mut result = Ok(());
    for path in files {
        let file = path.display().to_string();
        let collection = match open(path, reading) {
            Ok(collection) => collection,
            Err(cause) => {
                if invocation.json {
                    invocation.print(json!({"file": file, "error": english.say(&cause)}), |_| String::new())?;
                }
                invocation.warn(Trouble::file(path, cause));
                result = Err(Failure::Reported);
                continue;
            }
        };
        let (topology, summary) = (collection.first().topology(), collection.first().summary());
        let (info, moves) = (&summary.info, summary.end.move_number);
        let warnings = || collection.warnings().iter().chain(&summary.warnings);
        let json = json!({
            "file": file, "games": collection.games().len(), "width": topology.width(), "height": topology.height(),
            "komi": info.komi, "handicap": info.handicap, "black": info.names.black, "white": info.names.white,
            "result": info.result, "moves": moves, "stones": summary.stones, "encoding": collection.encoding(),
            "warnings": warnings().map(|warning| english.say(warning)).collect::<Vec<_>>(),
        });
        invocation.print(json, |text| {
            let or_unknown = |fact: &Option<String>| fact.as_deref().unwrap_or("?").replace('\n', " ");
            say!(
                text,
                "info-line",
                file = file.as_str(),
                black = or_unknown(&info.names.black),
                white = or_unknown(&info.names.white),
                width = topology.width(),
                height = topology.height(),
                komi = or_unknown(&info.komi.map(|komi| komi.to_string())),
                handicap = info.handicap,
                moves = moves,
                result = or_unknown(&info.result),
                games = collection.games().len(),
            )
        })?;
        if !invocation.json {
            warnings().for_each(|warning| invocation.warn(Trouble::file(path, warning.clone())));
        }
    }
    result
}

pub(super) fn convert(invocation: &Invocation, input: &RecordArgs, output: &Path) -> Result<(), Failure> {
    if picture::extension(output) == "sgf" {
        storage::write(output, open_aloud(invocation, input)?.to_sgf().as_bytes())?;
    } else {
        let (collection, line) = final_position(invocation, input, None)?;
        let (record, end) = (collection.first(), collection.first().end());
        let last = record.state(end).last_move.and_then(|(_, played)| played.point());
        picture::export(output, line.game.board(), last, &record.marks(end))?;
    }
    invocation.wrote(output)
}

pub(super) fn score(invocation: &Invocation, input: &RecordArgs, variant: &VariantArgs) -> Result<(), Failure> {
    let game = final_position(invocation, input, Some(variant))?.1.game;
    let decided = game.phase().outcome().filter(|outcome| !matches!(outcome.reason, Reason::Score(_)));
    let has_dead = game.rules().options().counting && decided.is_none();
    let dead = if has_dead { dead::suggest(&game, invocation.seed.unwrap_or_default())? } else { PointSet::default() };
    let count = game.count(&dead)?;
    if !count.survey.open.is_empty() && has_dead {
        invocation.warn(Trouble::file(&input.record, Message::new("warning-open-borders")));
    }
    let (totals, result) = (count.totals(), decided.cloned().unwrap_or(count.outcome()).to_string());
    let dead: Vec<String> = dead.iter().map(|stone| game.topology().name(stone)).collect();
    invocation.print(json!({"dead": dead, "black": totals.black, "white": totals.white, "result": result}), |text| {
        let sum = say!(text, "score-line", black = totals.black, white = totals.white, result = result.as_str());
        format!("{sum}\n{}", say!(text, "score-dead", count = dead.len(), points = dead.join(" ")))
    })
}

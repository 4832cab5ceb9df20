//! Puts komi in points, and makes up for what the Fox server leaves unsaid about komi and handicap.

use ponnuki_rules::{Colour, Move};

use crate::number::{number, points};
use crate::warnings::{Warnings, excerpt};
use crate::{NodeId, Record};

pub(super) fn repair(record: &mut Record, warnings: &mut Warnings) {
    let stated = record.main_line().find_map(|node| Some((node, record.raw_values(node, "KM").next()?.trim())));
    let Some((node, written)) = stated.filter(|(_, written)| !written.is_empty()) else { return };
    let Some(komi) = in_points(record, written) else {
        return warnings.add("warning-record-no-komi", |message| message.with("written", excerpt(written)));
    };
    let black_moves = opening_black_moves(record);
    if is_from_fox(record) && black_moves >= 2 {
        // Fox leaves `HA` and `KM` as they would be in an even game.
        warnings.add("warning-record-fox-handicap", |message| message.with("count", black_moves));
        record.replace(NodeId::ROOT, "HA", [black_moves.to_string()]);
        record.replace(node, "KM", [if komi == 0.5 { "0.5" } else { "0" }]);
    } else if komi == 0.0 && is_from_fox(record) && is_even_japanese_game(record) {
        warnings.add("warning-record-fox-komi", |message| message);
        record.replace(node, "KM", ["6.5"]);
    } else if written.parse() != Ok(komi) {
        warnings.add("warning-record-komi", |message| message.with("written", excerpt(written)).with("komi", komi));
        record.replace(node, "KM", [komi.to_string()]);
    }
}

/// Fox and others write hundredths, and Chinese rules count in stones, each worth two points.
fn in_points(record: &Record, written: &str) -> Option<f64> {
    let stated = number(written)?;
    if points(written) != Some(stated) {
        return points(written);
    }
    let is_chinese = mentions(record, "RU", "chinese") || mentions(record, "RU", "中");
    let is_scaled = stated % 25.0 == 0.0 && stated != 0.0 && (stated.abs() >= 200.0 || is_from_fox(record));
    let unscaled = if is_scaled { stated / 100.0 } else { stated };
    let has_quarter = unscaled.abs() % 0.5 == 0.25;
    let is_in_stones = if is_scaled {
        has_quarter || (2.0..=4.0).contains(&unscaled) && is_chinese
    } else {
        has_quarter && (unscaled == 3.75 || unscaled == 2.75 || is_chinese)
    };
    Some(if is_in_stones { unscaled * 2.0 } else { unscaled })
}

fn mentions(record: &Record, name: &str, word: &str) -> bool {
    record.raw_values(NodeId::ROOT, name).any(|value| value.to_ascii_lowercase().contains(word))
}

/// All of Fox's files claim to be GNU Go's and give the clock as `TC` and `TT`. Only some name Fox as well.
fn is_from_fox(record: &Record) -> bool {
    let has_fox_clock = record.has(NodeId::ROOT, "TC") && record.has(NodeId::ROOT, "TT");
    mentions(record, "AP", "foxwq") || (has_fox_clock && mentions(record, "AP", "gnu go"))
}

fn starts_empty(record: &Record) -> bool {
    record.opening_stones("AB").is_empty() && record.opening_stones("AW").is_empty()
}

/// How many stones Black plays on the empty board before anything else happens.
fn opening_black_moves(record: &Record) -> usize {
    let moves = record.main_line().filter_map(|node| record.played(node));
    let count = moves.take_while(|played| matches!(played, (Colour::Black, Move::Place(_)))).count();
    if count > 0 && starts_empty(record) { count } else { 0 }
}

/// Fox writes `KM[0]` for these, and `HA[1]` for a game that truly has no komi. A whole margin would prove otherwise.
fn is_even_japanese_game(record: &Record) -> bool {
    let margin = record.info().result.and_then(|result| number(result.split_once('+')?.1));
    let has_whole_margin = margin.is_some_and(|margin| margin >= 1.0 && margin.fract() == 0.0);
    mentions(record, "RU", "japanese") && !record.is_handicap_game() && starts_empty(record) && !has_whole_margin
}

//! The servers' own formats, which are all read line by line. None has a public specification.

pub(crate) mod gib;
pub(crate) mod ngf;
pub(crate) mod ugf;

use ponnuki_rules::handicap::{self, Order};

use crate::error::Failure;
use crate::warnings::{Warnings, excerpt};
use crate::{Cause, GameInfo, Record};

/// A line without the white space around it, and where it begins in the text.
type Line<'a> = (usize, &'a str);

/// The lines of a text, whichever way they end.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_inclusive(ending).scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.trim_start().len(), line.trim()))
    })
}

/// What follows a prefix in either letter case.
fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    line.split_at_checked(prefix.len()).and_then(|(start, rest)| start.eq_ignore_ascii_case(prefix).then_some(rest))
}

/// A text, unless it is blank.
fn filled(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// A date that begins with the year, such as `2020- 6-14` or `20200614 [09:37]`, as `2020-06-14`.
fn date(text: &str) -> Option<String> {
    let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|part| !part.is_empty());
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(all), ..) if all.len() == 8 => Some(format!("{}-{}-{}", &all[..4], &all[4..6], &all[6..])),
        (Some(year), Some(month), Some(day)) if year.len() == 4 => Some(format!("{year}-{month:0>2}-{day:0>2}")),
        _ => filled(text),
    }
}

/// An empty record on the square board whose size a line gives.
fn board_of_size((at, size): Line) -> Result<Record, Failure> {
    let record = size.trim().parse().ok().and_then(|side| Record::new(side, side).ok());
    record.ok_or_else(|| Failure { at, cause: Cause::Size(excerpt(size)) })
}

/// Stores the facts of a game, and puts down the handicap stones unless the file has said where they are.
fn finish(mut record: Record, info: &GameInfo, order: Order, warnings: &mut Warnings) -> Record {
    record.set_info(info);
    if info.handicap >= 2 && !record.has(record.root(), "AB") {
        match handicap::points(record.topology(), info.handicap, order) {
            Some(stones) => record.set_points(record.root(), "AB", stones),
            None => warnings.add("warning-record-handicap-lost", |message| message.with("count", info.handicap)),
        }
    }
    record
}

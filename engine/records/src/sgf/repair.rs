//! Rewrites the values of a game just read as FF\[4\] has them, so that no other code need know the dialects.

use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Move, Topology};

use super::{APPLICATION, komi};
use crate::node::SHAPES;
use crate::warnings::{Warnings, excerpt};
use crate::{NodeId, Record, coordinates};

pub(super) fn repair(record: &mut Record, warnings: &mut Warnings) {
    let mut has_lists = false;
    let mut has_komi = false;
    let mut has_handicap = false;
    for index in 0..record.arena.entries.len() {
        let entry = record.arena.entries[index];
        match record.arena.bytes(entry.name) {
            b"B" | b"W" if coordinates::parse_move(&record.topology, record.arena.bytes(entry.value)).is_none() => {
                if let Some(played) = loose_move(&record.topology, record.arena.text(entry.value), warnings) {
                    let letters = coordinates::move_letters(&record.topology, played);
                    record.arena.entries[index].value = record.arena.keep(&letters);
                }
            }
            b"B" | b"W" => {}
            b"KM" => has_komi = true,
            b"HA" | b"HD" => has_handicap = true,
            name => {
                has_lists |= matches!(name, b"L" | b"M" | b"LB") || point_lists().any(|list| list.as_bytes() == name);
            }
        }
    }
    if has_lists {
        for node in record.nodes().collect::<Vec<_>>() {
            old_marks(record, node);
            for name in point_lists() {
                points(record, node, name, warnings);
            }
            labels(record, node, warnings);
        }
    }
    // Our own files mean what they say, however odd the komi or the handicap.
    if !record.raw_values(NodeId::ROOT, "AP").any(|application| application.starts_with(APPLICATION)) {
        if has_komi {
            komi::repair(record, warnings);
        }
        if has_handicap {
            missing_handicap_stones(record, warnings);
        }
    }
}

/// The properties whose values are points.
fn point_lists() -> impl Iterator<Item = &'static str> {
    ["AB", "AW", "AE"].into_iter().chain(SHAPES.iter().map(|&(name, _)| name))
}

/// A move written as `tt`, `pass`, `PD`, `Q16`, or with spaces.
fn loose_move(topology: &Topology, value: &str, warnings: &mut Warnings) -> Option<Move> {
    let value = value.trim();
    let is_pass = value.is_empty() || value.eq_ignore_ascii_case("tt") || value.eq_ignore_ascii_case("pass");
    let letters = loose_point(topology, value, warnings);
    let point = letters.and_then(|letters| coordinates::point(topology, letters.as_bytes()));
    point.map(Move::Place).or(is_pass.then_some(Move::Pass))
}

/// The proper spelling of a point or rectangle that is on the board, but has capitals, spaces or a name such as `Q16`.
fn loose_point(topology: &Topology, value: &str, warnings: &mut Warnings) -> Option<String> {
    let squeezed = value.replace(char::is_whitespace, "");
    let letters = match topology.parse(&squeezed) {
        Some(point) => coordinates::letters(topology, point),
        None => squeezed.to_ascii_lowercase(),
    };
    coordinates::corners(topology, &letters)?;
    if letters != squeezed {
        warnings.add("warning-record-odd-point", |message| message.with("point", excerpt(value)));
    }
    Some(letters)
}

/// Respells a list of points, splitting values such as `aa,bb`, and drops those that are not on the board.
fn points(record: &mut Record, node: NodeId, name: &str, warnings: &mut Warnings) {
    let topology = &record.topology;
    if record.raw_values(node, name).all(|value| value.is_empty() || coordinates::corners(topology, value).is_some()) {
        return;
    }
    let parts = record.raw_values(node, name).flat_map(|value| value.split(',')).filter(|part| !part.trim().is_empty());
    let kept: Vec<String> = parts.filter_map(|part| point_or_warning(topology, part, warnings)).collect();
    record.replace(node, name, kept);
}

fn labels(record: &mut Record, node: NodeId, warnings: &mut Warnings) {
    let topology = &record.topology;
    let is_proper =
        |label: &str| label.split_once(':').is_some_and(|(at, _)| coordinates::corners(topology, at).is_some());
    if record.raw_values(node, "LB").all(is_proper) {
        return;
    }
    let respell = |label: &str, warnings: &mut Warnings| {
        let (at, text) = label.split_once(':').unwrap_or((label, ""));
        Some(format!("{}:{text}", point_or_warning(topology, at, warnings)?))
    };
    let labels = record.property_list(node, "LB");
    let kept: Vec<String> = labels.iter().filter_map(|label| respell(label, warnings)).collect();
    record.replace(node, "LB", kept);
}

fn point_or_warning(topology: &Topology, value: &str, warnings: &mut Warnings) -> Option<String> {
    let letters = loose_point(topology, value, warnings);
    if letters.is_none() {
        warnings.add("warning-record-point-dropped", |message| message.with("point", excerpt(value)));
    }
    letters
}

/// Turns the marks (`M`) and letters (`L`) of FF\[1\] into crosses and labels.
fn old_marks(record: &mut Record, node: NodeId) {
    for (old, new) in [("M", "MA"), ("L", "LB")] {
        if !record.has(node, old) {
            continue;
        }
        let mut values: Vec<String> = record.property_list(node, new).into_iter().map(String::from).collect();
        let lettered = record.raw_values(node, old).zip(('a'..='z').cycle());
        values.extend(lettered.map(|(at, letter)| if old == "L" { format!("{at}:{letter}") } else { at.to_owned() }));
        record.remove_property(node, old);
        record.replace(node, new, values);
    }
}

/// Some servers state a handicap, let White begin, and leave the stones to be understood.
fn missing_handicap_stones(record: &mut Record, warnings: &mut Warnings) {
    if record.first_mover(NodeId::ROOT) != Some(Colour::White) || !record.opening_stones("AB").is_empty() {
        return;
    }
    let count = record.info().handicap;
    // With three stones there are two customs. Take the one whose points the players leave alone.
    let opening: Vec<_> = record.main_line().filter_map(|node| record.played(node)?.1.point()).take(40).collect();
    let choices = [Order::Traditional, Order::Gtp].map(|order| handicap::points(&record.topology, count, order));
    let clashes = |stones: &Vec<_>| opening.iter().filter(|&point| stones.contains(point)).count();
    if let Some(stones) = choices.into_iter().flatten().min_by_key(clashes) {
        warnings.add("warning-record-handicap-placed", |message| message.with("count", count));
        record.set_points(NodeId::ROOT, "AB", stones);
    }
}

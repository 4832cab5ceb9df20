//! Tests of the public interface, in one program so that it is linked once.

mod corpus;
mod editing;
mod encodings;
mod formats;
mod mutation;
mod pictures;
mod pitfalls;
mod replay;
mod untidy;

use ponnuki_records::{Cause, Collection, ReadError, Reader, Record};
use ponnuki_rules::{Colour, Message, Move, Point, PointSet};

/// One small game in each format, all with the same moves and facts.
const SAMPLES: [&str; 4] = [
    include_str!("samples/game.sgf"),
    include_str!("samples/game.gib"),
    include_str!("samples/game.ngf"),
    include_str!("samples/game.ugf"),
];

fn read(bytes: impl AsRef<[u8]>) -> Collection {
    Reader::new().read(bytes.as_ref()).unwrap()
}

fn game(bytes: impl AsRef<[u8]>) -> Record {
    read(bytes).into_first()
}

fn failure(bytes: impl AsRef<[u8]>) -> (usize, Cause) {
    match Reader::new().read(bytes.as_ref()) {
        Err(ReadError::Malformed { offset, cause }) => (offset, cause),
        other => panic!("expected a malformed file, got {other:?}"),
    }
}

/// Warnings as text, without the start that all their keys share.
fn brief(warnings: &[Message]) -> Vec<String> {
    warnings.iter().map(|warning| warning.to_string().replace("warning-record-", "")).collect()
}

/// The main line, such as `B E5, W pass`.
fn moves(record: &Record) -> String {
    let played = record.main_line().filter_map(|node| record.played(node));
    let named = played.map(|(colour, played)| {
        format!("{} {}", colour.name()[..1].to_uppercase(), record.topology().move_name(played))
    });
    named.collect::<Vec<_>>().join(", ")
}

fn names(record: &Record, points: impl Iterator<Item = Point>) -> String {
    points.map(|point| record.topology().name(point)).collect::<Vec<_>>().join(" ")
}

/// Writes a record and reads it again, and checks that the tree, every property and the replay are unchanged.
fn assert_survives(record: &Record) {
    let saved = record.to_sgf();
    let collection = read(&saved);
    assert_eq!((collection.games().len(), brief(collection.warnings())), (1, vec![]), "{saved}");
    let again = collection.first();
    assert_eq!(record.nodes().count(), again.nodes().count(), "{saved}");
    for (old, new) in record.nodes().zip(again.nodes()) {
        assert_eq!(record.children(old).count(), again.children(new).count(), "{saved}");
        assert_eq!(record.comment(old), again.comment(new), "{saved}");
        for name in record.property_names(old) {
            if !["FF", "GM", "CA", "AP", "SZ", "C"].contains(&name) {
                assert_eq!(record.property_list(old, name), again.property_list(new, name), "{saved}");
            }
        }
    }
    assert_eq!(record.summary(), again.summary(), "{saved}");
    assert_eq!(again.to_sgf(), saved);
}

/// Black's stones just before White's first move on the board.
fn handicap_stones(record: &Record) -> PointSet {
    let is_before = |&node: &_| !matches!(record.played(node), Some((Colour::White, Move::Place(_))));
    let node = record.main_line().take_while(is_before).last().unwrap_or(record.root());
    record.state(node).board.stones(Colour::Black).collect()
}

//! What a person adds to a saved game stays in it, however play goes on.

mod common;

use std::time::Instant;

use common::{SHIPPED, play, table};
use ponnuki_play::Table;
use ponnuki_records::Reader;
use ponnuki_rules::Colour;

fn sgf(table: &Table) -> String {
    table.to_record(Default::default()).to_sgf()
}

fn reopen(sgf: &str) -> Table {
    let record = Reader::new().read(sgf.as_bytes()).unwrap().into_first();
    Table::from_record(&record, &SHIPPED, &[]).unwrap().0
}

/// A game of standard Go on 9×9, in which `tree` follows the root's own properties.
fn edited(tree: &str) -> Table {
    reopen(&format!("{}{tree})", sgf(&table("standard", 9)).trim_end().trim_end_matches(')')))
}

/// All that follows the root. Reopening must give the same game, and write the same again.
fn tree(table: &Table) -> String {
    let saved = sgf(table);
    let again = reopen(&saved);
    assert_eq!((again.session().turns(), again.session().phase()), (table.session().turns(), table.session().phase()));
    assert_eq!(sgf(&again), saved);
    saved.split_once("PL[B]").unwrap().1.replace('\n', "").strip_suffix(')').unwrap().to_owned()
}

fn undo(table: &mut Table, times: usize) {
    (0..times).for_each(|_| table.undo(Instant::now()).unwrap());
}

#[test]
fn comments_marks_unknown_properties_and_variations_stay() {
    let mut table =
        edited("GC[Club night]PB[Aiko]BR[9k];B[ee]C[Tengen]TR[ee]XX[keep](;W[cc];C[Now?])(;W[gg]C[Or here])");
    play(&mut table, "A1").unwrap();
    assert_eq!(tree(&table), ";B[ee]C[Tengen]TR[ee]XX[keep](;W[cc];C[Now?];B[ai])(;W[gg]C[Or here])");
    assert!(["GC[Club night]", "PB[Aiko]", "BR[9k]"].iter().all(|part| sgf(&table).contains(part)));
}

#[test]
fn undo_keeps_a_move_with_notes_as_a_variation_and_drops_a_plain_one() {
    let mut table = edited(";B[ee];W[cc]C[Why?];B[gg]");
    undo(&mut table, 1);
    assert_eq!(tree(&table), ";B[ee];W[cc]C[Why?]");
    undo(&mut table, 1);
    assert_eq!(tree(&table), ";B[ee](;)(;W[cc]C[Why?];B[gg])");

    let mut other = reopen(&sgf(&table));
    play(&mut other, "A1").unwrap();
    assert_eq!(tree(&other), ";B[ee](;W[ai])(;W[cc]C[Why?];B[gg])");
    undo(&mut other, 1);
    play(&mut other, "C7").unwrap();
    assert_eq!(tree(&other), ";B[ee];W[cc]C[Why?](;)(;B[gg])");
}

#[test]
fn a_variation_that_is_played_becomes_the_game_and_outlasts_undo() {
    let mut table = edited(";B[ee](;W[cc])(;W[gg];B[aa])");
    undo(&mut table, 1);
    play(&mut table, "G3 A9 A1").unwrap();
    assert_eq!(tree(&table), ";B[ee];W[gg];B[aa];W[ai]");
    undo(&mut table, 4);
    assert_eq!(tree(&table), "(;)(;B[ee](;W[cc])(;W[gg];B[aa]))");
}

#[test]
fn a_count_or_a_result_that_is_taken_back_leaves_only_the_notes() {
    let mut table = edited(";B[ee];W[];B[]SQ[ee]");
    assert!(["SQ[ee]", "TB[", "PKX["].iter().all(|part| tree(&table).contains(part)));
    table.resign(Colour::Black);

    let mut table = reopen(&sgf(&table));
    undo(&mut table, 1);
    let mut table = reopen(&sgf(&table));
    table.play_on(Instant::now()).unwrap();
    play(&mut table, "A1").unwrap();
    assert_eq!(tree(&table), ";B[ee];W[];B[]SQ[ee];W[ai]");
    assert!(!sgf(&table).contains("RE["));
}

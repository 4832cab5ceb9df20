//! The state at a node, and the summary of the main line.

use ponnuki_rules::{Colour, Move, PerColour};

use crate::{brief, game, handicap_stones, names};

#[test]
fn a_variation_has_a_state_of_its_own() {
    let record = game("(;SZ[3];B[ab];W[aa](;B[cc])(;B[ba];W[]))");
    let fork = record.main_line().nth(2).unwrap();
    let state = record.state(record.children(fork).nth(1).unwrap());
    assert_eq!(state.board.to_string(), ".X.\nX..\n...\n");
    assert_eq!(
        (state.prisoners, state.to_move, state.move_number),
        (PerColour { black: 1, white: 0 }, Colour::White, 3)
    );
    assert_eq!(state.last_move, Some((Colour::Black, Move::Place(record.topology().parse("B3").unwrap()))));
    assert_eq!(record.summary().end.board.to_string(), "O..\nX..\n..X\n");
}

#[test]
fn setting_up_replaces_and_clears_but_never_captures() {
    let end = game("(;SZ[3]AB[aa:cc];AW[aa]AE[cb:cc])").summary().end;
    assert_eq!((end.board.to_string(), end.prisoners), ("OXX\nXX.\nXX.\n".into(), PerColour::default()));
}

#[test]
fn the_side_to_move_is_named_or_shown_or_implied() {
    for (text, expected) in [
        ("(;)", Colour::Black),
        ("(;PL[W])", Colour::White),
        ("(;PL[2];C[])", Colour::White),
        ("(;PL[W];W[aa])", Colour::Black),
        ("(;B[aa]PL[B])", Colour::Black),
        ("(;HA[2]AB[aa][bb])", Colour::White),
    ] {
        assert_eq!(game(text).summary().end.to_move, expected, "{text}");
    }
    let problem = game("(;AB[aa];C[White plays.];W[bb])");
    assert_eq!(problem.state(problem.root()).to_move, Colour::White);
}

#[test]
fn each_kind_of_illegal_move_is_named() {
    let summary = game("(;SZ[3]AB[ab][ba];W[aa];B[cc];W[cc];B[zz];W[])").summary();
    let expected = [r#"suicide move=1 point="A3""#, r#"occupied move=3 point="C1""#, r#"off-board move=4 point="zz""#];
    assert_eq!(brief(&summary.warnings), expected);
    assert_eq!(summary.end.board.to_string(), ".X.\nX..\n..O\n");
    assert_eq!((summary.end.move_number, summary.end.prisoners.black), (5, 1));
}

#[test]
fn a_snapback_and_a_ko_retaken_later_are_legal() {
    for text in
        ["(;SZ[5]AB[ac][bc][cd][ce]AW[ad][bd];B[ae];W[be];B[ae])", "(;SZ[5]AB[ad]AW[ae][bd][ce];B[be];W[];B[];W[ae])"]
    {
        assert_eq!(game(text).summary().warnings, []);
    }
}

#[test]
fn warnings_are_capped() {
    let warnings = brief(&game(format!("(;{})", ";B[]".repeat(1001))).summary().warnings);
    assert_eq!((warnings.len(), warnings[50].as_str()), (51, "more-moves count=950"));
}

#[test]
fn handicap_stones_are_found_however_they_are_written() {
    for text in [
        "(;HA[2]AB[dp][pd];W[aa];B[bb])",
        "(;HA[2];AB[dp][pd];W[aa];B[bb])",
        "(;HA[2];B[dp];B[pd];W[aa];B[bb])",
        "(;HA[2];B[dp];W[];B[pd];W[aa];B[bb])",
        "(;HA[2];W[aa];B[bb])",
        "(;AB[dp][pd];W[aa];B[bb])",
    ] {
        let record = game(text);
        let summary = game(text).summary();
        assert_eq!(names(&record, handicap_stones(&record).iter()), "Q16 D4", "{text}");
        assert_eq!((summary.info.handicap, summary.warnings), (2, vec![]), "{text}");
    }
    assert_eq!(game("(;AB[aa][bb];W[cc])").info().handicap, 0);
}

//! Mistakes that other Go programs have shipped.

use ponnuki_records::Record;
use ponnuki_rules::Colour;

use crate::{assert_survives, brief, game, moves, read};

#[test]
fn utf8_needs_no_declaration() {
    let collection = read("(;SZ[9]PB[바둑])");
    assert_eq!(collection.first().info().names.black.unwrap(), "바둑");
    assert_eq!((collection.encoding(), collection.warnings()), ("UTF-8", &[][..]));
}

#[test]
fn text_is_decoded_before_it_is_tokenised() {
    let record = game(b"(;CA[Shift_JIS]SZ[9]C[\x95\x5C];B[cc])");
    assert_eq!((record.comment(record.root()).unwrap(), moves(&record)), ("表".into(), "B C7".into()));
}

#[test]
fn a_saved_game_is_utf8_and_says_so() {
    let mut fresh = Record::new(9, 9).unwrap();
    let mut info = fresh.info();
    info.names.black = Some("Jörg".into());
    fresh.set_info(&info);
    for saved in [fresh.to_sgf(), game(b"(;CA[ISO-8859-1]PB[J\xF6rg])").to_sgf()] {
        assert!(saved.contains("CA[UTF-8]") && saved.contains("PB[Jörg]") && !saved.contains("8859"), "{saved}");
    }
}

#[test]
fn scaled_komi_is_read_in_points() {
    for (root, komi) in [
        ("AP[GNU Go:3.8]AP[foxwq]RU[Chinese]KM[375]", 7.5),
        ("AP[foxwq]RU[Japanese]KM[650]", 6.5),
        ("AP[foxwq]RU[Chinese]KM[750]", 7.5),
        ("AP[foxwq]RU[Chinese]KM[350]", 7.0),
        ("AP[foxwq]KM[50]", 0.5),
        ("KM[325]", 6.5),
        ("KM[3.75]", 7.5),
        ("KM[6,5]", 6.5),
        ("KM[3又3/4子]", 7.5),
        ("KM[3又3/4]", 7.5),
        ("KM[６.５]", 6.5),
        ("AP[foxwq]KM[0]HA[0]RU[Japanese]RE[W+R]", 6.5),
        ("AP[GNU Go:3.8]TC[3]TT[30]KM[0]HA[0]RU[Japanese]RE[B+1.50]", 6.5),
        ("AP[foxwq]KM[0]HA[0]RU[Japanese]RE[B+3]", 0.0),
        ("AP[foxwq]KM[0]HA[1]RU[Japanese]", 0.0),
        ("AP[foxwq]KM[0]HA[0]RU[Japanese]AB[aa]", 0.0),
        ("AP[GNU Go:3.8]KM[0]HA[0]RU[Japanese]", 0.0),
        ("KM[-50]", -50.0),
        ("RU[Chinese]KM[3.5]", 3.5),
    ] {
        let record = game(format!("(;{root})"));
        assert_eq!(record.info().komi, Some(komi), "{root}");
        assert_survives(&record);
    }
}

#[test]
fn fox_writes_a_handicap_as_opening_moves() {
    let collection = read("(;SZ[7]KM[375]HA[0]RU[Chinese]AP[foxwq];B[bb];B[bf];B[ff];W[ea])");
    let summary = collection.first().summary();
    assert_eq!((summary.info.handicap, summary.info.komi, summary.warnings), (3, Some(0.0), vec![]));
    assert_eq!(brief(collection.warnings()), ["fox-handicap count=3"]);
    assert_survives(collection.first());
}

#[test]
fn an_empty_komi_opens() {
    let record = game("(;SZ[9]KM[];B[ee])");
    assert_eq!((record.info().komi, moves(&record)), (None, "B E5".into()));
}

#[test]
fn missing_punctuation_and_mail_headers_open_with_a_warning() {
    for (text, warning) in [
        ("(SZ[9]PB[a];B[cc])", "no-semicolon line=1"),
        ("(;SZ[9]PB[a];B[cc]", "unfinished"),
        ("(;SZ[9]PB[a];B[cc", "unfinished"),
        ("From: a (home)\nSubject: f(x[0]) (;-) (;)\n\n(;SZ[9]PB[a];B[cc])", "outside-text line=1"),
    ] {
        let collection = read(text);
        assert_eq!(brief(collection.warnings()), [warning]);
        assert_eq!(collection.to_sgf(), game("(;SZ[9]PB[a];B[cc])").to_sgf());
    }
}

#[test]
fn tt_is_a_pass_only_up_to_19() {
    let small = game("(;SZ[9];B[tt];W[])");
    assert_eq!(moves(&small), "B pass, W pass");
    assert!(small.to_sgf().contains(";B[];W[]"));
    assert_eq!(moves(&game("(;SZ[19];B[tt])")), "B pass");
    assert_eq!(moves(&game("(;SZ[20];B[tt];W[])")), "B U1, W pass");
}

#[test]
fn small_letters_in_old_names_are_ignored() {
    let record = game("(;SiZe[9]CoPyright[x];Black[cc])");
    assert_eq!((record.topology().width(), moves(&record)), (9, "B C7".into()));
    assert_eq!(record.property(record.root(), "CP").unwrap(), "x");
}

#[test]
fn escapes_survive_saving() {
    let record = game(r"(;SZ[9]C[a\]b\\];B[cc]C[:)])");
    for record in [game(record.to_sgf()), record] {
        let comments: Vec<String> = record.main_line().filter_map(|node| record.comment(node)).collect();
        assert_eq!(comments, [r"a]b\", ":)"]);
    }
}

#[test]
fn deep_nesting_needs_no_stack() {
    const DEPTH: usize = 100_000;
    let text = format!("(;SZ[9]{}{})", "(;B[]".repeat(DEPTH), ")(;W[aa])".repeat(DEPTH));
    let work = move || {
        let record = game(text).clone();
        assert_eq!(record.state(record.end()).move_number, DEPTH);
        assert_eq!(record.to_sgf().matches('(').count(), 1 + 2 * DEPTH);
        assert_survives(&record);
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_move_says_whose_turn_it_is() {
    let record = game("(;SZ[9]AB[cc];B[gg])");
    assert_eq!(record.state(record.root()).to_move, Colour::Black);
    let summary = record.summary();
    assert_eq!((summary.stones.black, summary.warnings), (2, vec![]));
}

#[test]
fn illegal_moves_are_named_and_the_record_opens_whole() {
    let summary = game("(;SZ[5]AB[ad]AW[ae][bd][ce];B[be];W[ae];W[ea];B[aa])").summary();
    assert_eq!(brief(&summary.warnings), [r#"ko move=2 point="A1""#, "twice move=3"]);
    assert_eq!(summary.end.board.to_string(), "X...O\n.....\n.....\nXO...\nO.O..\n");
}

#[test]
fn unknown_properties_are_kept() {
    let saved = game(r"(;SZ[9]MULTIGOGM[1]XY[a\:b:c][\]];B[cc]ZZ[])").to_sgf();
    assert!(saved.contains(r"MULTIGOGM[1]XY[a\:b:c][\]]") && saved.contains(";B[cc]ZZ[]"), "{saved}");
}

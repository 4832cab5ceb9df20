//! Building and changing a record.

use ponnuki_records::{Mark, Record, Setup};
use ponnuki_rules::{BoardError, Colour, Move};

use crate::{assert_survives, game, moves};

#[test]
fn a_move_is_added_once_and_branches_can_be_cut() {
    let mut record = Record::new(5, 7).unwrap();
    let root = record.root();
    let add =
        |record: &mut Record, name| record.add_move(root, Colour::Black, record.topology().parse_move(name).unwrap());
    let [first, second, third] = ["A1", "E7", "pass"].map(|name| add(&mut record, name));
    assert_eq!(add(&mut record, "E7"), second);
    let reply = record.add_move(second, Colour::White, Move::Pass);
    assert_eq!(record.path(reply), [root, second, reply]);
    assert!(record.to_sgf().ends_with("SZ[5:7]\n(;B[ag])\n(;B[ea];W[])\n(;B[]))\n"));

    assert_eq!(
        [third, first, first, root].map(|node| record.delete_branch(node)),
        [Some(root), Some(root), None, None]
    );
    let fourth = add(&mut record, "A1");
    assert_eq!(record.nodes().collect::<Vec<_>>(), [root, second, reply, fourth]);
    assert_eq!(moves(&record), "B E7, W pass");
    assert_survives(&record);
}

#[test]
fn what_is_set_is_read_back_from_the_file() {
    let mut record = Record::new(9, 9).unwrap();
    let root = record.root();
    let [a, b, c] = ["A1", "B2", "C3"].map(|name| record.topology().parse(name).unwrap());
    let mut setup = Setup::default();
    setup.stones.black.extend([a, b]);
    setup.stones.white.insert(c);
    let marks = [(c, Mark::Territory(Colour::Black)), (a, Mark::Triangle), (b, Mark::Label("a:]".into()))];
    let mut info = record.info();
    info.komi = Some(375.0);
    info.handicap = 2;
    info.rules = Some("Chinese".into());
    record.set_setup(root, &setup);
    record.set_player(root, Some(Colour::White));
    record.set_marks(root, &marks);
    record.set_info(&info);

    let saved = game(record.to_sgf());
    assert_eq!((saved.setup(root), saved.player(root)), (setup, Some(Colour::White)));
    assert_eq!((saved.marks(root), saved.info()), (marks.to_vec(), info));
}

#[test]
fn new_facts_replace_old_ones_wherever_they_stood() {
    let mut record = game("(;RD[2001];RE[B+R];B[aa])");
    let mut info = record.info();
    info.result = None;
    info.date = None;
    record.set_info(&info);
    assert_eq!(game(record.to_sgf()).info(), info);
}

#[test]
fn text_stays_text() {
    for text in ["];W[aa]C[", "\\", "a\\\nb", ")(;", "[[", ";CA[Shift_JIS", "\0\u{1b}$B\t", "\u{feff}表"] {
        let mut record = Record::new(9, 9).unwrap();
        let root = record.root();
        record.set_comment(root, text);
        record.set_property_list(root, "SEATS", &[text, "", "two"]).unwrap();
        let saved = game(record.to_sgf());
        assert_eq!((saved.comment(root).unwrap().as_str(), saved.nodes().count()), (text, 1));
        assert_eq!(saved.property_list(root, "SEATS"), [text, "", "two"]);
    }
}

#[test]
fn bad_names_and_sizes_are_refused() {
    assert_eq!(Record::new(9, 26).unwrap_err(), BoardError::Side(26));
    let mut record = Record::new(9, 9).unwrap();
    for name in ["", "seed", "A[", "SZ", "CA"] {
        assert!(record.set_property(record.root(), name, "1").is_err(), "{name}");
    }
    assert!(record.property_names(record.root()).is_empty());
}

#[test]
fn a_record_can_go_to_another_thread() {
    let record = game("(;B[aa])");
    assert_eq!(std::thread::spawn(move || moves(&record)).join().unwrap(), "B A19");
}

//! A teacher's SGF problems, played through `Flow`.

mod common;

use std::path::Path;

use common::{act, play, said, tone};
use ponnuki_records::{NodeId, Reader, Record};
use ponnuki_rules::{Message, Move, Point};
use ponnuki_teach::{Flow, Intent, Page, Shape, Tone, Words};

/// A problem on 5×5 with a black stone on A2 and a white one on A1.
fn import(rest: &str) -> Result<Page, Message> {
    Page::from_record(Reader::new().read(format!("(;SZ[5]AB[ad]AW[ae]{rest})").as_bytes()).unwrap().first(), 0)
}

fn open(rest: &str) -> Flow {
    Flow::new(import(rest).unwrap().into()).unwrap()
}

fn at(flow: &Flow, name: &str) -> Point {
    flow.page().game().topology().parse(name).unwrap()
}

const PROBLEM: &str = "C[Find the way.]TR[ae]LB[ea:1]
    (;B[aa]C[Too far.];W[be];B[ba];W[ce]LB[cc:A]C[A was the point.])
    (;B[cc];W[dd]C[And now?](;B[ca];W[be])(;B[be]C[Correct]))";

#[test]
fn the_root_gives_the_task_and_its_marks() {
    let flow = open(PROBLEM);
    let view = flow.view();
    assert_eq!(view.text, Words::Text("Find the way.".into()));
    assert_eq!((view.marks[&at(&flow, "A1")], &*view.labels[&at(&flow, "E5")]), (Shape::Triangle, "1"));
    assert_eq!(open(";W[be]").view().text, Message::new("imported-task").with("colour", "white").into());
    assert_eq!(open(";AB[ca]C[Later.];B[be]").view().text, Words::Text("Later.".into()));
}

#[test]
fn each_move_is_answered_from_the_tree() {
    let mut flow = open(PROBLEM);
    play(&mut flow, "E1");
    assert_eq!((tone(&flow), said(&flow)), (Some(Tone::Neutral), vec!["imported-outside".into()]));
    act(&mut flow, Intent::TryAgain);

    play(&mut flow, "A5");
    assert_eq!((tone(&flow), said(&flow)), (Some(Tone::Wrong), vec!["Too far.\n\nA was the point.".into()]));
    assert_eq!(["C1", "C3"].map(|name| flow.view().labels[&at(&flow, name)].clone()), ["4", "A"]);
    act(&mut flow, Intent::TryAgain);
    assert_eq!(flow.view().labels.len(), 1);

    play(&mut flow, "C3");
    assert_eq!((said(&flow), flow.view().last_move), (vec!["And now?".into()], Some(at(&flow, "D2"))));
    play(&mut flow, "C5");
    assert_eq!(said(&flow), ["imported-wrong"]);
    act(&mut flow, Intent::TryAgain);
    play(&mut flow, "B1");
    assert_eq!(said(&flow), ["teach-right"]);
    assert!(flow.is_done() && !flow.is_clean() && flow.view().marks.is_empty());
}

#[test]
fn hints_and_the_solution_follow_the_right_line() {
    let mut flow = open(PROBLEM);
    (0..3).for_each(|_| act(&mut flow, Intent::Hint));
    assert_eq!(flow.view().highlights.iter().collect::<Vec<_>>(), [at(&flow, "C3")]);
    act(&mut flow, Intent::ShowSolution);
    assert_eq!((flow.is_done(), flow.view().prisoners.black), (true, 1));
}

#[test]
fn every_convention_marks_the_right_line() {
    let second = [
        "C[Correct]",
        "C[ also correct, but slow]",
        "C[Good jobRIGHT]",
        "C[正解です。]",
        "N[【正解図】]",
        "TE[1]",
        ";C[正解]",
    ];
    let first = ["", "C[Incorrect]", "C[Correction]", "C[BRIGHT]", "C[不正解]", "C[正解ではない]", ";W[be]TE[1]"];
    for (marks, answer) in [(second, "C3"), (first, "A5")] {
        for mark in marks {
            let mut flow = open(&format!("(;B[aa])(;B[cc]{mark})"));
            play(&mut flow, answer);
            assert!(flow.is_clean() && flow.page().check().answers.len() == 1, "{mark}");
            assert!(!said(&flow)[0].contains("RIGHT"));
        }
    }
}

#[test]
fn a_right_line_lasts_as_long_as_its_mark_says() {
    for (tree, moves) in [
        ("(;B[cc]TE[1];W[dd];B[be])", &["C3", "B1"][..]),
        ("(;C[失敗];B[cc];W[dd];B[aa])(;C[正解];B[cc];W[dd];B[be])", &["C3", "B1"]),
        ("(;B[cc]C[Correct];W[dd];B[be])", &["C3"]),
        ("(;B[cc];W[dd];B[be];W[aa]C[RIGHT])", &["C3", "B1"]),
        ("(;W[be])(;B[aa];W[aa])(;B[cc](;W[be])(;W[dd];B[be]C[RIGHT]))", &["C3", "B1"]),
    ] {
        let mut flow = open(tree);
        for name in moves {
            assert!(!flow.is_done(), "{tree}");
            play(&mut flow, name);
        }
        assert!(flow.is_clean() && flow.view().prisoners.black == 1, "{tree}");
    }
}

#[test]
fn a_record_that_is_no_problem_says_why() {
    let long: String =
        (0..101).map(|n| format!(";B[{}{}];W[]", (b'a' + n % 19) as char, (b'a' + n / 19) as char)).collect();
    for (sgf, key) in [
        (";B[cc];W[dd]", "error-imported-no-stones"),
        ("AB[cc][gg]HA[2]RE[W+R];W[dd]", "error-imported-game"),
        ("AB[cc]C[Correct]", "error-imported-no-answer"),
        ("AB[ab][ba]AW[aa];B[cc]", "error-lesson-no-liberty"),
        ("AB[cc];B[cc]", "error-imported-illegal"),
        ("AB[cc];B[dd];B[ee]", "error-imported-illegal"),
        ("AB[cc];B[dd];W[zz]", "error-imported-illegal"),
        ("AB[cc];B[dd];AW[ee];W[ff]", "error-imported-setup"),
        (&format!("AB[ss]{long}"), "error-imported-too-long"),
        (&format!("AB[ss]{}", "(;B[aa])".repeat(20_001)), "error-imported-too-large"),
    ] {
        let record = Reader::new().read(format!("(;SZ[19]{sgf})").as_bytes()).unwrap().into_first();
        assert_eq!(Page::from_record(&record, 0).unwrap_err().key, key);
    }
}

/// Plays the learner's moves of the line to `end` until the page stops asking, unless the replies leave that line.
fn follow(record: &Record, end: NodeId, seed: u64) -> Option<Flow> {
    let mut flow = Flow::new(Page::from_record(record, seed).unwrap().into()).unwrap();
    for pair in record.path(end)[1..].chunks(2) {
        let Some((_, Move::Place(point))) = record.played(pair[0]) else { panic!("a stone is played") };
        act(&mut flow, Intent::Press(point));
        if flow.is_done() || tone(&flow) == Some(Tone::Wrong) {
            return Some(flow);
        }
        if flow.view().board != record.state(*pair.get(1)?).board {
            return None;
        }
    }
    None
}

#[test]
#[ignore = "needs PONNUKI_CORPUS"]
fn the_corpus_is_solved_by_every_right_line_and_failed_by_the_others() {
    let folder = Path::new(&std::env::var_os("PONNUKI_CORPUS").unwrap()).join("problems");
    let (mut files, mut solved, mut failed, mut unplayed) = (0, 0, 0, Vec::new());
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let record = Reader::new().open(&path).unwrap().into_first();
        assert_eq!(Page::from_record(&record, 0).unwrap().check().faults, [], "{path:?}");
        let before = (solved, failed);
        for end in record.nodes().filter(|&node| record.children(node).next().is_none()) {
            let comment = record.comment(end).unwrap_or_default();
            let is_right = comment.starts_with("Correct") || comment.starts_with("Also correct");
            match (0..64).find_map(|seed| follow(&record, end, seed)) {
                Some(flow) if is_right && flow.is_clean() => solved += 1,
                Some(flow) if !is_right && !flow.is_done() => failed += 1,
                None if !is_right => unplayed.push(path.file_name().unwrap().to_owned()),
                _ => panic!("{path:?}: the line to node {} is misjudged", end.index()),
            }
        }
        assert!(solved > before.0 && failed > before.1, "{path:?}");
        files += 1;
    }
    println!("{solved} right lines, {failed} wrong lines");
    assert_eq!(files, 20);
    // One defence there is followed by no marked answer, so it is never chosen.
    assert_eq!(unplayed, ["ggg-easy-16.sgf"]);
}

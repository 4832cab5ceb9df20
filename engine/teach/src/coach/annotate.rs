//! Writes a review into a record, in properties that every SGF viewer shows.
//!
//! Each node lists what the coach added to it, so that the next review can take exactly that away, whatever language
//! it was in and whatever a person has written beside it.

use std::collections::HashSet;

use ponnuki_content::document::digest;
use ponnuki_records::{Mark, NodeId, Record};
use ponnuki_rules::{Message, Point, Topology};

use super::{Moment, Review};

/// The property that lists the additions: a digest for each line of comment, marks by their points, `BM` or `TE`, and
/// [`WHOLE_NODE`].
const ADDED: &str = "PKC";

const WHOLE_NODE: &str = "node";

/// SGF allows a move only one of these.
const JUDGEMENTS: [&str; 4] = ["BM", "TE", "DO", "IT"];

/// Adds to the main line of `record`, whose board is `topology`, a comment and marks for each moment, and a variation for
/// each better move. They replace those of an earlier review, and all else stays. `say` puts a message into words.
pub fn annotate(record: &mut Record, review: &Review, topology: &Topology, say: &dyn Fn(&Message) -> String) {
    remove_earlier_review(record);
    record.separate_first_move();
    let nodes: Vec<NodeId> = record.main_line().filter(|&node| record.played(node).is_some()).collect();
    for (moment, &node) in review.moments.iter().filter_map(|moment| Some((moment, nodes.get(moment.index)?))) {
        let words: Vec<String> = [moment.name()].iter().chain(&review.words(moment, topology, None)).map(say).collect();
        add_comment(record, node, &words.join("\n"));
        add_marks(record, node, moment);
        if JUDGEMENTS.iter().all(|name| record.property(node, name).is_none()) {
            let judgement = if moment.is_good { "TE" } else { "BM" };
            record.set_property(node, judgement, "1").expect("both are SGF's own names");
            note(record, node, judgement.to_owned());
        }

        let mut parent = record.parent(node).unwrap_or(record.root());
        for (step, &(colour, played)) in moment.line.iter().enumerate() {
            let known = record.children(parent).find(|&child| record.played(child) == Some((colour, played)));
            parent = record.add_move(parent, colour, played);
            if known.is_none() {
                note(record, parent, WHOLE_NODE.to_owned());
            }
            if step == 0 && record.comment(parent).is_none() {
                add_comment(record, parent, &say(&Message::new("coach-variation")));
            }
        }
    }
}

fn additions(record: &Record, node: NodeId) -> Vec<String> {
    record.property_list(node, ADDED).into_iter().map(String::from).collect()
}

fn note(record: &mut Record, node: NodeId, addition: String) {
    let mut all = additions(record, node);
    all.push(addition);
    record.set_property_list(node, ADDED, &all).expect("the name is in capitals");
}

fn line_note(line: &str) -> String {
    digest(line.trim().as_bytes())
}

fn mark_note(topology: &Topology, (point, mark): &(Point, Mark)) -> Option<String> {
    match mark {
        Mark::Triangle => Some(topology.name(*point)),
        Mark::Label(text) => Some(format!("{}={text}", topology.name(*point))),
        _ => None,
    }
}

fn add_comment(record: &mut Record, node: NodeId, words: &str) {
    let comment = record.comment(node);
    // Version 0.1.0 kept no list, so its words can only be known by being the same.
    if comment.as_ref().is_some_and(|comment| comment.contains(words)) {
        return;
    }
    record.set_comment(node, &comment.map_or(words.to_owned(), |comment| format!("{comment}\n\n{words}")));
    for line in words.lines() {
        note(record, node, line_note(line));
    }
}

fn add_marks(record: &mut Record, node: NodeId, moment: &Moment) {
    let mut marks = record.marks(node);
    let letters = moment.better.iter().filter_map(|better| better.point()).zip('A'..);
    let labels = letters.map(|(point, letter)| (point, Mark::Label(letter.into())));
    for mark in labels.chain(moment.stones.iter().map(|stone| (stone, Mark::Triangle))) {
        if marks.iter().all(|&(marked, _)| marked != mark.0) {
            if let Some(addition) = mark_note(record.topology(), &mark) {
                note(record, node, addition);
            }
            marks.push(mark);
        }
    }
    record.set_marks(node, &marks);
}

fn remove_earlier_review(record: &mut Record) {
    let main_line: HashSet<NodeId> = record.main_line().collect();
    let noted: Vec<NodeId> = record.nodes().filter(|&node| record.property(node, ADDED).is_some()).collect();
    // Backwards, so that a variation is taken away from its end.
    for node in noted.into_iter().rev() {
        let added: HashSet<String> = additions(record, node).into_iter().collect();
        record.remove_property(node, ADDED);

        let comment = record.comment(node).unwrap_or_default();
        let own_lines: Vec<&str> = comment.lines().filter(|line| !added.contains(&line_note(line))).collect();
        record.set_comment(node, own_lines.join("\n").trim_end());

        let mut marks = record.marks(node);
        marks.retain(|mark| mark_note(record.topology(), mark).is_none_or(|addition| !added.contains(&addition)));
        record.set_marks(node, &marks);

        for name in JUDGEMENTS.iter().filter(|&&name| added.contains(name)) {
            record.remove_property(node, name);
        }

        if added.contains(WHOLE_NODE) && !main_line.contains(&node) {
            let is_bare_move = record.property_names(node).len() == 1 && record.children(node).next().is_none();
            if is_bare_move {
                record.delete_branch(node);
            }
        }
    }
}

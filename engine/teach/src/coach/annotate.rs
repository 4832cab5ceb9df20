//! Writes a review into a record, in properties that every SGF viewer shows.

use ponnuki_records::{Mark, NodeId, Record};
use ponnuki_rules::Message;

use super::{Review, Story};

/// Adds to the main line of `record`, which `story` tells, a comment and marks for each moment, and a variation for
/// each better move. The record's own comments stay. `say` puts a message into words.
pub fn annotate(record: &mut Record, story: &Story, review: &Review, say: &dyn Fn(&Message) -> String) {
    let nodes: Vec<NodeId> = record.main_line().filter(|&node| record.played(node).is_some()).collect();
    let topology = story.positions()[0].topology();
    for (moment, &node) in review.moments.iter().filter_map(|moment| Some((moment, nodes.get(moment.index)?))) {
        let words: Vec<String> = [moment.name()].iter().chain(&moment.words(topology, None)).map(say).collect();
        let comment: Vec<String> = record.comment(node).into_iter().chain([words.join("\n")]).collect();
        record.set_comment(node, &comment.join("\n\n"));

        let mut marks = record.marks(node);
        let letters = moment.better.iter().filter_map(|better| better.point()).zip('A'..);
        let added = letters.map(|(point, letter)| (point, Mark::Label(letter.into())));
        for (point, mark) in added.chain(moment.stones.iter().map(|stone| (stone, Mark::Triangle))) {
            if marks.iter().all(|&(marked, _)| marked != point) {
                marks.push((point, mark));
            }
        }
        record.set_marks(node, &marks);
        // SGF allows a move one judgement only.
        if ["BM", "TE", "DO", "IT"].iter().all(|name| record.property(node, name).is_none()) {
            record.set_property(node, if moment.is_good { "TE" } else { "BM" }, "1").expect("both are SGF's own names");
        }

        let mut parent = record.parent(node).unwrap_or(record.root());
        for (step, &(colour, played)) in moment.line.iter().enumerate() {
            let known = record.children(parent).find(|&child| record.played(child) == Some((colour, played)));
            parent = known.unwrap_or_else(|| record.add_move(parent, colour, played));
            if step == 0 && record.comment(parent).is_none() {
                record.set_comment(parent, &say(&Message::new("coach-variation")));
            }
        }
    }
}

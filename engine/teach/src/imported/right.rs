//! The ways in which teachers mark the right lines of a problem.

use std::collections::HashSet;

use ponnuki_records::{NodeId, Record};
use ponnuki_rules::Message;

const MOST_NODES: usize = 20_000;
/// What a comment on a right line begins with, in lower case.
const PRAISE: [&str; 4] = ["correct", "also correct", "正解", "これも正解"];
/// After 正解, these make it "the answer is elsewhere" or "this is not the answer".
const DENIALS: [&str; 3] = ["は", "では", "じゃ"];
/// Words that some collections put anywhere in a comment, for a program rather than a reader.
const TAGS: [&str; 4] = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"];

/// Every node that lies on a right line. `start` holds the problem's position.
pub(super) fn lines(record: &Record, start: NodeId) -> Result<HashSet<NodeId>, Message> {
    let nodes: Vec<NodeId> = record.nodes().skip_while(|&node| node != start).skip(1).take(MOST_NODES + 1).collect();
    if nodes.len() > MOST_NODES {
        return Err(Message::new("error-imported-too-large").with("limit", MOST_NODES));
    }
    let is_praised =
        |node| ["C", "N"].iter().any(|name| record.property(node, name).is_some_and(|text| says_right(&text)));
    let learner = nodes.iter().find_map(|&node| record.played(node)).map(|(colour, _)| colour);
    let is_tesuji =
        |node| record.property(node, "TE").is_some() && record.played(node).map(|(colour, _)| colour) == learner;
    let has_praise = nodes.iter().any(|&node| is_praised(node));

    let mut right = HashSet::new();
    for &node in nodes.iter().rev() {
        let is_marked = if has_praise { is_praised(node) } else { is_tesuji(node) };
        if is_marked && right.insert(node) {
            // Praise for a move ends a line, whereas a heading or a tesuji opens one.
            let opens = !has_praise || record.played(node).is_none();
            right.extend(record.line_from(node).take_while(|_| opens));
        }
        if right.contains(&node) {
            right.extend(record.parent(node));
        }
    }
    if right.is_empty() {
        if record.info().result.is_some() {
            return Err(Message::new("error-imported-game"));
        }
        right.extend(record.line_from(start));
    }
    Ok(right)
}

fn says_right(text: &str) -> bool {
    let is_whole = |rest: &str| {
        !rest.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && !DENIALS.iter().any(|denial| rest.starts_with(denial))
    };
    let words = bare(text);
    PRAISE.iter().filter_map(|praise| words.strip_prefix(praise)).any(is_whole)
        || pieces(text).any(|piece| piece == "RIGHT")
}

/// In lower case, and with no spaces or punctuation around it.
fn bare(text: &str) -> String {
    text.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase()
}

/// The runs of capital letters, and what lies between them.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_capital = text.chars().next()?.is_ascii_uppercase();
        let end = text.find(|letter: char| letter.is_ascii_uppercase() != is_capital).unwrap_or(text.len());
        let piece;
        (piece, text) = text.split_at(end);
        Some(piece)
    })
}

/// A move's comment without its tags, unless it says no more than that the move is right.
pub(super) fn for_reader(comment: &str) -> Option<String> {
    let text: String = pieces(comment).filter(|piece| !TAGS.contains(piece)).collect();
    let words = bare(&text);
    (!words.is_empty() && !PRAISE.contains(&words.as_str())).then(|| text.trim().to_owned())
}

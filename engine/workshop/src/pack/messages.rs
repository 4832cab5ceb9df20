//! Picks out the Fluent messages that a pack's files name, so that it carries no others of its author's.

use std::collections::BTreeSet;

/// Each message or term of a file: its id, and all of its lines.
pub(super) fn entries(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let is_new = |&at: &usize| text[at..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '-' || c == '#');
    let starts: Vec<usize> = line_starts.filter(is_new).chain([text.len()]).collect();
    (1..starts.len()).filter_map(move |index| {
        let entry = text[starts[index - 1]..starts[index]].trim_end();
        Some((entry.split_once('=').filter(|_| !entry.starts_with('#'))?.0.trim(), entry))
    })
}

/// Whatever could be an id: all that stands in quotation marks in TOML or Lua, or in braces in Fluent.
pub(super) fn named_in(text: &str) -> impl Iterator<Item = String> {
    let is_id = |word: &&str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
    // A lesson's step is a move, a colon and then a message.
    let pieces = text.split(['"', '\'', '{', '}', '(', ':']).map(str::trim);
    pieces.filter(is_id).map(str::to_owned)
}

/// The entries that are `named`, those for the choices of a parameter that is, and any that these refer to.
pub(super) fn pick<'a>(files: impl Iterator<Item = &'a str>, named: &BTreeSet<String>) -> String {
    let all: Vec<(&str, &str)> = files.flat_map(entries).collect();
    let is_choice =
        |id: &str| id.match_indices('-').any(|(at, _)| named.contains(&id[..at]) && named.contains(&id[at + 1..]));
    let mut kept: BTreeSet<&str> =
        all.iter().map(|(id, _)| *id).filter(|id| named.contains(*id) || is_choice(id)).collect();
    loop {
        let picked = || all.iter().filter(|(id, _)| kept.contains(id));
        let used: BTreeSet<String> = picked().flat_map(|(_, entry)| named_in(entry)).collect();
        let more: Vec<&str> =
            all.iter().map(|(id, _)| *id).filter(|id| used.contains(*id) && !kept.contains(id)).collect();
        if more.is_empty() {
            return picked().map(|(_, entry)| format!("{entry}\n")).collect();
        }
        kept.extend(more);
    }
}

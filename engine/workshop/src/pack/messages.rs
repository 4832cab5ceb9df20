//! Picks out the Fluent messages that a pack's files name, so that it carries no others of its author's.

use std::collections::BTreeSet;

use ponnuki_content::Folder;
use ponnuki_translate::Document;

/// The Fluent files of a language that can be read.
pub(super) fn documents(language: &Folder) -> Vec<Document> {
    language.files("ftl").filter_map(|(name, source)| Some(Document::parse(name, source.ok()?))).collect()
}

/// Whatever could be an id: all that stands in quotation marks in TOML or Lua, or in braces in Fluent.
pub(super) fn named_in(text: &str) -> impl Iterator<Item = String> {
    let is_id = |word: &&str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b));
    // A lesson's step is a move, a colon and then a message.
    let pieces = text.split(['"', '\'', '{', '}', '(', ':']).map(str::trim);
    pieces.filter(is_id).map(str::to_owned)
}

/// The entries that are `named`, those for the choices of a parameter that is, and any that these refer to.
pub(super) fn pick(language: &Folder, named: &BTreeSet<String>) -> String {
    let documents = documents(language);
    let all: Vec<(&str, &str)> = documents.iter().flat_map(Document::messages).collect();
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

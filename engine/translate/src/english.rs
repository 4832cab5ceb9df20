//! Reading the English: how it has changed, and which terms of the glossary it uses.

use similar::{ChangeTag, TextDiff};

use crate::{Row, Translation};

/// The keys of the glossary's messages begin with this.
const GLOSSARY: &str = "glossary-";

/// What has become of some words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Both texts have them.
    Kept,
    /// Only the old one has.
    Removed,
    /// Only the new one has.
    Added,
}

/// Two texts as one, word by word.
pub fn difference(old: &str, new: &str) -> Vec<(Change, String)> {
    let mut runs: Vec<(Change, String)> = Vec::new();
    for word in TextDiff::from_words(old, new).iter_all_changes() {
        let change = match word.tag() {
            ChangeTag::Equal => Change::Kept,
            ChangeTag::Delete => Change::Removed,
            ChangeTag::Insert => Change::Added,
        };
        match runs.last_mut() {
            Some((last, words)) if *last == change => *words += word.value(),
            _ => runs.push((change, word.value().to_owned())),
        }
    }
    runs
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '$').filter(|word| !word.is_empty()).collect()
}

/// Whether `word` is `term`, or is made from it with an ordinary ending. A term with a capital must have it.
fn is_form_of(word: &str, term: &str) -> bool {
    if term.starts_with(char::is_uppercase) {
        return word == term;
    }
    let word = word.to_lowercase();
    let last = term.chars().last().unwrap_or_default();
    let has = |stem: &str, endings: &[&str]| word.strip_prefix(stem).is_some_and(|ending| endings.contains(&ending));
    has(term, &["", "s", "es", "ed", "ing", "ion"])
        || has(&format!("{term}{last}"), &["ed", "ing"])
        || term.strip_suffix('e').is_some_and(|stem| has(stem, &["ed", "ing"]))
        || term.strip_suffix('y').is_some_and(|stem| has(stem, &["ies"]))
}

impl Translation {
    /// The glossary's rows for the terms in a row's English, in the order in which they come. Of terms that overlap,
    /// such as "eye" and "false eye", the longer is taken.
    pub fn glossary(&self, row: &Row) -> Vec<&Row> {
        let terms = self.rows().iter().filter(|term| term.key.starts_with(GLOSSARY) && term.key != row.key);
        let terms: Vec<(&Row, Vec<&str>)> = terms.map(|term| (term, words(&term.english[0].text))).collect();
        let text: Vec<&str> = row.english.iter().flat_map(|form| words(&form.text)).collect();
        let mut found: Vec<&Row> = Vec::new();
        let mut rest: &[&str] = &text;
        while !rest.is_empty() {
            let is_next = |term: &[&str]| {
                (1..=rest.len()).contains(&term.len()) && rest.iter().zip(term).all(|(word, it)| is_form_of(word, it))
            };
            let longest = terms.iter().filter(|(_, words)| is_next(words)).max_by_key(|(_, words)| words.len());
            found.extend(longest.map(|it| it.0).filter(|term| found.iter().all(|known| known.key != term.key)));
            rest = &rest[longest.map_or(1, |(_, words)| words.len())..];
        }
        found
    }
}

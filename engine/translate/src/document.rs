//! One Fluent file, with the place of each message in it, so that one can be changed and all else left as it is.

mod edit;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use fluent_syntax::ast;
use fluent_syntax::parser::{self, ErrorKind, ParserError};
use ponnuki_content::Source;
use ponnuki_rules::{Fault, Message};

use crate::Forms;
use crate::forms::text::is_safe_to_parse;
use crate::mark::Mark;
pub use edit::Edit;

/// How a file says that no person wrote its messages.
const MODEL_HEADER: &str = "### model-translated";

/// A Fluent file that has been read. A broken message spoils none of the others.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) name: String,
    path: String,
    text: String,
    pub(crate) entries: Vec<Entry>,
    /// Where the text is not Fluent, and why.
    junk: Vec<(Range<usize>, Fault)>,
}

/// A message or a term, or broken text that begins like one.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// A term's begins with a hyphen.
    pub(crate) key: String,
    pub(crate) line: usize,
    /// For a broken one, all that follows its equals sign.
    pub(crate) forms: Forms,
    pub(crate) fault: Option<Fault>,
    /// The `##` comment that it comes under.
    pub(crate) heading: Arc<str>,
    pub(crate) note: String,
    pub(crate) mark: Option<Mark>,
    /// Where its comment begins, where its key does, where its value ends, and where its attributes do.
    start: usize,
    key_start: usize,
    value_end: usize,
    end: usize,
}

impl Entry {
    pub(crate) fn is_unchecked(&self) -> bool {
        self.fault.is_none() && self.mark.is_none() && self.forms.plain().contains(['{', '\n'])
    }
}

/// The stretches of a file that each begin with a key or a comment at the start of a line.
fn stretches(text: &str) -> Vec<Range<usize>> {
    let is_new = |&at: &usize| text[at..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '-' || c == '#');
    let later = text.match_indices('\n').map(|(at, _)| at + 1).filter(is_new);
    let starts: Vec<usize> = [0].into_iter().chain(later).chain([text.len()]).collect();
    starts.windows(2).map(|pair| pair[0]..pair[1]).collect()
}

fn explain(error: &ParserError) -> Message {
    match error.kind {
        ErrorKind::UnbalancedClosingBrace | ErrorKind::ExpectedToken('}') => Message::new("error-fluent-brace"),
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => Message::new("error-fluent-default"),
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedMessageField { .. } => Message::new("error-fluent-line"),
        _ if error.slice.as_ref().is_some_and(|it| it.start == error.pos.start) => Message::new("error-fluent-line"),
        _ => Message::new("error-fluent-syntax").with("detail", error.to_string()),
    }
}

impl Document {
    /// Reads a file. `name` is its name without `.ftl`.
    pub fn parse(name: &str, source: &Source) -> Self {
        let name = name.to_owned();
        let path = source.path().to_owned();
        let text = source.text();
        let mut document = Self { name, path, text: text.to_owned(), entries: Vec::new(), junk: Vec::new() };
        let line_at = source.line_finder();
        let mut heading = String::new();
        let mut is_in_heading = false;
        let mut comment = None;
        let mut shared: Arc<str> = Arc::default();
        for stretch in stretches(text) {
            let written = &text[stretch.clone()];
            let first_line = written.lines().next().unwrap_or_default();
            let (hashes, words) = first_line.split_once(' ').unwrap_or((first_line, ""));
            let is_comment = ["#", "##", "###"].contains(&hashes);
            let is_unbroken = written.len() <= first_line.len() + 1;
            if hashes == "##" {
                heading = if is_in_heading { format!("{heading} {}", words.trim()) } else { words.trim().to_owned() };
                shared = heading.as_str().into();
            }
            is_in_heading = hashes == "##" && is_unbroken;
            let start = comment.take().unwrap_or(stretch.start);
            if is_comment {
                comment = (hashes == "#" && is_unbroken).then_some(start);
            }
            let body = if is_comment { stretch.start + first_line.len() } else { stretch.start }..stretch.end;
            if !text[body.clone()].trim().is_empty() {
                document.read_entry(if is_comment { body.start } else { start }, body, &shared, &line_at);
            }
        }
        document
    }

    fn read_entry(&mut self, start: usize, body: Range<usize>, heading: &Arc<str>, line_at: &impl Fn(usize) -> usize) {
        let written = &self.text[body.clone()];
        let (parsed, errors) = match is_safe_to_parse(written).then(|| parser::parse(written)) {
            Some(Ok(resource)) => (resource.body, Vec::new()),
            Some(Err((resource, errors))) => {
                let place = |error: &ParserError| error.slice.as_ref().unwrap_or(&error.pos).start;
                (resource.body, errors.iter().map(|error| (place(error), explain(error))).collect())
            }
            None => (Vec::new(), vec![(0, Message::new("error-fluent-tangled"))]),
        };
        let junk = errors.into_iter().next().map(|(at, cause)| {
            (body.start + at..body.end, Fault::new(&self.path, Some(line_at(body.start + at)), cause))
        });
        let (value, attributes) = match parsed.first() {
            Some(ast::Entry::Message(message)) => (message.value.as_ref(), &message.attributes[..]),
            Some(ast::Entry::Term(term)) => (Some(&term.value), &term.attributes[..]),
            _ => (None, &[][..]),
        };
        let is_broken = value.is_none() && attributes.is_empty();
        let whole =
            &written[..junk.as_ref().filter(|_| !is_broken).map_or(written.len(), |it| it.0.start - body.start)];
        let is_key = |key: &str| key.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        if let Some((key, rest)) = whole.split_once('=').filter(|(key, _)| is_key(key.trim_end()) && !key.is_empty()) {
            let as_typed = || if is_broken { rest.replace("\n    ", "\n").trim().to_owned() } else { String::new() };
            // The parser's names are slices of its input, which tells where they are.
            let first_attribute = attributes.first().map(|it| it.id.name.as_ptr().addr() - whole.as_ptr().addr() - 1);
            let end_of = |length: usize| body.start + whole[..length].trim_end().len();
            let comment = &self.text[start..body.start];
            let note = comment.lines().filter(|line| !Mark::is_line_of_one(line)).map(|line| line[1..].trim());
            self.entries.push(Entry {
                key: key.trim_end().to_owned(),
                line: line_at(body.start),
                forms: value.map_or_else(|| Forms::single(as_typed()), Forms::of),
                fault: junk.as_ref().filter(|_| is_broken).map(|it| it.1.clone()),
                heading: heading.clone(),
                note: note.collect::<Vec<_>>().join(" "),
                mark: Mark::read(comment),
                start,
                key_start: body.start,
                value_end: end_of(first_attribute.unwrap_or(whole.len())),
                end: end_of(whole.len()),
            });
        }
        self.junk.extend(junk);
    }

    /// The key of each message or term, and all of its lines but its comment.
    pub fn messages(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|entry| (entry.key.as_str(), &self.text[entry.key_start..entry.end]))
    }

    /// The text of a file with only the messages whose keys are wanted, each with its comment.
    pub fn excerpt(&self, is_wanted: impl Fn(&str) -> bool) -> String {
        let wanted = self.entries.iter().filter(|entry| is_wanted(&entry.key));
        wanted.map(|entry| format!("{}\n", self.text[entry.start..entry.end].trim_end())).collect()
    }

    /// What is not Fluent in it, by line.
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.junk.iter().map(|(_, fault)| fault)
    }

    /// Whether it has a message that is more than a line of words, and was not written through an [`Edit`]. Only such
    /// messages can be [unusable](crate::Translation::unusable).
    pub fn has_unchecked_messages(&self) -> bool {
        self.entries.iter().any(Entry::is_unchecked)
    }

    /// Its text, less what is broken.
    pub fn usable_text(&self) -> String {
        self.splice(self.junk.iter().map(|(range, _)| (range.clone(), "")).collect())
    }

    /// Its text with some stretches replaced. One that is cut out leaves a blank line, which keeps the comment before
    /// it from joining the message after.
    fn splice(&self, mut changes: Vec<(Range<usize>, &str)>) -> String {
        changes.sort_by_key(|(range, _)| range.start);
        let mut text = String::new();
        let mut done = 0;
        for (range, new) in changes {
            text += &self.text[done..range.start.max(done)];
            text += new;
            done = done.max(range.end);
            if new.is_empty() {
                done = self.text.len() - self.text[done..].trim_start_matches('\n').len();
                text += if text.is_empty() || text.ends_with("\n\n") { "" } else { "\n" };
            }
        }
        text + &self.text[done..]
    }

    pub(crate) fn fault_at(&self, entry: &Entry, cause: Message) -> Fault {
        Fault::new(&self.path, Some(entry.line), cause)
    }

    /// The entries that a later one of the same key hides.
    pub(crate) fn hidden(&self) -> Vec<&Entry> {
        let mut seen = BTreeSet::new();
        self.entries.iter().rev().filter(|entry| entry.fault.is_none() && !seen.insert(&entry.key)).collect()
    }

    pub(crate) fn is_model_translated(&self) -> bool {
        self.text.get(..MODEL_HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(MODEL_HEADER))
    }
}

//! From Lua's errors to a file, a line and a cause that can be translated.

use mlua::{Error, Function, Lua};
use ponnuki_rules::Message;

/// What scripts are called inside Lua, followed by their index, so that messages can be traced to a file.
pub(super) const CHUNK: &str = "ponnuki-script-";
/// What our own Lua is called. Its lines mean nothing to a script's author.
pub(super) const OWN_CHUNK: &str = "ponnuki-library";

/// The index of a script and a line in it.
pub(super) type Place = (usize, usize);

/// A message raised by one of our functions, on its way through Lua.
#[derive(Debug)]
struct Raised(Message);

impl std::fmt::Display for Raised {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Raised {}

/// An error that reaches the script's author as `cause`, with the line that led to it.
pub(super) fn raise(cause: Message) -> Error {
    Error::external(Raised(cause))
}

fn chunk_index(name: &str) -> Option<usize> {
    name.strip_prefix(CHUNK)?.parse().ok()
}

pub(super) fn defined_at(function: &Function) -> Option<Place> {
    let info = function.info();
    Some((chunk_index(info.short_src.as_deref()?)?, info.line_defined?))
}

pub(super) fn running_place(lua: &Lua) -> Option<Place> {
    let at = |debug: &mlua::debug::Debug| Some((chunk_index(&debug.source().short_src?)?, debug.current_line()?));
    (0..6).find_map(|level| lua.inspect_stack(level, at)?)
}

/// The first place that a message or traceback names, and the text after it.
fn find_place(text: &str) -> Option<(Place, &str)> {
    text.split(CHUNK).skip(1).find_map(|tail| {
        let (index, tail) = tail.split_once(':')?;
        let (line, rest) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        Some(((index.parse().ok()?, line.parse().ok()?), rest.trim_start_matches([':', ' '])))
    })
}

pub(super) fn explain(error: &Error) -> (Option<Place>, Message) {
    let worded = |key, text: &str| {
        let first_line = text.lines().next().unwrap_or_default();
        let detail = match first_line.strip_prefix(OWN_CHUNK) {
            Some(rest) => rest.split_once(' ').map_or(rest, |(_, detail)| detail),
            None => find_place(first_line).map_or(first_line, |(_, rest)| rest),
        };
        let detail: String = detail.chars().take(300).collect();
        (find_place(text).map(|(place, _)| place), Message::new(key).with("detail", detail))
    };
    match error {
        Error::CallbackError { traceback, cause } => {
            let (inner, message) = explain(cause);
            (inner.or(find_place(traceback).map(|(place, _)| place)), message)
        }
        Error::BadArgument { cause, .. } if cause.downcast_ref::<Raised>().is_some() => explain(cause),
        Error::MemoryError(_) => (None, Message::new("error-script-memory")),
        Error::SyntaxError { message, .. } => worded("error-script-syntax", message),
        Error::RuntimeError(message) if message.contains("attempt to modify a readonly table") => {
            (find_place(message).map(|(place, _)| place), Message::new("error-script-frozen"))
        }
        Error::RuntimeError(message) => worded("error-script-failed", message),
        other => match other.downcast_ref::<Raised>() {
            Some(Raised(message)) => (None, message.clone()),
            None => worded("error-script-failed", &other.to_string()),
        },
    }
}

//! Where a script's `print` goes.

use std::cell::Cell;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use mlua::{Table, Value};

/// The most lines that a console holds, and that one thread's copy of a script may write to standard error.
const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1000;
/// The most values of one call, and of one table, that are shown.
const MOST_VALUES: usize = 50;

/// One line that a script printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The line of the script that printed it.
    pub line: Option<usize>,
    /// The number of the move that its hook was asked about.
    pub turn: Option<u32>,
    /// What it says.
    pub text: String,
}

/// Collects what scripts print, until it is taken. Lines past the first 200 are dropped. Clones share the lines.
#[derive(Clone, Debug, Default)]
pub struct Console(Arc<Mutex<Vec<Printed>>>);

impl Console {
    /// Takes out the lines so far.
    pub fn take(&self) -> Vec<Printed> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// One Lua state's way to a console or, if it has none, to standard error.
#[derive(Default)]
pub(super) struct Printer {
    console: Option<Console>,
    written: Cell<usize>,
    pub(super) is_muted: Cell<bool>,
    pub(super) turn: Cell<Option<u32>>,
}

impl Printer {
    pub(super) fn new(console: Option<Console>) -> Self {
        Self { console, ..Self::default() }
    }

    pub(super) fn print(&self, values: &[Value], line: impl FnOnce() -> Option<usize>) {
        let text = || {
            let words: Vec<String> = values.iter().take(MOST_VALUES).map(|value| describe(value, true)).collect();
            words
                .join("  ")
                .chars()
                .take(LONGEST_LINE)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect::<String>()
        };
        if self.is_muted.get() {
            return;
        }
        if let Some(console) = &self.console {
            let mut lines = console.0.lock().unwrap_or_else(PoisonError::into_inner);
            if lines.len() < MOST_LINES {
                lines.push(Printed { line: line(), turn: self.turn.get(), text: text() });
            }
        } else if self.written.get() < MOST_LINES {
            self.written.update(|written| written + 1);
            // Standard output belongs to GTP and JSON, and a closed standard error is not the script's fault.
            let _ = writeln!(std::io::stderr(), "{}", text());
        }
    }
}

/// A value in a few words, however large it is. `opens` shows what a table holds.
pub(super) fn describe(value: &Value, opens: bool) -> String {
    match value {
        Value::String(text) => {
            let bytes = text.as_bytes();
            String::from_utf8_lossy(&bytes[..bytes.len().min(4 * LONGEST_LINE)]).into_owned()
        }
        Value::Table(table) if opens => format!("{{{}}}", entries(table).join(", ")),
        Value::Nil | Value::Boolean(_) | Value::Integer(_) | Value::Number(_) => value.to_string().unwrap_or_default(),
        Value::Error(error) => super::errors::explain(error).1.to_string(),
        other => other.type_name().to_owned(),
    }
}

fn entries(table: &Table) -> Vec<String> {
    let pairs = table.pairs::<Value, Value>().flatten().take(MOST_VALUES).enumerate();
    let entry = |(index, (key, value)): (usize, (Value, Value))| match (describe(&key, false), describe(&value, false))
    {
        (key, value) if key == (index + 1).to_string() => value,
        (key, value) => format!("{key} = {value}"),
    };
    pairs.map(entry).collect()
}

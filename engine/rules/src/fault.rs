//! Things to tell a person, not yet put into any language.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize};

/// The key of a Fluent message and its arguments. The application words it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    /// The message's id in the locale files.
    pub key: &'static str,
    /// The values of its variables.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// The value of a variable in a [`Message`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    /// Text, shown as it is.
    Text(String),
    /// A number, which can choose a plural form.
    Number(f64),
}

impl Message {
    /// A message with no arguments yet.
    pub fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }
}

/// Each distinct key and name is kept for good, so read messages only from our own programs, which have few.
impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Sent {
            key: String,
            arguments: Vec<(String, Argument)>,
        }
        let sent = Sent::deserialize(deserializer)?;
        let arguments = sent.arguments.into_iter().map(|(name, value)| (intern(name), value)).collect();
        Ok(Self { key: intern(sent.key), arguments })
    }
}

fn intern(name: String) -> &'static str {
    static KNOWN: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let name = known.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    known.insert(name);
    name
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)?;
        self.arguments.iter().try_for_each(|(name, value)| match value {
            Argument::Text(text) => write!(f, " {name}={text:?}"),
            Argument::Number(number) => write!(f, " {name}={number}"),
        })
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

macro_rules! numeric_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numeric_arguments!(f64, i32, i64, u8, u32, u64, usize);

/// A mistake in a file that somebody wrote, such as a manifest, a script or a lesson.
///
/// It is boxed, so that results on the hot path of a playout stay small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault(Box<(String, Option<usize>, Message)>);

impl Fault {
    /// A fault in `file`, at a line counted from 1 if that is known.
    pub fn new(file: impl Into<String>, line: Option<usize>, cause: Message) -> Self {
        Self(Box::new((file.into(), line, cause)))
    }

    /// The file's path, as its author would recognise it.
    pub fn file(&self) -> &str {
        &self.0.0
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.1
    }

    /// What is wrong.
    pub fn cause(&self) -> &Message {
        &self.0.2
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line() {
            Some(line) => write!(f, "{}:{line}: {}", self.file(), self.cause()),
            None => write!(f, "{}: {}", self.file(), self.cause()),
        }
    }
}

impl std::error::Error for Fault {}

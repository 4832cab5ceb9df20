//! Things to tell a person, not yet put into any language.

use std::fmt;

/// The key of a Fluent message and its arguments. The application words it.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The message's id in the locale files.
    pub key: &'static str,
    /// The values of its variables.
    pub arguments: Vec<(&'static str, Argument)>,
}

/// The value of a variable in a [`Message`].
#[derive(Clone, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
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

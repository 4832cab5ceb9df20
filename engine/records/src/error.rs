//! Why a file cannot be read, or a property cannot be set.

use std::io;

use ponnuki_rules::Message;

/// The size of the largest file that is read, in bytes: 64 MB.
pub const SIZE_LIMIT: usize = 64 << 20;

const LIMIT_IN_MB: usize = SIZE_LIMIT >> 20;

/// Why no game could be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system could not read the file.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file is larger than [`SIZE_LIMIT`].
    #[error("a record file may be at most {LIMIT_IN_MB} MB")]
    TooLarge,
    /// The caller asked for an encoding that does not exist.
    #[error("there is no encoding called {0:?}")]
    UnknownEncoding(String),
    /// The content is beyond repair.
    #[error("byte {offset}: {cause}")]
    Malformed {
        /// Where, counted from 0 in the file as it was before decoding.
        offset: usize,
        /// What is wrong there.
        cause: Cause,
    },
}

/// What is wrong with a file that is beyond repair.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// It holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// It is not text.
    #[error("this is binary data, not a game record")]
    Binary,
    /// It is text, but in no format that we know.
    #[error("no SGF, GIB, NGF or UGF game begins here or later")]
    NoGame,
    /// It ends before it has said anything about the game.
    #[error("the file ends before the game begins")]
    Truncated,
    /// It is SGF for another game than Go, which has this number.
    #[error("this is a record of game type {0}, not of Go")]
    NotGo(u32),
    /// The board's size, given as written, is no number or is out of range.
    #[error("a board has 2 to 25 points a side, not {0:?}")]
    Size(String),
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => match error.kind() {
                io::ErrorKind::NotFound => Self::new("error-record-missing"),
                io::ErrorKind::IsADirectory => Self::new("error-record-folder"),
                _ => Self::new("error-record-io").with("cause", error.to_string()),
            },
            ReadError::TooLarge => Self::new("error-record-too-large").with("limit", LIMIT_IN_MB),
            ReadError::UnknownEncoding(label) => Self::new("error-record-encoding").with("encoding", label),
            ReadError::Malformed { offset, cause } => match cause {
                Cause::Empty => Self::new("error-record-empty"),
                Cause::Binary => Self::new("error-record-binary"),
                Cause::NoGame => Self::new("error-record-no-game"),
                Cause::Truncated => Self::new("error-record-truncated"),
                Cause::NotGo(game) => Self::new("error-record-not-go").with("game", game),
                Cause::Size(size) => Self::new("error-record-size").with("size", size),
            }
            .with("offset", offset),
        }
    }
}

/// A [`Cause`] at an offset in the decoded text, which is not yet an offset in the file.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) at: usize,
    pub(crate) cause: Cause,
}

/// Why a text holds no game.
pub(crate) fn no_game(text: &str) -> Failure {
    match (text.find('\0'), text.find(|symbol: char| !symbol.is_whitespace())) {
        (Some(at), _) => Failure { at, cause: Cause::Binary },
        (None, Some(at)) => Failure { at, cause: Cause::NoGame },
        (None, None) => Failure { at: 0, cause: Cause::Empty },
    }
}

/// A property cannot be set under this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a property name of capital letters, or is one that the writer sets itself")]
pub struct NameError(pub(crate) String);

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        Self::new("error-record-property").with("name", error.0)
    }
}

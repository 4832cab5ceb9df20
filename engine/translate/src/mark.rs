//! A message's state, and the comment that keeps it in the file:
//!
//! ```ftl
//! # @desk 1 reviewed 2b0c56e1
//! # @english Black to play
//! turn = Schwarz ist am Zug
//! ```
//!
//! After `@desk` come the format number, the state, and a fingerprint of the text that was given that state.

const FORMAT: u32 = 1;
const STATE_LINE: &str = "# @desk";
const ENGLISH_LINE: &str = "# @english";

/// How far the translation of a message has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// There is none.
    Untranslated,
    /// It has a mistake, its English has changed, or its translator is unsure of it.
    NeedsEditing,
    /// It is ready to be reviewed.
    Translated,
    /// A person has approved it.
    Reviewed,
}

impl State {
    /// Every state, in order.
    pub const ALL: [Self; 4] = [Self::Untranslated, Self::NeedsEditing, Self::Translated, Self::Reviewed];

    /// Its name in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Untranslated => "untranslated",
            Self::NeedsEditing => "needs-editing",
            Self::Translated => "translated",
            Self::Reviewed => "reviewed",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub(crate) state: State,
    pub(crate) fingerprint: u32,
    /// The English that was translated.
    pub(crate) english: String,
}

impl Mark {
    pub(crate) fn is_line_of_one(line: &str) -> bool {
        line.starts_with(STATE_LINE) || line.starts_with(ENGLISH_LINE)
    }

    /// The format of a mark that a later version wrote.
    pub(crate) fn later_format(line: &str) -> Option<u32> {
        line.strip_prefix(STATE_LINE)?.split_whitespace().next()?.parse().ok().filter(|&format| format > FORMAT)
    }

    pub(crate) fn read(comment: &str) -> Option<Self> {
        let words: Vec<&str> =
            comment.lines().find_map(|line| line.strip_prefix(STATE_LINE))?.split_whitespace().collect();
        let [format, state, fingerprint] = words[..] else { return None };
        let english: Vec<&str> =
            comment.lines().filter_map(|it| it.strip_prefix(ENGLISH_LINE)).map(str::trim).collect();
        let state = State::ALL[1..].iter().copied().find(|it| it.id().eq_ignore_ascii_case(state))?;
        let fingerprint = u32::from_str_radix(fingerprint, 16).ok()?;
        (format.parse() == Ok(FORMAT)).then(|| Self { state, fingerprint, english: english.join("\n") })
    }

    pub(crate) fn write(&self) -> String {
        let english = self.english.lines().map(|line| format!("{ENGLISH_LINE} {line}").trim_end().to_owned() + "\n");
        format!("{STATE_LINE} {FORMAT} {} {:08x}\n{}", self.state.id(), self.fingerprint, english.collect::<String>())
    }
}

/// FNV-1a. It is stored, so it cannot be the standard library's hash, which may change.
pub(crate) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

//! What a page says to a learner.

use std::sync::Arc;

use ponnuki_content::document::Value;
use ponnuki_rules::{Fault, Message, Refusal};
use serde::{Deserialize, Serialize};

/// A sentence or two for the application to put into the learner's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Words {
    /// An author's message key, or else the text itself.
    Text(Arc<str>),
    /// One of this crate's messages.
    Message(Message),
    /// Why the rules do not allow the move at [`View::refused`](crate::View::refused).
    Refusal(Refusal),
}

impl From<Message> for Words {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// How feedback should look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// It only informs.
    #[default]
    Neutral,
    /// The learner was right.
    Right,
    /// The learner was wrong.
    Wrong,
}

/// The answer to what the learner last did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    /// How it should look.
    pub tone: Tone,
    /// What it says, in order. There is at least one item.
    pub words: Vec<Words>,
}

/// Reads a message key or text, which may not be blank.
pub(crate) fn text(value: &Value) -> Result<Arc<str>, Fault> {
    let blank = || value.fault(Message::new("error-expected-text").with("key", value.key()));
    Some(value.text()?).filter(|text| !text.is_empty()).map(Arc::from).ok_or_else(blank)
}

//! Collects what a reader had to guess.

use ponnuki_rules::Message;

/// The first warning of each kind, so that a habit repeated all through a file is reported once.
#[derive(Default)]
pub(crate) struct Warnings(pub(crate) Vec<Message>);

impl Warnings {
    /// Notes a warning, unless there is one with this key. Only then is `fill` asked to add the arguments.
    pub(crate) fn add(&mut self, key: &'static str, fill: impl FnOnce(Message) -> Message) {
        if self.0.iter().all(|known| known.key != key) {
            self.0.push(fill(Message::new(key)));
        }
    }

    /// Notes a warning about the line of `text` that holds the byte `at`.
    pub(crate) fn add_at(&mut self, key: &'static str, text: &str, at: usize) {
        self.add(key, |message| {
            let count = |end: u8| text.bytes().take(at).filter(|&byte| byte == end).count();
            message.with("line", 1 + count(b'\n').max(count(b'\r')))
        });
    }
}

/// The start of a text from a file, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).map(|symbol| if symbol.is_control() { ' ' } else { symbol }).collect()
}

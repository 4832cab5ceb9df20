//! How SGF writes a text between brackets.

use std::borrow::Cow;

/// Appends a text in the form that it takes between brackets.
pub(crate) fn escape(text: &str, out: &mut String) {
    for symbol in with_plain_line_breaks(text) {
        if matches!(symbol, '\\' | ']') {
            out.push('\\');
        }
        out.push(symbol);
    }
}

/// The text that a stored value stands for.
pub(crate) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return Cow::Borrowed(raw);
    }
    let mut text = String::with_capacity(raw.len());
    let mut symbols = raw.chars();
    while let Some(symbol) = symbols.next() {
        // An escaped line break only wraps the file, and is no part of the text.
        text.extend(if symbol == '\\' { symbols.next().filter(|&next| next != '\n') } else { Some(symbol) });
    }
    Cow::Owned(text)
}

/// The characters of a text, with `\n` for each of SGF's four kinds of line break.
pub(crate) fn with_plain_line_breaks(text: &str) -> impl Iterator<Item = char> {
    let mut symbols = text.chars().peekable();
    std::iter::from_fn(move || {
        let partner = match symbols.next()? {
            '\r' => '\n',
            '\n' => '\r',
            symbol => return Some(symbol),
        };
        symbols.next_if_eq(&partner);
        Some('\n')
    })
}

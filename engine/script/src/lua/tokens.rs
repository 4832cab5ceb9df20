//! Splits a script as Luau's lexer does, as far as is needed to tell code from strings and comments. What it makes of
//! a text that Luau would refuse does not matter.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A name or a keyword.
    Word(&'a str),
    Number,
    /// A string, or the words between the holes of one in backticks.
    Text {
        bytes: usize,
    },
    /// A bracket of any kind, or a backtick.
    Open,
    Close,
    /// `..`, `...`, `..=`, `==`, or else one character.
    Symbol(&'a str),
}

/// Each token and where it begins.
pub(super) fn tokens(text: &str) -> Vec<(usize, Token<'_>)> {
    let mut found = Vec::new();
    // For each brace that is open, whether it began a hole in a string.
    let mut braces = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let word = &rest[..rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len())];
        let (token, length) = if let Some(comment) = rest.strip_prefix("--") {
            at += 2 + long_bracket(comment).or(comment.find('\n')).unwrap_or(comment.len());
            continue;
        } else if first.is_whitespace() {
            at += first.len_utf8();
            continue;
        } else if first.is_ascii_digit() {
            // A point belongs to a number only before its first letter: `1e5..x` is a join.
            let letters = rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || "._".contains(letter));
            (Token::Number, rest.len() - letters.trim_start_matches(is_in_word).len())
        } else if !word.is_empty() {
            (Token::Word(word), word.len())
        } else if let Some(bytes) = long_bracket(rest) {
            (Token::Text { bytes }, bytes)
        } else if let '"' | '\'' = first {
            let bytes = until(&rest[1..], &[first]);
            (Token::Text { bytes }, rest.len().min(bytes + 2))
        } else if first == '`' || (first == '}' && braces.pop() == Some(true)) {
            let bytes = until(&rest[1..], &['`', '{']);
            found.extend((first == '`').then_some((at, Token::Open)));
            found.push((at, Token::Text { bytes }));
            if rest[1 + bytes..].starts_with('{') {
                braces.push(true);
            } else {
                found.push((at + 1 + bytes, Token::Close));
            }
            at += rest.len().min(bytes + 2);
            continue;
        } else if let '(' | '[' | '{' = first {
            braces.extend((first == '{').then_some(false));
            (Token::Open, 1)
        } else if let ')' | ']' | '}' = first {
            (Token::Close, 1)
        } else {
            let long = ["...", "..=", "..", "=="].into_iter().find(|long| rest.starts_with(long));
            let symbol = long.unwrap_or(&rest[..first.len_utf8()]);
            (Token::Symbol(symbol), symbol.len())
        };
        found.push((at, token));
        at += length;
    }
    found
}

/// The length of the `[[…]]` or `[==[…]==]` that `text` begins with.
fn long_bracket(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let level = inside.len() - inside.trim_start_matches('=').len();
    let body = inside[level..].strip_prefix('[')?;
    let end = format!("]{}]", &inside[..level]);
    Some(body.find(&end).map_or(text.len(), |at| at + 2 * end.len()))
}

/// How many bytes come before the first of `ends` that is not escaped.
fn until(text: &str, ends: &[char]) -> usize {
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if ends.contains(&letter) {
            return at;
        }
        if letter == '\\' {
            // The brace of `\u{…}` begins no hole.
            letters.nth(usize::from(text[at..].starts_with("\\u{")));
        }
    }
    text.len()
}

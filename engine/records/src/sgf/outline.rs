//! Finds the games of a collection, and their `CA`, in bytes that are not decoded yet.
//!
//! Only the choice of encodings rests on this. The parser reads the decoded text afresh.

use encoding_rs::{BIG5, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8};

use super::parse::{can_follow_value, starts_node};

const ESCAPE: u8 = 0x1b;

/// Where the next game begins, after whatever text precedes it.
pub(crate) fn game_start(bytes: &[u8]) -> Option<usize> {
    let has_lost_opening = bytes.trim_ascii_start().starts_with(b";") && starts_node(bytes);
    if has_lost_opening { Some(0) } else { next_opening(bytes, 0) }
}

/// The next parenthesis that opens a game or a variation.
fn next_opening(bytes: &[u8], from: usize) -> Option<usize> {
    (from..bytes.len()).find(|&at| bytes[at] == b'(' && starts_node(&bytes[at + 1..]))
}

/// How many bytes the game at the start of `bytes` takes, if it is in this encoding.
pub(crate) fn game_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let mut depth = 1;
    let mut at = usize::from(bytes.starts_with(b"("));
    while depth > 0 && at < bytes.len() {
        match bytes[at] {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'[' => at = value_end(bytes, at, encoding),
            _ => {}
        }
        at += 1;
    }
    at.min(bytes.len())
}

/// The encoding that the root of the game at the start of `bytes` names. `by_label` knows the names.
pub(crate) fn declared(bytes: &[u8], by_label: fn(&str) -> Option<&'static Encoding>) -> Option<&'static Encoding> {
    // Text can come before `CA`, and where that text ends depends on the encoding. So try each way of reading it.
    // A wrong way may never find the end, and must not run through all the later games.
    let head = &bytes[..next_opening(bytes, 1).unwrap_or(bytes.len())];
    let readings = [(bytes, UTF_8), (head, SHIFT_JIS), (head, GBK)];
    readings.into_iter().find_map(|(bytes, encoding)| by_label(str::from_utf8(charset(bytes, encoding)?).ok()?))
}

/// The value of `CA` in the first node that has properties.
fn charset<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Option<&'a [u8]> {
    let mut name_start = bytes.iter().position(u8::is_ascii_alphabetic)?;
    loop {
        let open = name_start + bytes.get(name_start..)?.iter().position(|byte| b"[;()".contains(byte))?;
        if bytes[open] != b'[' {
            return None;
        }
        let close = value_end(bytes, open, encoding);
        if bytes[name_start..open].trim_ascii().eq_ignore_ascii_case(b"CA") {
            return Some(&bytes[open + 1..close]);
        }
        name_start = close + 1;
    }
}

/// Where the value that opens at `open` closes, or else the end of the bytes.
fn value_end(bytes: &[u8], open: usize, encoding: &'static Encoding) -> usize {
    let mut open_brackets = 0_usize;
    let mut at = open + 1;
    while at < bytes.len() {
        match bytes[at] {
            b']' if open_brackets == 0 || can_follow_value(&bytes[at + 1..]) => return at,
            b']' => open_brackets -= 1,
            b'[' => open_brackets += 1,
            b'\\' => {
                at += 1;
                open_brackets = open_brackets.saturating_sub(usize::from(bytes.get(at) == Some(&b']')));
            }
            _ => {}
        }
        at += opaque_length(bytes.get(at..).unwrap_or_default(), encoding);
    }
    bytes.len()
}

/// How many bytes at the start belong together, so that none of the later ones is punctuation, whatever it looks like.
fn opaque_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    match bytes {
        [0x81..=0x9f | 0xe0..=0xfc, ..] if encoding == SHIFT_JIS => 2,
        [0x81..=0xfe, ..] if [GBK, GB18030, BIG5].contains(&encoding) => 2,
        // ISO-2022-JP writes Japanese as pairs of ASCII bytes, up to the next escape. No other text has this sequence.
        [ESCAPE, b'$', rest @ ..] if encoding == ISO_2022_JP || encoding == UTF_8 => {
            2 + rest.iter().take_while(|&&byte| byte != ESCAPE).count()
        }
        _ => 1,
    }
}

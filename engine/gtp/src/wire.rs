//! Lines of GTP, as they are read from a stream.

use std::io::{self, BufRead, Read};

/// The longest line, and the longest answer, in bytes.
pub(super) const LINE_LIMIT: usize = 1 << 20;

/// A line without its ending.
pub(super) enum Line {
    Text(String),
    /// Longer than the limit. The rest of it has not been read.
    TooLong,
}

/// Reads a line, unless the stream has ended. Bytes that are not UTF-8 are replaced.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() > LINE_LIMIT {
        return Ok(Some(Line::TooLong));
    }
    Ok(Some(Line::Text(clean(&String::from_utf8_lossy(&bytes)))))
}

/// Text with tabs as spaces, and no other control character or byte-order mark.
pub(super) fn clean(text: &str) -> String {
    text.replace('\t', " ").replace(|c: char| c.is_control() || c == '\u{feff}', "")
}

//! Turns a file's bytes into text.
//!
//! This comes before any parsing, because in Shift_JIS, GBK and Big5 the second byte of a character can be `\` or `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE};

use crate::warnings::Warnings;

/// The encodings that records are commonly in, for a menu. [`Reader::encoding`](crate::Reader::encoding) takes these
/// names, and [`Collection::encoding`](crate::Collection::encoding) spells them the same way.
pub const COMMON_ENCODINGS: &[&str] = &[
    "UTF-8",
    "Shift_JIS",
    "EUC-JP",
    "ISO-2022-JP",
    "GBK",
    "gb18030",
    "Big5",
    "EUC-KR",
    "windows-1252",
    "windows-1250",
    "windows-1251",
    "KOI8-R",
    "UTF-16LE",
    "UTF-16BE",
];

/// How many bytes the detector is shown, from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

/// How far into a file an encoding's name is looked for.
const HEAD: usize = 1 << 16;

/// A file as text.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) encoding: &'static Encoding,
    /// What was decoded: the file without its byte-order mark.
    body: &'a [u8],
    mark_length: usize,
}

impl Decoded<'_> {
    /// Where in the file the byte `at` of the text came from.
    pub(crate) fn file_offset(&self, at: usize) -> usize {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let (mut read, mut written, mut buffer) = (0, 0, [0; 4096]);
        while written < at && read < self.body.len() {
            // A byte gives at most three, so steps of this size never pass the goal.
            let end = self.body.len().min(read + ((at - written) / 8).clamp(1, 512));
            let (_, consumed, produced, _) = decoder.decode_to_utf8(&self.body[read..end], &mut buffer, false);
            (read, written) = (read + consumed, written + produced);
        }
        self.mark_length + read
    }
}

/// The encoding with a name that browsers know, or that record editors write.
pub(crate) fn by_label(label: &str) -> Option<&'static Encoding> {
    let squeezed = label.trim().replace(['-', '_', ' '], "").to_ascii_lowercase();
    let standard = match squeezed.as_str() {
        "cp932" | "shiftjis" => "shift_jis",
        "cp936" | "ms936" | "gb" | "euccn" => "gbk",
        "cp949" | "ms949" | "uhc" | "euckr" | "ks" => "euc-kr",
        "cp950" | "ms950" => "big5",
        "eucjp" => "euc-jp",
        "jis" => "iso-2022-jp",
        other => other,
    };
    [label, standard].into_iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()))
}

/// Decodes a file in the encoding that the caller has `chosen`, or else in the likeliest.
pub(crate) fn decode<'a>(bytes: &'a [u8], chosen: Option<&'static Encoding>, warnings: &mut Warnings) -> Decoded<'a> {
    let mark = Encoding::for_bom(bytes);
    let mark_length = mark.map_or(0, |(_, length)| length);
    let body = &bytes[mark_length..];
    let known = chosen.or(mark.map(|(encoding, _)| encoding)).or_else(|| unmarked_utf16(body));
    let encoding = known.unwrap_or_else(|| choose(body, warnings));
    let (text, is_damaged) = encoding.decode_without_bom_handling(body);
    if is_damaged {
        warnings.add("warning-record-damaged-text", |message| message.with("encoding", encoding.name()));
    }
    Decoded { text, encoding, body, mark_length }
}

/// Every format opens with ASCII, which UTF-16 pads with zeros.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [9..=126, 0, 9..=126, 0, 9..=126, 0, ..] => Some(UTF_16LE),
        [0, 9..=126, 0, 9..=126, 0, 9..=126, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn choose(bytes: &[u8], warnings: &mut Warnings) -> &'static Encoding {
    const ESCAPE: u8 = 0x1b;
    let is_ascii = bytes.is_ascii();
    if is_ascii && !bytes.contains(&ESCAPE) {
        return UTF_8;
    }
    let is_clean =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some();
    let declared = declared(bytes);
    let fallback = if is_ascii && is_clean(ISO_2022_JP) { ISO_2022_JP } else { UTF_8 };
    let encoding = [declared, Some(fallback)].into_iter().flatten().find(|&encoding| is_clean(encoding));
    // A few broken characters, as where a server cut a name short, are no reason to garble all the others.
    // Legacy encodings accept most pairs of bytes, so they need more evidence than UTF-8 does.
    let encoding = encoding
        .or_else(|| Some(UTF_8).filter(|utf8| is_mostly(utf8, bytes, 2)))
        .or_else(|| declared.filter(|declared| is_mostly(declared, bytes, 10)));
    let is_guess = encoding.is_none();
    let encoding = encoding.unwrap_or_else(|| guess(bytes));
    match declared.filter(|&declared| declared != encoding) {
        Some(declared) => warnings.add("warning-record-wrong-encoding", |message| {
            message.with("declared", declared.name()).with("encoding", encoding.name())
        }),
        None if is_guess => {
            warnings.add("warning-record-guessed-encoding", |message| message.with("encoding", encoding.name()));
        }
        None if encoding != UTF_8 && !is_ascii && is_clean(UTF_8) => {
            warnings.add("warning-record-maybe-utf8", |message| message.with("encoding", encoding.name()));
        }
        None => {}
    }
    encoding
}

/// Whether more than `ratio` characters beyond ASCII decode for each one that does not.
fn is_mostly(encoding: &'static Encoding, bytes: &[u8], ratio: usize) -> bool {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let broken = text.matches(char::REPLACEMENT_CHARACTER).count();
    text.chars().filter(|symbol| !symbol.is_ascii()).count() - broken > broken * ratio
}

/// The encoding named by SGF's `CA` or UGF's `Lang`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let label = |start: usize| {
        let length = head[start..].iter().take(32).position(|byte| b"]\r\n".contains(byte))?;
        by_label(str::from_utf8(&head[start..start + length]).ok()?)
    };
    let is_named = |end: usize, name: &[u8], follows: &[u8]| {
        let before = head[..end].trim_ascii_end();
        before.len().checked_sub(name.len()).is_some_and(|start| {
            before[start..].eq_ignore_ascii_case(name)
                && before[..start].last().is_some_and(|byte| follows.contains(byte))
        })
    };
    let mut named = (0..head.len()).filter(|&at| match head[at] {
        b'[' => is_named(at, b"CA", b"];( \t\r\n"),
        b'=' => is_named(at, b"Lang", b" \t\r\n"),
        _ => false,
    });
    // A file in which the name can be read as ASCII is not in UTF-16, whatever it says.
    named.find_map(|at| label(at + 1)).filter(|&encoding| encoding != UTF_16LE && encoding != UTF_16BE)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A GIB file says which country's server wrote it, which helps where there are only a few words to go by.
    let mentions = |text: &[u8]| bytes[..end.min(256)].windows(text.len()).any(|part| part.eq_ignore_ascii_case(text));
    let countries: [(&[u8], &[u8]); 3] =
        [(b"GIBOKIND=China", b"cn"), (b"GIBOKIND=Korea", b"kr"), (b"GIBOKIND=Japan", b"jp")];
    let country = countries.into_iter().find_map(|(text, country)| mentions(text).then_some(country));
    detector.guess(country, Utf8Detection::Deny)
}

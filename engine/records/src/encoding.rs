//! Turns a file's bytes into text.
//!
//! This comes before any parsing, because in Shift_JIS, GBK and Big5 the second byte of a character can be `\` or `]`.
//! Each game of a collection has its own encoding. Where a game names none, chardetng does the guessing.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250};

use crate::sgf::outline;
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

/// The detector takes its hint as a country's domain. This one stands for Latin-1, which is SGF's default.
const WESTERN: &[u8] = b"fr";

/// The hint that another game of the same file gives by its `CA`.
const HINT_OF_NEIGHBOUR: [(&Encoding, &[u8]); 6] =
    [(SHIFT_JIS, b"jp"), (EUC_JP, b"jp"), (GBK, b"cn"), (BIG5, b"tw"), (EUC_KR, b"kr"), (WINDOWS_1250, b"cz")];

/// The hint that a GIB file gives by naming the server that wrote it.
const HINT_OF_SERVER: [(&[u8], &[u8]); 3] =
    [(b"GIBOKIND=China", b"cn"), (b"GIBOKIND=Korea", b"kr"), (b"GIBOKIND=Japan", b"jp")];

/// A file as text.
pub(crate) struct Decoded<'a> {
    pub(crate) text: Cow<'a, str>,
    file: &'a [u8],
    /// In order, and never empty.
    parts: Vec<Part>,
}

/// Where a stretch in one encoding begins, in the file and in the text.
struct Part {
    in_file: usize,
    in_text: usize,
    encoding: &'static Encoding,
}

impl<'a> Decoded<'a> {
    /// The first encoding other than UTF-8, if the file has one.
    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.parts.iter().map(|part| part.encoding).find(|&encoding| encoding != UTF_8).unwrap_or(UTF_8)
    }

    /// Where in the file the byte `at` of the text came from.
    pub(crate) fn file_offset(&self, at: usize) -> usize {
        let part = self.parts.iter().rfind(|part| part.in_text <= at).unwrap_or(&self.parts[0]);
        let mut decoder = part.encoding.new_decoder_without_bom_handling();
        let mut read = part.in_file;
        let mut written = part.in_text;
        let mut buffer = [0; 4096];
        while written < at && read < self.file.len() {
            // A byte gives at most three, so steps of this size never pass the goal.
            let end = self.file.len().min(read + ((at - written) / 8).clamp(1, 512));
            let (_, consumed, produced, _) = decoder.decode_to_utf8(&self.file[read..end], &mut buffer, false);
            read += consumed;
            written += produced;
        }
        read
    }

    fn append(&mut self, range: Range<usize>, encoding: &'static Encoding, warnings: &mut Warnings) {
        if self.parts.last().is_none_or(|last| last.encoding != encoding) {
            self.parts.push(Part { in_file: range.start, in_text: self.text.len(), encoding });
        }
        let (text, is_damaged) = encoding.decode_without_bom_handling(&self.file[range]);
        if is_damaged {
            warnings.add("warning-record-damaged-text", |message| message.with("encoding", encoding.name()));
        }
        self.text += text;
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

/// Decodes a file in the encoding that the caller has `chosen` or that its byte-order mark shows, or else game by game.
pub(crate) fn decode<'a>(file: &'a [u8], chosen: Option<&'static Encoding>, warnings: &mut Warnings) -> Decoded<'a> {
    let mut decoded = Decoded { text: Cow::Borrowed(""), file, parts: Vec::new() };
    let mark = Encoding::for_bom(file);
    let mut at = mark.map_or(0, |(_, length)| length);
    let mut marked = mark.map(|(encoding, _)| encoding);
    if let Some(encoding) = chosen.or(marked.filter(|&marked| marked != UTF_8)).or(is_plain(file).then_some(UTF_8)) {
        decoded.append(at..file.len(), encoding, warnings);
        return decoded;
    }
    let mut chooser = Chooser::default();
    loop {
        // Where files were joined, a later game may bring a mark too.
        let has_mark = marked.take().is_some() || file[at..].trim_ascii_start().starts_with("\u{feff}".as_bytes());
        let (length, encoding) = chooser.next_game(&file[at..], has_mark, warnings);
        decoded.append(at..at + length, encoding, warnings);
        at += length;
        if at == file.len() {
            return decoded;
        }
    }
}

/// Whether bytes mean the same in every encoding that a file can name. ISO-2022-JP is ASCII with escapes.
fn is_plain(bytes: &[u8]) -> bool {
    bytes.is_ascii() && !bytes.contains(&0x1b)
}

fn is_clean(encoding: &'static Encoding, bytes: &[u8]) -> bool {
    encoding.decode_without_bom_handling_and_without_replacement(bytes).is_some()
}

/// Whether bytes are UTF-8 but for a few characters. Fox cuts names short in the middle of one, and writes no `CA`.
fn is_utf8_with_cuts(bytes: &[u8]) -> bool {
    let whole = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|symbol| !symbol.is_ascii());
    whole.count() > 2 * bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count()
}

/// Chooses the encodings of one file's games.
#[derive(Default)]
struct Chooser {
    hint: Option<&'static [u8]>,
    /// One guess serves all the games that need it, since each alone may have too few words.
    guess: Option<&'static Encoding>,
}

impl Chooser {
    /// How far the next game reaches, with any text before it, and its encoding.
    fn next_game(&mut self, bytes: &[u8], has_mark: bool, warnings: &mut Warnings) -> (usize, &'static Encoding) {
        let start = outline::game_start(bytes).unwrap_or(bytes.len());
        let game = |encoding| &bytes[..start + outline::game_length(&bytes[start..], encoding)];
        // A game in which the name can be read as ASCII is not in UTF-16, whatever it says.
        let declared = ugf_language(&bytes[..start]).or_else(|| outline::declared(&bytes[start..], by_label));
        let declared = declared.filter(|&declared| declared.output_encoding() == declared);
        let hint = HINT_OF_NEIGHBOUR.into_iter().find(|&(encoding, _)| Some(encoding) == declared);
        self.hint = hint.map(|(_, country)| country).or(self.hint);

        let as_declared = game(declared.filter(|_| !has_mark).unwrap_or(UTF_8));
        if has_mark || is_plain(as_declared) {
            return (as_declared.len(), UTF_8);
        }
        if let Some(declared) = declared.filter(|&declared| is_clean(declared, as_declared)) {
            if declared != UTF_8 && !as_declared.is_ascii() && is_clean(UTF_8, as_declared) {
                warnings.add("warning-record-maybe-utf8", |message| message.with("encoding", declared.name()));
            }
            return (as_declared.len(), declared);
        }
        let encoding = match declared {
            _ if is_utf8_with_cuts(as_declared) => UTF_8,
            // Programs write `CA[UTF-8]` by habit. Any other was meant, and the text is damaged.
            Some(declared) if declared != UTF_8 => declared,
            // ASCII with escapes, which must not settle the guess for other games.
            _ if as_declared.is_ascii() => Self::default().guess(as_declared, as_declared.len()),
            Some(_) => self.guess(bytes, as_declared.len()),
            None => self.guess(bytes, Encoding::ascii_valid_up_to(bytes)),
        };
        match declared {
            Some(declared) if declared != encoding => warnings.add("warning-record-wrong-encoding", |message| {
                message.with("declared", declared.name()).with("encoding", encoding.name())
            }),
            None if encoding != UTF_8 => {
                warnings.add("warning-record-guessed-encoding", |message| message.with("encoding", encoding.name()));
            }
            _ => {}
        }
        // Going back a long way for every game would take time in the square of the file's size.
        let length = game(encoding).len();
        (if as_declared.len() > length + SAMPLE { as_declared.len() } else { length }, encoding)
    }

    /// The detector's answer for at least `length` bytes, and what follows up to the next game that names an encoding.
    fn guess(&mut self, bytes: &[u8], length: usize) -> &'static Encoding {
        let hint = self.hint;
        self.guess.get_or_insert_with(|| {
            let mut sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
            if let Some(next_declaration) = sample.get(length..).and_then(|rest| find(rest, b"CA[")) {
                sample = &sample[..length + next_declaration];
            }
            let server = HINT_OF_SERVER.into_iter().find(|(name, _)| find(sample, name).is_some());
            let hint = server.map(|(_, country)| country).or(hint).unwrap_or(WESTERN);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
            detector.feed(sample, sample.len() == bytes.len());
            detector.guess(Some(hint), Utf8Detection::Allow)
        })
    }
}

/// The encoding named by UGF's `Lang`.
fn ugf_language(bytes: &[u8]) -> Option<&'static Encoding> {
    bytes.split(|byte| b"\r\n".contains(byte)).find_map(|line| {
        let (key, label) = str::from_utf8(line).ok()?.split_once('=')?;
        by_label(label).filter(|_| key.trim().eq_ignore_ascii_case("Lang"))
    })
}

fn find(bytes: &[u8], text: &[u8]) -> Option<usize> {
    bytes.windows(text.len()).position(|part| part.eq_ignore_ascii_case(text))
}

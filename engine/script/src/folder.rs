//! The text files of a variant, a chapter or a language, from the disk or from memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::Path;
use std::{fs, iter};

use ponnuki_rules::{Fault, Message};
use serde::{Deserialize, Serialize};

const SIZE_LIMIT: usize = 1 << 20;
const EXTENSIONS: [&str; 3] = ["toml", "lua", "ftl"];
/// How many levels of folders inside a folder are listed. Unpacking a zip in the wrong place makes two.
const LISTED_DEPTH: usize = 2;

/// A text file, with no byte-order mark and with `\n` between its lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    path: String,
    text: String,
}

impl Source {
    /// Decodes UTF-8, or UTF-16 with a byte-order mark. `path` is for messages.
    ///
    /// # Errors
    /// If the file is over 1 MB or in some other encoding.
    pub fn decode(path: impl Into<String>, bytes: &[u8]) -> Result<Self, Fault> {
        let path = path.into();
        if bytes.len() > SIZE_LIMIT {
            return Err(Fault::new(path, None, Message::new("error-file-too-large")));
        }
        Self::decode_any_size(path, bytes)
    }

    /// As [`Self::decode`], for a caller that has a limit of its own.
    ///
    /// # Errors
    /// If the file is in some other encoding.
    pub fn decode_any_size(path: String, bytes: &[u8]) -> Result<Self, Fault> {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16(&units).map_err(|_| None)
        };
        let decoded = match bytes {
            [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
            _ => str::from_utf8(bytes)
                .map(str::to_owned)
                .map_err(|error| Some(1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count())),
        };
        match decoded {
            Ok(text) => {
                let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
                let is_code = [".toml", ".lua"].iter().any(|end| path.to_lowercase().ends_with(end));
                Ok(Self { text: if is_code { with_plain_spaces(&text) } else { text }, path })
            }
            Err(line) => Err(Fault::new(path, line, Message::new("error-file-encoding"))),
        }
    }

    /// Reads and decodes a file, without loading more of it than the limit.
    ///
    /// # Errors
    /// As [`Self::decode`], or if it cannot be read.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::decode(path.display().to_string(), &Self::read_bytes(path, SIZE_LIMIT)?)
    }

    /// The bytes of a file, as far as the first that is over `limit`.
    ///
    /// # Errors
    /// If it cannot be read.
    pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = Vec::new();
        fs::File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| unreadable(path, &error))?;
        Ok(bytes)
    }

    /// The path to show in messages.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A function from a byte offset to its line, from 1.
    pub fn line_finder(&self) -> impl Fn(usize) -> usize + use<> {
        let starts: Vec<usize> = iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        move |offset| starts.partition_point(|&start| start <= offset)
    }
}

/// Makes ordinary the spaces that a web page or a Japanese keyboard leaves in code, where nobody can see them. Those
/// in quotation marks, or after any other letter that code does not use, are part of a text and are kept.
fn with_plain_spaces(text: &str) -> String {
    let mut is_quoted = false;
    let mut is_prose = false;
    let plain = |letter: char| {
        match letter {
            '\n' => (is_quoted, is_prose) = (false, false),
            '"' | '\'' => is_quoted = !is_quoted,
            '\u{a0}' | '\u{3000}' if !is_quoted && !is_prose => return ' ',
            _ => is_prose |= !letter.is_ascii(),
        }
        letter
    };
    text.chars().map(plain).collect()
}

fn unreadable(path: &Path, error: &io::Error) -> Fault {
    let cause = Message::new("error-file-unreadable").with("detail", error.to_string());
    Fault::new(path.display().to_string(), None, cause)
}

/// The TOML, Lua and Fluent files directly in one folder. Names are compared in lower case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Folder {
    name: String,
    path: String,
    files: BTreeMap<String, Result<Source, Fault>>,
    listing: BTreeSet<String>,
}

impl Folder {
    /// An empty folder in memory.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.trim().to_lowercase(),
            path: name.to_owned(),
            files: BTreeMap::new(),
            listing: BTreeSet::new(),
        }
    }

    /// Adds a file. If it cannot be decoded, whoever asks for it is told.
    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.listing.insert(name.to_owned());
        self.files.insert(name.to_lowercase(), Source::decode(format!("{}/{name}", self.path), bytes));
    }

    /// Reads a folder from the disk.
    ///
    /// # Errors
    /// If it cannot be listed.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let whole = path.canonicalize().map_err(|error| unreadable(path, &error))?;
        let name = path.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy();
        let mut folder = Self { path: path.display().to_string(), ..Self::new(&name) };
        for (name, file) in visible_entries(path)? {
            let is_wanted = |extension: &str| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
            // A link that leads nowhere is read too, so that it is reported.
            let is_file = file.is_file() || !file.exists();
            if name.rsplit_once('.').is_some_and(|(_, extension)| is_wanted(extension)) && is_file {
                folder.files.insert(name.to_lowercase(), Source::read(&file));
            }
            list(name, &file, LISTED_DEPTH, &mut folder.listing);
        }
        Ok(folder)
    }

    /// Reads every folder in `parent`, in order of name. A parent that does not exist has none.
    pub fn read_all(parent: &Path) -> Vec<Result<Self, Fault>> {
        match visible_entries(parent) {
            Ok(entries) => entries.values().filter(|path| path.is_dir()).map(|path| Self::read(path)).collect(),
            Err(fault) if parent.exists() => vec![Err(fault)],
            Err(_) => Vec::new(),
        }
    }

    /// The folder's own name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The path to show in messages.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The name of every file in it, read or not, and of those in its own folders, as in `old/rules.lua`.
    pub fn listing(&self) -> &BTreeSet<String> {
        &self.listing
    }

    /// A file that may be absent.
    ///
    /// # Errors
    /// If it is there but could not be read.
    pub fn optional(&self, name: &str) -> Result<Option<&Source>, Fault> {
        self.files.get(name).map(|file| file.as_ref().map_err(Fault::clone)).transpose()
    }

    /// A file that must be there.
    ///
    /// # Errors
    /// If it is absent or could not be read.
    pub fn required(&self, name: &str) -> Result<&Source, Fault> {
        let missing = || Fault::new(format!("{}/{name}", self.path), None, Message::new("error-file-missing"));
        self.optional(name)?.ok_or_else(missing)
    }

    /// The files with one extension, by name without it.
    pub fn files<'a>(&'a self, extension: &'a str) -> impl Iterator<Item = (&'a str, Result<&'a Source, Fault>)> {
        self.files.iter().filter_map(move |(name, file)| {
            Some((name.strip_suffix(extension)?.strip_suffix('.')?, file.as_ref().map_err(Fault::clone)))
        })
    }
}

fn list(name: String, path: &Path, depth: usize, listing: &mut BTreeSet<String>) {
    if !path.is_dir() {
        listing.insert(name);
    } else if depth > 0 {
        for (inner, path) in visible_entries(path).unwrap_or_default() {
            list(format!("{name}/{inner}"), &path, depth - 1, listing);
        }
    }
}

/// What a folder holds, less the hidden files that editors and systems leave there.
fn visible_entries(path: &Path) -> Result<BTreeMap<String, std::path::PathBuf>, Fault> {
    let mut entries = BTreeMap::new();
    for entry in fs::read_dir(path).map_err(|error| unreadable(path, &error))? {
        let entry = entry.map_err(|error| unreadable(path, &error))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && name != "__MACOSX" {
            entries.insert(name, entry.path());
        }
    }
    Ok(entries)
}

//! Reading and writing zips, which may come from a stranger or from any program that zips a folder.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use ponnuki_rules::{Fault, Message};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipArchiveWriter, ZipSliceArchive};

/// How many characters of an entry's name a message repeats.
const LONGEST_QUOTE: usize = 200;

/// Whether a file or folder can have this name on every system, and is neither hidden nor a way up.
pub(crate) fn is_portable(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_port =
        stem.len() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem.ends_with(char::is_numeric);
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str());
    (1..=100).contains(&name.len())
        && !name.starts_with(['.', ' '])
        && !name.ends_with(['.', ' '])
        && !name.contains(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c))
        && !is_device
}

/// Whether a part of an entry's name makes it a folder, or something that a system or an editor has left there.
pub(crate) fn is_clutter(part: &str) -> bool {
    part.is_empty() || part.starts_with('.') || part.eq_ignore_ascii_case("__macosx")
}

/// How much one kind of zip may hold.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) files: usize,
    /// For the zip, and for all that it unpacks to.
    pub(crate) bytes: usize,
    /// The key of the message that names them.
    pub(crate) message: &'static str,
}

impl Limits {
    pub(crate) fn check(self, path: &str, files: usize, bytes: usize) -> Result<(), Fault> {
        let cause = || Message::new(self.message).with("files", self.files).with("megabytes", self.bytes >> 20);
        if files > self.files || bytes > self.bytes { Err(Fault::new(path, None, cause())) } else { Ok(()) }
    }
}

/// A file or a folder in a zip, which is no link and does not lead out of it.
pub(crate) struct Entry {
    /// With `/` between its parts.
    pub(crate) name: String,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

impl Entry {
    pub(crate) fn quoted_name(&self) -> String {
        self.name.chars().take(LONGEST_QUOTE).collect()
    }

    /// The fault with this key, about this entry of the zip at `path`.
    pub(crate) fn refuse(&self, path: &str, key: &'static str) -> Fault {
        Fault::new(path, None, Message::new(key).with("name", self.quoted_name()))
    }
}

fn damaged(path: &str, error: impl ToString) -> Fault {
    Fault::new(path, None, Message::new("error-pack-damaged").with("detail", error.to_string()))
}

/// A zip that is being read. Nothing is unpacked beyond the limits, whatever sizes it claims.
pub(crate) struct ZipReader<'a> {
    path: &'a str,
    archive: ZipSliceArchive<&'a [u8]>,
    limits: Limits,
    unpacked: usize,
}

impl<'a> ZipReader<'a> {
    /// Lists a zip. `path` is for messages.
    pub(crate) fn open(path: &'a str, bytes: &'a [u8], limits: Limits) -> Result<(Self, Vec<Entry>), Fault> {
        limits.check(path, 0, bytes.len())?;
        let no_zip = |_| Fault::new(path, None, Message::new("error-pack-no-zip"));
        let archive = ZipArchive::from_slice(bytes).map_err(no_zip)?;
        let mut entries = Vec::new();
        let mut headers = archive.entries();
        while let Some(header) = headers.next_entry().map_err(|error| damaged(path, error))? {
            limits.check(path, entries.len() + 1, 0)?;
            let entry = Entry {
                name: String::from_utf8_lossy(header.file_path().as_bytes()).replace('\\', "/"),
                place: header.wayfinder(),
                method: header.compression_method(),
                is_encrypted: header.flags().is_encrypted(),
            };
            let name = &entry.name;
            let leads_out = name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..");
            if leads_out || header.mode().is_symlink() {
                return Err(entry.refuse(path, "error-pack-path"));
            }
            entries.push(entry);
        }
        Ok((Self { path, archive, limits, unpacked: 0 }, entries))
    }

    /// An entry's contents, as far as the first byte that is over `limit`.
    pub(crate) fn unpack(&mut self, entry: &Entry, limit: usize) -> Result<Vec<u8>, Fault> {
        let path = self.path;
        let stored = self.archive.get_entry(entry.place).map_err(|error| damaged(path, error))?;
        let unpacked: Box<dyn Read> = match entry.method {
            _ if entry.is_encrypted => return Err(entry.refuse(path, "error-pack-method")),
            CompressionMethod::STORE => Box::new(stored.data()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.data())),
            _ => return Err(entry.refuse(path, "error-pack-method")),
        };
        let room = limit.min(self.limits.bytes.saturating_sub(self.unpacked));
        let mut contents = Vec::new();
        let read = stored.verifying_reader(unpacked).take(room as u64 + 1).read_to_end(&mut contents);
        read.map_err(|error| damaged(path, error))?;
        // Entries can share their data, so reading it counts as well as what comes out.
        self.unpacked += contents.len().max(stored.data().len());
        self.limits.check(path, 0, self.unpacked).map(|()| contents)
    }
}

/// A zip that is being written. The same files always give the same bytes.
pub(crate) struct ZipWriter<'a> {
    path: &'a str,
    archive: ZipArchiveWriter<Vec<u8>>,
}

fn unwritable(path: &str, error: &rawzip::Error) -> Fault {
    Fault::new(path, None, Message::new("error-unwritable").with("detail", error.to_string()))
}

impl<'a> ZipWriter<'a> {
    /// Begins with the file `label`, which says what kind of zip this is and gives its format. `path` is for messages.
    pub(crate) fn new(path: &'a str, label: &str, format: i64) -> Result<Self, Fault> {
        let mut writer = Self { path, archive: ZipArchiveWriter::new(Vec::new()) };
        writer.add(label, format!("format = {format}\n").as_bytes())?;
        Ok(writer)
    }

    pub(crate) fn add(&mut self, name: &str, contents: &[u8]) -> Result<(), Fault> {
        let mut write = || {
            let file = self.archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, config) = file.start()?;
            let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
            writer.write_all(contents)?;
            let (encoder, descriptor) = writer.finish()?;
            encoder.finish()?;
            entry.finish(descriptor).map(drop)
        };
        write().map_err(|error| unwritable(self.path, &error))
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>, Fault> {
        self.archive.finish().map_err(|error| unwritable(self.path, &error))
    }
}

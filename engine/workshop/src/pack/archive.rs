//! A pack as a zip, which may come from a stranger or from any program that zips a folder.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use ponnuki_content::document::Fields;
use ponnuki_content::{Shelf, Source};
use ponnuki_rules::{Fault, Message};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use super::{Pack, is_portable};

const FORMAT: i64 = 1;
const LABEL: &str = "pack.toml";
const MOST_FILES: usize = 1000;
/// One byte more than a [`Source`] takes, so that it can say what is wrong.
const LONGEST_READ: u64 = Source::SIZE_LIMIT as u64 + 1;

impl Pack {
    /// The most bytes that a pack may have, as a zip and unpacked.
    pub const SIZE_LIMIT: usize = 16 << 20;

    /// Reads a zip. `path` is for messages. Nothing is unpacked beyond the limits, whatever sizes the zip claims.
    ///
    /// # Errors
    /// If it is no zip, is damaged, is past a limit, holds a link or a path that leads elsewhere, or has nothing for us.
    pub fn read(path: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let fault = |cause| Fault::new(path, None, cause);
        let damaged = |detail: String| fault(Message::new("error-pack-damaged").with("detail", detail));
        check_limits(path, 0, bytes.len())?;
        let archive = ZipArchive::from_slice(bytes).map_err(|_| fault(Message::new("error-pack-no-zip")))?;
        let mut pack = Self::default();
        let mut entries = archive.entries();
        let mut count = 0;
        let mut size = 0;
        while let Some(entry) = entries.next_entry().map_err(|error| damaged(error.to_string()))? {
            count += 1;
            check_limits(path, count, size)?;
            let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
            let refuse = |key| fault(Message::new(key).with("name", name.chars().take(200).collect::<String>()));
            if entry.mode().is_symlink()
                || name.starts_with('/')
                || name.contains(':')
                || name.split('/').any(|it| it == "..")
            {
                return Err(refuse("error-pack-path"));
            }
            let place = match place(&name, path) {
                Place::Clutter => continue,
                Place::Nowhere => {
                    pack.ignored.push(name.chars().take(200).collect());
                    continue;
                }
                Place::Shelved(_, folder, file) if !is_portable(&folder) || !is_portable(&file) => {
                    return Err(refuse("error-pack-path"));
                }
                Place::Shelved(shelf, folder, file) => Some((shelf, folder, file)),
                Place::Label => None,
            };

            let stored = archive.get_entry(entry.wayfinder()).map_err(|error| damaged(error.to_string()))?;
            let unpacked: Box<dyn Read> = match entry.compression_method() {
                _ if entry.flags().is_encrypted() => return Err(refuse("error-pack-method")),
                CompressionMethod::STORE => Box::new(stored.data()),
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.data())),
                _ => return Err(refuse("error-pack-method")),
            };
            let mut contents = Vec::new();
            let read = stored.verifying_reader(unpacked).take(LONGEST_READ).read_to_end(&mut contents);
            read.map_err(|error| damaged(error.to_string()))?;
            // Entries can share their data, so reading it counts as well as what comes out.
            size += contents.len().max(stored.data().len());
            let source = Source::decode(format!("{path}/{name}"), &contents)?;
            match place {
                None => Fields::parse(&source, FORMAT)?.finish()?,
                Some(place) if pack.files.contains_key(&place) => return Err(refuse("error-pack-twice")),
                Some(place) => {
                    pack.files.insert(place, source.text().to_owned());
                }
            }
        }
        check_limits(path, count, size)?;
        if pack.files.is_empty() { Err(fault(Message::new("error-pack-empty"))) } else { Ok(pack) }
    }

    /// The zip. The same contents always give the same bytes. `path` is for messages.
    ///
    /// # Errors
    /// If [`Self::read`] would refuse it.
    pub fn to_zip(&self, path: &str) -> Result<Vec<u8>, Fault> {
        let write = || -> Result<Vec<u8>, rawzip::Error> {
            let mut bytes = Vec::new();
            let label = format!("format = {FORMAT}\n");
            let mut archive = ZipArchiveWriter::new(&mut bytes);
            let files = self.files().map(|it| (format!("{}/{}/{}", it.shelf.name(), it.folder, it.name), it.text));
            for (name, text) in [(LABEL.to_owned(), label.as_str())].into_iter().chain(files) {
                let (mut entry, config) =
                    archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE).start()?;
                let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
                writer.write_all(text.as_bytes())?;
                let (encoder, descriptor) = writer.finish()?;
                encoder.finish()?;
                entry.finish(descriptor)?;
            }
            archive.finish()?;
            Ok(bytes)
        };
        let unwritable = |error: rawzip::Error| Message::new("error-unwritable").with("detail", error.to_string());
        let bytes = write().map_err(|error| Fault::new(path, None, unwritable(error)))?;
        Self::read(path, &bytes).map(|_| bytes)
    }
}

fn check_limits(path: &str, files: usize, bytes: usize) -> Result<(), Fault> {
    let cause =
        || Message::new("error-pack-too-large").with("files", MOST_FILES).with("megabytes", Pack::SIZE_LIMIT >> 20);
    if files > MOST_FILES || bytes > Pack::SIZE_LIMIT { Err(Fault::new(path, None, cause())) } else { Ok(()) }
}

enum Place {
    Shelved(Shelf, String, String),
    Label,
    /// A folder, or what a system or an editor has left there.
    Clutter,
    Nowhere,
}

/// Where an entry of the zip at `zip` belongs. People zip the folder round the shelves, or a variant's own folder, or
/// only its files, which are then named after the zip.
fn place(name: &str, zip: &str) -> Place {
    let lower = name.to_lowercase();
    let parts: Vec<&str> = lower.split('/').filter(|&part| part != ".").collect();
    let is_clutter = |part: &&str| part.is_empty() || part.starts_with('.') || *part == "__macosx";
    let shelved = |shelf, folder: &str, file: &str| Place::Shelved(shelf, folder.trim().to_owned(), file.to_owned());
    let shelf_for = |name, file| Shelf::ALL.into_iter().find(|shelf| shelf.name() == name && shelf.holds(file));
    match parts[..] {
        _ if parts.iter().any(is_clutter) => Place::Clutter,
        [LABEL] | [_, LABEL] => Place::Label,
        [.., name, folder, file] if let Some(shelf) = shelf_for(name, file) => shelved(shelf, folder, file),
        [.., "editor", _] => Place::Clutter,
        [.., folder, file] if Shelf::Variants.holds(file) => shelved(Shelf::Variants, folder, file),
        [file] if Shelf::Variants.holds(file) => {
            let stem = std::path::Path::new(zip).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            shelved(Shelf::Variants, &stem, file)
        }
        _ => Place::Nowhere,
    }
}

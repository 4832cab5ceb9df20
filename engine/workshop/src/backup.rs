//! All of a user's files as one zip. What goes into it, and how it is taken in again, is for the app to say.

use std::collections::BTreeMap;

use ponnuki_content::Source;
use ponnuki_content::document::Fields;
use ponnuki_play::{Job, Request};
use ponnuki_rules::Fault;
use ponnuki_search::end_step;
use serde::{Deserialize, Serialize};

use crate::archive::{Entry, Limits, ZipReader, ZipWriter, is_clutter, is_portable};

const FORMAT: i64 = 1;
const LABEL: &str = "backup.toml";
const LIMITS: Limits = Limits { files: 50_000, bytes: Backup::SIZE_LIMIT, message: "error-backup-too-large" };
/// How many characters of its end are kept of a name that has to be changed. Each can take four bytes.
const KEPT_OF_NAME: usize = 22;

/// Files by their paths in the data folder. Every part of a path is safe to use on any system.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Backup {
    files: BTreeMap<String, Vec<u8>>,
}

/// What stands before the name of each of a backup's entries: nothing, unless it was unpacked and its folder zipped.
fn prefix(entries: &[Entry]) -> Option<&str> {
    entries.iter().find_map(|entry| match entry.name.split('/').collect::<Vec<_>>()[..] {
        [LABEL] => Some(""),
        [folder, LABEL] if !is_clutter(folder) => entry.name.strip_suffix(LABEL),
        _ => None,
    })
}

fn made_portable(name: &str) -> String {
    if is_portable(name) {
        return name.to_owned();
    }
    let letters = name.trim_end_matches('.').chars().map(|c| if c.is_alphanumeric() || c == '.' { c } else { '_' });
    let surplus = letters.clone().count().saturating_sub(KEPT_OF_NAME);
    ['_'].into_iter().chain(letters.skip(surplus)).collect()
}

impl Backup {
    /// The most bytes that a backup may have, as a zip and unpacked.
    pub const SIZE_LIMIT: usize = 256 << 20;

    /// Whether a zip is a backup rather than a pack. Nothing is unpacked.
    pub fn is_in(bytes: &[u8]) -> bool {
        ZipReader::open("", bytes, LIMITS).is_ok_and(|(_, entries)| prefix(&entries).is_some())
    }

    /// Adds a file, whose path has `/` between its parts. A name that some system forbids is changed.
    pub fn add(&mut self, path: &str, contents: Vec<u8>) {
        let mut parts: Vec<String> = path.split('/').map(made_portable).collect();
        while self.files.contains_key(&parts.join("/")) {
            let name = parts.last_mut().expect("splitting gives at least one part");
            name.insert(0, '_');
        }
        self.files.insert(parts.join("/"), contents);
    }

    /// Each file's path and contents, in order.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, contents)| (path.as_str(), contents.as_slice()))
    }
}

/// Asks for a backup's zip. It fails if that would be too large to read again.
#[derive(Debug, Serialize, Deserialize)]
pub struct ZipBackup {
    /// Where the zip is to be, for messages.
    pub path: String,
    /// What it is to hold.
    pub backup: Backup,
}

impl Request for ZipBackup {
    type Memory = ();
    type Progress = ();
    type Answer = Result<Vec<u8>, Fault>;

    async fn run(self, (): &mut (), _: &Job<()>) -> Self::Answer {
        let mut zip = ZipWriter::new(&self.path, LABEL, FORMAT)?;
        // Each file is counted with a little more than deflating can add to it, and the label as a file of a kilobyte.
        let size: usize = self.backup.files().map(|(_, contents)| contents.len() + contents.len() / 1000 + 16).sum();
        LIMITS.check(&self.path, self.backup.files.len() + 1, size + 1024)?;
        for (name, contents) in self.backup.files() {
            zip.add(name, contents)?;
            end_step().await;
        }
        let bytes = zip.finish()?;
        LIMITS.check(&self.path, 0, bytes.len()).map(|()| bytes)
    }
}

/// Asks what a backup's zip holds. It fails if that is damaged, is past a limit, or has a link or an unsafe path.
#[derive(Debug, Serialize, Deserialize)]
pub struct UnzipBackup {
    /// Where the zip is, for messages.
    pub path: String,
    /// The zip.
    pub bytes: Vec<u8>,
}

impl Request for UnzipBackup {
    type Memory = ();
    type Progress = ();
    type Answer = Result<Backup, Fault>;

    async fn run(self, (): &mut (), _: &Job<()>) -> Self::Answer {
        let path = &self.path;
        let (mut zip, entries) = ZipReader::open(path, &self.bytes, LIMITS)?;
        let prefix = prefix(&entries).unwrap_or_default();
        let mut backup = Backup::default();
        for entry in &entries {
            let Some(name) = entry.name.strip_prefix(prefix).filter(|name| !name.split('/').any(is_clutter)) else {
                continue;
            };
            if !name.split('/').all(is_portable) {
                return Err(entry.refuse(path, "error-pack-path"));
            }
            let contents = zip.unpack(entry, Backup::SIZE_LIMIT)?;
            if name == LABEL {
                Fields::parse(&Source::decode(format!("{path}/{name}"), &contents)?, FORMAT)?.finish()?;
            } else if backup.files.insert(name.to_owned(), contents).is_some() {
                return Err(entry.refuse(path, "error-pack-twice"));
            }
            end_step().await;
        }
        Ok(backup)
    }
}

//! The one rule for a command's output: it takes the place of a file only if nobody's work is lost by that.
//!
//! A file may be replaced if it is empty, or is just as the same command last wrote it there. To know that, the data
//! folder has a list with a digest for each output. Any other file is replaced only on request, and a copy is kept.

use std::fs;
use std::io::Write;
use std::path::Path;

use ponnuki_rules::Message;
use ponnuki_script::document::digest;

use crate::storage;
use crate::text::Trouble;

/// The list, in the data folder. It only ever grows at its end, so running copies need no lock.
const LIST: &str = "outputs.txt";

/// Writes one command's files.
pub(crate) struct Outputs<'a> {
    pub(crate) data_dir: &'a Path,
    /// The command's name. It is stored in the digests.
    pub(crate) command: &'static str,
    /// Whether the user has asked to replace whatever is in the way.
    pub(crate) may_replace: bool,
    /// Hears of each copy that is kept.
    pub(crate) tell: Box<dyn Fn(Trouble) + 'a>,
}

impl Outputs<'_> {
    /// Fails as [`Self::write`] would for somebody's work, so that a command can stop before it has done anything.
    /// A file that has one of the `harmless` contents is nobody's work.
    pub(crate) fn check(&self, path: &Path, harmless: &[&[u8]]) -> Result<(), Trouble> {
        self.needs_copy(path, harmless).map(drop)
    }

    pub(crate) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        self.write_over(path, bytes, &[bytes])
    }

    /// As [`Self::write`], with `harmless` as for [`Self::check`].
    pub(crate) fn write_over(&self, path: &Path, bytes: &[u8], harmless: &[&[u8]]) -> Result<(), Trouble> {
        if self.needs_copy(path, harmless)? {
            self.keep_copy(path)?;
        }
        storage::write(path, bytes)?;
        // If this fails, the output is only taken for somebody's work the next time.
        let list = fs::create_dir_all(self.data_dir)
            .and_then(|()| fs::File::options().create(true).append(true).open(self.data_dir.join(LIST)));
        let _ = list.and_then(|mut list| list.write_all(format!("{}\n", self.entry(path, bytes)).as_bytes()));
        Ok(())
    }

    /// Writes a file again from what was read in it, keeping a copy unless that `is_whole`. It stays the user's work.
    pub(crate) fn rewrite(&self, path: &Path, bytes: &[u8], is_whole: bool) -> Result<(), Trouble> {
        storage::require_not_in_play(path)?;
        if !is_whole && fs::read(path).is_ok_and(|present| present != bytes) {
            self.keep_copy(path)?;
        }
        storage::write(path, bytes)
    }

    fn needs_copy(&self, path: &Path, harmless: &[&[u8]]) -> Result<bool, Trouble> {
        // A device or a pipe holds nothing, and writing says what is wrong with a folder.
        if !path.is_file() {
            return Ok(false);
        }
        storage::require_not_in_play(path)?;
        let is_spare = fs::read(path).is_ok_and(|present| {
            present.is_empty() || harmless.contains(&present.as_slice()) || self.is_listed(&self.entry(path, &present))
        });
        if is_spare || self.may_replace {
            return Ok(!is_spare);
        }
        Err(Trouble::file(path, Message::new("error-would-replace")))
    }

    fn keep_copy(&self, path: &Path) -> Result<(), Trouble> {
        let copy = storage::keep_copy(self.data_dir, path)?;
        (self.tell)(Trouble::file(path, Message::new("kept-copy").with("file", copy.display().to_string())));
        Ok(())
    }

    fn is_listed(&self, entry: &str) -> bool {
        fs::read_to_string(self.data_dir.join(LIST)).is_ok_and(|list| list.lines().any(|line| line == entry))
    }

    fn entry(&self, path: &Path, bytes: &[u8]) -> String {
        let place = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        digest(format!("{} {} {}", self.command, place.display(), digest(bytes)).as_bytes())
    }
}

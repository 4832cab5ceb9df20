//! The one rule for a command's output: it takes the place of a file only if nobody's work is lost by that.
//!
//! A file may be replaced if it is empty, or is just as the same command last wrote it there. To know that, the data
//! folder has a list with a digest for each output. Any other file is replaced only on request, and a copy is kept.

use std::path::Path;

use ponnuki_content::Store;
use ponnuki_content::document::digest;
use ponnuki_rules::Message;

use super::records::require_not_in_play;
use crate::text::Trouble;

/// The list, in the data folder. It only ever grows at its end, so running copies need no lock.
const LIST: &str = "outputs.txt";

/// Writes one command's files.
pub(crate) struct Outputs<'a> {
    pub(crate) store: &'a Store,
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
        self.store.write(path, bytes)?;
        // If this fails, the output is only taken for somebody's work the next time.
        if let Err(fault) =
            self.store.append(&self.store.path(LIST), format!("{}\n", self.entry(path, bytes)).as_bytes())
        {
            tracing::warn!(%fault, "an output is not listed");
        }
        Ok(())
    }

    /// Writes a file again from what was read in it, keeping a copy unless that `is_whole`. It stays the user's work.
    pub(crate) fn rewrite(&self, path: &Path, bytes: &[u8], is_whole: bool) -> Result<(), Trouble> {
        require_not_in_play(self.store, path)?;
        if !is_whole && self.store.read(path, bytes.len()).is_ok_and(|present| present != bytes) {
            self.keep_copy(path)?;
        }
        Ok(self.store.write(path, bytes)?)
    }

    fn needs_copy(&self, path: &Path, harmless: &[&[u8]]) -> Result<bool, Trouble> {
        // A device or a pipe holds nothing, and writing says what is wrong with a folder.
        if !self.store.is_file(path) {
            return Ok(false);
        }
        require_not_in_play(self.store, path)?;
        let is_spare = self.store.read(path, usize::MAX).is_ok_and(|present| {
            present.is_empty() || harmless.contains(&present.as_slice()) || self.is_listed(&self.entry(path, &present))
        });
        if is_spare || self.may_replace {
            return Ok(!is_spare);
        }
        Err(Trouble::file(path, Message::new("error-would-replace")))
    }

    fn keep_copy(&self, path: &Path) -> Result<(), Trouble> {
        let copy = self.store.keep_copy(path)?;
        (self.tell)(Trouble::file(path, Message::new("kept-copy").with("file", copy.display().to_string())));
        Ok(())
    }

    fn is_listed(&self, entry: &str) -> bool {
        let list = self.store.read(&self.store.path(LIST), usize::MAX);
        list.is_ok_and(|list| String::from_utf8_lossy(&list).lines().any(|line| line == entry))
    }

    fn entry(&self, path: &Path, bytes: &[u8]) -> String {
        let place = self.store.resolve(path).unwrap_or_else(|_| path.to_owned());
        digest(format!("{} {} {}", self.command, place.display(), digest(bytes)).as_bytes())
    }
}

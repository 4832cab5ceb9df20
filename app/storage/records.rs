//! Record files, wherever they are.

use std::io::Read;
use std::path::Path;

use ponnuki_content::Store;
use ponnuki_records::{Collection, ReadError, Reader, SIZE_LIMIT};
use ponnuki_rules::{Fault, Message};

use crate::text::Trouble;

/// Reads a file in the encoding with this label, or else in the one that its content shows.
pub(crate) fn open(store: &Store, path: &Path, encoding: Option<&str>) -> Result<Collection, Fault> {
    let read = || {
        // A file that is too large is refused before it is loaded. A pipe has no length to check beforehand.
        let size = store.metadata(path).map_or(0, |metadata| metadata.size);
        if size > SIZE_LIMIT as u64 {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::with_capacity(size as usize + 1);
        store.open(path)?.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        encoding.map_or(Reader::new(), |label| Reader::new().encoding(label)).file_name(path).read(&bytes)
    };
    read().map_err(|error| Fault::new(path.display().to_string(), None, error.into()))
}

/// Fails for a saved game that is being played, whose next move would write over any change.
pub(super) fn require_not_in_play(store: &Store, path: &Path) -> Result<(), Trouble> {
    if store.is_locked(path) { Err(Message::new("error-game-in-use").into()) } else { Ok(()) }
}

//! The user's own variants.

use std::fs;
use std::path::{Path, PathBuf};

use ponnuki_rules::Message;
use ponnuki_workshop::{Draft, Origin};

use crate::content::{self, Shelf};
use crate::storage::{unwritable, write};
use crate::text::{Text, Trouble};

/// Writes a new variant into the data directory, whole or not at all, and returns its id and its folder.
pub(crate) fn create(data_dir: &Path, name: &str, origin: Origin, text: &Text) -> Result<(String, PathBuf), Trouble> {
    let Draft { id, files, .. } = Draft::new(name, origin, &|key| text.lookup(key))?;
    let shelf = data_dir.join(Shelf::Variants.name());
    let folder = shelf.join(&id);
    if folder.exists() || content::folders(Shelf::Variants, data_dir, &mut Vec::new()).iter().any(|it| it.name() == id)
    {
        return Err(Message::new("error-variant-exists").with("variant", id).into());
    }
    // It is hidden until it is renamed, so that a running window never sees half of it.
    let staging = fs::create_dir_all(&shelf).and_then(|()| tempfile::tempdir_in(&shelf));
    let staging = staging.map_err(|error| unwritable(&folder, &error))?;
    let staged = staging.path().join(&id);
    files.iter().try_for_each(|(file, text)| write(&staged.join(file), text.as_bytes()))?;
    fs::rename(&staged, &folder).map_err(|error| unwritable(&folder, &error))?;
    Ok((id, folder))
}

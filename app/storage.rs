//! The user's files. One is written beside its target, synced and renamed, so that a crash leaves the old or the new.

#[cfg(feature = "gui")]
pub(crate) mod games;
#[cfg(feature = "gui")]
pub(crate) mod learners;
pub(crate) mod locales;
pub(crate) mod outputs;
pub(crate) mod packs;
pub(crate) mod settings;
pub(crate) mod variants;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ponnuki_rules::Message;

use crate::text::Trouble;

/// The folder of the data directory where files that have been replaced are kept.
const REPLACED: &str = "replaced";

/// Where this system keeps a user's data for us.
pub(crate) fn usual_data_dir() -> PathBuf {
    directories::ProjectDirs::from("", "", "Ponnuki").map_or_else(|| ".ponnuki".into(), |dirs| dirs.data_dir().into())
}

/// Whether a file is named as the record of a game with no grid.
pub(crate) fn is_gridless(path: &Path) -> bool {
    crate::picture::extension(path) == ponnuki_play::BeachRecord::EXTENSION
}

/// A name for a new file that no other running copy will choose, and that sorts by time.
fn unique_name() -> String {
    format!("{}-{}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S%6f"), std::process::id())
}

/// What is called `name` in a folder, in whatever letter case it has there. `name` is in lower case.
pub(crate) fn child(folder: &Path, name: &str) -> PathBuf {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let same = entries.filter(|entry| entry.file_name().to_string_lossy().trim().to_lowercase() == name);
    same.map(|entry| entry.path()).max().unwrap_or_else(|| folder.join(name))
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Trouble {
    let key = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "error-disk-full",
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "error-read-only",
        _ => "error-unwritable",
    };
    Trouble::file(path, Message::new(key).with("detail", error.to_string()))
}

/// What puts an output in its file: [`write`] if a dialog has asked about replacing, and else [`outputs::Outputs::write`].
pub(crate) trait Writer: FnOnce(&Path, &[u8]) -> Result<(), Trouble> {}

impl<T: FnOnce(&Path, &[u8]) -> Result<(), Trouble>> Writer for T {}

/// Replaces a file whole or not at all, making its folder if need be.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    let replace = || {
        // Write through a link rather than over it, and into a device or a pipe rather than over that.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(&path, bytes);
        }
        let folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        // Not every system can sync a folder.
        let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().map_err(|error| unwritable(path, &error))
}

/// Copies a file that is about to be replaced into the data directory, and says where the copy is.
fn keep_copy(data_dir: &Path, path: &Path) -> Result<PathBuf, Trouble> {
    let copy = data_dir.join(REPLACED).join(unique_name()).join(path.file_name().unwrap_or_default());
    write(&copy, &fs::read(path).map_err(|error| unwritable(path, &error))?)?;
    Ok(copy)
}

/// Fails for a saved game that is being played, whose next move would write over any change.
fn require_not_in_play(path: &Path) -> Result<(), Trouble> {
    match fs::File::open(lock_path(path)).map(|lock| lock.try_lock().map(|()| lock.unlock())) {
        Ok(Err(fs::TryLockError::WouldBlock)) => Err(Message::new("error-game-in-use").into()),
        _ => Ok(()),
    }
}

/// The hidden file whose lock stands for `path`, which itself is replaced at every save.
fn lock_path(path: &Path) -> PathBuf {
    path.with_file_name(".locks").join(path.file_name().unwrap_or_default())
}

fn lock_file(path: &Path) -> io::Result<fs::File> {
    let lock = lock_path(path);
    lock.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::File::options().create(true).append(true).open(lock)
}

/// Reads, changes and writes a file while no other running copy does, so that neither loses the other's change.
/// If `change` cannot read what is there, the file is left alone.
pub(crate) fn update(path: &Path, change: impl FnOnce() -> Result<String, Trouble>) -> Result<(), Trouble> {
    let lock = lock_file(path).map_err(|error| unwritable(path, &error))?;
    // A file system without locks is no reason to save nothing.
    let _ = lock.lock();
    write(path, change()?.as_bytes())
}

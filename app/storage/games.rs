//! `games/`: a file for each game, SGF or with no grid JSON, written at every move. A running copy locks the games that it is playing.

use std::fs::{self, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::SystemTime;

use ponnuki_play::BeachRecord;
use ponnuki_records::{Reader, Record, Surroundings};
use ponnuki_rules::Message;
use ponnuki_script::Source;

use super::{is_gridless, lock_file};
use crate::picture::extension;
use crate::text::Trouble;

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("games")
}

/// The right to write one game's file.
#[derive(Debug)]
pub(crate) struct GameFile {
    path: PathBuf,
    lock: OnceLock<fs::File>,
    /// Any other games that a person has put in the file.
    surroundings: Surroundings,
    /// The content that saving loses nothing of. If the file has any other, a copy is kept first.
    known: Mutex<Vec<u8>>,
    /// When the game began, as SGF writes a date.
    pub(crate) date: String,
}

impl GameFile {
    /// A file for a new game. Nothing is written until it is saved.
    pub(crate) fn fresh(data_dir: &Path, extension: &str) -> Self {
        let path = folder(data_dir).join(super::unique_name()).with_extension(extension);
        let mut file = Self::at(&path);
        file.date = jiff::ZonedDateTime::now().date().to_string();
        file
    }

    /// Takes over a saved game, and reads it as it now stands.
    pub(crate) fn reopen(path: &Path) -> Result<(Self, Record), Trouble> {
        let mut file = Self::at(path);
        file.claim()?;
        let collection = Reader::new().open(path).map_err(|error| Trouble::file(path, error))?;
        file.surroundings = collection.surroundings(0);
        if collection.is_whole() {
            file.known = fs::read(path).unwrap_or_default().into();
        }
        let record = collection.into_first();
        file.date = record.info().date.unwrap_or_default();
        Ok((file, record))
    }

    /// The same for a game with no grid.
    pub(crate) fn reopen_beach(path: &Path) -> Result<(Self, BeachRecord), Trouble> {
        let mut file = Self::at(path);
        file.claim()?;
        let record = BeachRecord::parse(&Source::read(path)?)?;
        file.known = record.to_json().into_bytes().into();
        record.date().unwrap_or_default().clone_into(&mut file.date);
        Ok((file, record))
    }

    pub(crate) fn save(&self, text: &str) -> Result<(), Trouble> {
        self.claim()?;
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if fs::read(&self.path).is_ok_and(|present| present != *known)
            && let Some(data_dir) = self.path.parent().and_then(Path::parent)
        {
            super::keep_copy(data_dir, &self.path)?;
        }
        let whole = self.surroundings.enclose(text).into_bytes();
        super::write(&self.path, &whole)?;
        *known = whole;
        Ok(())
    }

    /// Fails only if another copy holds the game. Where no lock can be made, saving says why.
    fn claim(&self) -> Result<(), Trouble> {
        if self.lock.get().is_none()
            && let Ok(lock) = lock_file(&self.path)
        {
            if let Err(TryLockError::WouldBlock) = lock.try_lock() {
                return Err(Message::new("error-game-in-use").into());
            }
            self.lock.get_or_init(|| lock);
        }
        Ok(())
    }

    /// Writes records to any file, unless that is a saved game which is being played.
    pub(crate) fn overwrite(path: &Path, text: &str) -> Result<(), Trouble> {
        super::require_not_in_play(path)?;
        super::write(path, text.as_bytes())
    }

    fn at(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            lock: OnceLock::new(),
            surroundings: Surroundings::default(),
            known: Mutex::default(),
            date: String::new(),
        }
    }

    /// Deletes a saved game, unless another copy is playing it.
    pub(crate) fn delete(path: &Path) -> Result<(), Trouble> {
        let file = Self::at(path);
        file.claim()?;
        fs::remove_file(path).map_err(|error| super::unwritable(path, &error))
    }
}

impl Drop for GameFile {
    /// Closing the file is not enough while a process that is being started has a copy of it.
    fn drop(&mut self) {
        let _ = self.lock.get().map(fs::File::unlock);
    }
}

pub(crate) enum Saved {
    OnPoints(Record),
    Gridless(Box<BeachRecord>),
}

/// The saved games, the one last played first. Each is read only when it is asked for.
pub(crate) fn list(data_dir: &Path) -> impl Iterator<Item = Result<(PathBuf, Saved), Trouble>> + use<> {
    let entries = fs::read_dir(folder(data_dir)).into_iter().flatten().flatten();
    let is_record = |path: &Path| extension(path) == "sgf" || is_gridless(path);
    let mut files: Vec<(Option<SystemTime>, PathBuf)> = entries
        .map(|entry| (entry.metadata().and_then(|metadata| metadata.modified()).ok(), entry.path()))
        .filter(|(_, path)| is_record(path))
        .collect();
    files.sort_by(|a, b| b.cmp(a));
    files.into_iter().map(|(_, path)| {
        let saved = match is_gridless(&path) {
            true => Saved::Gridless(BeachRecord::parse(&Source::read(&path)?)?.into()),
            false => Saved::OnPoints(Reader::new().open(&path).map_err(|it| Trouble::file(&path, it))?.into_first()),
        };
        Ok((path, saved))
    })
}

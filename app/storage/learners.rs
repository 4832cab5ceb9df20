//! `learners/`: a file of progress for each person who learns on this computer.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ponnuki_rules::{Fault, Message};
use ponnuki_script::Source;
use ponnuki_teach::Course;
use ponnuki_teach::progress::Learner;

use crate::text::Trouble;

/// The learner that there is before anybody is added.
const FIRST: &str = "first";
/// The largest file, which has room for 450,000 different problems at the least.
const MOST_MEGABYTES: usize = 32;
const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// The text that was last saved, and its learner. Reading a long history takes far longer than writing it, so a save
/// that finds the file as it was left starts from this.
static LAST_SAVED: Mutex<Option<(String, Learner)>> = Mutex::new(None);

/// Reads a learner's file, wherever it is.
pub(crate) fn read(path: &Path) -> Result<Learner, Fault> {
    parse(path, &Source::read_bytes(path, MOST_BYTES)?)
}

/// Writes a learner's file, wherever it is to be.
pub(crate) fn export(path: &Path, learner: &Learner) -> Result<(), Trouble> {
    super::write(path, text_of(path, learner)?.as_bytes())
}

fn parse(path: &Path, bytes: &[u8]) -> Result<Learner, Fault> {
    check_size(path, bytes)?;
    Learner::parse(&Source::decode_any_size(path.display().to_string(), bytes)?)
}

/// A learner's file, unless it would be too large to read again.
fn text_of(path: &Path, learner: &Learner) -> Result<String, Fault> {
    let text = learner.to_string();
    check_size(path, text.as_bytes()).map(|()| text)
}

fn check_size(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let cause = Message::new("error-progress-too-large").with("megabytes", MOST_MEGABYTES);
    if bytes.len() > MOST_BYTES { Err(Fault::new(path.display().to_string(), None, cause)) } else { Ok(()) }
}

/// Where one learner's progress is kept. Its id is the file's name, which stays when the learner is renamed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LearnerFile {
    pub(crate) id: String,
    path: PathBuf,
}

impl LearnerFile {
    pub(crate) fn new(data_dir: &Path, id: Option<&str>) -> Self {
        let id = id.filter(|id| !id.contains(['/', '\\'])).unwrap_or(FIRST).to_owned();
        Self { path: data_dir.join("learners").join(format!("{id}.toml")), id }
    }

    pub(crate) fn fresh(data_dir: &Path) -> Self {
        Self::new(data_dir, Some(&super::unique_name()))
    }

    /// Every learner's file, the first learner's first whether or not it exists yet.
    pub(crate) fn all(data_dir: &Path) -> Vec<Self> {
        let entries = fs::read_dir(data_dir.join("learners")).into_iter().flatten().flatten();
        let mut ids: Vec<String> =
            entries.filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".toml")?.to_owned())).collect();
        ids.retain(|id| id != FIRST && !id.starts_with('.'));
        ids.sort();
        [None].into_iter().chain(ids.iter().map(|id| Some(id.as_str()))).map(|id| Self::new(data_dir, id)).collect()
    }

    pub(crate) fn load(&self) -> Result<Learner, Fault> {
        if self.path.exists() { read(&self.path) } else { Ok(Learner::new("")) }
    }

    pub(crate) fn delete(&self) -> Result<(), Trouble> {
        let removed = if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) };
        removed.map_err(|error| super::unwritable(&self.path, &error))
    }

    /// Changes the progress as it stands in the file.
    pub(crate) fn change(&self, change: impl FnOnce(&mut Learner)) -> Result<(), Trouble> {
        super::update(&self.path, || {
            let mut last_saved = LAST_SAVED.lock().unwrap_or_else(PoisonError::into_inner);
            let stored = self.path.exists().then(|| Source::read_bytes(&self.path, MOST_BYTES)).transpose()?;
            let mut learner = match (stored, last_saved.take()) {
                (None, _) => Learner::new(""),
                (Some(bytes), Some((text, learner))) if bytes == text.as_bytes() => learner,
                (Some(bytes), _) => parse(&self.path, &bytes)?,
            };
            change(&mut learner);
            let text = text_of(&self.path, &learner)?;
            *last_saved = Some((text.clone(), learner));
            Ok(text)
        })
    }

    /// Has every learner [follow](Learner::follow) the course. A file that cannot be read is reported when it is opened.
    pub(crate) fn follow_all(data_dir: &Path, course: &Course) -> Result<(), Trouble> {
        let is_behind = |file: &Self| file.load().is_ok_and(|mut learner| learner.follow(course));
        Self::all(data_dir)
            .into_iter()
            .filter(is_behind)
            .try_for_each(|file| file.change(|learner| _ = learner.follow(course)))
    }
}

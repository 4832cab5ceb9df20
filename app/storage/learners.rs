//! `learners/`: a file of progress for each person who learns on this computer.

use std::fs;
use std::path::{Path, PathBuf};

use ponnuki_rules::Fault;
use ponnuki_script::Source;
use ponnuki_teach::progress::Learner;

use crate::text::Trouble;

/// The learner that there is before anybody is added.
const FIRST: &str = "first";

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
        if self.path.exists() { Learner::parse(&Source::read(&self.path)?) } else { Ok(Learner::new("")) }
    }

    pub(crate) fn delete(&self) -> Result<(), Trouble> {
        let removed = if self.path.exists() { fs::remove_file(&self.path) } else { Ok(()) };
        removed.map_err(|error| super::unwritable(&self.path, &error))
    }

    /// Changes the progress as it stands in the file.
    pub(crate) fn change(&self, change: impl FnOnce(&mut Learner)) -> Result<(), Trouble> {
        super::update(&self.path, || {
            let mut learner = self.load()?;
            change(&mut learner);
            Ok(learner.to_string())
        })
    }
}

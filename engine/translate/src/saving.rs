//! Where the user's translations are kept.

use std::path::{Path, PathBuf};

use ponnuki_content::{Shelf, Source, Store};
use ponnuki_rules::Fault;

use crate::{Edit, Language};

impl Language {
    /// The folder of the user's files for it, however that folder's name is spelt.
    pub fn folder(&self, store: &Store) -> PathBuf {
        let shelf = store.path(Shelf::Locales.name());
        let named = |path: &Path| Self::parse(path.file_name()?.to_str()?);
        let is_its = |path: &PathBuf| named(path).as_ref() == Some(self) && store.is_folder(path);
        store.list(&shelf).into_iter().rfind(is_its).unwrap_or_else(|| shelf.join(self.to_string()))
    }
}

impl Edit {
    /// Makes the change in the user's file as that now stands.
    ///
    /// # Errors
    /// As [`Self::apply`], or if the file cannot be read or written. It is then left alone.
    pub fn save(&self, store: &Store, language: &Language) -> Result<(), Fault> {
        let path = store.child(&language.folder(store), &self.file());
        store.update(&path, || {
            let present = store.exists(&path).then(|| Source::read(store, &path)).transpose()?;
            self.apply(present.as_ref())
        })
    }
}

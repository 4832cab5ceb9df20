//! The user's variants, lessons and translations, laid over those that are built in.

use ponnuki_rules::{Fault, Message};

use crate::store::file_name;
use crate::{Folder, Shelf, Store};

/// Where the folders of every [`Shelf`] come from.
#[derive(Clone, Debug)]
pub struct Shelves {
    /// The user's folders are in its data folder.
    pub store: Store,
    /// Gives the folders that are embedded in the program.
    pub built_in: fn(Shelf) -> Vec<Folder>,
}

impl Shelves {
    /// The built-in folders and then the user's [own](Self::own), so that a later one hides an earlier one of its name.
    pub fn all(&self, shelf: Shelf, faults: &mut Vec<Fault>) -> Vec<Folder> {
        (self.built_in)(shelf).into_iter().chain(self.own(shelf, faults)).collect()
    }

    /// The user's folders. One that cannot be read is added to `faults`, as is every file that never will be.
    pub fn own(&self, shelf: Shelf, faults: &mut Vec<Fault>) -> Vec<Folder> {
        let mut folders = Vec::new();
        for folder in Folder::read_all(&self.store, &self.store.path(shelf.name())) {
            match folder {
                Ok(folder) => folders.push(folder),
                Err(fault) => faults.push(fault),
            }
        }
        faults.extend(self.outside_folders(shelf));
        faults.extend(folders.iter().flat_map(|folder| shelf.strays(folder)));
        folders
    }

    /// What was meant for a shelf, but is in none of its folders: loose files, and the shelf under a slightly wrong name.
    pub fn outside_folders(&self, shelf: Shelf) -> Vec<Fault> {
        let store = &self.store;
        let path = store.path(shelf.name());
        let mut faults = Folder::read(store, &path).map(|top| shelf.loose_files(&top)).unwrap_or_default();
        for other in store.list(store.data_dir()) {
            let name = file_name(&other).trim().to_lowercase();
            let is_like = name.trim_end_matches('s') == shelf.name().trim_end_matches('s');
            if is_like && store.is_folder(&other) && !store.is_same(&other, &path) {
                let cause = Message::new("check-misnamed-folder").with("meant", shelf.name());
                faults.push(Fault::new(other.display().to_string(), None, cause));
            }
        }
        faults
    }
}

//! Installing a pack in the data folder, so that nothing of the user's is lost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ponnuki_content::{Shelf, Shelves, Source, Store, VARIANT_FILES};
use ponnuki_rules::{Fault, Message};
use ponnuki_script::{Catalogue, Console, Variant};

use super::Pack;

/// What installing a file would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It is there already.
    Same,
    /// It is in the way of nothing.
    New,
    /// It takes the place of something built in, or of a message of the user's.
    Hides,
    /// It takes the place of a file of the user's.
    Replaces,
    /// It is not in the pack, and would be mixed up with a variant that is.
    Removes,
}

impl Effect {
    /// What JSON and Fluent call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::New => "new",
            Self::Hides => "hides",
            Self::Replaces => "replaces",
            Self::Removes => "removes",
        }
    }

    /// Whether something that the user has would stop being used.
    pub fn needs_consent(self) -> bool {
        self > Self::New
    }
}

/// One file that a pack would touch.
#[derive(Clone, Debug)]
pub struct Change {
    /// Its place in the data folder, as a pack spells it.
    pub name: String,
    /// What would happen there.
    pub effect: Effect,
    path: PathBuf,
    text: Option<String>,
}

/// A pack that has been read and compared with the data folder. Nothing has been written or run yet.
#[derive(Clone, Debug)]
pub struct Import {
    shelves: Shelves,
    file: String,
    /// What it holds.
    pub pack: Pack,
    /// What [`Self::install`] would do.
    pub changes: Vec<Change>,
}

impl Import {
    /// Reads the pack at `path`.
    ///
    /// # Errors
    /// As [`Pack::read`], or if a link would lead one of its files out of the data folder.
    pub fn read(shelves: Shelves, path: &Path) -> Result<Self, Fault> {
        let file = path.display().to_string();
        let pack = Pack::read(&file, &shelves.store.read(path, Pack::SIZE_LIMIT)?)?;
        Ok(Self { changes: compare(&pack, &shelves)?, shelves, file, pack })
    }

    /// Its variants that load, and what is wrong with the others. Each runs its script as it is asked for.
    pub fn variants(&self) -> impl Iterator<Item = Result<Arc<Variant>, Fault>> + use<> {
        let packed = self.pack.folders(Shelf::Variants);
        let all = [self.shelves.all(Shelf::Variants, &mut Vec::new()), packed.clone()].concat();
        packed.into_iter().map(move |folder| Catalogue::load_one(all.clone(), folder.name(), Console::default()))
    }

    /// Whether any of the changes [needs consent](Effect::needs_consent).
    pub fn needs_consent(&self) -> bool {
        self.changes.iter().any(|change| change.effect.needs_consent())
    }

    /// Makes the changes. Returns the folder where the files that were in the way are kept, if any were.
    ///
    /// # Errors
    /// If the data folder no longer is as the changes found it, or cannot be written.
    pub fn install(&self) -> Result<Option<PathBuf>, Fault> {
        let store = &self.shelves.store;
        let effects = |changes: &[Change]| changes.iter().map(|change| change.effect).collect::<Vec<_>>();
        if effects(&compare(&self.pack, &self.shelves)?) != effects(&self.changes) {
            return Err(Fault::new(&self.file, None, Message::new("error-pack-stale")));
        }
        // Everything is written aside first, so that a full disk changes nothing.
        let staging = store.staging(store.data_dir());
        let changes = || self.changes.iter().filter(|change| change.effect != Effect::Same);
        for change in changes() {
            if let Some(text) = &change.text {
                staging.write(&change.name, text.as_bytes(), &change.path)?;
            }
        }
        let kept = store.folder_for_replaced();
        let mut has_kept = false;
        for change in changes() {
            if change.effect >= Effect::Replaces {
                require_inside(store, &kept)?;
                store.rename(&change.path, &kept.join(&change.name))?;
                has_kept = true;
            }
            if change.text.is_some() {
                store.rename(&staging.path(&change.name), &change.path)?;
            }
        }
        Ok(has_kept.then_some(kept))
    }
}

fn compare(pack: &Pack, shelves: &Shelves) -> Result<Vec<Change>, Fault> {
    let store = &shelves.store;
    let mut changes = Vec::new();
    for shelf in Shelf::ALL {
        let present = shelves.all(shelf, &mut Vec::new());
        let place = |folder: &str, file: &str| {
            let path = store.child(&store.child(&store.path(shelf.name()), folder), file);
            (format!("{}/{folder}/{file}", shelf.name()), path)
        };
        for file in pack.files().filter(|file| file.shelf == shelf) {
            let (name, path) = place(file.folder, file.name);
            require_inside(store, path.parent().unwrap_or(&path))?;
            let effect = match store.is_taken(&path) {
                true if Source::read(store, &path).is_ok_and(|source| source.text() == file.text) => Effect::Same,
                true => Effect::Replaces,
                false if file.hides_any_of(&present) => Effect::Hides,
                false => Effect::New,
            };
            changes.push(Change { name, effect, path, text: Some(file.text.to_owned()) });
        }
        for folder in pack.folders(shelf).iter().filter(|_| shelf == Shelf::Variants) {
            let lacking = VARIANT_FILES.into_iter().filter(|file| folder.optional(file) == Ok(None));
            let stale = lacking.map(|file| place(folder.name(), file)).filter(|(_, path)| store.is_file(path));
            changes.extend(stale.map(|(name, path)| Change { name, effect: Effect::Removes, path, text: None }));
        }
    }
    Ok(changes)
}

/// Fails if a link leads from within the data folder to a folder outside it.
fn require_inside(store: &Store, folder: &Path) -> Result<(), Fault> {
    let mut within = folder.ancestors().take_while(|path| *path != store.data_dir());
    let Some(existing) = within.find(|path| store.is_taken(path)) else { return Ok(()) };
    match (store.resolve(existing), store.resolve(store.data_dir())) {
        (Ok(real), Ok(home)) if real.starts_with(&home) => Ok(()),
        _ => Err(Fault::new(existing.display().to_string(), None, Message::new("error-pack-link"))),
    }
}

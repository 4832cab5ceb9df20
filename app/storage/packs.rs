//! Packs on the disk: writing one, and installing one in the data directory.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ponnuki_rules::{Fault, Message};
use ponnuki_script::{Catalogue, Console, Source, Variant};
use ponnuki_workshop::{FILES, Pack, PackFile};

use crate::content::{self, Shelf};
use crate::storage::{self, REPLACED, Writer, child, unwritable};
use crate::text::Trouble;

/// Writes a pack of `variants` or, if there are none, of all that the user has made.
pub(crate) fn export(
    data_dir: &Path,
    variants: &[Arc<Variant>],
    path: &Path,
    write: impl Writer,
) -> Result<Pack, Trouble> {
    let own = |shelf| content::own(shelf, data_dir, &mut Vec::new());
    let pack = match variants {
        [] => Pack::of_everything(own)?,
        _ => Pack::of(variants, &content::variants(data_dir).0, own)?,
    };
    if pack.files().next().is_none() {
        return Err(Message::new("error-nothing-to-pack").into());
    }
    write(path, &pack.to_zip(&path.display().to_string())?)?;
    Ok(pack)
}

/// What installing a file would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// It is there already.
    Same,
    New,
    /// It takes the place of something built in, or of a message of the user's.
    Hides,
    /// It takes the place of a file of the user's.
    Replaces,
    /// It is not in the pack, and would be mixed up with a variant that is.
    Removes,
}

impl Effect {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::New => "new",
            Self::Hides => "hides",
            Self::Replaces => "replaces",
            Self::Removes => "removes",
        }
    }

    pub(crate) fn needs_consent(self) -> bool {
        self > Self::New
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Change {
    /// Its place in the data directory, as a pack spells it.
    pub(crate) name: String,
    pub(crate) effect: Effect,
    path: PathBuf,
    text: Option<String>,
}

/// A pack that has been read and compared with the data directory. Nothing has been written or run yet.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    data_dir: PathBuf,
    pub(crate) pack: Pack,
    pub(crate) changes: Vec<Change>,
}

impl Import {
    pub(crate) fn read(path: &Path, data_dir: &Path) -> Result<Self, Trouble> {
        let mut bytes = Vec::new();
        let read = fs::File::open(path).and_then(|file| file.take(Pack::SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|it| Trouble::file(path, Message::new("error-file-unreadable").with("detail", it.to_string())))?;
        let pack = Pack::read(&path.display().to_string(), &bytes)?;
        Ok(Self { changes: compare(&pack, data_dir)?, data_dir: data_dir.to_owned(), pack })
    }

    /// Its variants that load, and what is wrong with the others. Each runs its script as it is asked for.
    pub(crate) fn variants(&self) -> impl Iterator<Item = Result<Arc<Variant>, Fault>> + use<> {
        let packed = self.pack.folders(Shelf::Variants);
        let all = [content::folders(Shelf::Variants, &self.data_dir, &mut Vec::new()), packed.clone()].concat();
        packed.into_iter().map(move |folder| Catalogue::load_one(all.clone(), folder.name(), Console::default()))
    }

    pub(crate) fn needs_consent(&self) -> bool {
        self.changes.iter().any(|change| change.effect.needs_consent())
    }

    /// Makes the changes, unless the data directory no longer is as they found it. Returns the folder where the files
    /// that were in the way are kept, if any were.
    pub(crate) fn install(&self) -> Result<Option<PathBuf>, Trouble> {
        let effects = |changes: &[Change]| changes.iter().map(|change| change.effect).collect::<Vec<_>>();
        if effects(&compare(&self.pack, &self.data_dir)?) != effects(&self.changes) {
            return Err(Message::new("error-pack-stale").into());
        }
        // Everything is written aside first, so that a full disk changes nothing.
        let staging = fs::create_dir_all(&self.data_dir).and_then(|()| tempfile::tempdir_in(&self.data_dir));
        let staging = staging.map_err(|error| unwritable(&self.data_dir, &error))?;
        let changes = || self.changes.iter().filter(|change| change.effect != Effect::Same);
        for (name, text) in changes().filter_map(|change| Some((&change.name, change.text.as_ref()?))) {
            storage::write(&staging.path().join(name), text.as_bytes())?;
        }
        let kept = self.data_dir.join(REPLACED).join(storage::unique_name());
        let mut has_kept = false;
        for change in changes() {
            if change.effect >= Effect::Replaces {
                require_inside(&kept, &self.data_dir)?;
                move_file(&change.path, &kept.join(&change.name))?;
                has_kept = true;
            }
            if change.text.is_some() {
                move_file(&staging.path().join(&change.name), &change.path)?;
            }
        }
        Ok(has_kept.then_some(kept))
    }
}

fn move_file(from: &Path, to: &Path) -> Result<(), Trouble> {
    to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, to)).map_err(|it| unwritable(to, &it))
}

fn compare(pack: &Pack, data_dir: &Path) -> Result<Vec<Change>, Trouble> {
    let mut changes = Vec::new();
    for shelf in Shelf::ALL {
        let present = content::folders(shelf, data_dir, &mut Vec::new());
        let place = |folder: &str, file: &str| {
            let path = child(&child(&data_dir.join(shelf.name()), folder), file);
            (format!("{}/{folder}/{file}", shelf.name()), path)
        };
        let files: Vec<PackFile> = pack.files().filter(|file| file.shelf == shelf).collect();
        for file in &files {
            let (name, path) = place(file.folder, file.name);
            require_inside(path.parent().unwrap_or(&path), data_dir)?;
            let effect = match path.symlink_metadata() {
                Ok(_) if Source::read(&path).is_ok_and(|source| source.text() == file.text) => Effect::Same,
                Ok(_) => Effect::Replaces,
                Err(_) if file.hides_any_of(&present) => Effect::Hides,
                Err(_) => Effect::New,
            };
            changes.push(Change { name, effect, path, text: Some(file.text.to_owned()) });
        }
        for folder in pack.folders(shelf).iter().filter(|_| shelf == Shelf::Variants) {
            let lacking = FILES.into_iter().filter(|file| folder.optional(file) == Ok(None));
            let stale = lacking.map(|file| place(folder.name(), file)).filter(|(_, path)| path.is_file());
            changes.extend(stale.map(|(name, path)| Change { name, effect: Effect::Removes, path, text: None }));
        }
    }
    Ok(changes)
}

/// Fails if a link leads from within the data directory to a folder outside it.
fn require_inside(folder: &Path, data_dir: &Path) -> Result<(), Trouble> {
    let within = folder.ancestors().take_while(|path| *path != data_dir);
    let Some(existing) = { within }.find(|path| path.symlink_metadata().is_ok()) else { return Ok(()) };
    match (existing.canonicalize(), data_dir.canonicalize()) {
        (Ok(real), Ok(home)) if real.starts_with(&home) => Ok(()),
        _ => Err(Trouble::file(existing, Message::new("error-pack-link"))),
    }
}

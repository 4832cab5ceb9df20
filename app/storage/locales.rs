//! The user's translations on the disk: beginning one, saving a message, and exporting.

use std::fs;
use std::path::{Path, PathBuf};

use ponnuki_rules::Message;
use ponnuki_script::Folder;
use ponnuki_translate::{Edit, Language, State, Translation};
use ponnuki_workshop::Pack;

use crate::content::{LOCALES, Shelf};
use crate::storage::outputs::Outputs;
use crate::storage::{self, Writer, child};
use crate::text::{Locales, Trouble};

/// The folder of the user's files for a language, however its name is spelt.
pub(crate) fn folder(data_dir: &Path, language: &Language) -> PathBuf {
    let shelf = data_dir.join(Shelf::Locales.name());
    let entries = fs::read_dir(&shelf).into_iter().flatten().flatten();
    let its = entries.filter(|entry| Language::parse(&entry.file_name().to_string_lossy()).as_ref() == Some(language));
    its.map(|entry| entry.path()).filter(|path| path.is_dir()).max().unwrap_or_else(|| shelf.join(language.to_string()))
}

/// The language that a tag names, which must not be the one that the others are made from.
pub(crate) fn translatable(locales: &Locales, tag: &str) -> Result<Language, Message> {
    Some(locales.named(tag)?).filter(|it| *it != Language::english()).ok_or(Message::new("error-english-is-source"))
}

/// Begins a language with a file for each English one, whose messages are commented out. `name` is its name for itself.
pub(crate) fn begin(data_dir: &Path, tag: &str, name: &str) -> Result<Language, Trouble> {
    let locales = Locales::load(data_dir, &mut Vec::new());
    let language = translatable(&locales, tag)?;
    if locales.languages().contains(&language) {
        return Err(Message::new("error-language-exists").with("tag", language.to_string()).into());
    }
    let folder = folder(data_dir, &language);
    let translation = locales.translation(&language);
    for (file, text) in locales.locale(&Language::english()).blank_files() {
        storage::write(&folder.join(file), text.as_bytes())?;
    }
    if let Some(row) = translation.row("language-name").filter(|_| !name.trim().is_empty()) {
        let mut forms = translation.blank(row);
        forms[0].text = name.to_owned();
        save(data_dir, &language, &translation.edit(row, &forms, State::Translated))?;
    }
    Ok(language)
}

/// Changes one message in its file as that now stands. A file that cannot be read is left alone.
pub(crate) fn save(data_dir: &Path, language: &Language, edit: &Edit) -> Result<(), Trouble> {
    let path = child(&folder(data_dir, language), &edit.file());
    storage::update(&path, || {
        let present = path.exists().then(|| ponnuki_script::Source::read(&path)).transpose()?;
        Ok(edit.apply(present.as_ref())?)
    })
}

/// Writes the user's own work on a language as a pack.
pub(crate) fn export_pack(translation: &Translation, path: &Path, write: impl Writer) -> Result<(), Trouble> {
    let tag = translation.language().to_string();
    let files = translation.own_files();
    if files.is_empty() {
        return Err(Message::new("error-nothing-translated").with("tag", tag).into());
    }
    let mut folder = Folder::new(&tag);
    files.iter().for_each(|(name, text)| folder.add(name, text.as_bytes()));
    let pack = Pack::of_everything(|shelf| Vec::from_iter((shelf == Shelf::Locales).then(|| folder.clone())))?;
    write(path, &pack.to_zip(&path.display().to_string())?)
}

/// Writes a whole language as `locales/TAG` under `root`, and returns that folder. If one file is in the way, none is written.
pub(crate) fn export_files(translation: &Translation, root: &Path, outputs: &Outputs) -> Result<PathBuf, Trouble> {
    let tag = translation.language().to_string();
    let files = translation.whole_files();
    if files.is_empty() {
        return Err(Message::new("error-nothing-translated").with("tag", tag).into());
    }
    let folder = root.join(Shelf::Locales.name()).join(&tag);
    // A checkout of the project has the built-in files, which are there to be written over.
    let built_in = |name: &str| LOCALES.get_file(format!("{tag}/{name}")).map_or(&[][..], |file| file.contents());
    for (name, text) in &files {
        outputs.check(&folder.join(name), &[text.as_bytes(), built_in(name)])?;
    }
    for (name, text) in &files {
        outputs.write_over(&folder.join(name), text.as_bytes(), &[text.as_bytes(), built_in(name)])?;
    }
    Ok(folder)
}

//! The user's translations: beginning one, and exporting it.

use std::path::{Path, PathBuf};

use ponnuki_content::{Folder, Shelf, Store};
use ponnuki_rules::Message;
use ponnuki_translate::{Language, State, Translation};
use ponnuki_workshop::Pack;

use crate::content::built_in_locales;
use crate::storage::outputs::Outputs;
use crate::text::{Locales, Trouble};

/// The language that a tag names, which must not be the one that the others are made from.
pub(crate) fn translatable(locales: &Locales, tag: &str) -> Result<Language, Message> {
    Some(locales.named(tag)?).filter(|it| *it != Language::english()).ok_or(Message::new("error-english-is-source"))
}

/// Begins a language with a file for each English one, whose messages are commented out. `name` is its name for itself.
pub(crate) fn begin(store: &Store, tag: &str, name: &str) -> Result<Language, Trouble> {
    let locales = Locales::load(store, &mut Vec::new());
    let language = translatable(&locales, tag)?;
    if locales.languages().contains(&language) {
        return Err(Message::new("error-language-exists").with("tag", language.to_string()).into());
    }
    let folder = language.folder(store);
    let translation = locales.translation(&language);
    for (file, text) in locales.locale(&Language::english()).blank_files() {
        store.write(&folder.join(file), text.as_bytes())?;
    }
    if let Some(row) = translation.row("language-name").filter(|_| !name.trim().is_empty()) {
        let mut forms = translation.blank(row);
        forms[0].text = name.to_owned();
        translation.edit(row, &forms, State::Translated).save(store, &language)?;
    }
    Ok(language)
}

/// The user's own work on a language as a zip, which is to be written at `path`.
pub(crate) fn pack(translation: &Translation, path: &Path) -> Result<Vec<u8>, Trouble> {
    let tag = translation.language().to_string();
    let files = translation.own_files();
    if files.is_empty() {
        return Err(Message::new("error-nothing-translated").with("tag", tag).into());
    }
    let mut folder = Folder::new(&tag);
    for (name, text) in &files {
        folder.add(name, text.as_bytes());
    }
    let pack = Pack::of_everything(|shelf| Vec::from_iter((shelf == Shelf::Locales).then(|| folder.clone())))?;
    Ok(pack.to_zip(&path.display().to_string())?)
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
    let built_in = |name: &str| {
        let file = built_in_locales().into_iter().find_map(|dir| dir.get_file(format!("{tag}/{name}")));
        file.map_or(&[][..], |file| file.contents())
    };
    for (name, text) in &files {
        outputs.check(&folder.join(name), &[text.as_bytes(), built_in(name)])?;
    }
    for (name, text) in &files {
        outputs.write_over(&folder.join(name), text.as_bytes(), &[text.as_bytes(), built_in(name)])?;
    }
    Ok(folder)
}

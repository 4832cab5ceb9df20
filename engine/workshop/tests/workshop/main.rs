//! The workshop's tools, and the shipped variants put through them.

mod cases;
mod catalogue;
mod check;
mod edit;
mod manual;
mod packs;
mod playtest;
mod workbench;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use ponnuki_content::{Folder, Shelf, disk};
use ponnuki_rules::Fault;
use ponnuki_script::{Catalogue, Console, Variant};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| disk::shipped(Shelf::Variants));
static SHIPPED: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(FOLDERS.clone()));

fn folder(name: &str, files: &[(&str, &str)]) -> Folder {
    let mut folder = Folder::new(name);
    files.iter().for_each(|(file, text)| folder.add(file, text.as_bytes()));
    folder
}

fn load(folder: Folder) -> Result<Arc<Variant>, Fault> {
    let id = folder.name().to_owned();
    Catalogue::load_one(FOLDERS.iter().cloned().chain([folder]), &id, Console::default())
}

/// The folder of a 5×5 variant called `mine`. `local variant = ...` is put before the script's first line.
fn scripted(manifest: &str, script: &str) -> Folder {
    let manifest = format!("board = {{ size = 5, offer = [] }}\n{manifest}");
    folder("mine", &[("variant.toml", &manifest), ("rules.lua", &format!("local variant = ... {script}"))])
}

fn place(fault: &Fault) -> (&str, Option<usize>, &str) {
    (fault.file(), fault.line(), fault.cause().key)
}

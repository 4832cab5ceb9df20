//! Variants, lessons and translations: those built in, with the user's own laid over them.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use ponnuki_content::{Folder, Shelf, Shelves, Source, Store};
use ponnuki_rules::Fault;
use ponnuki_script::{Catalogue, Console, Variant};
use ponnuki_teach::problems::{Bank, Problem, Theme};

pub(crate) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The font of all body text, in the window and in pictures.
pub(crate) static REGULAR_FONT: &[u8] = include_bytes!("../assets/fonts/regular.otf");

/// The folders of a shelf that are embedded in the program.
pub(crate) fn built_in(shelf: Shelf) -> Vec<Folder> {
    static VARIANTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/variants");
    static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folder = |dir: &Dir| {
        let mut folder = Folder::new(&name(dir.path()));
        for file in dir.files() {
            folder.add(&name(file.path()), file.contents());
        }
        folder
    };
    let embedded = match shelf {
        Shelf::Variants => &VARIANTS,
        Shelf::Lessons => &LESSONS,
        Shelf::Locales => &LOCALES,
    };
    embedded.dirs().map(folder).collect()
}

/// The built-in folders, with those in the user's data folder over them.
pub(crate) fn shelves(store: &Store) -> Shelves {
    Shelves { store: store.clone(), built_in }
}

/// Whether a fault is in a file that bears this id, whatever its endings.
pub(crate) fn is_named_for(fault: &Fault, id: &str) -> bool {
    Path::new(fault.file()).file_prefix().is_some_and(|stem| stem.eq_ignore_ascii_case(id.trim()))
}

/// Every variant that loads, and what is wrong with the others.
pub(crate) fn variants(store: &Store) -> (Catalogue, Vec<Fault>) {
    let mut faults = Vec::new();
    let catalogue = Catalogue::new(shelves(store).all(Shelf::Variants, &mut faults));
    faults.extend(catalogue.faults().cloned());
    (catalogue, faults)
}

/// Standard Go as it is built in, which other variants are timed against.
pub(crate) fn standard() -> Arc<Variant> {
    Catalogue::load_one(built_in(Shelf::Variants), Catalogue::DEFAULT, Console::default()).expect("the tests load it")
}

/// The built-in problems.
pub(crate) fn bank() -> &'static Bank {
    static BANK: LazyLock<Bank> = LazyLock::new(|| {
        let source = Source::decode("lessons/bank.txt", include_bytes!("../lessons/bank.txt"));
        source.and_then(|source| Bank::parse(&source)).expect("the tests read the built-in bank")
    });
    &BANK
}

/// The built-in problems of one theme, or of all.
pub(crate) fn problems(theme: Option<Theme>) -> &'static [Problem] {
    theme.map_or(bank().problems(), |theme| bank().of_theme(theme))
}

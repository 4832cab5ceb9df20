//! Variants, lessons and translations: those built in, with the user's own laid over them.

use std::path::Path;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use ponnuki_rules::Fault;
use ponnuki_script::{Catalogue, Folder, Source};
use ponnuki_teach::problems::{Bank, Problem, Theme};

/// One of the folders that the program and the data directory both have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shelf {
    Variants,
    Lessons,
    Locales,
}

impl Shelf {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Variants => "variants",
            Self::Lessons => "lessons",
            Self::Locales => "locales",
        }
    }

    pub(crate) fn built_in(self) -> Vec<Folder> {
        static VARIANTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/variants");
        static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
        static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let folder = |dir: &Dir| {
            let mut folder = Folder::new(&name(dir.path()));
            dir.files().for_each(|file| folder.add(&name(file.path()), file.contents()));
            folder
        };
        let shelf = match self {
            Self::Variants => &VARIANTS,
            Self::Lessons => &LESSONS,
            Self::Locales => &LOCALES,
        };
        shelf.dirs().map(folder).collect()
    }

    /// The built-in folders and then the user's. One that cannot be read is added to `faults`.
    pub(crate) fn folders(self, data_dir: &Path, faults: &mut Vec<Fault>) -> Vec<Folder> {
        let mut folders = self.built_in();
        for read in Folder::read_all(&data_dir.join(self.name())) {
            match read {
                Ok(folder) => folders.push(folder),
                Err(fault) => faults.push(fault),
            }
        }
        folders
    }
}

/// Every variant that loads, and what is wrong with the others.
pub(crate) fn variants(data_dir: &Path) -> (Catalogue, Vec<Fault>) {
    let mut faults = Vec::new();
    let catalogue = Catalogue::new(Shelf::Variants.folders(data_dir, &mut faults));
    faults.extend(catalogue.faults().cloned());
    (catalogue, faults)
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

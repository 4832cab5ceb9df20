//! Variants, lessons and translations: those built in, with the user's own laid over them.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use ponnuki_rules::{Fault, Message};
use ponnuki_script::{Catalogue, Choices, Console, Folder, Source, Variant};
use ponnuki_teach::problems::{Bank, Problem, Theme};
pub(crate) use ponnuki_workshop::Shelf;
use ponnuki_workshop::check;

pub(crate) static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The folders of a shelf that are embedded in the program.
pub(crate) fn built_in(shelf: Shelf) -> Vec<Folder> {
    static VARIANTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/variants");
    static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folder = |dir: &Dir| {
        let mut folder = Folder::new(&name(dir.path()));
        dir.files().for_each(|file| folder.add(&name(file.path()), file.contents()));
        folder
    };
    let embedded = match shelf {
        Shelf::Variants => &VARIANTS,
        Shelf::Lessons => &LESSONS,
        Shelf::Locales => &LOCALES,
    };
    embedded.dirs().map(folder).collect()
}

/// The user's folders on a shelf. One that cannot be read is added to `faults`, as is every file that never will be.
pub(crate) fn own(shelf: Shelf, data_dir: &Path, faults: &mut Vec<Fault>) -> Vec<Folder> {
    let read = Folder::read_all(&data_dir.join(shelf.name())).into_iter();
    let folders: Vec<Folder> = read.filter_map(|folder| folder.map_err(|fault| faults.push(fault)).ok()).collect();
    faults.extend(outside_folders(shelf, data_dir));
    faults.extend(folders.iter().flat_map(|folder| shelf.strays(folder)));
    folders
}

/// What was meant for a shelf, but is in none of its folders: loose files, and the shelf under a slightly wrong name.
pub(crate) fn outside_folders(shelf: Shelf, data_dir: &Path) -> Vec<Fault> {
    let path = data_dir.join(shelf.name());
    let mut faults = Folder::read(&path).map(|top| shelf.loose_files(&top)).unwrap_or_default();
    for other in fs::read_dir(data_dir).into_iter().flatten().flatten() {
        let name = other.file_name().to_string_lossy().trim().to_lowercase();
        let is_like = name.trim_end_matches('s') == shelf.name().trim_end_matches('s');
        if is_like && other.path().is_dir() && other.path().canonicalize().ok() != path.canonicalize().ok() {
            let cause = Message::new("check-misnamed-folder").with("meant", shelf.name());
            faults.push(Fault::new(other.path().display().to_string(), None, cause));
        }
    }
    faults
}

/// Whether a fault is in a file that bears this id, whatever its endings.
pub(crate) fn is_named_for(fault: &Fault, id: &str) -> bool {
    Path::new(fault.file()).file_prefix().is_some_and(|stem| stem.eq_ignore_ascii_case(id.trim()))
}

/// The built-in folders and then the user's.
pub(crate) fn folders(shelf: Shelf, data_dir: &Path, faults: &mut Vec<Fault>) -> Vec<Folder> {
    built_in(shelf).into_iter().chain(own(shelf, data_dir, faults)).collect()
}

/// Every variant that loads, and what is wrong with the others.
pub(crate) fn variants(data_dir: &Path) -> (Catalogue, Vec<Fault>) {
    let mut faults = Vec::new();
    let catalogue = Catalogue::new(folders(Shelf::Variants, data_dir, &mut faults));
    faults.extend(catalogue.faults().cloned());
    (catalogue, faults)
}

/// The random moves a second of a variant, and of standard Go on a square board of about as many points.
pub(crate) fn speeds(variant: &Variant) -> Result<(f64, f64), Fault> {
    const TIME: Duration = Duration::from_millis(200);
    let points = variant.printing_to(Console::default()).rules(&Choices::default())?.topology().point_count();
    let square = Choices::square(((points as f64).sqrt().round() as usize).max(2));
    let standard = Catalogue::load_one(built_in(Shelf::Variants), Catalogue::DEFAULT, Console::default())?;
    Ok((check::speed(variant, &Choices::default(), TIME)?, check::speed(&standard, &square, TIME)?))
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

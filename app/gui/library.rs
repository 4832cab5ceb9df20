//! All the content that the window offers, loaded again whenever the user's files change.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use eframe::egui::Context;
use ponnuki_rules::Fault;
use ponnuki_script::Catalogue;
use ponnuki_teach::Course;

use crate::content::{self, Shelf};
use crate::text::Text;

/// Looking is simpler than being told, works on every file system, and sees folders that did not exist at first.
const LOOK_EVERY: Duration = Duration::from_millis(500);

pub(crate) struct Library {
    pub(crate) catalogue: Catalogue,
    pub(crate) course: Course,
    /// What is wrong with the user's files.
    pub(crate) faults: Vec<Fault>,
}

impl Library {
    fn load(data_dir: &Path) -> Self {
        // Read here, so that the drawing thread finds it ready.
        content::bank();
        let (catalogue, mut faults) = content::variants(data_dir);
        let course = Course::new(content::folders(Shelf::Lessons, data_dir, &mut faults), &catalogue);
        faults.extend_from_slice(course.faults());
        Self { catalogue, course, faults }
    }
}

/// The languages. They are loaded apart from the library, so that a translator's every key resets no screen.
pub(crate) struct Words {
    pub(crate) text: Text,
    pub(crate) faults: Vec<Fault>,
}

/// Loads something on a thread of its own, at once and after every change to its files, until it is dropped.
pub(crate) struct Watcher<T = Library> {
    loaded: Receiver<T>,
    _keep_going: Sender<()>,
}

impl Watcher {
    pub(crate) fn start(data_dir: PathBuf, context: Context) -> Self {
        let files = on_shelves(&data_dir, &[Shelf::Variants, Shelf::Lessons]);
        Self::new(context, files, move || Library::load(&data_dir))
    }
}

impl Watcher<Words> {
    pub(crate) fn of_words(data_dir: PathBuf, context: Context) -> Self {
        Self::new(context, on_shelves(&data_dir, &[Shelf::Locales]), move || {
            let mut faults = Vec::new();
            Words { text: Text::load(&data_dir, &mut faults), faults }
        })
    }
}

impl Watcher<()> {
    /// Only tells that something in one folder has changed.
    pub(crate) fn of_folder(folder: PathBuf, context: Context) -> Self {
        Self::new(context, move || inside(&folder), || ())
    }
}

impl<T: Send + 'static> Watcher<T> {
    fn new(
        context: Context,
        files: impl Fn() -> Vec<PathBuf> + Send + 'static,
        load: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let (publish, loaded) = mpsc::channel();
        let (keep_going, dropped) = mpsc::channel();
        std::thread::spawn(move || {
            let mut seen = None;
            loop {
                let now = Some(files().into_iter().map(|path| (stamp(&path), path)).collect::<Vec<_>>());
                if seen != now {
                    seen = now;
                    drop(publish.send(load()));
                    context.request_repaint();
                }
                if dropped.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { loaded, _keep_going: keep_going }
    }

    pub(crate) fn poll(&self) -> Option<T> {
        self.loaded.try_iter().last()
    }
}

/// A way to list the files on, and in the folders of, some shelves.
fn on_shelves(data_dir: &Path, shelves: &[Shelf]) -> impl Fn() -> Vec<PathBuf> + use<> {
    let shelves: Vec<PathBuf> = shelves.iter().map(|shelf| data_dir.join(shelf.name())).collect();
    move || {
        shelves
            .iter()
            .flat_map(|shelf| inside(shelf))
            .flat_map(|entry| [inside(&entry), vec![entry]].concat())
            .collect()
    }
}

fn inside(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// A file's size and time.
fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(path).and_then(|it| Ok((it.len(), it.modified()?))).ok()
}

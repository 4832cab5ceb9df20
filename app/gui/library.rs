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
    pub(crate) text: Text,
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
        Self { text: Text::load(data_dir, &mut faults), catalogue, course, faults }
    }
}

/// Loads the library on a thread of its own, at once and after every change, until it is dropped.
pub(crate) struct Watcher {
    loaded: Receiver<Library>,
    _keep_going: Sender<()>,
}

impl Watcher {
    pub(crate) fn start(data_dir: PathBuf, context: Context) -> Self {
        let ((publish, loaded), (keep_going, dropped)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            let mut seen = None;
            loop {
                let now = Some(listing(&data_dir));
                if seen != now {
                    seen = now;
                    drop(publish.send(Library::load(&data_dir)));
                    context.request_repaint();
                }
                if dropped.recv_timeout(LOOK_EVERY) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
        });
        Self { loaded, _keep_going: keep_going }
    }

    pub(crate) fn poll(&self) -> Option<Library> {
        self.loaded.try_iter().last()
    }
}

/// The user's content files, with their sizes and times.
fn listing(data_dir: &Path) -> Vec<(PathBuf, Option<(u64, SystemTime)>)> {
    let inside = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stamp = |path: &Path| fs::metadata(path).and_then(|it| Ok((it.len(), it.modified()?))).ok();
    let shelves = [Shelf::Variants, Shelf::Lessons, Shelf::Locales].map(|shelf| data_dir.join(shelf.name()));
    shelves.into_iter().flat_map(inside).flat_map(inside).map(|path| (path.clone(), stamp(&path))).collect()
}

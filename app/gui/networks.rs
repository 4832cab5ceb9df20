//! The network that reviews use in place of the built-in one: opening it once, and changing it.

#[cfg(not(target_family = "wasm"))]
mod download;
mod offer;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ponnuki_content::{Metadata, Store};
use ponnuki_search::{Evaluator, Stop};

pub use self::offer::Offer;
use super::jobs::{Jobs, Task, finished};
use crate::networks;
use crate::text::Trouble;

/// A network's file as it stands now. It is another once the file has been replaced or removed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NetworkFile {
    path: PathBuf,
    metadata: Option<Metadata>,
}

impl NetworkFile {
    pub(super) fn at(store: &Store, path: PathBuf) -> Self {
        Self { metadata: store.metadata(&path).ok(), path }
    }

    /// Why it cannot even be opened, if it cannot.
    pub(crate) fn trouble(&self, store: &Store) -> Option<Trouble> {
        store.open(&self.path).err().map(|error| networks::refusal(&self.path, error.into()))
    }
}

/// The network that was read last, as a large one takes seconds to read. Clones share it.
#[derive(Clone)]
pub(crate) struct LoadedNetwork {
    store: Store,
    last: Arc<Mutex<Option<(NetworkFile, Evaluator)>>>,
}

impl LoadedNetwork {
    pub(crate) fn new(store: &Store) -> Self {
        Self { store: store.clone(), last: Arc::default() }
    }

    pub(crate) fn open(&self, file: &NetworkFile) -> Result<Evaluator, Trouble> {
        if let Some((_, evaluator)) = self.lock().as_ref().filter(|(loaded, _)| loaded == file) {
            return Ok(evaluator.clone());
        }
        let evaluator = networks::evaluator(&self.store, Some(&file.path))?;
        *self.lock() = Some((file.clone(), evaluator.clone()));
        Ok(evaluator)
    }

    fn lock(&self) -> MutexGuard<'_, Option<(NetworkFile, Evaluator)>> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A change of network. It belongs to no screen, so that a download goes on when Settings is left.
pub(crate) struct NetworkChange {
    jobs: Jobs,
    network: LoadedNetwork,
    /// It gives the path for the settings, once the file there has proved to be a network.
    task: Option<Task<Result<PathBuf, Trouble>>>,
    /// How many bytes have come, of how many.
    download: Option<(Arc<AtomicU64>, u64)>,
    pub(crate) failure: Option<Trouble>,
    /// Whether a screen is showing it. If none is, a failure becomes a notice.
    pub(crate) is_watched: bool,
}

/// How far a change has come.
pub(crate) enum Stage {
    Downloading { received: u64, size: u64 },
    Reading,
}

impl NetworkChange {
    pub(super) fn new(jobs: Jobs, network: LoadedNetwork) -> Self {
        Self { jobs, network, task: None, download: None, failure: None, is_watched: false }
    }

    /// None unless a change is under way.
    pub(crate) fn stage(&self) -> Option<Stage> {
        self.task.as_ref()?;
        Some(match self.download.as_ref().map(|(received, size)| (received.load(Ordering::Relaxed), *size)) {
            Some((received, size)) if received < size => Stage::Downloading { received, size },
            _ => Stage::Reading,
        })
    }

    pub(crate) fn cancel(&mut self) {
        self.task = None;
        self.download = None;
        self.failure = None;
    }

    /// Chooses the network in a file, unless that is refused.
    pub(crate) fn choose_file(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.begin(path, |_, _| Ok(()));
    }

    /// Chooses a published network, which is downloaded unless a sound copy is here.
    pub(crate) fn choose_offer(&mut self, offer: Offer) {
        let received = Arc::new(AtomicU64::new(0));
        let download = (received.clone(), offer.size);
        let context = self.jobs.context();
        let store = self.network.store.clone();
        self.begin(offer.path(), move |path, stop| {
            offer.obtain(&store, path, stop, |bytes| {
                received.store(bytes, Ordering::Relaxed);
                context.request_repaint();
            })
        });
        self.download = Some(download);
    }

    /// Ends any change, and frees the network that was read last.
    pub(crate) fn unload(&mut self) {
        self.cancel();
        *self.network.lock() = None;
    }

    /// Has `prepare` put a file at `setting`, which may be relative to the data folder, and then reads it.
    fn begin(&mut self, setting: PathBuf, prepare: impl FnOnce(&Path, &Stop) -> Result<(), Trouble> + Send + 'static) {
        let path = self.network.store.path(&setting);
        let network = self.network.clone();
        self.cancel();
        self.task = Some(self.jobs.spawn(move |stop| {
            prepare(&path, stop)?;
            network.open(&NetworkFile::at(&network.store, path)).map(|_| setting)
        }));
    }

    /// Takes in the end of a change. Call it once a frame.
    pub(super) fn poll(&mut self) -> Option<Result<PathBuf, Trouble>> {
        finished(&mut self.task)
    }
}

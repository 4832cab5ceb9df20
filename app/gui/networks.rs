//! The network that reviews use in place of the built-in one: opening it once, and changing it.

mod download;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ponnuki_content::{Metadata, Store};
use ponnuki_search::{Evaluator, Stop};

pub use self::download::Offer;
use super::context::{Cx, Services};
use super::jobs::{Task, finished};
use crate::networks;
use crate::text::Trouble;

/// A network's file as it stands now. It is another once the file has been replaced or removed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NetworkFile {
    path: PathBuf,
    metadata: Option<Metadata>,
}

impl NetworkFile {
    fn at(store: &Store, path: PathBuf) -> Self {
        Self { metadata: store.metadata(&path).ok(), path }
    }

    /// The one that the settings name, if they do.
    pub(crate) fn chosen(services: &Services) -> Option<Self> {
        services.settings.network.as_ref().map(|path| Self::at(&services.store, services.store.path(path)))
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
#[derive(Default)]
pub(crate) struct NetworkChange {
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
    /// None unless a change is under way.
    pub(crate) fn stage(&self) -> Option<Stage> {
        self.task.as_ref()?;
        Some(match self.download.as_ref().map(|(received, size)| (received.load(Ordering::Relaxed), *size)) {
            Some((received, size)) if received < size => Stage::Downloading { received, size },
            _ => Stage::Reading,
        })
    }

    pub(crate) fn cancel(&mut self) {
        *self = Self { is_watched: self.is_watched, ..Self::default() };
    }
}

/// Chooses the network in a file, unless that is refused.
pub(crate) fn choose_file(cx: &mut Cx, path: PathBuf) {
    let path = std::path::absolute(&path).unwrap_or(path);
    begin(cx, path, |_, _| Ok(()));
}

/// Chooses a published network, which is downloaded unless a sound copy is here.
pub(crate) fn choose_offer(cx: &mut Cx, offer: Offer) {
    let received = Arc::new(AtomicU64::new(0));
    let download = (received.clone(), offer.size);
    let context = cx.jobs.context();
    let store = cx.store.clone();
    begin(cx, offer.path(), move |path, stop| {
        offer.obtain(&store, path, stop, |bytes| {
            received.store(bytes, Ordering::Relaxed);
            context.request_repaint();
        })
    });
    cx.network_change.download = Some(download);
}

pub(crate) fn choose_built_in(cx: &mut Cx) {
    cx.network_change.cancel();
    *cx.network.lock() = None;
    cx.change_settings(|settings| settings.network = None);
}

/// Has `prepare` put a file at `setting`, which may be relative to the data folder, and then reads it.
fn begin(cx: &mut Cx, setting: PathBuf, prepare: impl FnOnce(&Path, &Stop) -> Result<(), Trouble> + Send + 'static) {
    let path = cx.store.path(&setting);
    let network = cx.network.clone();
    cx.network_change.cancel();
    cx.network_change.task = Some(cx.jobs.spawn(move |stop| {
        prepare(&path, stop)?;
        network.open(&NetworkFile::at(&network.store, path)).map(|_| setting)
    }));
}

/// Takes in the end of a change. Call it once a frame.
pub(super) fn poll(cx: &mut Cx) {
    match finished(&mut cx.network_change.task) {
        Some(Ok(path)) => cx.change_settings(move |settings| settings.network = Some(path.clone())),
        Some(Err(trouble)) if cx.network_change.is_watched => cx.network_change.failure = Some(trouble),
        Some(Err(trouble)) => cx.notify(trouble),
        None => {}
    }
}

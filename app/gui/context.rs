//! What every screen can use, and how it leads to another.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use eframe::egui::Ui;
use ponnuki_content::Store;
use ponnuki_rules::{Fault, Rng};
use ponnuki_teach::progress::{Event, Learner};
use ponnuki_translate::Language;

use super::jobs::{Jobs, Task, Worker};
use super::library::Library;
use super::networks::{LoadedNetwork, NetworkChange, Offer};
use super::screens::{Desk, KeptReviews};
use crate::storage::learners::LearnerFile;
use crate::storage::settings::Settings;
use crate::text::{Text, Trouble};

/// One page of the app. Only the top one of the stack is drawn.
pub(crate) trait Screen: Send {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// It has come to the top of the stack, or been covered.
    fn set_visible(&mut self, _visible: bool, _cx: &mut Cx) {}

    /// The user's variants or lessons have changed.
    fn library_changed(&mut self, _cx: &mut Cx) {}

    /// Goes back within the screen if it has more than one page, and says whether it did.
    fn step_back(&mut self) -> bool {
        false
    }

    /// Whether leaving would lose something.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// Where a new screen goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    OnTop,
    Instead,
}

pub(super) enum Step {
    To(Place, Box<dyn Screen>),
    Back,
    /// Back to the first screen, or as far as loses nothing.
    Home,
    Desk(Box<Desk>),
}

/// The services that need no frame to be under way, so that another thread can make a screen with them.
#[derive(Clone)]
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) library: Arc<Library>,
    pub(crate) text: Text,
    pub(crate) settings: Settings,
    pub(crate) learner: Arc<Learner>,
    pub(crate) learner_file: LearnerFile,
    pub(crate) jobs: Jobs,
    pub(crate) network: LoadedNetwork,
    pub(crate) reviews: KeptReviews,
}

pub(crate) struct Cx {
    pub(crate) services: Services,
    /// What has gone wrong outside any one screen, until it is dismissed.
    pub(super) notices: Vec<Trouble>,
    pub(super) step: Option<Step>,
    pub(super) opening: Option<Task<Result<Step, Trouble>>>,
    /// Saves settings and progress, in order. Its state is the last failure.
    pub(super) writer: Worker<Option<Trouble>>,
    pub(super) rng: Rng,
    /// The networks that can be downloaded.
    pub(super) offers: Vec<Offer>,
    pub(super) network_change: NetworkChange,
}

impl std::ops::Deref for Cx {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

impl Cx {
    pub(crate) fn go(&mut self, place: Place, screen: impl Screen + 'static) {
        self.step = Some(Step::To(place, Box::new(screen)));
    }

    /// Goes to a screen that takes scripts or files to make, once another thread has made it.
    pub(crate) fn open<S: Screen + 'static>(
        &mut self,
        place: Place,
        make: impl FnOnce(&Services) -> Result<S, Trouble> + Send + 'static,
    ) {
        if self.opening.is_none() {
            let services = self.services.clone();
            self.opening = Some(self.jobs.spawn(move |_| Ok(Step::To(place, Box::new(make(&services)?)))));
        }
    }

    /// Lays the translation desk over the screens.
    pub(crate) fn open_desk(&mut self, language: Language) {
        let services = self.services.clone();
        self.opening = Some(self.jobs.spawn(move |_| Ok(Step::Desk(Box::new(Desk::new(&services, language))))));
    }

    pub(crate) fn go_home(&mut self) {
        self.step = Some(Step::Home);
    }

    /// Takes down the notices of what was wrong with some files, and no longer is.
    pub(super) fn forget_mended(&mut self, old: &[Fault], new: &[Fault]) {
        self.notices.retain(|notice| !matches!(notice, Trouble::Fault(it) if old.contains(it) && !new.contains(it)));
    }

    pub(crate) fn back(&mut self) {
        self.step = Some(Step::Back);
    }

    pub(crate) fn notify(&mut self, trouble: impl Into<Trouble>) {
        let trouble = trouble.into();
        if !self.notices.contains(&trouble) {
            self.notices.push(trouble);
        }
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Changes a setting now, and then in the file as it stands, which another running copy may have changed.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        change(&mut self.services.settings);
        let store = self.store.clone();
        self.writer.send(move |failure| {
            let changed = || {
                let mut stored = Settings::load(&store)?;
                change(&mut stored);
                Ok(stored.to_toml())
            };
            *failure = store.update(&Settings::path(&store), changed).err().map(Trouble::from);
        });
    }

    /// Notes progress now, and then in the learner's file as it stands.
    pub(crate) fn record(&mut self, event: Event) {
        Arc::make_mut(&mut self.services.learner).apply(&event);
        let file = self.learner_file.clone();
        self.writer.send(move |failure| *failure = file.change(|learner| learner.apply(&event)).err());
    }

    /// Ties every learner's progress to the pages as the course has them now.
    pub(super) fn follow_course(&mut self) {
        let library = self.library.clone();
        Arc::make_mut(&mut self.services.learner).follow(&library.course);
        let store = self.store.clone();
        self.writer.send(move |failure| *failure = LearnerFile::follow_all(&store, &library.course).err());
    }

    pub(crate) fn switch_learner(&mut self, file: LearnerFile, learner: Learner) {
        let id = file.id.clone();
        self.services.learner_file = file;
        self.services.learner = Arc::new(learner);
        self.change_settings(move |settings| settings.learner = Some(id.clone()));
    }
}

/// The time, as progress records it.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

impl Services {
    /// How long to leave something on the board to be seen. With animation off there is no waiting.
    pub(crate) fn pause(&self, milliseconds: u64) -> Duration {
        Duration::from_millis(if self.settings.animation { milliseconds } else { 0 })
    }
}

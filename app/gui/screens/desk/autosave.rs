//! Saving what is typed, on a thread of its own, and reading the language back from its files.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_content::Store;
use ponnuki_translate::{Edit, Forms, Language, Row, State, Translation};

use crate::gui::context::Services;
use crate::gui::jobs::Worker;
use crate::text::{Locales, Text, Trouble};

#[derive(Clone)]
struct Saved {
    translation: Arc<Translation>,
    /// The app's words in the language.
    text: Text,
    /// The edits, by key, that have yet to be written. One that fails is tried again with the next.
    unsaved: BTreeMap<String, Edit>,
    trouble: Option<Trouble>,
}

impl Saved {
    fn read(store: &Store, language: &Language) -> Self {
        let locales = Locales::load(store, &mut Vec::new());
        let translation = Arc::new(locales.translation(language));
        let text = Text::new(locales).speaking(Some(&language.to_string()));
        Self { translation, text, unsaved: BTreeMap::new(), trouble: None }
    }
}

pub(super) struct Autosave {
    worker: Worker<Saved>,
    /// Edits wait here while the worker is busy, so that quick typing makes no queue.
    waiting: BTreeMap<String, Edit>,
    /// What has been typed, by key, until the files are known to have it.
    typed: BTreeMap<String, Forms>,
}

impl Autosave {
    pub(super) fn new(services: &Services, language: Language) -> Self {
        let store = services.store.clone();
        let first = Saved::read(&services.store, &language);
        let save = move |saved: &mut Saved| {
            let mut unsaved = std::mem::take(&mut saved.unsaved);
            let mut trouble = None;
            unsaved.retain(|_, edit| edit.save(&store, &language).map_err(|it| trouble = Some(it.into())).is_err());
            *saved = Saved { unsaved, trouble, ..Saved::read(&store, &language) };
        };
        Self { worker: services.jobs.worker(first, save), waiting: BTreeMap::new(), typed: BTreeMap::new() }
    }

    pub(super) fn translation(&self) -> Arc<Translation> {
        self.worker.latest().translation.clone()
    }

    pub(super) fn text(&self) -> &Text {
        &self.worker.latest().text
    }

    /// Why something has not been saved.
    pub(super) fn trouble(&self) -> Option<&Trouble> {
        self.worker.latest().trouble.as_ref()
    }

    /// A row's forms as they were last typed or read.
    pub(super) fn forms(&self, row: &Row) -> Forms {
        self.typed.get(&row.key).cloned().unwrap_or_else(|| self.translation().forms_to_edit(row))
    }

    pub(super) fn save(&mut self, row: &Row, forms: &Forms, state: State) {
        self.waiting.insert(row.key.clone(), self.translation().edit(row, forms, state));
        self.typed.insert(row.key.clone(), forms.clone());
        if self.worker.is_current() {
            self.sync();
        }
    }

    /// Writes whatever is unsaved, and reads the files again.
    pub(super) fn sync(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        self.worker.send(move |saved| saved.unsaved.extend(waiting));
    }

    /// Takes in what the worker has done, and says whether there was anything.
    pub(super) fn poll(&mut self) -> bool {
        let has_changed = self.worker.poll();
        if self.worker.is_current() && !self.waiting.is_empty() {
            self.sync();
        } else if self.worker.is_current() {
            self.typed.retain(|key, _| self.worker.latest().unsaved.contains_key(key));
        }
        has_changed
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if !self.typed.is_empty() {
            self.sync();
        }
    }
}

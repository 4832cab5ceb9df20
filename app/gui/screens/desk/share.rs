//! What is done with a translation as a whole: using it and exporting it.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Ui;
use ponnuki_translate::Translation;

use crate::gui::context::Cx;
use crate::gui::files::FileQuestion;
use crate::gui::jobs::{Task, finished};
use crate::gui::widgets;
use crate::storage::locales as files;
use crate::storage::outputs::Outputs;
use crate::text::{self, Trouble, say};

/// The folder of the data directory that exports in the repository's layout go to.
const EXPORTS: &str = "export";

#[derive(Default)]
pub(super) struct Share {
    pub(super) is_open: bool,
    asking: Option<FileQuestion<()>>,
    writing: Option<Task<Result<PathBuf, Trouble>>>,
    written: Option<Result<PathBuf, Trouble>>,
}

impl Share {
    pub(super) fn show(&mut self, ui: &Ui, cx: &mut Cx, translation: Arc<Translation>) {
        self.written = finished(&mut self.writing).or(self.written.take()).filter(|_| self.is_open);
        if let Some(((), path)) = FileQuestion::show(&mut self.asking, ui, cx) {
            let store = cx.store.clone();
            self.writing = Some(cx.jobs.spawn(move |_| {
                store.write(&path, &files::pack(&translation, &path)?)?;
                Ok(path)
            }));
        } else if self.is_open && self.asking.is_none() {
            let dialog = widgets::dialog(ui, "share", |ui| self.contents_ui(ui, cx, translation));
            self.is_open = !dialog.should_close() && !dialog.inner;
        }
    }

    /// Says whether it has been closed.
    fn contents_ui(&mut self, ui: &mut Ui, cx: &mut Cx, translation: Arc<Translation>) -> bool {
        let tag = translation.language().to_string();
        widgets::prose(ui, text::progress(&cx.text, &translation));
        let mut is_used = cx.settings.language.as_ref() == Some(&tag);
        if widgets::switch(ui, &mut is_used, say!(cx.text, "desk-use")) {
            let language = is_used.then(|| tag.clone());
            cx.change_settings(move |settings| settings.language.clone_from(&language));
        }
        if widgets::tile(ui, &say!(cx.text, "desk-export-pack"), &say!(cx.text, "desk-export-pack-help"), false) {
            let name = Some(format!("ponnuki-{tag}.zip"));
            self.asking = FileQuestion::ask(cx, (), say!(cx.text, "desk-export-pack"), &["zip"], name);
        }
        if widgets::tile(ui, &say!(cx.text, "desk-export-files"), &say!(cx.text, "desk-export-files-help"), false) {
            let store = cx.store.clone();
            self.writing = Some(cx.jobs.spawn(move |_| {
                let outputs =
                    Outputs { store: &store, command: "locale export", may_replace: true, tell: Box::new(drop) };
                files::export_files(&translation, &store.path(EXPORTS), &outputs)
            }));
        }
        if let Some(result) = &self.written {
            widgets::written(ui, &cx.text, result);
        }
        widgets::primary(ui, say!(cx.text, "ok"))
    }
}

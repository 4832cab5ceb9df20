//! Taking everything to another device, and the site that shared links lead to.

use std::path::PathBuf;

use eframe::egui::Ui;
use ponnuki_play::Resources;
use ponnuki_rules::Fault;
use ponnuki_teach::Tone;
use ponnuki_workshop::{Backup, ZipBackup};

use crate::gui::context::{Cx, Place};
use crate::gui::files::FileQuestion;
use crate::gui::jobs::{Answering, Task, finished};
use crate::gui::widgets;
use crate::route::Route;
use crate::storage::backup;
use crate::text::{Trouble, say};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Export,
    Import,
}

#[derive(Default)]
pub(super) struct MovingCard {
    asking: Option<FileQuestion<Command>>,
    /// The file that is being exported, by the three tasks in turn.
    path: Option<PathBuf>,
    gathering: Option<Task<Result<Backup, Fault>>>,
    zipping: Option<Answering<ZipBackup>>,
    writing: Option<Task<Result<(), Fault>>>,
    written: Option<Result<PathBuf, Trouble>>,
}

impl MovingCard {
    /// Carries the export on, and gives its file once that is written.
    fn poll(&mut self, cx: &Cx) -> Result<Option<PathBuf>, Fault> {
        let Some(path) = self.path.clone() else { return Ok(None) };
        if let Some(backup) = finished(&mut self.gathering).transpose()? {
            let request = ZipBackup { path: path.display().to_string(), backup };
            self.zipping = Some(cx.jobs.ask(request, Resources::default()));
        }
        if let Some(bytes) = finished(&mut self.zipping).transpose()? {
            let store = cx.store.clone();
            let path = path.clone();
            self.writing = Some(cx.jobs.spawn(move |_| store.write(&path, &bytes)));
        }
        Ok(finished(&mut self.writing).transpose()?.map(|()| path))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(written) = self.poll(cx).transpose() {
            self.written = Some(written.map_err(Trouble::from));
            self.path = None;
        }
        widgets::caption(ui, say!(cx.text, "backup-title"));
        widgets::soft(ui, say!(cx.text, "backup-help"));
        let button = |command, key| (command, say!(cx.text, key), self.path.is_none());
        let buttons = [button(Command::Export, "backup-export"), button(Command::Import, "backup-import")];
        if let Some(command) = widgets::button_row(ui, &buttons) {
            let today = ponnuki_content::local_time().date();
            let name = (command == Command::Export).then(|| format!("ponnuki-{today}.zip"));
            self.asking = FileQuestion::ask(cx, command, say!(cx.text, "backup-title"), &["zip"], name);
            self.written = None;
        }
        match &self.written {
            Some(written) => widgets::written(ui, &cx.text, written),
            None if self.path.is_some() => widgets::remark(ui, Tone::Neutral, say!(cx.text, "backup-working")),
            None => {}
        }
        match FileQuestion::show(&mut self.asking, ui, cx) {
            Some((Command::Import, path)) => cx.go(Place::OnTop, Route::Import(path)),
            Some((Command::Export, path)) => {
                let store = cx.store.clone();
                let settings = cx.settings.clone();
                self.gathering = Some(cx.jobs.spawn(move |_| backup::gather(&store, &settings)));
                self.path = Some(path);
            }
            None => {}
        }
    }
}

pub(super) fn site_ui(ui: &mut Ui, cx: &mut Cx) {
    widgets::caption(ui, say!(cx.text, "settings-site"));
    widgets::soft(ui, say!(cx.text, "settings-site-help"));
    let mut typed = cx.settings.site.clone().unwrap_or_default();
    if widgets::text_box(ui, &say!(cx.text, "settings-site"), &mut typed).changed() {
        let site = Some(typed.trim().to_owned()).filter(|site| !site.is_empty());
        cx.change_settings(move |settings| settings.site.clone_from(&site));
    }
}

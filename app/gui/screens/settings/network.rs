//! The card on which the network for reviews is chosen.

use std::path::PathBuf;

use eframe::egui::Ui;
use ponnuki_teach::Tone;

use crate::gui::context::Cx;
use crate::gui::files::FileQuestion;
use crate::gui::jobs::{Task, finished};
use crate::gui::networks::{Offer, Stage};
use crate::gui::widgets;
use crate::text::{Trouble, say};

#[derive(Clone, Copy)]
enum Command {
    ChooseFile,
    UseBuiltIn,
}

/// What was found on the disk.
#[derive(Default)]
struct Files {
    /// What is wrong with the chosen one.
    trouble: Option<Trouble>,
    downloaded: Vec<PathBuf>,
}

#[derive(Default)]
pub(super) struct NetworkCard {
    asking: Option<FileQuestion<()>>,
    looking: Option<Task<Files>>,
    /// Whether the files have been looked for since they may last have changed.
    has_looked: bool,
    files: Files,
}

impl NetworkCard {
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        widgets::caption(ui, say!(cx.text, "network"));
        widgets::soft(ui, say!(cx.text, "network-help"));
        if let Some(stage) = cx.network_change.stage() {
            let shown = ui.scope(|ui| progress_ui(ui, cx, &stage));
            // The card has just shrunk, perhaps out of sight.
            if std::mem::take(&mut self.has_looked) {
                shown.response.scroll_to_me(None);
            }
            return;
        }
        self.look_at_files(cx);
        self.choice_ui(ui, cx);
        if let Some(failure) = &cx.network_change.failure {
            widgets::remark(ui, Tone::Wrong, failure.words(&cx.text));
        }
        widgets::soft(ui, say!(cx.text, "network-publisher"));
        for offer in cx.offers.clone() {
            self.offer_ui(ui, cx, offer);
        }
        if let Some(((), path)) = FileQuestion::show(&mut self.asking, ui, cx) {
            cx.network_change.choose_file(path);
        }
    }

    fn look_at_files(&mut self, cx: &Cx) {
        if !std::mem::replace(&mut self.has_looked, true) {
            let services = cx.services.clone();
            let paths: Vec<PathBuf> = cx.offers.iter().map(Offer::path).collect();
            self.files.trouble = None;
            self.looking = Some(cx.jobs.spawn(move |_| Files {
                trouble: services.chosen_network().and_then(|file| file.trouble(&services.store)),
                downloaded:
                    paths.into_iter().filter(|path| services.store.is_file(&services.store.path(path))).collect(),
            }));
        }
        if let Some(files) = finished(&mut self.looking) {
            self.files = files;
        }
    }

    fn choice_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let in_use = match cx.settings.network.as_ref().filter(|_| self.files.trouble.is_none()) {
            Some(path) => {
                let file = path.file_name().unwrap_or_default().display().to_string();
                say!(cx.text, "network-uses-file", file = file)
            }
            None => say!(cx.text, "network-uses-built-in"),
        };
        widgets::announce(&widgets::prose(ui, in_use));
        if let Some(trouble) = &self.files.trouble {
            widgets::remark(ui, Tone::Wrong, trouble.words(&cx.text));
        }
        let buttons = [
            (Command::ChooseFile, say!(cx.text, "network-choose"), true),
            (Command::UseBuiltIn, say!(cx.text, "network-built-in"), cx.settings.network.is_some()),
        ];
        match widgets::button_row(ui, &buttons) {
            Some(Command::ChooseFile) => {
                self.asking = FileQuestion::ask(cx, (), say!(cx.text, "network"), &["gz", "bin", "txt"], None);
            }
            Some(Command::UseBuiltIn) => {
                cx.network_change.unload();
                cx.change_settings(|settings| settings.network = None);
                self.has_looked = false;
            }
            None => {}
        }
    }

    fn offer_ui(&self, ui: &mut Ui, cx: &mut Cx, offer: Offer) {
        let name = say!(cx.text, offer.title);
        let is_here = self.files.downloaded.contains(&offer.path());
        let label = if is_here {
            say!(cx.text, "network-use", name = name)
        } else {
            say!(cx.text, "network-download", name = name, size = megabytes(offer.size))
        };
        let is_in_use = is_here && cx.settings.network == Some(offer.path());
        let is_pressed = ui.add_enabled(!is_in_use, widgets::button(ui, label)).clicked();
        ui.add_space(4.0 - ui.spacing().item_spacing.y);
        widgets::soft(ui, say!(cx.text, offer.detail));
        if is_pressed {
            cx.network_change.choose_offer(offer);
        }
    }
}

fn progress_ui(ui: &mut Ui, cx: &mut Cx, stage: &Stage) {
    match *stage {
        Stage::Downloading { received, size } => {
            let words = say!(cx.text, "network-downloading", received = megabytes(received), size = megabytes(size));
            widgets::progress(ui, words, received as f32 / size as f32);
        }
        Stage::Reading => widgets::remark(ui, Tone::Neutral, say!(cx.text, "network-reading")),
    }
    if ui.add(widgets::button(ui, say!(cx.text, "cancel"))).clicked() {
        cx.network_change.cancel();
    }
}

fn megabytes(bytes: u64) -> f64 {
    (bytes as f64 / 1e6).round()
}

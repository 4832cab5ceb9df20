//! What a pack or a shared link holds and what it would replace, before anything is written.

mod guest;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{RichText, Ui};
use ponnuki_content::Shelf;
use ponnuki_play::{Resources, Setup};
use ponnuki_rules::{Fault, Start};
use ponnuki_script::Choices;
use ponnuki_teach::Tone;
use ponnuki_workshop::{FileEffect, Import, Pack, TryVariants, VariantSummary};

use crate::content;
use crate::gui::context::{Cx, Guest, Place, Screen, Services};
use crate::gui::jobs::{Answering, Task, finished};
use crate::gui::theme::Palette;
use crate::gui::{layout, widgets};
use crate::route::Route;
use crate::text::{Text, Trouble, say};

/// What a link has besides its pack.
struct Offer {
    /// The variant that is meant.
    id: String,
    /// The viewer of the game that came with it, if one did.
    viewer: Option<Route>,
    inviting: Option<Task<Result<Guest, Fault>>>,
    guest: Option<Guest>,
}

pub(super) struct ImportScreen {
    offer: Option<Offer>,
    import: Arc<Import>,
    /// Each script can take a second to load, so the files are shown first.
    loading: Option<Answering<TryVariants>>,
    variants: Vec<Result<VariantSummary, Fault>>,
    /// Our words with the pack's own over them, for its variants' names alone.
    names: Text,
    is_confirming: bool,
    installing: Option<Task<Result<Option<PathBuf>, Fault>>>,
    installed: Option<Result<Option<PathBuf>, Fault>>,
}

impl ImportScreen {
    pub(super) fn of_file(services: &Services, path: &Path) -> Result<Self, Trouble> {
        Ok(Self::new(services, Import::read(content::shelves(&services.store), path)?, None))
    }

    pub(super) fn of_link(services: &Services, id: String, pack: Pack, viewer: Option<Route>) -> Result<Self, Trouble> {
        let import = Import::of(content::shelves(&services.store), id.clone(), pack)?;
        Ok(Self::new(services, import, Some(Offer { id, viewer, inviting: None, guest: None })))
    }

    /// Whether it holds anything that the user does not have.
    pub(super) fn is_news(&self) -> bool {
        self.import.changes.iter().any(|change| change.effect != FileEffect::Same)
    }

    fn new(services: &Services, import: Import, offer: Option<Offer>) -> Self {
        let locales = [content::built_in(Shelf::Locales), import.pack.folders(Shelf::Locales)].concat();
        let names = Text::of(locales, &mut Vec::new()).speaking(Some(&services.text.language()));
        let loading = Some(services.jobs.ask(import.try_variants(), Resources::default()));
        Self {
            offer,
            import: Arc::new(import),
            loading,
            variants: Vec::new(),
            names,
            is_confirming: false,
            installing: None,
            installed: None,
        }
    }

    /// Takes in how the variants have loaded. If all have, a link's is made ready to try.
    fn poll_variants(&mut self, cx: &mut Cx) {
        if let Some(variants) = finished(&mut self.loading) {
            if let Some(offer) = self.offer.as_mut().filter(|_| variants.iter().all(Result::is_ok)) {
                let services = cx.services.clone();
                let id = offer.id.clone();
                let import = self.import.clone();
                offer.inviting = Some(cx.jobs.spawn(move |_| guest::invite(&services, &id, &import.pack)));
            }
            self.variants = variants;
        }
        let Some(offer) = &mut self.offer else { return };
        match finished(&mut offer.inviting) {
            Some(Ok(guest)) => offer.guest = Some(guest),
            Some(Err(fault)) => self.variants.push(Err(fault)),
            None => {}
        }
    }

    /// The way to look at a link's game, or else to play its variant.
    fn trying_ui(&self, ui: &mut Ui, cx: &mut Cx) {
        let Some(Offer { viewer, guest: Some(guest), .. }) = &self.offer else { return };
        if widgets::primary(ui, say!(cx.text, if viewer.is_some() { "look-through" } else { "shared-try" })) {
            let start = Start { seed: cx.seed(), ..Start::default() };
            let setup = Setup { variant: guest.variant.clone(), choices: Choices::default(), start };
            cx.go(Place::OnTop, viewer.clone().unwrap_or(Route::Try(Box::new(setup))));
        }
    }

    fn question_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let needs_consent = self.import.needs_consent();
        let is_pressed = if self.offer.is_none() {
            widgets::primary(ui, say!(cx.text, if needs_consent { "import-and-replace" } else { "import-it" }))
        } else if self.is_news() {
            widgets::soft(ui, say!(cx.text, "shared-help"));
            let keep = say!(cx.text, if needs_consent { "shared-keep-and-replace" } else { "shared-keep" });
            widgets::button_row(ui, &[((), keep, true)]).is_some()
        } else {
            widgets::soft(ui, say!(cx.text, "shared-known"));
            false
        };
        if is_pressed && self.installing.is_none() {
            if needs_consent { self.is_confirming = true } else { self.install(cx) }
        }
        self.trying_ui(ui, cx);
    }

    fn install(&mut self, cx: &Cx) {
        let import = self.import.clone();
        self.installing = Some(cx.jobs.spawn(move |_| import.install()));
    }

    fn contents_ui(&self, ui: &mut Ui, cx: &Cx) {
        for variant in &self.variants {
            match variant {
                Ok(variant) => widgets::card(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::prose(ui, widgets::strong(self.names.lookup(&variant.name), 20.0));
                    if !variant.summary.is_empty() {
                        widgets::soft(ui, self.names.lookup(&variant.summary));
                    }
                    if variant.is_scripted {
                        widgets::soft(ui, say!(cx.text, "import-has-script"));
                    }
                }),
                Err(fault) => widgets::remark(ui, Tone::Wrong, Trouble::from(fault.clone()).words(&cx.text)),
            }
        }
        widgets::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            for change in &self.import.changes {
                let effect = say!(cx.text, "pack-effect", effect = change.effect.name());
                let line = RichText::new(say!(cx.text, "fault-in-file", file = change.name.as_str(), cause = effect));
                let line = if change.effect.needs_consent() { line.color(Palette::of(ui).wrong) } else { line };
                widgets::prose(ui, line.small());
            }
            for name in self.import.pack.ignored() {
                widgets::soft(ui, say!(cx.text, "pack-ignored", name = name.as_str()));
            }
        });
    }

    fn actions_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let Some(installed) = &self.installed else { return self.question_ui(ui, cx) };
        match installed {
            Ok(None) if self.offer.is_some() => widgets::remark(ui, Tone::Right, say!(cx.text, "shared-kept")),
            Ok(None) => widgets::remark(ui, Tone::Right, say!(cx.text, "pack-imported")),
            Ok(Some(kept)) => {
                let words = say!(cx.text, "pack-imported-keeping", folder = kept.display().to_string());
                widgets::remark(ui, Tone::Right, words);
            }
            Err(fault) => widgets::remark(ui, Tone::Wrong, Trouble::from(fault.clone()).words(&cx.text)),
        }
        if widgets::primary(ui, say!(cx.text, "ok")) {
            cx.back();
        }
    }
}

impl Screen for ImportScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.poll_variants(cx);
        self.installed = finished(&mut self.installing).or(self.installed.take());
        let rect = layout::column(ui);
        let title = say!(cx.text, if self.offer.is_some() { "shared-title" } else { "import-pack" });
        layout::panel(ui, cx, rect, &title, |ui, cx, part| match part {
            layout::Part::Body => self.contents_ui(ui, cx),
            layout::Part::Actions => self.actions_ui(ui, cx),
        });
        if self.is_confirming {
            let answer =
                widgets::confirm(ui, &cx.text, say!(cx.text, "import-question"), say!(cx.text, "import-replace"));
            self.is_confirming = answer.is_none();
            if answer == Some(true) {
                self.install(cx);
            }
        }
    }

    fn guest(&self) -> Option<&Guest> {
        self.offer.as_ref()?.guest.as_ref().filter(|_| self.is_news())
    }
}

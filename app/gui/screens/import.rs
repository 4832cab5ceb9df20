//! What a pack holds and what it would replace, before anything is written.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{RichText, Ui};
use ponnuki_content::Shelf;
use ponnuki_play::Resources;
use ponnuki_rules::Fault;
use ponnuki_teach::Tone;
use ponnuki_workshop::{Import, TryVariants, VariantSummary};

use crate::content;
use crate::gui::context::{Cx, Screen, Services};
use crate::gui::jobs::{Answering, Task, finished};
use crate::gui::theme::Palette;
use crate::gui::{layout, widgets};
use crate::text::{Text, Trouble, say};

pub(super) struct ImportScreen {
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
    pub(super) fn new(services: &Services, path: &Path) -> Result<Self, Trouble> {
        let import = Import::read(content::shelves(&services.store), path)?;
        let locales = [content::built_in(Shelf::Locales), import.pack.folders(Shelf::Locales)].concat();
        let names = Text::of(locales, &mut Vec::new()).speaking(Some(&services.text.language()));
        let loading = Some(services.jobs.ask(import.try_variants(), Resources::default()));
        Ok(Self {
            import: Arc::new(import),
            loading,
            variants: Vec::new(),
            names,
            is_confirming: false,
            installing: None,
            installed: None,
        })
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
                    widgets::soft(ui, self.names.lookup(&variant.summary));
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
        let Some(installed) = &self.installed else {
            let key = if self.import.needs_consent() { "import-and-replace" } else { "import-it" };
            if widgets::primary(ui, say!(cx.text, key)) && self.installing.is_none() {
                if self.import.needs_consent() { self.is_confirming = true } else { self.install(cx) }
            }
            return;
        };
        match installed {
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
        self.variants.extend(finished(&mut self.loading).into_iter().flatten());
        self.installed = finished(&mut self.installing).or(self.installed.take());
        let all = ui.available_rect_before_wrap().shrink(layout::gap(ui));
        let rect = all.shrink2([((all.width() - 720.0) / 2.0).max(0.0), 0.0].into());
        layout::panel(ui, cx, rect, &say!(cx.text, "import-pack"), |ui, cx, part| match part {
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
}

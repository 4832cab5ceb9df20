//! Settings, and the engines that the user has added.

mod moving;
mod network;
mod place;

use eframe::egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_OUT};
use eframe::egui::{self, Ui};
use ponnuki_play::EngineSpec;
use ponnuki_teach::Tone;

use self::moving::MovingCard;
use self::network::NetworkCard;
use crate::gui::access::TEXT_SIZES;
use crate::gui::context::{Cx, Screen};
use crate::gui::jobs::{Task, finished};
use crate::gui::parts::aids;
use crate::gui::platform::IS_BROWSER;
use crate::gui::{access, layout, theme, widgets};
use crate::storage::settings::{Confirm, Settings, Theme};
use crate::text::{Trouble, say};

type TestResult = Result<(String, String), Trouble>;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    name: String,
    command: String,
    testing: Option<Task<TestResult>>,
    tested: Option<TestResult>,
    network: NetworkCard,
    moving: MovingCard,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.tested = finished(&mut self.testing).or(self.tested.take());
        layout::page(ui, cx, &say!(cx.text, "settings"), 680.0, |ui, cx| {
            widgets::card(ui, |ui| preferences_ui(ui, cx));
            widgets::card(ui, |ui| aids::switches_ui(ui, cx));
            widgets::card(ui, |ui| self.moving.show(ui, cx));
            if !theme::is_phone(ui.ctx()) {
                widgets::card(ui, |ui| keys_ui(ui, cx));
            }
            if !IS_BROWSER {
                widgets::card(ui, |ui| self.network.show(ui, cx));
                widgets::card(ui, |ui| self.engines_ui(ui, cx));
                widgets::card(ui, |ui| moving::site_ui(ui, cx));
            }
            widgets::card(ui, |ui| {
                widgets::caption(ui, say!(cx.text, "settings-files"));
                place::show(ui, cx);
                widgets::soft(ui, say!(cx.text, "settings-credits"));
            });
        });
    }

    fn set_visible(&mut self, visible: bool, cx: &mut Cx) {
        cx.network_change.is_watched = visible;
        cx.network_change.failure = None;
    }
}

/// A choice among `choices` for the setting that `field` picks out.
fn choice_ui<T: Clone + PartialEq + Send + 'static>(
    ui: &mut Ui,
    cx: &mut Cx,
    field: fn(&mut Settings) -> &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let mut value = field(&mut cx.services.settings).clone();
    if widgets::chips(ui, &mut value, choices) {
        cx.change_settings(move |settings| *field(settings) = value.clone());
    }
}

fn switch_ui(ui: &mut Ui, cx: &mut Cx, field: fn(&mut Settings) -> &mut bool, label: String) {
    let mut value = *field(&mut cx.services.settings);
    if widgets::switch(ui, &mut value, label) {
        cx.change_settings(move |settings| *field(settings) = value);
    }
}

fn preferences_ui(ui: &mut Ui, cx: &mut Cx) {
    let text = cx.text.clone();
    widgets::caption(ui, say!(text, "settings-language"));
    let languages = text.languages().into_iter().map(|(tag, name)| (Some(tag), name));
    choice_ui(
        ui,
        cx,
        |it| &mut it.language,
        [(None, say!(text, "settings-system-language"))].into_iter().chain(languages),
    );

    if access::can_enlarge(ui.ctx()) {
        widgets::caption(ui, say!(text, "settings-text-size"));
        let sizes = TEXT_SIZES.map(|size| (size, say!(text, "text-size", percent = u32::from(size))));
        choice_ui(ui, cx, |it| &mut it.text_size, sizes);
    }

    widgets::caption(ui, say!(text, "settings-theme"));
    let themes = [(Theme::System, "theme-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];
    choice_ui(ui, cx, |it| &mut it.theme, themes.map(|(theme, key)| (theme, say!(text, key))));

    widgets::caption(ui, say!(text, "settings-confirm"));
    let ways =
        [(Confirm::Auto, "confirm-auto"), (Confirm::Always, "confirm-always"), (Confirm::Never, "confirm-never")];
    choice_ui(ui, cx, |it| &mut it.confirm, ways.map(|(way, key)| (way, say!(text, key))));

    ui.spacing_mut().item_spacing.y = 0.0;
    switch_ui(ui, cx, |it| &mut it.coordinates, say!(text, "settings-coordinates"));
    switch_ui(ui, cx, |it| &mut it.animation, say!(text, "settings-animation"));
    switch_ui(ui, cx, |it| &mut it.sound, say!(text, "settings-sound"));
    if !IS_BROWSER {
        switch_ui(ui, cx, |it| &mut it.system_dialogs, say!(text, "settings-system-dialogs"));
    }
}

fn keys_ui(ui: &mut Ui, cx: &Cx) {
    widgets::caption(ui, say!(cx.text, "keys"));
    let [larger, smaller] = [ZOOM_IN, ZOOM_OUT].map(|shortcut| ui.ctx().format_shortcut(&shortcut));
    let lines = ["keys-focus", "keys-board", "keys-back"].map(|key| say!(cx.text, key)).join("\n");
    widgets::soft(ui, lines + "\n" + &say!(cx.text, "keys-size", larger = larger, smaller = smaller));
}

impl SettingsScreen {
    fn engines_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let text = cx.text.clone();
        widgets::caption(ui, say!(text, "engines"));
        widgets::soft(ui, say!(text, "engines-help"));
        for engine in cx.settings.engines.clone() {
            let buttons = |ui: &mut Ui| {
                if ui.button(say!(text, "remove")).clicked() {
                    let name = engine.name.clone();
                    cx.change_settings(move |settings| settings.engines.retain(|other| other.name != name));
                }
                if ui.button(say!(text, "engine-edit")).clicked() {
                    self.name = engine.name.clone();
                    self.command = engine.command.clone();
                }
            };
            widgets::spread(ui, |ui| ui.add(egui::Label::new(widgets::strong(&engine.name, 17.0)).truncate()), buttons);
        }
        for (key, value) in [("engine-name", &mut self.name), ("engine-command", &mut self.command)] {
            widgets::soft(ui, say!(text, key));
            ui.add_space(4.0 - ui.spacing().item_spacing.y);
            widgets::text_box(ui, &say!(text, key), value);
        }
        let engine = EngineSpec { name: self.name.trim().to_owned(), command: self.command.trim().to_owned() };
        let can_test = !engine.command.is_empty();
        let buttons = [
            (true, say!(text, "engine-test"), can_test),
            (false, say!(text, "engine-save"), can_test && !engine.name.is_empty()),
        ];
        match widgets::button_row(ui, &buttons) {
            Some(true) => {
                let name = if engine.name.is_empty() { engine.command.clone() } else { engine.name };
                let engine = EngineSpec { name, command: engine.command };
                self.testing = Some(cx.jobs.spawn(move |stop| Ok(ponnuki_gtp::test_engine(&engine, stop)?)));
                self.tested = None;
            }
            Some(false) => {
                self.name.clear();
                self.command.clear();
                self.testing = None;
                self.tested = None;
                cx.change_settings(move |settings| {
                    settings.engines.retain(|other| other.name != engine.name);
                    settings.engines.push(engine.clone());
                });
            }
            None => {}
        }
        match &self.tested {
            Some(Ok((name, played))) => {
                widgets::remark(
                    ui,
                    Tone::Right,
                    say!(text, "engine-works", engine = name.as_str(), point = played.as_str()),
                );
            }
            Some(Err(trouble)) => widgets::remark(ui, Tone::Wrong, trouble.words(&text)),
            None if self.testing.is_some() => widgets::remark(ui, Tone::Neutral, say!(text, "engine-testing")),
            None => {}
        }
    }
}

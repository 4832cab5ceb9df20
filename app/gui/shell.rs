//! The stack of screens, and what happens around whichever is on top.

mod stack;

use std::ffi::OsString;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{self, Align, Event, Frame, Layout, Panel, Ui, ViewportCommand};
use ponnuki_content::Store;
use ponnuki_rules::Rng;
use ponnuki_teach::progress::Learner;

use self::stack::Stack;
use super::context::{Cx, Place, Services, Step};
use super::jobs::{Jobs, finished};
use super::library::{Library, Watcher, Words};
use super::networks::{self, LoadedNetwork, NetworkChange, Offer};
use super::screens::{self, Home, KeptReviews, Source, Viewer};
use super::theme::{self, Palette};
use super::{beach, board, gpu, widgets};
use crate::commands::{self, Destination, Invocation};
use crate::storage::learners::LearnerFile;
use crate::storage::settings::Settings;
use crate::text::say;

/// How long closing waits for saves to finish and engines to leave.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(5);

/// What is known before the library has loaded.
struct Launch {
    store: Store,
    destination: Destination,
    seed: u64,
    offers: Vec<Offer>,
}

/// Where the user was going when asked about unsaved work.
#[derive(Clone, Copy)]
enum Leaving {
    Back,
    Quit,
}

/// The whole of the window's contents.
pub struct Shell {
    jobs: Jobs,
    watcher: Watcher,
    /// The library, if it has come before the words.
    early: Option<Library>,
    word_watcher: Watcher<Words>,
    /// They speak the user's own language. Beside the translation desk, the screens speak another.
    words: Option<Words>,
    launch: Option<Launch>,
    /// The language that the command line asked for, until another is chosen in the settings.
    language: Option<String>,
    cx: Option<Cx>,
    stack: Stack,
    leaving: Option<Leaving>,
}

impl Shell {
    pub(crate) fn new(creation: &eframe::CreationContext, invocation: &Invocation, destination: Destination) -> Self {
        let context = &creation.egui_ctx;
        theme::install(context);
        if let Some(render_state) = &creation.wgpu_render_state {
            gpu::install::<board::Sprite>(render_state);
            gpu::install::<beach::Sprite>(render_state);
        }
        let store = invocation.store.clone();
        Self {
            jobs: Jobs::new(context),
            watcher: Watcher::start(store.clone(), context.clone()),
            early: None,
            word_watcher: Watcher::of_words(store.clone(), context.clone()),
            words: None,
            launch: Some(Launch { store, destination, seed: invocation.seed_or_fresh(), offers: Offer::published() }),
            language: invocation.language.clone(),
            cx: None,
            stack: Stack::default(),
            leaving: None,
        }
    }

    /// What the window would hold for this command line, if that is one that opens it.
    pub fn from_arguments(creation: &eframe::CreationContext, arguments: &[OsString]) -> Option<Self> {
        let (invocation, cli, _) = commands::prepare(arguments).ok()?;
        let destination = commands::dispatch(&invocation, cli).ok()??;
        Some(Self::new(creation, &invocation, destination))
    }

    /// With other networks to download, so that no test reaches the publisher.
    pub fn offering(mut self, offers: Vec<Offer>) -> Self {
        if let Some(launch) = &mut self.launch {
            launch.offers = offers;
        }
        self
    }

    /// How many pieces of work other threads have done, unless one is under way or a screen is about to change.
    pub fn work_done(&self) -> Option<usize> {
        let is_still = self.cx.as_ref().is_some_and(|cx| cx.step.is_none()) && !self.jobs.is_busy();
        is_still.then(|| self.jobs.begun())
    }

    /// How many screens have been closed because they panicked.
    pub fn failures(&self) -> usize {
        self.stack.failures
    }

    fn adopt_words(&mut self, mut words: Words) {
        if let (Some(cx), Some(old)) = (&mut self.cx, &self.words) {
            words.text = words.text.speaking(self.language.as_deref().or(cx.settings.language.as_deref()));
            cx.forget_mended(&old.faults, &words.faults);
            words.faults.iter().filter(|it| !old.faults.contains(it)).for_each(|fault| cx.notify(fault.clone()));
            self.stack.desk.iter_mut().for_each(|desk| desk.files_changed());
        }
        self.words = Some(words);
    }

    fn adopt(&mut self, library: Library) {
        let Some(words) = &mut self.words else { return self.early = Some(library) };
        let library = Arc::new(library);
        if let Some(Launch { store, destination, seed, offers }) = self.launch.take() {
            let mut notices = Vec::new();
            let settings = Settings::load(&store).map_err(|fault| notices.push(fault.into())).unwrap_or_default();
            words.text = words.text.speaking(self.language.as_deref().or(settings.language.as_deref()));
            let learner_file = LearnerFile::new(&store, settings.learner.as_deref());
            let learner = Arc::new(learner_file.load().unwrap_or_else(|fault| {
                notices.push(fault.into());
                Learner::new("")
            }));
            let services = Services {
                network: LoadedNetwork::new(&store),
                store,
                text: words.text.clone(),
                settings,
                learner,
                learner_file,
                library: library.clone(),
                jobs: self.jobs.clone(),
                reviews: KeptReviews::default(),
            };
            let writer = self.jobs.worker(None, |_| {});
            let mut cx = Cx {
                services,
                notices,
                step: None,
                opening: None,
                writer,
                rng: Rng::new(seed),
                offers,
                network_change: NetworkChange::default(),
            };
            cx.follow_course();
            self.stack.screens.push(Box::new(Home::new(&cx)));
            library.faults.iter().chain(&words.faults).for_each(|fault| cx.notify(fault.clone()));
            screens::go_to(&mut cx, destination);
            self.cx = Some(cx);
        } else if let Some(cx) = &mut self.cx {
            let old = std::mem::replace(&mut cx.services.library, library.clone());
            cx.forget_mended(&old.faults, &library.faults);
            library.faults.iter().for_each(|fault| cx.notify(fault.clone()));
            self.stack.screens.iter_mut().for_each(|screen| screen.library_changed(cx));
        }
    }
}

/// Opens a record or a pack that is dropped on the window, or a record that is pasted while no text box has the keyboard.
fn take_in_records(ui: &Ui, cx: &mut Cx) {
    let is_typing = ui.ctx().text_edit_focused();
    let source = ui.input(|input| {
        let dropped = input.raw.dropped_files.first().map(|file| Source::File(file.path().to_owned()));
        dropped.or(input.events.iter().find_map(|event| match event {
            Event::Paste(text) if !is_typing => Some(Source::Pasted(text.as_str().into())),
            _ => None,
        }))
    });
    match source {
        Some(Source::File(path)) => screens::go_to(cx, Destination::Record(path)),
        Some(source) => cx.open(Place::OnTop, |services| Viewer::open(services, source)),
        None => {}
    }
}

fn notices_ui(ui: &mut Ui, cx: &mut Cx) {
    let Some(first) = cx.notices.first().map(|notice| notice.words(&cx.text)) else { return };
    let frame = Frame::new().fill(Palette::of(ui).wrong_wash).inner_margin(egui::Margin::symmetric(20, 10));
    Panel::top("notices").frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if ui.button(say!(cx.text, "dismiss", more = cx.notices.len() - 1)).clicked() {
                cx.notices.remove(0);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(egui::Label::new(first).selectable(true).wrap()));
        });
    });
}

impl eframe::App for Shell {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if let Some(words) = self.word_watcher.poll() {
            self.adopt_words(words);
        }
        if let Some(library) = self.watcher.poll().or(self.early.take()) {
            self.adopt(library);
        }
        let (Some(cx), Some(words), stack) = (&mut self.cx, &mut self.words, &mut self.stack) else { return };
        cx.services.text = words.text.clone();
        match finished(&mut cx.opening) {
            Some(Ok(step)) => cx.step = Some(step),
            Some(Err(trouble)) => cx.notify(trouble),
            None => {}
        }
        if let Some(failure) = cx.writer.poll().then(|| cx.writer.latest().clone()).flatten() {
            cx.notify(failure);
        }
        networks::poll(cx);
        match cx.step.take() {
            Some(Step::Back) if stack.step_back(cx) => {}
            Some(Step::Back) if stack.top_has_unsaved_work() => self.leaving = Some(Leaving::Back),
            Some(step) => stack.take(step, cx),
            None => {}
        }
        if ui.input(|input| input.viewport().close_requested()) && stack.has_unsaved_work() {
            ui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leaving = Some(Leaving::Quit);
        }
        theme::apply(ui.ctx(), &cx.settings);
        take_in_records(ui, cx);

        let language = cx.settings.language.clone();
        notices_ui(ui, cx);
        stack.show(ui, cx);
        if let Some(leaving) = self.leaving {
            let answer =
                widgets::confirm(ui, &cx.text, say!(cx.text, "unsaved-question"), say!(cx.text, "unsaved-leave"));
            self.leaving = self.leaving.filter(|_| answer.is_none());
            match (answer, leaving) {
                (Some(true), Leaving::Back) => stack.take(Step::Back, cx),
                (Some(true), Leaving::Quit) => {
                    *stack = Stack::default();
                    ui.send_viewport_cmd(ViewportCommand::Close);
                }
                _ => {}
            }
        }
        stack.desk.iter_mut().for_each(|desk| desk.finish_frame(ui, &words.text));
        super::access::finish_frame(ui, cx);
        let language_changed = cx.settings.language != language;
        if language_changed {
            self.language = None;
            words.text = words.text.speaking(cx.settings.language.as_deref());
        }
        if language_changed || cx.step.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        self.stack = Stack::default();
        self.cx = None;
        let began = Instant::now();
        while self.jobs.is_busy() && began.elapsed() < PATIENCE_AT_EXIT {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::gui::context::Screen;

    struct Failing(fn(&mut Cx));

    impl Screen for Failing {
        fn show(&mut self, _: &mut Ui, cx: &mut Cx) {
            std::mem::replace(&mut self.0, |_| {})(cx);
        }
    }

    fn wait_for(harness: &mut Harness<Shell>, words: &str) {
        let began = Instant::now();
        while harness.query_all_by_label_contains(words).next().is_none() || harness.state().work_done().is_none() {
            assert!(began.elapsed() < Duration::from_secs(120), "{words} never came");
            std::thread::sleep(Duration::from_millis(10));
            harness.step();
        }
    }

    #[test]
    fn after_a_panic_on_any_thread_the_game_can_be_continued() {
        let failures: [fn(&mut Cx); 2] =
            [|_| panic!("in drawing"), |cx| drop(cx.jobs.spawn::<()>(|_| panic!("in work")))];
        for failure in failures {
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join("settings.toml"), "language = 'en'\nanimation = false\nsound = false")
                .unwrap();
            let mut arguments = ["ponnuki", "play", "--size=9", "--data-dir"].map(OsString::from).to_vec();
            arguments.push(home.path().into());
            let mut harness = Harness::builder().build_eframe(|it| Shell::from_arguments(it, &arguments).unwrap());
            wait_for(&mut harness, "E5, empty");
            harness.get_by_label("E5, empty").click_accesskit();
            wait_for(&mut harness, ", white stone");

            harness.state_mut().cx.as_mut().unwrap().go(Place::OnTop, Failing(failure));
            wait_for(&mut harness, "Something went wrong");
            wait_for(&mut harness, "Continue");
            harness.get_by_label("Continue").click_accesskit();
            wait_for(&mut harness, "E5, black stone");
        }
    }
}

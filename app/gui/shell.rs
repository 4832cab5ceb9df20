//! The stack of screens, and what happens around whichever is on top.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{self, Align, Event, Frame, Layout, Panel, Ui, ViewportCommand};
use ponnuki_rules::Rng;
use ponnuki_teach::progress::Learner;

use super::context::{Cx, Place, Screen, Services, Step};
use super::jobs::{Jobs, finished};
use super::library::{Library, Watcher};
use super::screens::{self, Home, Source, Viewer};
use super::theme::{self, Palette};
use super::{board, widgets};
use crate::commands::{self, Destination, Invocation};
use crate::storage::learners::LearnerFile;
use crate::storage::settings::Settings;
use crate::text::{Trouble, say};

/// How long closing waits for saves to finish and engines to leave.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(5);

/// What is known before the library has loaded.
struct Launch {
    data_dir: PathBuf,
    destination: Destination,
    seed: u64,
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
    launch: Option<Launch>,
    /// The language that the command line asked for, until another is chosen in the settings.
    language: Option<String>,
    cx: Option<Cx>,
    stack: Vec<Box<dyn Screen>>,
    leaving: Option<Leaving>,
}

impl Shell {
    pub(crate) fn new(creation: &eframe::CreationContext, invocation: &Invocation, destination: Destination) -> Self {
        let context = &creation.egui_ctx;
        theme::install(context);
        if let Some(render_state) = &creation.wgpu_render_state {
            board::install(render_state);
        }
        let data_dir = invocation.data_dir.clone();
        Self {
            jobs: Jobs::new(context),
            watcher: Watcher::start(data_dir.clone(), context.clone()),
            launch: Some(Launch { data_dir, destination, seed: invocation.seed_or_fresh() }),
            language: invocation.language.clone(),
            cx: None,
            stack: Vec::new(),
            leaving: None,
        }
    }

    /// What the window would hold for this command line, if that is one that opens it.
    pub fn from_arguments(creation: &eframe::CreationContext, arguments: &[OsString]) -> Option<Self> {
        let (invocation, cli, _) = commands::prepare(arguments).ok()?;
        let destination = commands::dispatch(&invocation, cli).ok()??;
        Some(Self::new(creation, &invocation, destination))
    }

    /// How many pieces of work other threads have done, unless one is under way or a screen is about to change.
    pub fn work_done(&self) -> Option<usize> {
        let is_still = self.cx.as_ref().is_some_and(|cx| cx.step.is_none()) && !self.jobs.is_busy();
        is_still.then(|| self.jobs.begun())
    }

    fn adopt(&mut self, library: Library) {
        let library = Arc::new(library);
        if let Some(Launch { data_dir, destination, seed }) = self.launch.take() {
            let mut notices = Vec::new();
            let settings = Settings::load(&data_dir).map_err(|fault| notices.push(fault.into())).unwrap_or_default();
            let text = library.text.speaking(self.language.as_deref().or(settings.language.as_deref()));
            let learner_file = LearnerFile::new(&data_dir, settings.learner.as_deref());
            let learner = Arc::new(learner_file.load().unwrap_or_else(|fault| {
                notices.push(fault.into());
                Learner::new("")
            }));
            let services = Services {
                data_dir,
                text,
                settings,
                learner,
                learner_file,
                library: library.clone(),
                jobs: self.jobs.clone(),
            };
            let writer = self.jobs.worker(None, |_| {});
            let mut cx = Cx { services, notices, step: None, opening: None, writer, rng: Rng::new(seed) };
            self.stack.push(Box::new(Home::new(&cx)));
            library.faults.iter().for_each(|fault| cx.notify(fault.clone()));
            screens::go_to(&mut cx, destination);
            self.cx = Some(cx);
        } else if let Some(cx) = &mut self.cx {
            let old = std::mem::replace(&mut cx.services.library, library.clone());
            cx.notices.retain(|notice| !old.faults.iter().any(|fault| *notice == Trouble::Fault(fault.clone())));
            library.faults.iter().for_each(|fault| cx.notify(fault.clone()));
            cx.services.text = library.text.speaking(self.language.as_deref().or(cx.settings.language.as_deref()));
            self.stack.iter_mut().for_each(|screen| screen.library_changed(cx));
        }
    }
}

/// Takes a step through the stack, whose first screen is never left.
fn take_step(stack: &mut Vec<Box<dyn Screen>>, cx: &mut Cx, step: Step) {
    cx.opening = None;
    stack.last_mut().into_iter().for_each(|top| top.set_visible(false, cx));
    if stack.len() > 1 && matches!(step, Step::Back | Step::To(Place::Instead, _)) {
        stack.pop();
    }
    if let Step::To(_, screen) = step {
        stack.push(screen);
    }
    stack.last_mut().into_iter().for_each(|top| top.set_visible(true, cx));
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
        if let Some(library) = self.watcher.poll() {
            self.adopt(library);
        }
        let (Some(cx), stack) = (&mut self.cx, &mut self.stack) else { return };
        match finished(&mut cx.opening) {
            Some(Ok(step)) => cx.step = Some(step),
            Some(Err(trouble)) => cx.notify(trouble),
            None => {}
        }
        if let Some(failure) = cx.writer.poll().then(|| cx.writer.latest().clone()).flatten() {
            cx.notify(failure);
        }
        match cx.step.take() {
            Some(Step::Back) if stack.last_mut().is_some_and(|top| top.step_back()) => {}
            Some(Step::Back) if stack.last().is_some_and(|top| top.has_unsaved_work()) => {
                self.leaving = Some(Leaving::Back);
            }
            Some(step) => take_step(stack, cx, step),
            None => {}
        }
        if ui.input(|input| input.viewport().close_requested()) && stack.iter().any(|it| it.has_unsaved_work()) {
            ui.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leaving = Some(Leaving::Quit);
        }
        theme::apply(ui.ctx(), &cx.settings);
        take_in_records(ui, cx);

        let language = cx.settings.language.clone();
        notices_ui(ui, cx);
        let depth = stack.len();
        egui::CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).background)).show(ui, |ui| {
            stack.last_mut().into_iter().for_each(|top| ui.push_id(depth, |ui| top.show(ui, cx)).inner);
        });
        if let Some(leaving) = self.leaving {
            let answer =
                widgets::confirm(ui, &cx.text, say!(cx.text, "unsaved-question"), say!(cx.text, "unsaved-leave"));
            self.leaving = self.leaving.filter(|_| answer.is_none());
            match (answer, leaving) {
                (Some(true), Leaving::Back) => take_step(stack, cx, Step::Back),
                (Some(true), Leaving::Quit) => {
                    stack.clear();
                    ui.send_viewport_cmd(ViewportCommand::Close);
                }
                _ => {}
            }
        }
        super::access::finish_frame(ui, cx);
        let language_changed = cx.settings.language != language;
        if language_changed {
            self.language = None;
            cx.services.text = cx.library.text.speaking(cx.settings.language.as_deref());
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
        (self.stack, self.cx) = (Vec::new(), None);
        let began = Instant::now();
        while self.jobs.is_busy() && began.elapsed() < PATIENCE_AT_EXIT {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

//! Asking which file to open or write: in the system's dialog or, where there is none, by typing its path.

use std::path::PathBuf;
use std::time::Duration;

use eframe::egui::{Key, Ui};
use ponnuki_teach::Tone;
use web_time::Instant;

use super::context::Cx;
use super::jobs::{Task, finished};
use super::widgets;
use crate::text::say;

/// Nobody closes a dialog this quickly, so the system has none to show.
const TOO_QUICK: Duration = Duration::from_millis(250);

enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
    /// A typed path that writing would replace.
    Exists(PathBuf),
}

/// A question about a file, and what the answer is for.
pub(crate) struct FileQuestion<T> {
    purpose: T,
    title: String,
    writes: bool,
    /// A name of the right kind, whose extension is given to a file to write that is typed with none.
    example: PathBuf,
    task: Option<Task<Reply>>,
    typed: Option<String>,
    would_replace: Option<PathBuf>,
}

impl<T: Copy> FileQuestion<T> {
    /// Asks for a file with one of `extensions`: to write if there is a `suggested` name, and otherwise to read.
    pub(crate) fn ask(
        cx: &Cx,
        purpose: T,
        title: String,
        extensions: &[&str],
        suggested: Option<String>,
    ) -> Option<Self> {
        let both_cases: Vec<String> = extensions.iter().flat_map(|it| [it.to_lowercase(), it.to_uppercase()]).collect();
        let dialog = rfd::FileDialog::new().set_title(&title).add_filter(extensions.join(", "), &both_cases);
        let writes = suggested.is_some();
        let has_dialogs = cx.settings.system_dialogs;
        let example = suggested.clone().unwrap_or_else(|| format!("ponnuki.{}", extensions[0])).into();
        let task = cx.jobs.spawn(move |_| {
            let began = Instant::now();
            let chosen = match suggested {
                _ if !has_dialogs => return Reply::NoDialog,
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            };
            chosen.map_or(if began.elapsed() < TOO_QUICK { Reply::NoDialog } else { Reply::Cancelled }, Reply::Chosen)
        });
        Some(Self { purpose, title, writes, example, task: Some(task), typed: None, would_replace: None })
    }

    /// Shows a question that is open, and closes it when it is answered or cancelled.
    pub(crate) fn show(open: &mut Option<Self>, ui: &Ui, cx: &Cx) -> Option<(T, PathBuf)> {
        let question = open.as_mut()?;
        let reply = finished(&mut question.task).or_else(|| question.typing_ui(ui, cx))?;
        match reply {
            Reply::NoDialog => question.typed = Some(String::new()),
            Reply::Exists(path) => question.would_replace = Some(path),
            Reply::Cancelled => *open = None,
            Reply::Chosen(path) => return open.take().map(|question| (question.purpose, path)),
        }
        ui.ctx().request_repaint();
        None
    }

    fn typing_ui(&mut self, ui: &Ui, cx: &Cx) -> Option<Reply> {
        let typed = self.typed.as_mut()?;
        let dialog = widgets::dialog(ui, "file", |ui| {
            widgets::announce(&widgets::prose(ui, widgets::strong(&self.title, 20.0)));
            widgets::soft(ui, say!(cx.text, "file-type-path", example = format!("~/{}", self.example.display())));
            let field = widgets::text_box(ui, &say!(cx.text, "file-path"), typed);
            if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
                field.request_focus();
            }
            if field.changed() {
                self.would_replace = None;
            }
            if self.would_replace.is_some() {
                widgets::remark(ui, Tone::Wrong, say!(cx.text, "file-exists"));
            }
            let accept = say!(cx.text, if self.would_replace.is_some() { "file-replace" } else { "ok" });
            let pressed = widgets::button_row(ui, &[(false, say!(cx.text, "cancel"), true), (true, accept, true)]);
            pressed.or((field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))).then_some(true))
        });
        if dialog.should_close() || dialog.inner == Some(false) {
            return Some(Reply::Cancelled);
        }
        let name = Some(typed.trim().trim_matches('"')).filter(|name| !name.is_empty() && dialog.inner.is_some())?;
        let at_home = name.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        let mut path = at_home.unwrap_or(name.into());
        if self.writes && path.extension().is_none() {
            path.set_extension(self.example.extension().unwrap_or_default());
        }
        let must_ask = self.writes && self.would_replace.is_none();
        let store = cx.store.clone();
        self.task =
            Some(cx.jobs.spawn(move |_| {
                if must_ask && store.exists(&path) { Reply::Exists(path) } else { Reply::Chosen(path) }
            }));
        None
    }
}

//! One file being edited, which may also be changing on the disk.

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{Align, Align2, Frame, Key, Margin, Rect, Shape, TextBuffer, TextEdit, Ui, pos2};
use ponnuki_rules::Fault;
use ponnuki_teach::Tone;

use super::highlight::{self, Language};
use super::project::Edit;
use crate::gui::access::focus;
use crate::gui::context::Cx;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets;
use crate::text::{Trouble, say};

/// The room for line numbers.
const GUTTER: i8 = 38;

pub(super) struct Editor {
    file: &'static str,
    text: String,
    /// The text on the disk, and what was last sent there.
    saved: String,
    sent: Option<String>,
    /// Whether somebody else has changed the file while it had changes here.
    is_in_conflict: bool,
    /// Why the file cannot be shown. It is then never written over.
    unreadable: Option<Fault>,
    going_to: Option<usize>,
    /// Whether Tab indents. It passes on through an editor that has only been reached by Tab.
    is_entered: bool,
    /// The text as it was last coloured, and whether for the dark theme.
    coloured: (LayoutJob, bool),
}

impl Editor {
    pub(super) fn new(file: &'static str) -> Self {
        let (text, saved, coloured) = Default::default();
        Self {
            file,
            text,
            saved,
            sent: None,
            is_in_conflict: false,
            unreadable: None,
            going_to: None,
            is_entered: false,
            coloured,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn replace(&mut self, text: String) {
        self.text = text;
    }

    pub(super) fn is_edited(&self) -> bool {
        self.text != self.saved
    }

    pub(super) fn is_entered(&self) -> bool {
        self.is_entered
    }

    /// Puts the cursor at the start of a line, counted from 1, and brings that into view.
    pub(super) fn go_to(&mut self, line: usize) {
        self.going_to = Some(line);
    }

    /// What there is to save.
    pub(super) fn edit(&mut self) -> Option<Edit> {
        (self.is_edited() && !self.is_in_conflict).then(|| {
            self.sent = Some(self.text.clone());
            Edit { before: self.saved.clone(), after: self.text.clone() }
        })
    }

    /// Takes in the file as it now is on the disk.
    pub(super) fn follow(&mut self, file: &Result<String, Fault>) {
        self.unreadable = file.as_ref().err().cloned();
        let Some(found) = file.as_ref().ok().filter(|&found| *found != self.saved) else { return };
        let is_ours = self.sent.take().as_ref() == Some(found);
        if !self.is_edited() && !is_ours {
            self.text.clone_from(found);
        }
        self.saved.clone_from(found);
        self.is_in_conflict = self.is_edited() && !is_ours;
    }

    pub(super) fn conflict_ui(&mut self, ui: &mut Ui, cx: &Cx) {
        if !self.is_in_conflict {
            return;
        }
        widgets::remark(ui, Tone::Wrong, say!(cx.text, "workshop-conflict", file = self.file));
        let choices = [(true, "workshop-take-theirs"), (false, "workshop-keep-mine")];
        if let Some(takes_theirs) = widgets::button_row(ui, &choices.map(|(it, key)| (it, say!(cx.text, key), true))) {
            self.is_in_conflict = false;
            if takes_theirs {
                self.text.clone_from(&self.saved);
            }
        }
    }

    /// `wrong` are the lines with a mistake, as the file was saved.
    pub(super) fn show(&mut self, ui: &mut Ui, cx: &Cx, wrong: &[usize]) {
        if let Some(fault) = &self.unreadable {
            return widgets::remark(ui, Tone::Wrong, Trouble::from(fault.clone()).words(&cx.text));
        }
        let language = if self.file.ends_with(".lua") { Language::Lua } else { Language::Toml };
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let is_dark = ui.visuals().dark_mode;
            if (self.coloured.0.text.as_str(), self.coloured.1) != (text.as_str(), is_dark) || text.as_str().is_empty()
            {
                self.coloured = (highlight::colour(text.as_str(), language, Palette::of(ui)), is_dark);
            }
            let mut job = self.coloured.0.clone();
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let behind = ui.painter().add(Shape::Noop);
        let field = TextEdit::multiline(&mut self.text).id_salt(self.file).code_editor().font(theme::code());
        let field = field.frame(Frame::new().inner_margin(Margin { left: GUTTER, ..Margin::same(4) }));
        let mut output =
            field.desired_width(f32::INFINITY).min_size(ui.available_size()).layouter(&mut layouter).show(ui);
        let response = output.response.response.clone().accessible_name(self.file);
        let is_used = response.changed() || response.is_pointer_button_down_on();
        self.is_entered = (self.is_entered || is_used) && ui.memory(|memory| memory.has_focus(response.id));
        if self.is_entered {
            focus::keep_tab(&response);
        }
        if response.changed() && ui.input(|input| input.key_pressed(Key::Enter)) {
            self.indent(ui, &mut output);
        }

        let palette = Palette::of(ui);
        let area = response.rect;
        let mut line = 1;
        let mut is_first_row = true;
        let mut washes = Vec::new();
        for row in &output.galley.rows {
            let rect =
                Rect::from_x_y_ranges(area.x_range(), row.rect().translate(output.galley_pos.to_vec2()).y_range());
            // Once the text has been changed, the lines may have moved.
            let is_wrong = wrong.contains(&line) && !self.is_edited();
            washes.extend(is_wrong.then(|| Shape::rect_filled(rect, 0.0, palette.wrong_wash)));
            if is_first_row && ui.is_rect_visible(rect) {
                let ink = if is_wrong { palette.wrong } else { palette.soft_ink };
                let at = pos2(area.left() + f32::from(GUTTER) - 10.0, rect.top());
                ui.painter().text(at, Align2::RIGHT_TOP, line, theme::code(), ink);
            }
            if self.going_to.take_if(|wanted| *wanted == line).is_some() {
                ui.scroll_to_rect(rect, Some(Align::Center));
                let before: usize = self.text.split_inclusive('\n').take(line - 1).map(|it| it.chars().count()).sum();
                place_cursor(ui, &output, before);
                response.request_focus();
            }
            line += usize::from(row.ends_with_newline);
            is_first_row = row.ends_with_newline;
        }
        self.going_to = None;
        ui.painter().set(behind, washes);
    }

    /// Begins a new line as far in as the one before it.
    fn indent(&mut self, ui: &Ui, output: &mut TextEditOutput) {
        let Some(cursor) = output.cursor_range.map(|range| usize::from(range.primary.index)) else { return };
        let at = self.text.char_indices().nth(cursor).map_or(self.text.len(), |(at, _)| at);
        let Some(line) = self.text[..at].strip_suffix('\n').and_then(|before| before.rsplit('\n').next()) else {
            return;
        };
        let indent = line[..line.len() - line.trim_start_matches([' ', '\t']).len()].to_owned();
        self.text.insert_str(at, &indent);
        place_cursor(ui, output, cursor + indent.len());
    }
}

fn place_cursor(ui: &Ui, output: &TextEditOutput, characters: usize) {
    let mut state = output.state.clone();
    state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(characters))));
    state.store(ui.ctx(), output.response.response.id);
    ui.ctx().request_repaint();
}

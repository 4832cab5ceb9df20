//! The translation desk. It covers the screens, or stands beside them while they speak the language being translated.
//!
//! `autosave` saves and reads back, `list` and `editor` are the two halves of the desk, and `view` lays them out.

mod autosave;
mod editor;
mod lesson;
mod list;
mod pick;
mod places;
mod share;
mod view;

use std::sync::Arc;

use eframe::egui::{Key, Modifiers, Popup, RichText, Ui, Vec2, vec2};
use ponnuki_translate::{Language, State};

use self::autosave::Autosave;
use self::editor::Editor;
use self::lesson::{LivePage, PagePreview};
use self::list::List;
use self::pick::Picker;
use self::places::Places;
use self::share::Share;
use crate::gui::context::{Cx, Place, Services};
use crate::gui::parts::page::Turn;
use crate::gui::{touch, widgets};
use crate::route::Route;
use crate::text::Text;

/// What a button or a key asks of the desk.
#[derive(Clone, Debug, PartialEq)]
enum DeskAction {
    /// To go so many messages on in the list.
    Move(isize),
    /// To open a message, whether or not the list has it.
    Open(String),
    /// To accept the translation, and go on.
    Done,
    Mark(State),
    Search,
    /// To stand beside the app, or to cover it again.
    Dock,
    Pick,
}

const SHORTCUTS: [(Modifiers, Key, DeskAction); 7] = [
    (Modifiers::COMMAND, Key::Enter, DeskAction::Done),
    (Modifiers::COMMAND, Key::R, DeskAction::Mark(State::Reviewed)),
    (Modifiers::ALT, Key::ArrowDown, DeskAction::Move(1)),
    (Modifiers::ALT, Key::ArrowUp, DeskAction::Move(-1)),
    (Modifiers::COMMAND, Key::F, DeskAction::Search),
    (Modifiers::NONE, Key::F2, DeskAction::Pick),
    (Modifiers::NONE, Key::F3, DeskAction::Dock),
];

pub(crate) struct Desk {
    autosave: Autosave,
    places: Arc<Places>,
    list: List,
    editor: Editor,
    /// The other messages in a text that was picked.
    related: Vec<String>,
    diagram: Option<PagePreview>,
    share: Share,
    picker: Option<Picker>,
    is_docked: bool,
    /// Whether the app has been seen beside the desk yet.
    has_docked: bool,
    /// The lesson's page that stands in for the app, while the desk is docked.
    page: Option<LivePage>,
    /// Whether the list is shown rather than the editor, where there is room for only one.
    is_listing: bool,
    action: Option<DeskAction>,
}

/// A line of small buttons, which takes no room if there are none.
fn button_line(ui: &mut Ui, buttons: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        spacing.button_padding = vec2(8.0, 3.0);
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.interact_size.y = 0.0;
        ui.horizontal_wrapped(buttons);
    });
}

fn small_button(ui: &mut Ui, label: String) -> bool {
    ui.add(widgets::button(ui, RichText::new(label).small()).min_size(Vec2::splat(touch::target(ui, 0.0)))).clicked()
}

impl Desk {
    /// Opens at the first message that wants work. It reads files, so it is not for the drawing thread.
    pub(crate) fn new(services: &Services, language: Language) -> Self {
        let autosave = Autosave::new(services, language);
        let places = Places::of(&services.library.course);
        let mut list = List::default();
        let translation = autosave.translation();
        list.refill(&translation, &places, &services.text);
        let rows = list.keys().iter().filter_map(|key| translation.row(key));
        let row = rows.min_by_key(|row| (row.state == State::Reviewed, row.state == State::Translated));
        let row = row.expect("English has messages");
        let mut editor = Editor::new(&translation, row, autosave.forms(row));
        editor.wants_keyboard = true;
        Self {
            autosave,
            places: Arc::new(places),
            list,
            editor,
            related: Vec::new(),
            diagram: None,
            share: Share::default(),
            picker: None,
            is_docked: false,
            has_docked: false,
            page: None,
            is_listing: false,
            action: None,
        }
    }

    /// The route that leads to it.
    pub(crate) fn route(&self) -> Route {
        Route::Desk(self.autosave.translation().language().clone())
    }

    /// Whether the screens are out of sight.
    pub(crate) fn covers_screens(&self) -> bool {
        !self.is_docked || self.page.is_some()
    }

    /// Lets the app's own screens be seen.
    pub(crate) fn uncover_screens(&mut self) {
        self.is_docked = true;
        self.has_docked = true;
        self.page = None;
    }

    /// Goes back within the desk, and says whether there was anywhere to go.
    pub(crate) fn step_back(&mut self, cx: &mut Cx) -> bool {
        let has_page = self.page.take().is_some();
        if has_page && !std::mem::replace(&mut self.has_docked, true) {
            cx.go(Place::Instead, Route::Home);
        }
        has_page || std::mem::take(&mut self.is_listing)
    }

    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.autosave.trouble().is_some()
    }

    /// Some language's files have changed, perhaps in another program.
    pub(crate) fn files_changed(&mut self) {
        self.autosave.sync();
    }

    /// A copy of `text` that notes every message it words, so that pick mode can find the key of a text on the screen.
    fn noted(&self, text: &Text) -> Text {
        self.picker.as_ref().map_or_else(|| text.clone(), |picker| text.noting(&picker.transcript))
    }

    /// Draws the desk in the user's own language, and leaves `cx` speaking the one that is being translated.
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.autosave.poll() && !self.editor.is_edited {
            self.reread();
        }
        let is_free = ui.memory(|memory| memory.top_modal_layer().is_none()) && !Popup::is_any_open(ui.ctx());
        let mut usable = SHORTCUTS.into_iter().filter(|(.., action)| is_free || *action == DeskAction::Pick);
        let pressed = usable.find(|&(modifiers, key, _)| ui.input_mut(|input| input.consume_key(modifiers, key)));
        for action in self.action.take().into_iter().chain(pressed.map(|(.., action)| action)) {
            self.obey(action, cx);
        }

        cx.services.text = self.noted(&cx.text);
        self.layout_ui(ui, cx);
        if let Some(picker) = &mut self.picker {
            picker.app = ui.available_rect_before_wrap();
        }
        self.share.show(ui, cx, self.autosave.translation());
        cx.services.text = self.noted(self.autosave.text());
        if let Some(page) = &mut self.page {
            // A page takes the keyboard as it opens, but it has been opened to be typed about.
            self.editor.wants_keyboard |= page.has_just_opened(cx) && self.picker.is_none();
            if let Some(turn) = page.show(ui, cx, &self.places) {
                self.action = self.first_key_beyond(turn).map(DeskAction::Open);
            }
        }
        if self.action.is_some() || self.page.is_some() && self.editor.wants_keyboard {
            ui.request_repaint();
        }
    }

    /// Draws pick mode, which must come after all else. `text` is in the user's own language.
    pub(crate) fn finish_frame(&mut self, ui: &Ui, text: &Text) {
        if let Some(mut keys) = self.picker.as_ref().and_then(|picker| picker.show(ui, text)) {
            self.action = keys.first().cloned().map(DeskAction::Open);
            keys.truncate(5);
            self.picker = None;
            self.related = keys;
            ui.request_repaint();
        }
    }

    /// Shows the message as the files now have it.
    fn reread(&mut self) {
        let translation = self.autosave.translation();
        if let Some(row) = translation.row(&self.editor.key) {
            self.editor.follow(&translation, row, self.autosave.forms(row));
        }
    }

    fn open(&mut self, key: &str, cx: &Cx, takes_keyboard: bool) {
        let translation = self.autosave.translation();
        let Some(row) = translation.row(key) else { return };
        if key != self.editor.key {
            self.editor = Editor::new(&translation, row, self.autosave.forms(row));
            self.diagram = None;
        }
        self.editor.wants_keyboard = takes_keyboard;
        if !self.related.iter().any(|related| related == key) {
            self.related.clear();
        }
        if let (Some(page), Some(id)) = (&mut self.page, self.places.page_of(row))
            && page.id != id
        {
            *page = LivePage::new(cx, &self.places, id);
        }
    }

    /// The first message of the page before or after the one that is being played.
    fn first_key_beyond(&self, turn: Turn) -> Option<String> {
        let translation = self.autosave.translation();
        let now = self.page.as_ref()?.id;
        let pages = translation.rows().iter().filter_map(|row| Some((self.places.page_of(row)?, row)));
        let found = match turn {
            Turn::Onward => pages.filter(|(page, _)| *page > now).min_by_key(|(page, _)| *page),
            Turn::Back => pages.filter(|(page, _)| *page < now).rev().max_by_key(|(page, _)| *page),
        };
        found.map(|(_, row)| row.key.clone())
    }

    fn obey(&mut self, action: DeskAction, cx: &mut Cx) {
        let translation = self.autosave.translation();
        let row = translation.row(&self.editor.key);
        match action {
            DeskAction::Move(offset) => {
                let key = self.list.beside(&self.editor.key, offset);
                if let Some(key) = key {
                    self.open(&key, cx, !self.is_listing);
                }
            }
            DeskAction::Open(key) => {
                self.list.reveal(&key, &translation, &self.places, &cx.text);
                self.open(&key, cx, true);
                self.is_listing = false;
            }
            DeskAction::Done => {
                if row.is_some_and(|row| row.state == State::NeedsEditing) {
                    self.obey(DeskAction::Mark(State::Translated), cx);
                }
                self.obey(DeskAction::Move(1), cx);
            }
            DeskAction::Mark(state) => {
                let row = row.filter(|_| self.editor.is_sound());
                if let Some(row) = row {
                    self.autosave.save(row, &self.editor.forms, state);
                }
            }
            DeskAction::Search => {
                self.is_docked = false;
                self.page = None;
                self.is_listing = true;
                self.list.wants_search = true;
            }
            DeskAction::Dock => {
                self.is_docked = !self.is_docked;
                self.is_listing = false;
                self.editor.wants_keyboard = true;
                let page = row.and_then(|row| self.places.page_of(row)).filter(|_| self.is_docked);
                self.page = page.map(|id| LivePage::new(cx, &self.places, id));
                if !self.covers_screens() && !std::mem::replace(&mut self.has_docked, true) {
                    cx.go(Place::Instead, Route::Home);
                }
            }
            DeskAction::Pick => {
                if !self.is_docked {
                    self.obey(DeskAction::Dock, cx);
                }
                self.editor.wants_keyboard = false;
                self.picker = self.picker.is_none().then(Picker::new);
            }
        }
    }
}

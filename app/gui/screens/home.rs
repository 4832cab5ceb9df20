//! The first screen.

use std::path::PathBuf;

use eframe::egui::{Align, Layout, RichText, ScrollArea, Ui, UiBuilder, vec2};
use ponnuki_rules::Board;

use crate::gui::board::{BoardView, Scene};
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::jobs::{Task, finished};
use crate::gui::parts::links;
use crate::gui::parts::saved_game::Entry;
use crate::gui::{layout, theme, widgets};
use crate::route::Route;
use crate::storage::games;
use crate::text::{or_log, say};

/// The shape that the app is named for: four stones that have just captured one.
const EMBLEM: &str = ".......\n....O..\n..XO...\n.X.XO..\n..XO...\n.....O.\n.......";

/// How many of the latest games are looked through for one to continue.
const RECENT_GAMES: usize = 20;

const TWO_COLUMNS: f32 = 560.0;

pub(crate) struct Home {
    emblem: Option<Board>,
    board: BoardView,
    looking: Option<Task<Option<(PathBuf, Entry)>>>,
    unfinished: Option<(PathBuf, Entry)>,
}

impl Default for Home {
    fn default() -> Self {
        Self { emblem: Board::from_diagram(EMBLEM).ok(), board: BoardView::default(), looking: None, unfinished: None }
    }
}

impl Home {
    fn look_for_unfinished(&mut self, cx: &Cx) {
        let store = cx.store.clone();
        self.looking = Some(cx.jobs.spawn(move |_| {
            let recent = games::list(&store).take(RECENT_GAMES).filter_map(|it| or_log("reading a game", it));
            recent.map(|(path, record)| (path, Entry::of(&record))).find(|(_, entry)| entry.is_unfinished())
        }));
    }

    fn menu_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.label(widgets::strong(say!(cx.text, "app-name"), 42.0));
        ui.add_space(-14.0);
        widgets::prose(ui, RichText::new(say!(cx.text, "home-tagline")).weak());
        ui.add_space(4.0);
        if cx.settings.learner.is_some() {
            links::who_ui(ui, cx);
        }
        if let Some((path, entry)) = &self.unfinished
            && widgets::tile(ui, &say!(cx.text, "continue"), &entry.title(cx), true)
        {
            cx.go(Place::OnTop, Route::SavedGame(path.clone()));
        }
        let library = cx.library.clone();
        if let Some(lesson) = cx.learner.next_lesson(&library.course) {
            let title = say!(cx.text, if cx.learner.is_new() { "home-first-lesson" } else { "home-next-lesson" });
            let detail = if cx.learner.is_new() {
                say!(cx.text, "home-first-lesson-help")
            } else {
                cx.text.lookup(lesson.title())
            };
            if widgets::tile(ui, &title, &detail, self.unfinished.is_none()) {
                cx.go(Place::OnTop, Route::Lesson(lesson.id().to_owned()));
            }
        }
        let tiles = [
            ("learn", "home-learn", Route::Course),
            ("practise", "home-practise", Route::PracticeMenu),
            ("play", "home-play", Route::Gallery),
            ("create", "home-create", Route::Create(None)),
        ];
        // A phone on its side has width to spare, and no height.
        let columns = if theme::is_phone(ui.ctx()) && ui.available_width() >= TWO_COLUMNS { 2 } else { 1 };
        for row in tiles.chunks(columns) {
            ui.columns(columns, |columns| {
                for (column, (title, detail, route)) in columns.iter_mut().zip(row) {
                    let tile = |ui: &mut Ui| widgets::tile(ui, &say!(cx.text, title), &say!(cx.text, detail), false);
                    if column.with_layout(Layout::top_down(Align::Min), tile).inner {
                        cx.go(Place::OnTop, route.clone());
                    }
                }
            });
        }
        let buttons =
            [(&Route::MyGames, say!(cx.text, "my-games"), true), (&Route::Settings, say!(cx.text, "settings"), true)];
        if let Some(route) = widgets::button_row(ui, &buttons) {
            cx.go(Place::OnTop, route.clone());
        }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(found) = finished(&mut self.looking) {
            self.unfinished = found;
        }
        let (board, mut menu) = layout::split_form(ui, 500.0);
        if let Some((board, emblem)) = board.zip(self.emblem.as_ref()) {
            menu = menu.with_max_x(menu.right() - board.width() * 0.08);
            self.board.show(ui, cx, board.shrink(board.width() * 0.1), &Scene::picture(emblem));
        }
        if theme::is_phone(ui.ctx()) {
            menu = menu.shrink2(vec2(10.0, 0.0));
        }
        // The menu is centred by the height that it had in the frame before.
        let id = ui.scope_id().with("menu height");
        let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(menu.height());
        let menu = menu.with_min_y(menu.top() + ((menu.height() - height) / 2.0).max(0.0).round());
        let contents = |ui: &mut Ui| ui.scope(|ui| self.menu_ui(ui, cx)).response.rect.height();
        let scroll = |ui: &mut Ui| widgets::scroll(ui, ScrollArea::vertical(), contents);
        let measured = ui.scope_builder(UiBuilder::new().max_rect(menu), scroll).inner + 2.0;
        if (measured - height).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, measured));
            ui.ctx().request_discard("the menu changed its height");
        }
    }

    fn set_visible(&mut self, visible: bool, cx: &mut Cx) {
        if visible {
            self.look_for_unfinished(cx);
        }
    }
}

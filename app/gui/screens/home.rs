//! The first screen.

use std::path::PathBuf;

use eframe::egui::{RichText, ScrollArea, Ui, UiBuilder};
use ponnuki_rules::Board;

use super::course::CourseMap;
use super::create::Create;
use super::gallery::Gallery;
use super::lesson::LessonScreen;
use super::my_games::{self, MyGames};
use super::practice_menu::PracticeMenu;
use super::settings::SettingsScreen;
use crate::gui::board::{BoardView, Scene};
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::jobs::{Task, finished};
use crate::gui::{layout, widgets};
use crate::storage::games;
use crate::text::say;

/// The shape that the app is named for: four stones that have just captured one.
const EMBLEM: &str = ".......\n....O..\n..XO...\n.X.XO..\n..XO...\n.....O.\n.......";

/// How many of the latest games are looked through for one to continue.
const RECENT_GAMES: usize = 20;

pub(crate) struct Home {
    emblem: Option<Board>,
    board: BoardView,
    looking: Option<Task<Option<(PathBuf, my_games::Entry)>>>,
    unfinished: Option<(PathBuf, my_games::Entry)>,
}

impl Home {
    pub(crate) fn new(cx: &Cx) -> Self {
        let mut home = Self {
            emblem: Board::from_diagram(EMBLEM).ok(),
            board: BoardView::default(),
            looking: None,
            unfinished: None,
        };
        home.look_for_unfinished(cx);
        home
    }

    fn look_for_unfinished(&mut self, cx: &Cx) {
        let store = cx.store.clone();
        self.looking = Some(cx.jobs.spawn(move |_| {
            let recent = games::list(&store).take(RECENT_GAMES).flatten();
            recent.map(|(path, record)| (path, my_games::Entry::of(&record))).find(|(_, entry)| entry.is_unfinished())
        }));
    }

    fn menu_ui(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.label(widgets::strong(say!(cx.text, "app-name"), 42.0));
        ui.add_space(-14.0);
        widgets::prose(ui, RichText::new(say!(cx.text, "home-tagline")).weak());
        ui.add_space(4.0);
        if cx.settings.learner.is_some() {
            super::learners::who_ui(ui, cx);
        }
        if let Some((path, entry)) = &self.unfinished
            && widgets::tile(ui, &say!(cx.text, "continue"), &entry.title(cx), true)
        {
            super::opening::resume(cx, path.clone());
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
                LessonScreen::open(cx, Place::OnTop, lesson.id());
            }
        }
        if widgets::tile(ui, &say!(cx.text, "learn"), &say!(cx.text, "home-learn"), false) {
            cx.go(Place::OnTop, CourseMap);
        }
        if widgets::tile(ui, &say!(cx.text, "practise"), &say!(cx.text, "home-practise"), false) {
            PracticeMenu::open(cx);
        }
        if widgets::tile(ui, &say!(cx.text, "play"), &say!(cx.text, "home-play"), false) {
            Gallery::open(cx);
        }
        if widgets::tile(ui, &say!(cx.text, "create"), &say!(cx.text, "home-create"), false) {
            cx.go(Place::OnTop, Create::new(None));
        }
        match widgets::button_row(
            ui,
            &[(true, say!(cx.text, "my-games"), true), (false, say!(cx.text, "settings"), true)],
        ) {
            Some(true) => cx.go(Place::OnTop, MyGames::default()),
            Some(false) => cx.go(Place::OnTop, SettingsScreen::default()),
            None => {}
        }
    }
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if let Some(found) = finished(&mut self.looking) {
            self.unfinished = found;
        }
        let (board, mut menu) = layout::split(ui, 500.0);
        if menu.top() > board.top() {
            menu = menu.union(board);
        } else if let Some(emblem) = &self.emblem {
            menu = menu.with_max_x(menu.right() - board.width() * 0.08);
            self.board.show(ui, cx, board.shrink(board.width() * 0.1), &Scene::picture(emblem));
        }
        // The menu is centred by the height that it had in the frame before.
        let id = ui.scope_id().with("menu height");
        let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(menu.height());
        let menu = menu.with_min_y(menu.top() + ((menu.height() - height) / 2.0).max(0.0).round());
        let contents = |ui: &mut Ui| ui.scope(|ui| self.menu_ui(ui, cx)).response.rect.height();
        let scroll = |ui: &mut Ui| layout::scroll(ui, ScrollArea::vertical(), contents);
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

//! The course: every chapter and lesson.

use eframe::egui::Ui;

use super::lesson::LessonScreen;
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::{layout, widgets};
use crate::text::say;

#[derive(Default)]
pub(super) struct CourseMap {}

impl Screen for CourseMap {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        layout::page(ui, cx, &say!(cx.text, "learn"), 860.0, |ui, cx| {
            for chapter in cx.library.clone().course.chapters() {
                widgets::card(ui, |ui| {
                    ui.label(widgets::strong(cx.text.lookup(chapter.title()), 21.0));
                    chapter.summary().map(|summary| widgets::soft(ui, cx.text.lookup(summary)));
                    ui.horizontal_wrapped(|ui| {
                        for lesson in chapter.lessons() {
                            if widgets::chip(ui, false, cx.text.lookup(lesson.title())).clicked() {
                                LessonScreen::open(cx, Place::OnTop, lesson.id());
                            }
                        }
                    });
                });
            }
        });
    }
}

//! The score as a sum that adds up line by line.

use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};
use ponnuki_rules::{Board, Colour, Count, PerColour, PointSet};

use crate::gui::context::Cx;
use crate::gui::{widgets, words};
use crate::text::say;

const COLUMN: f32 = 64.0;

pub(crate) fn show(ui: &mut Ui, cx: &Cx, count: &Count, board: &Board) {
    table(ui, |ui| {
        for line in &count.lines {
            row(ui, cx, words::count_line(&cx.text, &line.kind), line.points, RichText::new);
        }
        ui.separator();
        row(ui, cx, say!(cx.text, "line-total"), count.totals(), |text| widgets::strong(text, 19.0));
    });
    if !count.survey.seki_stones(board).is_empty() {
        widgets::soft(ui, say!(cx.text, "count-seki"));
    }
    if !uncounted_eyes(count).is_empty() {
        widgets::soft(ui, say!(cx.text, "count-false-eyes"));
    }
}

/// The last line of the sum alone.
pub(crate) fn totals(ui: &mut Ui, cx: &Cx, count: &Count) {
    table(ui, |ui| row(ui, cx, say!(cx.text, "line-total"), count.totals(), |text| widgets::strong(text, 19.0)));
}

/// Rows of figures under a black stone and a white one.
pub(crate) fn table(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().interact_size.y = 28.0;
        widgets::spread(ui, |_| {}, |ui| columns(ui, |ui, colour| widgets::stone(ui, colour, 24.0)));
        rows(ui);
    });
}

pub(crate) fn row(ui: &mut Ui, cx: &Cx, name: String, points: PerColour<f64>, style: impl Fn(String) -> RichText) {
    // Sums of tenths would otherwise show their binary dust.
    let figures = PerColour::from_fn(|colour| cx.text.number((points[colour] * 1e6).round() / 1e6));
    row_of(ui, |ui| ui.add(egui::Label::new(style(name)).wrap()), figures, &style);
}

pub(crate) fn row_of<R>(
    ui: &mut Ui,
    name: impl FnOnce(&mut Ui) -> R,
    figures: PerColour<String>,
    style: impl Fn(String) -> RichText,
) {
    widgets::spread(ui, name, |ui| columns(ui, |ui, colour| ui.label(style(figures[colour].clone()))));
}

fn columns<R>(ui: &mut Ui, mut cell: impl FnMut(&mut Ui, Colour) -> R) {
    for colour in [Colour::White, Colour::Black] {
        ui.allocate_ui_with_layout(vec2(COLUMN, 28.0), Layout::right_to_left(Align::Center), |ui| {
            ui.set_width(COLUMN);
            cell(ui, colour);
        });
    }
}

/// The false eyes that this scoring does not count.
pub(crate) fn uncounted_eyes(count: &Count) -> PointSet {
    let is_counted = |&point: &_| Colour::BOTH.iter().any(|&colour| count.territory[colour].contains(point));
    let counts_any = !count.territory.black.is_empty() || !count.territory.white.is_empty();
    count.survey.false_eyes.iter().filter(|point| counts_any && !is_counted(point)).collect()
}

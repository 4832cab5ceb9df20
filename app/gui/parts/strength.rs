//! A learner's rating over time, and in each theme.

use eframe::egui::{Align2, FontId, Pos2, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, remap_clamp, vec2};
use ponnuki_teach::problems::Theme;

use crate::gui::access::lines;
use crate::gui::context::{Cx, Place};
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::{touch, widgets};
use crate::route::Route;
use crate::text::say;

/// The ratings at which a theme's bar is empty and full.
const BAR: std::ops::RangeInclusive<f32> = 200.0..=1900.0;

pub(crate) fn show(ui: &mut Ui, cx: &mut Cx) {
    let overall = cx.learner.strength(None);
    widgets::prose(
        ui,
        widgets::strong(say!(cx.text, "strength-rating", rating = overall.rating.value().round()), 21.0),
    );
    ui.add_space(2.0 - ui.spacing().item_spacing.y);
    widgets::soft(ui, say!(cx.text, "strength-tally", tried = overall.tried, solved = overall.solved));
    let history: Vec<f32> = cx.learner.history().iter().map(|(_, rating)| rating.value() as f32).collect();
    if history.len() > 1 {
        plot_ui(ui, cx, &history);
    }
    widgets::caption(ui, say!(cx.text, "strength-themes"));
    let columns = (ui.available_width() / 240.0).max(1.0) as usize;
    for row in Theme::ALL.chunks(columns) {
        let gap = ui.spacing().item_spacing.x;
        let width = (ui.available_width() + gap) / columns as f32 - gap;
        ui.horizontal_top(|ui| {
            for &theme in row {
                theme_ui(ui, cx, theme, width);
            }
        });
    }
}

/// The rating after each problem, from the first on the left.
fn plot_ui(ui: &mut Ui, cx: &Cx, history: &[f32]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!(cx.text, "strength-plot")));
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let plot = rect.with_min_x(rect.left() + 48.0).shrink2(vec2(6.0, 10.0));
    let (least, most) = history.iter().fold((f32::MAX, f32::MIN), |(least, most), &it| (least.min(it), most.max(it)));
    let step = ((most - least) / 300.0).ceil().max(1.0) * 100.0;
    let bottom = (least / step).floor();
    let top = (most / step).floor() + 1.0;
    let height = |rating: f32| remap_clamp(rating, bottom * step..=top * step, plot.bottom()..=plot.top());
    for line in (bottom as i32..=top as i32).map(|line| line as f32 * step) {
        painter.hline(plot.x_range(), height(line), (1.0, palette.line));
        let font = FontId::proportional(16.0);
        painter.text(pos2(plot.left() - 8.0, height(line)), Align2::RIGHT_CENTER, line, font, palette.soft_ink);
    }
    let across = |index: usize| plot.left() + plot.width() * index as f32 / (history.len() - 1) as f32;
    let line: Vec<Pos2> = history.iter().enumerate().map(|(index, &it)| pos2(across(index), height(it))).collect();
    painter.circle_filled(line[line.len() - 1], 4.5, palette.accent);
    painter.line(line, (2.5, palette.accent));
}

/// A theme's name, rating and bar, which leads to its problems.
fn theme_ui(ui: &mut Ui, cx: &mut Cx, theme: Theme, width: f32) {
    let strength = cx.learner.strength(Some(theme));
    let name = cx.text.say(&theme.name());
    let summary = cx.text.say(&theme.summary());
    // A finger cannot hover, so it is told what the theme is on the button itself.
    let told = touch::is_in_use(ui.ctx())
        .then(|| lines::wrap(ui, RichText::new(&summary).small().weak(), width - 24.0, usize::MAX));
    let height = 54.0 + told.as_ref().map_or(0.0, |told| told.size().y);
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(summary.as_str()));
    let palette = Palette::of(ui);
    let painter = ui.painter_at(rect);
    let inside = rect.shrink2(vec2(12.0, 8.0));
    let border = if response.hovered() { palette.ink } else { palette.border };
    painter.rect(rect, RADIUS, palette.background, (1.0, border), eframe::egui::StrokeKind::Inside);
    let room = inside.width() - if strength.tried > 0 { 40.0 } else { 0.0 };
    painter.galley(inside.left_top(), lines::wrap(ui, &name, room, 1), palette.ink);
    if let Some(told) = told {
        painter.galley(inside.left_top() + vec2(0.0, 25.0), told, palette.soft_ink);
    }
    let bar = Rect::from_min_max(pos2(inside.left(), inside.bottom() - 6.0), inside.max);
    painter.rect_filled(bar, 3.0, palette.line);
    if strength.tried > 0 {
        let rating = strength.rating.value().round() as f32;
        painter.text(inside.right_top(), Align2::RIGHT_TOP, rating, FontId::proportional(16.0), palette.soft_ink);
        painter.rect_filled(
            bar.with_max_x(remap_clamp(rating, BAR, bar.left() + 6.0..=bar.right())),
            3.0,
            palette.accent,
        );
    }
    if response.on_hover_text(summary).on_hover_cursor(eframe::egui::CursorIcon::PointingHand).clicked() {
        cx.go(Place::OnTop, Route::Practice(Some(theme)));
    }
}

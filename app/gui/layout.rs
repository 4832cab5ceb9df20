//! The two shapes that screens have: a board with a panel, and a page.

use eframe::egui::{self, Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::context::Cx;
use super::theme::{Palette, RADIUS};
use super::widgets;
use crate::text::{Text, say};

const GAP: f32 = 16.0;

/// The usual width of the panel beside a board.
pub(crate) const PANEL: f32 = 380.0;

/// Where the board and its panel go: side by side, or in a narrow window one above the other.
pub(crate) fn split(ui: &Ui, panel_width: f32) -> (Rect, Rect) {
    let all = ui.available_rect_before_wrap().shrink(GAP);
    if all.width() < all.height() * 1.05 || all.width() < panel_width + 260.0 {
        let side = all.width().min(all.height() * 0.52);
        let (board, panel) = all.split_top_bottom_at_y(all.top() + side);
        return (board, panel.with_min_y(panel.top() + GAP));
    }
    let panel_width = (all.width() - all.height() - GAP).clamp(panel_width * 0.85, panel_width * 1.1);
    let side = all.height().min(all.width() - panel_width - GAP);
    let both = Rect::from_center_size(all.center(), vec2(side + GAP + panel_width, all.height()));
    let (board, panel) = both.split_left_right_at_x(both.left() + side);
    (board, panel.with_min_x(panel.left() + GAP))
}

/// The parts of a panel, which are asked for one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// It scrolls if it must.
    Body,
    /// It stays at the bottom, and holds the primary action.
    Actions,
}

/// A card with a way back and a title, a body, and actions at the bottom.
pub(crate) fn panel(ui: &mut Ui, cx: &mut Cx, rect: Rect, title: &str, mut draw: impl FnMut(&mut Ui, &mut Cx, Part)) {
    let palette = Palette::of(ui);
    ui.painter().rect(rect, RADIUS + 4, palette.card, (1.0, palette.line), egui::StrokeKind::Inside);
    ui.scope_builder(UiBuilder::new().max_rect(rect.shrink(GAP)), |ui| {
        title_bar(ui, cx, title, 20.0);
        let frame = Frame::new().inner_margin(Margin { top: 10, ..Margin::ZERO });
        let actions = Panel::bottom("actions").frame(frame).resizable(false).show_separator_line(false);
        actions.min_size(0.0).default_size(0.0).show(ui, |ui| draw(ui, cx, Part::Actions));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| draw(ui, cx, Part::Body));
    });
}

/// A column in the middle of the window, with a way back and a title.
pub(crate) fn page(ui: &mut Ui, cx: &mut Cx, title: &str, width: f32, draw: impl FnOnce(&mut Ui, &mut Cx)) {
    let all = ui.available_rect_before_wrap().shrink2(vec2(4.0, GAP));
    let column = all.shrink2(vec2(((all.width() - width) / 2.0).max(GAP), 0.0));
    let title = ui.scope_builder(UiBuilder::new().max_rect(column), |ui| title_bar(ui, cx, title, 26.0)).response.rect;
    // The whole width scrolls, so that the wheel works beside the column too.
    ui.scope_builder(UiBuilder::new().max_rect(all.with_min_y(title.bottom() + 10.0)), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let inside = Rect::from_x_y_ranges(column.x_range(), ui.max_rect().y_range());
            ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| draw(ui, cx));
        });
    });
}

fn title_bar(ui: &mut Ui, cx: &mut Cx, title: &str, size: f32) {
    ui.horizontal(|ui| {
        if back_button(ui, &cx.text) {
            cx.back();
        }
        ui.add(egui::Label::new(widgets::strong(title, size)).wrap());
    });
    ui.add_space(2.0);
}

pub(crate) fn back_button(ui: &mut Ui, text: &Text) -> bool {
    ui.button("←").accessible_name(say!(text, "back")).on_hover_text(say!(text, "back")).clicked()
}

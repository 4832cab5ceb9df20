//! The two plots that a playtest needs.

use eframe::egui::{Align2, FontId, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::gui::theme::Palette;
use crate::gui::widgets;

const MOST_COLUMNS: f64 = 14.0;

/// A bar for each count, under its name.
pub(super) fn bars(ui: &mut Ui, rows: impl Iterator<Item = (String, usize)>) {
    let palette = Palette::of(ui);
    let rows = rows.collect::<Vec<_>>();
    let total = rows.iter().map(|(_, count)| count).sum::<usize>().max(1);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, count) in rows {
            widgets::prose(ui, RichText::new(format!("{name} · {count}")).small());
            let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
            ui.painter().rect_filled(track, 4.0, palette.control);
            let end = track.left() + track.width() * count as f32 / total as f32;
            ui.painter().rect_filled(track.with_max_x(end), 4.0, palette.accent);
        }
    });
}

/// How many of some sorted `values` fall in each of a few ranges, with a line at `marked`.
pub(super) fn histogram(ui: &mut Ui, values: &[f64], marked: Option<f64>, axis: &str) {
    let (Some(&least), Some(&most)) = (values.first(), values.last()) else { return };
    let round_widths = (0..10).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    let width = { round_widths }.find(|width| (most - least) / width < MOST_COLUMNS).unwrap_or(most - least);
    let first = (least / width).floor() * width;
    let mut counts = vec![0; ((most - first) / width) as usize + 1];
    for value in values {
        counts[((value - first) / width) as usize] += 1;
    }

    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 150.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, axis));
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let font = FontId::proportional(16.0);
    let plot = Rect::from_min_max(rect.min + vec2(18.0, 22.0), rect.max - vec2(18.0, 46.0));
    let step = (plot.width() / counts.len() as f32).min(64.0);
    let left = plot.center().x - step * counts.len() as f32 / 2.0;
    let x = |value: f64| left + step * ((value - first) / width) as f32;
    let highest = counts.iter().copied().max().unwrap_or(1) as f32;
    for (index, count) in counts.iter().copied().enumerate().filter(|(_, count)| *count > 0) {
        let from = left + step * index as f32;
        let top = plot.bottom() - plot.height() * count as f32 / highest;
        painter.rect_filled(
            Rect::from_x_y_ranges(from + 1.0..=from + step - 1.0, top..=plot.bottom()),
            2.0,
            palette.accent,
        );
        painter.text(pos2(from + step / 2.0, top), Align2::CENTER_BOTTOM, count, font.clone(), palette.soft_ink);
    }
    painter.hline(plot.x_range(), plot.bottom(), (1.0, palette.soft_ink));
    for edge in (0..=counts.len()).step_by((44.0 / step).ceil() as usize).map(|index| first + width * index as f64) {
        painter.text(pos2(x(edge), plot.bottom()), Align2::CENTER_TOP, edge + 0.0, font.clone(), palette.ink);
    }
    if let Some(marked) = marked {
        painter.vline(x(marked), plot.y_range(), (2.5, palette.ink));
    }
    painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, axis, font, palette.soft_ink);
}

//! The controls that go through a game's moves.

use eframe::egui::{self, Ui};

use crate::gui::access::steps;
use crate::gui::context::Cx;
use crate::gui::theme::Palette;
use crate::gui::{touch, widgets};
use crate::text::say;

/// A button with a sign that goes to a step, if there is such a step. `key` names it.
pub(crate) fn arrow(ui: &mut Ui, cx: &Cx, sign: &str, key: &'static str, is_enabled: bool) -> bool {
    let button = ui.add_enabled(is_enabled, widgets::button(ui, sign));
    button.accessible_name(say!(cx.text, key)).on_hover_text(say!(cx.text, key)).clicked()
}

/// Buttons, a slider and keys that go through a game, which stands at `step` of `last`. Returns the step to go to.
pub(crate) fn show(ui: &mut Ui, cx: &Cx, place: String, step: usize, last: usize) -> Option<usize> {
    let mut wanted = step;
    let buttons = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 10.0;
        let all = [
            ("▶|", "step-last", last),
            ("▶", "step-forward", last.min(step + 1)),
            ("◀", "step-back", step.saturating_sub(1)),
            ("|◀", "step-first", 0),
        ];
        for (sign, key, target) in all {
            if arrow(ui, cx, sign, key, target != step) {
                wanted = target;
            }
        }
    };
    widgets::spread(ui, |ui| widgets::announce(&widgets::prose(ui, widgets::strong(place, 18.0))), buttons);

    let (rail, control) = ui
        .allocate_exact_size(egui::vec2(ui.available_width(), touch::target(ui, 22.0)), egui::Sense::click_and_drag());
    let palette = Palette::of(ui);
    let rail = rail.shrink2(egui::vec2(10.0, rail.height() / 2.0 - 3.0));
    let knob = rail.lerp_inside(egui::vec2(step as f32 / last.max(1) as f32, 0.5));
    ui.painter().rect_filled(rail, 3.0, palette.line);
    ui.painter().rect_filled(rail.with_max_x(knob.x), 3.0, palette.accent);
    ui.painter().circle_filled(knob, 9.0, palette.accent);
    if let Some(pointer) = touch::slid_to(ui, &control) {
        wanted = (((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0) * last as f32).round() as usize;
    }
    steps::read(ui, &control, say!(cx.text, "viewer-position"), step, last).or((wanted != step).then_some(wanted))
}

//! The buttons at the foot of a panel. A phone has room for few, and the rest go into a menu.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Button, Ui, Vec2};

use super::theme::{self, Palette};
use super::touch::FINGER;
use super::widgets;
use crate::text::{Text, say};

/// A phone that is lower than this has one row for all actions, if the panel is at least so wide.
const TWO_ROWS_HEIGHT: f32 = 700.0;
const ONE_ROW_WIDTH: f32 = 300.0;
const NARROWEST_PRIMARY: f32 = 120.0;

/// What a button stands for, its words, and whether it can be pressed.
pub(crate) type Action<T> = (T, String, bool);

/// The primary action after the others, of which the first are the last to go into the menu. Returns the one pressed.
pub(crate) fn show<T: Copy>(ui: &mut Ui, text: &Text, others: &[Action<T>], primary: Option<Action<T>>) -> Option<T> {
    let primary_ui = |ui: &mut Ui| {
        let (value, words, is_enabled) = primary.as_ref()?;
        ui.add_enabled_ui(*is_enabled, |ui| widgets::primary(ui, words)).inner.then_some(*value)
    };
    if !theme::is_phone(ui.ctx()) || others.is_empty() {
        let pressed = widgets::button_row(ui, others);
        return primary_ui(ui).or(pressed);
    }
    let room = ui.available_width();
    let is_one_row = ui.ctx().content_rect().height() < TWO_ROWS_HEIGHT && room >= ONE_ROW_WIDTH;
    match primary.as_ref().filter(|_| is_one_row) {
        Some((_, words, _)) => {
            let needed = widgets::width_in_row(ui, widgets::strong(words, 18.0)) + 2.0;
            let rest = room - needed.max(NARROWEST_PRIMARY) - ui.spacing().item_spacing.x;
            let row = |ui: &mut Ui| {
                let pressed = row_ui(ui, text, others, rest, false);
                primary_ui(ui).or(pressed)
            };
            ui.horizontal(row).inner
        }
        None => {
            let pressed = ui.horizontal(|ui| row_ui(ui, text, others, room, true)).inner;
            primary_ui(ui).or(pressed)
        }
    }
}

/// As many buttons as fit in `room`, and a menu of the rest. With `fills`, they share out what room is left.
fn row_ui<T: Copy>(ui: &mut Ui, text: &Text, actions: &[Action<T>], room: f32, fills: bool) -> Option<T> {
    let gap = ui.spacing().item_spacing.x;
    let needs: Vec<f32> = actions.iter().map(|(_, words, _)| widgets::width_in_row(ui, words) + gap).collect();
    let has_menu = needs.iter().sum::<f32>() > room + gap;
    let mut spare = if has_menu { room - FINGER } else { room + gap };
    let mut shown = Vec::new();
    let mut hidden = Vec::new();
    for (action, need) in actions.iter().zip(needs) {
        if need <= spare {
            spare -= need;
            shown.push((action, need - gap));
        } else {
            hidden.push(action);
        }
    }
    let extra = if fills { spare / shown.len().max(1) as f32 } else { 0.0 };
    let mut pressed = None;
    ui.spacing_mut().button_padding.x = 4.0;
    for &((value, words, is_enabled), width) in &shown {
        if widgets::sized_button(ui, words, *is_enabled, width + extra) {
            pressed = Some(*value);
        }
    }
    if !hidden.is_empty() {
        let button = Button::new("").min_size(Vec2::splat(FINGER));
        let (menu, _) = MenuButton::from_button(button).ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 12.0;
            for (value, words, is_enabled) in hidden {
                if ui.add_enabled(*is_enabled, Button::new(words)).clicked() {
                    pressed = Some(*value);
                }
            }
        });
        // They are painted, as typed dots are twice as wide in Chinese.
        for across in [-8.0, 0.0, 8.0] {
            ui.painter().circle_filled(menu.rect.center() + Vec2::X * across, 2.2, Palette::of(ui).ink);
        }
        menu.accessible_name(say!(text, "more-actions"));
    }
    pressed
}

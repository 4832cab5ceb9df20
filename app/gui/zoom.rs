//! Looking closer at a board: two fingers zoom, a drag pans, and a button shows the whole of it again.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2, vec2};

use super::touch::{self, FINGER};
use super::widgets;
use crate::text::{Text, say};

/// Zooming stops when a stone is this wide.
const WIDEST_STONE: f32 = 1.5 * FINGER;
/// A pinch that ends with less than this goes back to the whole board.
const LEAST_FACTOR: f32 = 1.1;
/// The space round the button.
const INSET: f32 = 4.0;

/// A board as it is drawn with no zoom.
#[derive(Clone, Copy)]
pub(super) struct Whole {
    /// The room that it has, and its size in the middle of that.
    pub(super) room: Rect,
    pub(super) size: Vec2,
    pub(super) stone_width: f32,
}

pub(super) struct Zoom {
    factor: f32,
    /// How far the board's middle is from that of its room.
    shift: Vec2,
    /// From when a second finger lands until the last is lifted.
    is_pinching: bool,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, shift: Vec2::ZERO, is_pinching: false }
    }
}

impl Zoom {
    pub(super) fn is_close(&self) -> bool {
        self.factor > 1.0
    }

    /// Whether the fingers are zooming, so that nothing they do is a press.
    pub(super) fn is_pinching(&self) -> bool {
        self.is_pinching
    }

    /// Follows the fingers, and returns the room to draw the board in. One alone pans if `can_drag`.
    pub(super) fn read(&mut self, ui: &Ui, whole: Whole, can_drag: bool) -> Rect {
        let room = whole.room;
        let is_on_board = |place| touch::is_on(ui, room, place);
        let pinch = ui.input(|input| input.multi_touch());
        let is_touched = ui.input(|input| input.any_touches() || input.pointer.any_released());
        let dragged_from = ui.input(|it| it.pointer.press_origin().filter(|_| it.pointer.is_decidedly_dragging()));
        self.is_pinching = pinch.is_some() || (self.is_pinching && is_touched);

        if let Some(pinch) = pinch.filter(|pinch| is_on_board(pinch.start_pos)) {
            let factor = (self.factor * pinch.zoom_delta).min(WIDEST_STONE / whole.stone_width).max(1.0);
            // What was between the fingers stays between them.
            let focus = pinch.center_pos - room.center();
            self.shift = focus + (self.shift + pinch.translation_delta - focus) * factor / self.factor;
            self.factor = factor;
        } else if can_drag && !self.is_pinching && dragged_from.is_some_and(is_on_board) {
            self.shift += ui.input(|input| input.pointer.delta());
        }
        if !self.is_pinching && self.factor < LEAST_FACTOR {
            self.factor = 1.0;
        }
        let overhang = ((whole.size * self.factor - room.size()) / 2.0).max(Vec2::ZERO);
        // The top line can be pulled out from under the button.
        let slack = if self.is_close() { FINGER + 2.0 * INSET } else { 0.0 };
        self.shift = self.shift.clamp(-overhang, overhang + vec2(0.0, slack));
        Rect::from_center_size(room.center() + self.shift, room.size() * self.factor)
    }

    /// Keeps what is drawn next within the board's room. Returns the clip to go back to.
    pub(super) fn clip(&self, ui: &mut Ui, room: Rect) -> Rect {
        let usual = ui.clip_rect();
        if self.is_close() {
            ui.shrink_clip_rect(room);
        }
        usual
    }

    /// The way back to the whole board. It must be drawn after the board, to lie over it.
    pub(super) fn button_ui(&mut self, ui: &mut Ui, text: &Text, room: Rect) {
        let corner = UiBuilder::new().id_salt("zoom").max_rect(room.shrink(INSET)).layout(Layout::top_down(Align::Max));
        let mut ui = ui.new_child(corner);
        if self.is_close() && widgets::primary_in_row(&mut ui, say!(text, "whole-board")).clicked() {
            *self = Self::default();
            ui.request_repaint();
        }
    }
}

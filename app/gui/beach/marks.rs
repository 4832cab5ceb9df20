//! Marks over a beach: links, the last drop, and the stones that a drop would take.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use ponnuki_beach::{BeachGame, BeachMove, Body, Link, Spot};
use ponnuki_rules::Colour;

use super::sprites::Projection;

pub(super) const DANGER: Color32 = Color32::from_rgb(0xb3, 0x24, 0x10);
pub(super) const ROOM: Color32 = Color32::from_rgb(0x17, 0x4f, 0x8f);
const DOT: Color32 = Color32::from_rgb(0x84, 0x66, 0x36);

pub(super) struct Marks<'a> {
    pub(super) painter: &'a Painter,
    pub(super) projection: Projection,
    pub(super) game: &'a BeachGame,
}

/// A colour that shows on a side's stones.
fn on(colour: Colour) -> Color32 {
    if colour == Colour::Black { Color32::from_gray(225) } else { Color32::from_gray(50) }
}

impl Marks<'_> {
    fn heart(&self, body: Body) -> Pos2 {
        self.projection.place(self.game.rules().pieces()[body.piece].heart(body.pose))
    }

    fn width(&self) -> f32 {
        (self.projection.unit * 0.028).clamp(1.2, 3.0)
    }

    /// A dot at each place where the middle of the held piece can go.
    pub(super) fn dots(&self, spots: &[Spot]) {
        // Where there are few, each is a gap that is worth seeing.
        let radius = self.width() * if spots.len() < 60 { 1.1 } else { 0.5 };
        self.painter.extend(spots.iter().map(|&spot| Shape::circle_filled(self.projection.place(spot), radius, DOT)));
    }

    /// A solid line joins friends that touch, and a broken one those that a drop could join.
    pub(super) fn link(&self, link: &Link) {
        let [first, second] = link.stones.map(|index| self.game.stones()[index]);
        let ends = [self.heart(first.body), self.heart(second.body)];
        let colour =
            if first.colour == Colour::Black { Color32::from_gray(135) } else { Color32::from_rgb(150, 128, 108) };
        let stroke = Stroke::new(self.width(), colour);
        match link.bridge {
            None => drop(self.painter.line_segment(ends, stroke)),
            Some(_) => self.painter.extend(Shape::dashed_line(&ends, stroke, 2.0 * self.width(), 3.0 * self.width())),
        }
        self.painter.extend(ends.map(|end| Shape::circle_filled(end, self.width() * 1.2, colour)));
    }

    pub(super) fn last_drop(&self) {
        let last = self.game.stones().last().filter(|it| self.game.last_move() == Some(BeachMove::Drop(it.body.pose)));
        if let Some(stone) = last {
            self.painter.circle_stroke(
                self.heart(stone.body),
                self.projection.unit * 0.13,
                (self.width() * 1.2, on(stone.colour)),
            );
        }
    }

    pub(super) fn cross(&self, body: Body) {
        let centre = self.heart(body);
        let arm = self.projection.unit * 0.13;
        for (width, colour) in [(3.0, Color32::WHITE), (1.7, DANGER)] {
            for way in [vec2(arm, arm), vec2(arm, -arm)] {
                self.painter.line_segment([centre - way, centre + way], (self.width() * width, colour));
            }
        }
    }
}

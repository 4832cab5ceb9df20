//! What to draw of a board whose lines do not all join points that lie side by side.

use super::Topology;
use crate::Point;

/// A line to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// The points that it joins.
    pub points: [Point; 2],
    /// Where it begins and ends.
    pub ends: [[f32; 2]; 2],
    /// Whether it leads to an echo, and so is to be drawn faintly.
    pub is_echo: bool,
}

impl Stroke {
    /// How long it is.
    pub fn length(&self) -> f32 {
        distance(self.ends[0], self.ends[1])
    }
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

impl Topology {
    /// The further places where points are drawn faintly, such as the margins of a torus.
    pub fn echoes(&self) -> &[(Point, [f32; 2])] {
        &self.echoes
    }

    /// Whether columns and rows are straight and one apart, so that their names can stand round the board.
    pub fn is_ruled(&self) -> bool {
        self.is_ruled
    }

    /// The lines to draw. One to a distant neighbour goes to an echo of it instead, if that is nearer.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut echoes = vec![Vec::new(); if self.echoes.is_empty() { 0 } else { self.point_count() }];
        for &(point, place) in &self.echoes {
            echoes[point.index()].push(place);
        }
        let stroke = |from: Point, start: [f32; 2], to: Point| {
            let end = |place, is_echo| Stroke { points: [from, to], ends: [start, place], is_echo };
            let others = echoes.get(to.index()).into_iter().flatten().map(|&place| end(place, true));
            others
                .fold(end(self.place(to), false), |best, next| if next.length() < best.length() { next } else { best })
        };
        let from = |point: Point, start| self.neighbours(point).iter().map(move |&to| stroke(point, start, to));
        let is_forward = |stroke: &Stroke| stroke.points[0] < stroke.points[1];

        let own = self.points().flat_map(|point| from(point, self.place(point)));
        let mut strokes: Vec<Stroke> = own.filter(|stroke| stroke.is_echo || is_forward(stroke)).collect();
        let reach = 1.01 * strokes.iter().map(Stroke::length).fold(f32::MAX, f32::min);
        let between_echoes = self.echoes.iter().flat_map(|&(point, place)| from(point, place));
        strokes.extend(between_echoes.filter(|it| it.is_echo && is_forward(it) && it.length() <= reach));
        strokes
    }
}

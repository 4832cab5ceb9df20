//! The labels and shapes of a record.

use std::collections::BTreeMap;

use ponnuki_records::{Mark, NodeId, Record};
use ponnuki_rules::Point;

use crate::Shape;

const SHAPES: [(Mark, Shape); 4] = [
    (Mark::Triangle, Shape::Triangle),
    (Mark::Square, Shape::Square),
    (Mark::Circle, Shape::Circle),
    (Mark::Cross, Shape::Cross),
];

/// At most one label or shape for each point.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Markup(BTreeMap<Point, Mark>);

impl Markup {
    pub(super) fn of(record: &Record, node: NodeId) -> Self {
        Self(record.marks(node).into_iter().collect())
    }

    pub(super) fn add(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
    }

    /// Lays it over a view's labels and shapes, at the points that are `wanted`.
    pub(crate) fn draw(
        &self,
        wanted: impl Fn(Point) -> bool,
        labels: &mut BTreeMap<Point, String>,
        shapes: &mut BTreeMap<Point, Shape>,
    ) {
        for (&point, mark) in self.0.iter().filter(|&(&point, _)| wanted(point)) {
            if let Mark::Label(text) = mark {
                shapes.remove(&point);
                labels.insert(point, text.clone());
            } else if let Some(&(_, shape)) = SHAPES.iter().find(|(known, _)| known == mark) {
                labels.remove(&point);
                shapes.insert(point, shape);
            }
        }
    }
}

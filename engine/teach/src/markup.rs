//! The labels and shapes of a record.

use std::collections::BTreeMap;

use ponnuki_records::{Mark, NodeId, Record};
use ponnuki_rules::Point;
use serde::{Deserialize, Serialize};

use crate::{Shape, View};

/// At most one label or shape for each point.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Markup(BTreeMap<Point, Symbol>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Symbol {
    Label(String),
    Shape(Shape),
}

impl Markup {
    pub(crate) fn of(record: &Record, node: NodeId) -> Self {
        let symbol = |mark| match mark {
            Mark::Label(text) => Some(Symbol::Label(text)),
            Mark::Triangle => Some(Symbol::Shape(Shape::Triangle)),
            Mark::Square => Some(Symbol::Shape(Shape::Square)),
            Mark::Circle => Some(Symbol::Shape(Shape::Circle)),
            Mark::Cross => Some(Symbol::Shape(Shape::Cross)),
            _ => None,
        };
        Self(record.marks(node).into_iter().filter_map(|(point, mark)| Some((point, symbol(mark)?))).collect())
    }

    pub(crate) fn add(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
    }

    /// Lays it over a view's labels and shapes, at the points that are `wanted`.
    pub(crate) fn draw(&self, wanted: impl Fn(Point) -> bool, view: &mut View) {
        for (&point, symbol) in self.0.iter().filter(|&(&point, _)| wanted(point)) {
            match symbol {
                Symbol::Label(text) => {
                    view.marks.remove(&point);
                    view.labels.insert(point, text.clone());
                }
                Symbol::Shape(shape) => {
                    view.labels.remove(&point);
                    view.marks.insert(point, *shape);
                }
            }
        }
    }
}

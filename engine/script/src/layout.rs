//! A manifest's `[board]`: its shape, its sizes, and any map.

use std::ops::RangeInclusive;

use ponnuki_content::document::{Fields, Value};
use ponnuki_rules::{Board, Diagram, Fault, Message, Shape, Topology};

/// The keys that give a size, which a map leaves no room for.
const SIZE_KEYS: [&str; 7] = ["size", "width", "height", "min-size", "max-size", "offer", "square"];

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(crate) map: Option<Value>,
    pub(crate) size: (usize, usize),
    pub(crate) sides: RangeInclusive<usize>,
    pub(crate) offered: Vec<usize>,
    pub(crate) is_square: bool,
}

impl Default for Layout {
    fn default() -> Self {
        let sides = Topology::SIDES;
        let offered = vec![9, 13, 19];
        Self { shape: Shape::Grid, map: None, size: (9, 9), sides, offered, is_square: false }
    }
}

impl Layout {
    /// Lays a `[board]` over the inherited one, and adds to `rule_text` what a saved game's size would not tell.
    pub(crate) fn read(&mut self, mut table: Fields, rule_text: &mut String) -> Result<(), Fault> {
        if let Some(shape) = table.take("shape") {
            let shapes: Vec<_> = Shape::ALL.iter().map(|&shape| (shape.name(), shape)).collect();
            self.shape = shape.choice(&shapes)?;
            shape.write_canonical(rule_text);
        }
        if let Some(map) = table.take("map") {
            if let Some(size) = SIZE_KEYS.map(|key| table.take(key)).into_iter().flatten().next() {
                return Err(size.fault(Message::new("error-map-has-size").with("key", size.key())));
            }
            let diagram = map.diagram()?;
            rule_text.push_str(&diagram.to_string());
            let (width, height) = diagram.size();
            let shape = self.shape;
            let sides = width.min(height)..=width.max(height);
            *self = Self { shape, map: Some(map), size: (width, height), sides, offered: Vec::new(), is_square: false };
            return table.finish();
        }
        if self.map.is_some() && table.entries().is_empty() {
            return Ok(());
        } else if self.map.is_some() {
            *self = Self { shape: self.shape, ..Self::default() };
        }
        self.read_sizes(&mut table)?;
        table.finish()
    }

    fn read_sizes(&mut self, table: &mut Fields) -> Result<(), Fault> {
        let side = |value: &Value, min: usize, max: usize| value.integer(min as i64..=max as i64).map(|it| it as usize);
        let (mut min, mut max) = self.sides.clone().into_inner();
        table.update("min-size", &mut min, |value| side(value, *Topology::SIDES.start(), *Topology::SIDES.end()))?;
        table.update("max-size", &mut max, |value| side(value, min, *Topology::SIDES.end()))?;
        self.sides = min..=max;
        table.update("square", &mut self.is_square, Value::boolean)?;
        table.update("size", &mut self.size, |value| side(value, min, max).map(|side| (side, side)))?;
        table.update("width", &mut self.size.0, |value| side(value, min, max))?;
        table.update("height", &mut self.size.1, |value| side(value, min, max))?;
        if let Some(offered) = table.take("offer") {
            self.offered = offered.list().iter().map(|value| side(value, min, max)).collect::<Result<_, _>>()?;
        }
        self.offered.retain(|side| (min..=max).contains(side));
        if !self.allows(self.size) {
            return Err(table.fault(Message::new("error-missing-key").with("key", "size")));
        }
        Ok(())
    }

    pub(crate) fn allows(&self, (width, height): (usize, usize)) -> bool {
        match self.map {
            Some(_) => (width, height) == self.size,
            None => self.sides.contains(&width) && self.sides.contains(&height) && (width == height || !self.is_square),
        }
    }

    /// Says what sizes there are, if this is none of them. `id` stands for the file.
    pub(crate) fn check(&self, size: (usize, usize), id: &str) -> Result<(), Fault> {
        if !self.allows(size) {
            let cause = match (&self.map, self.is_square) {
                (Some(_), _) => Message::new("error-size-fixed").with("width", self.size.0).with("height", self.size.1),
                (None, true) => Message::new("error-size-square"),
                (None, false) => Message::new("error-size"),
            };
            return Err(Fault::new(id, None, cause.with("min", *self.sides.start()).with("max", *self.sides.end())));
        }
        Ok(())
    }

    /// The board at one size, with the stones of its map.
    pub(crate) fn board(&self, size: (usize, usize), id: &str) -> Result<Board, Fault> {
        self.check(size, id)?;
        match &self.map {
            Some(map) => map.read_diagram(|diagram: Diagram| diagram.board(self.shape)),
            None => Topology::lattice(self.shape, size, |x, y| self.shape.covers(size, x, y))
                .map(Board::new)
                .map_err(|error| Fault::new(id, None, error.into())),
        }
    }
}

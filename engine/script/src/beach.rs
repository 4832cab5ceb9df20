//! A manifest's `[surfaces]` and `[stones]`, which make its variant one with no grid.

use std::sync::Arc;

use ponnuki_beach::{BeachRules, Piece, ShapeError, Spot, Surface, UNIT};
use ponnuki_content::document::{Fields, Value, normalise};
use ponnuki_rules::{Fault, Message};

use crate::{Param, ParamKind, ParamValue};

/// The parameters that every such variant has.
const SURFACE: &str = "surface";
const STONES: &str = "stones";
const REACH: &str = "reach";
const MISS_COSTS_TURN: &str = "miss-costs-turn";

const COORDINATES: std::ops::RangeInclusive<f64> = -1e6..=1e6;

/// The surfaces and the sets of stones on offer, by name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Beach {
    surfaces: Vec<(Value, Plan)>,
    sets: Vec<(Value, Arc<[Piece]>)>,
}

/// A surface's outline and then its holes, with the outline's box moved to the origin and its longer side made 1.
#[derive(Clone, Debug)]
struct Plan(Vec<Vec<[f64; 2]>>);

impl Beach {
    /// Adds what a manifest has to what it inherits, and offers it all through `params`.
    pub(crate) fn read(
        inherited: Option<Self>,
        table: &mut Fields,
        params: &mut Vec<Param>,
        (size, rule_text): (usize, &mut String),
    ) -> Result<Option<Self>, Fault> {
        let surfaces = table.take("surfaces");
        let sets = table.take("stones");
        let Some(place) = surfaces.clone().or(sets.clone()) else { return Ok(inherited) };
        for value in surfaces.iter().chain(&sets) {
            value.write_canonical(rule_text);
        }
        let is_first = inherited.is_none();
        let mut beach = inherited.unwrap_or_default();
        let read_plan = |value: &Value| Plan::read(value).and_then(|plan| plan.at(size, value).map(|_| plan));
        add(&mut beach.surfaces, surfaces, (SURFACE, "param-surface"), params, read_plan)?;
        add(&mut beach.sets, sets, (STONES, "param-stones"), params, read_set)?;
        for (key, is_missing) in [("surfaces", beach.surfaces.is_empty()), ("stones", beach.sets.is_empty())] {
            if is_missing {
                return Err(place.fault(Message::new("error-missing-key").with("key", key)));
            }
        }
        if is_first {
            let reaches = ParamKind::Integer(0..=(*BeachRules::REACHES.end()).into());
            params.push(param(REACH, "param-reach", reaches, ParamValue::Integer((UNIT / 8).into())));
            params.push(param(MISS_COSTS_TURN, "param-miss-costs-turn", ParamKind::Switch, ParamValue::Switch(false)));
        }
        Ok(Some(beach))
    }

    /// The rules for a surface so many stones across, with these values of the parameters.
    pub(crate) fn rules(&self, size: usize, values: &[(String, ParamValue)]) -> Result<BeachRules, Fault> {
        let value = |key: &str| values.iter().find(|(name, _)| normalise(name) == key).map(|(_, value)| value);
        let (surface_place, plan) = chosen(&self.surfaces, value(SURFACE));
        let (set_place, pieces) = chosen(&self.sets, value(STONES));
        let mut rules = BeachRules::new(plan.at(size, surface_place)?, pieces.to_vec()).map_err(placed(set_place))?;
        if let Some(&ParamValue::Integer(reach)) = value(REACH) {
            rules = rules.with_reach(reach as i32);
        }
        Ok(rules.with_miss_costing_turn(value(MISS_COSTS_TURN) == Some(&ParamValue::Switch(true))))
    }
}

fn param(key: &str, label: &str, kind: ParamKind, default: ParamValue) -> Param {
    Param { key: key.to_owned(), label: label.to_owned(), kind, default }
}

/// Reads each entry of `table` in place of any of the same name. The first of them becomes the usual choice.
fn add<T>(
    known: &mut Vec<(Value, T)>,
    table: Option<Value>,
    (key, label): (&str, &str),
    params: &mut Vec<Param>,
    read: impl Fn(&Value) -> Result<T, Fault>,
) -> Result<(), Fault> {
    let entries = table.map(Value::table).transpose()?.map(|table| table.entries().to_vec()).unwrap_or_default();
    let Some(first) = entries.first() else { return Ok(()) };
    for entry in &entries {
        let item = (entry.clone(), read(entry)?);
        match known.iter_mut().find(|(other, _)| normalise(other.key()) == normalise(entry.key())) {
            Some(hidden) => *hidden = item,
            None => known.push(item),
        }
    }
    let choices = ParamKind::Choice(known.iter().map(|(entry, _)| normalise(entry.key())).collect());
    let offer = param(key, label, choices, ParamValue::Choice(normalise(first.key())));
    match params.iter_mut().find(|param| param.is_named(key)) {
        Some(inherited) => *inherited = offer,
        None => params.push(offer),
    }
    Ok(())
}

fn chosen<'a, T>(known: &'a [(Value, T)], choice: Option<&ParamValue>) -> &'a (Value, T) {
    let name = choice.map(|choice| normalise(&choice.to_string()));
    known.iter().find(|(entry, _)| Some(normalise(entry.key())) == name).unwrap_or(&known[0])
}

fn placed(place: &Value) -> impl Fn(ShapeError) -> Fault {
    |error| place.fault(error.into())
}

fn corners(value: &Value) -> Result<Vec<[f64; 2]>, Fault> {
    let corner = |value: Value| match &value.clone().list()[..] {
        [x, y] => Ok([x.number(COORDINATES)?, y.number(COORDINATES)?]),
        _ => Err(value.fault(Message::new("error-expected-corners").with("key", value.key()))),
    };
    value.clone().list().into_iter().map(corner).collect()
}

fn on_lattice(corners: &[[f64; 2]], scale: usize) -> Vec<Spot> {
    let scale = scale as f64 * f64::from(UNIT);
    corners.iter().map(|[x, y]| Spot::rounded(x * scale, y * scale)).collect()
}

impl Plan {
    fn read(value: &Value) -> Result<Self, Fault> {
        let mut table = value.clone().table()?;
        let outline = table.require("outline")?;
        let is_circle = outline.text().is_ok_and(|text| normalise(text) == "circle");
        let mut rings = vec![if is_circle { Surface::circle() } else { corners(&outline)? }];
        for hole in table.take("holes").map(Value::list).unwrap_or_default() {
            rings.push(corners(&hole)?);
        }
        table.finish()?;
        let extreme = |axis: usize, pick: fn(f64, f64) -> f64| rings[0].iter().map(|it| it[axis]).reduce(pick);
        let [least, most] = [f64::min, f64::max].map(|pick| [0, 1].map(|axis| extreme(axis, pick).unwrap_or(0.0)));
        let span = (most[0] - least[0]).max(most[1] - least[1]).max(f64::MIN_POSITIVE);
        for corner in rings.iter_mut().flatten() {
            *corner = [0, 1].map(|axis| (corner[axis] - least[axis]) / span);
        }
        Ok(Self(rings))
    }

    fn at(&self, size: usize, place: &Value) -> Result<Surface, Fault> {
        let holes = self.0[1..].iter().map(|hole| on_lattice(hole, size)).collect();
        Surface::new(on_lattice(&self.0[0], size), holes).map_err(placed(place))
    }
}

/// A piece is a disc's diameter, a diagram of cells, or the corners of an outline.
fn read_set(value: &Value) -> Result<Arc<[Piece]>, Fault> {
    let length = |value: &Value, least: i32| {
        let [least, most] = [least, 1000 * UNIT].map(|it| f64::from(it) / f64::from(UNIT));
        value.number(least..=most).map(|length| (length * f64::from(UNIT)).round() as i32)
    };
    let mut table = value.clone().table()?;
    let mut cell = UNIT / 2;
    let mut rounding = UNIT / 20;
    table.update("cell", &mut cell, |value| length(value, 2 * Piece::SHARPEST))?;
    table.update("rounding", &mut rounding, |value| length(value, Piece::SHARPEST))?;
    let listed = table.require("pieces")?;
    table.finish()?;
    let pieces = listed.clone().list();
    if !(1..=BeachRules::MOST_PIECES).contains(&pieces.len()) {
        return Err(placed(&listed)(ShapeError::SetSize(BeachRules::MOST_PIECES)));
    }
    let piece = |value: &Value| {
        let piece = match (value.number(COORDINATES), value.text()) {
            (Ok(diameter), _) => Piece::disc((diameter * f64::from(UNIT / 2)).round() as i32),
            (_, Ok(diagram)) => Piece::from_cells(&cells(value, diagram)?, cell, rounding),
            _ => Piece::from_outline(on_lattice(&corners(value)?, 1), rounding),
        };
        piece.map_err(placed(value))
    };
    pieces.iter().map(piece).collect()
}

/// Reads rows of `X` and `.`, parted by `/` or by line breaks.
fn cells(value: &Value, diagram: &str) -> Result<Vec<(u8, u8)>, Fault> {
    let mut cells = Vec::new();
    for (y, row) in normalise(diagram).split(['/', '\n']).enumerate() {
        for (x, sign) in row.chars().filter(|sign| !sign.is_whitespace()).enumerate() {
            match (sign, u8::try_from(x).ok().zip(u8::try_from(y).ok())) {
                ('.', _) => {}
                ('x', Some(cell)) => cells.push(cell),
                ('x', None) => return Err(placed(value)(ShapeError::TooLarge(Piece::WIDEST))),
                _ => return Err(value.fault(Message::new("error-shape-sign").with("sign", sign.to_string()))),
            }
        }
    }
    Ok(cells)
}

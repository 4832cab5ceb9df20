//! The `variant` table: what a script can declare while it loads.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, Function, IntoLua, Lua, Table, Value};
use ponnuki_rules::hooks::Filter;
use ponnuki_rules::{Message, Options, Point, Topology};

use super::sandbox::{Budget, Sandbox, raise};
use super::scene::{Side, Whole};
use super::{Fault, Program};
use crate::ParamValue;
use crate::document::unknown_name;

/// The most hooks, and the most variables and layers, that a variant can have.
const MOST_DECLARATIONS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hook {
    Board,
    Setup,
    Legal,
    After,
    Turn,
    Score,
    View,
}

impl Hook {
    const ALL: [Self; 7] = [Self::Board, Self::Setup, Self::Legal, Self::After, Self::Turn, Self::Score, Self::View];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Setup => "setup",
            Self::Legal => "legal",
            Self::After => "after",
            Self::Turn => "turn",
            Self::Score => "score",
            Self::View => "view",
        }
    }
}

/// An integer of the script's, or one for each point.
#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) is_layer: bool,
    first: i32,
}

impl Variable {
    pub(super) fn length(&self, topology: &Topology) -> usize {
        if self.is_layer { topology.point_count() } else { 1 }
    }
}

pub(super) struct Declared {
    hooks: Vec<(Hook, Filter, Function)>,
    pub(super) variables: Vec<Variable>,
    pub(super) topology: Arc<Topology>,
    pub(super) komi: Option<f64>,
}

/// The declarations so far, until loading ends.
type Open = Rc<RefCell<Option<Declared>>>;

impl Declared {
    /// Runs a program's scripts and its `board` hook.
    pub(super) fn run(sandbox: &Sandbox, program: &Program) -> Result<Self, Fault> {
        let nothing = || Self { hooks: Vec::new(), variables: Vec::new(), topology: program.grid.clone(), komi: None };
        let open = Rc::new(RefCell::new(Some(nothing())));
        sandbox.guard(Budget::Load, None, |lua| {
            let variant = variant_table(lua, program, &open)?;
            for (index, source) in program.sources.iter().enumerate() {
                sandbox.compile(index, source)?.call::<()>(&variant)?;
            }
            Ok(())
        })?;
        sandbox.freeze();
        let mut declared = open.take().unwrap_or_else(nothing);
        if let Some(board) = declared.functions(Hook::Board).last() {
            declared.topology = sandbox.guard(Budget::Load, Some(board), |_| read_graph(&board.call(())?))?;
        }
        Ok(declared)
    }

    pub(super) fn functions(&self, hook: Hook) -> impl Iterator<Item = &Function> {
        self.hooks.iter().filter(move |(kind, ..)| *kind == hook).map(|(.., function)| function)
    }

    pub(super) fn filters(&self, hook: Hook) -> Vec<Filter> {
        self.hooks.iter().filter(|(kind, ..)| *kind == hook).map(|(_, filter, _)| filter.clone()).collect()
    }

    pub(super) fn first_values(&self) -> Vec<i32> {
        let values = |variable: &Variable| std::iter::repeat_n(variable.first, variable.length(&self.topology));
        self.variables.iter().flat_map(values).collect()
    }
}

fn declare(open: &Open, change: impl FnOnce(&mut Declared)) -> mlua::Result<()> {
    let mut open = open.borrow_mut();
    let declared = open.as_mut().ok_or_else(|| raise(Message::new("error-script-declared-late")))?;
    change(declared);
    if declared.hooks.len().max(declared.variables.len()) > MOST_DECLARATIONS {
        declared.hooks.truncate(MOST_DECLARATIONS);
        declared.variables.truncate(MOST_DECLARATIONS);
        return Err(raise(Message::new("error-script-too-many").with("limit", MOST_DECLARATIONS)));
    }
    Ok(())
}

fn variant_table(lua: &Lua, program: &Program, open: &Open) -> mlua::Result<Table> {
    let variant = lua.create_table()?;
    variant.set("width", program.grid.width())?;
    variant.set("height", program.grid.height())?;
    let params = lua.create_table()?;
    for (key, value) in &program.params {
        let value = match value {
            ParamValue::Switch(flag) => flag.into_lua(lua),
            ParamValue::Integer(number) => number.into_lua(lua),
            ParamValue::Choice(word) => word.as_str().into_lua(lua),
        };
        params.set(key.as_str(), value?)?;
    }
    variant.set("params", seal(lua, params)?)?;

    for hook in Hook::ALL {
        let open = open.clone();
        let register = move |_: &Lua, arguments: (Value, Value)| {
            let takes_filter = matches!(hook, Hook::Legal | Hook::After | Hook::Turn);
            let (filter, function) = match arguments {
                (Value::Function(function), Value::Nil) => (Filter::default(), function),
                (Value::Table(filter), Value::Function(function)) if takes_filter => (read_filter(&filter)?, function),
                _ => return Err(raise(Message::new("error-script-hook-arguments").with("hook", hook.name()))),
            };
            declare(&open, |declared| declared.hooks.push((hook, filter, function)))
        };
        variant.set(hook.name(), lua.create_function(register)?)?;
    }
    for (function, is_layer) in [("variable", false), ("layer", true)] {
        let open = open.clone();
        let register = move |_: &Lua, (name, first): (String, Option<Whole>)| {
            let variable = Variable { name, is_layer, first: first.map_or(0, |first| first.0) };
            declare(&open, |declared| {
                declared.variables.retain(|other| other.name != variable.name);
                declared.variables.push(variable);
            })
        };
        variant.set(function, lua.create_function(register)?)?;
    }
    let open = open.clone();
    let set_komi = move |_: &Lua, komi: f64| {
        if !Options::KOMI.contains(&komi) {
            let cause = Message::new("error-expected-number").with("key", "komi");
            return Err(raise(cause.with("min", *Options::KOMI.start()).with("max", *Options::KOMI.end())));
        }
        declare(&open, |declared| declared.komi = Some(komi))
    };
    variant.set("komi", lua.create_function(set_komi)?)?;
    seal(lua, variant)
}

/// Makes a table read-only, and a misspelt member of it an error that names the right one.
fn seal(lua: &Lua, table: Table) -> mlua::Result<Table> {
    let missing = lua.create_function(|_, (table, name): (Table, Value)| -> mlua::Result<()> {
        let mut known: Vec<String> = table.pairs::<String, Value>().flatten().map(|(key, _)| key).collect();
        known.sort();
        Err(raise(unknown_name(&name.to_string()?, &known.iter().map(String::as_str).collect::<Vec<_>>())))
    })?;
    table.set_metatable(Some(lua.create_table_from([("__index", missing)])?))?;
    table.set_readonly(true);
    Ok(table)
}

fn read_filter(table: &Table) -> mlua::Result<Filter> {
    let mut filter = Filter::default();
    for entry in table.pairs::<String, Value>() {
        let (key, _) = entry?;
        match key.as_str() {
            "pass" => filter.pass = Some(table.get(key)?),
            "colour" => filter.colour = Some(table.get::<Side>(key)?.0),
            "captures" => filter.captures = table.get::<Bounds>(key)?.0,
            "size" => filter.size = table.get::<Bounds>(key)?.0,
            "turn" => filter.turn = table.get::<Bounds>(key)?.0,
            _ => return Err(raise(unknown_name(&key, &["pass", "colour", "captures", "size", "turn"]))),
        }
    }
    Ok(filter)
}

/// In a filter: `true` for any but 0, `false` for 0, a number, or `{ min = …, max = … }`.
struct Bounds(RangeInclusive<u32>);

impl FromLua for Bounds {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let count = |value: Value| Whole::from_lua(value, lua).map(|whole| whole.0.max(0).unsigned_abs());
        Ok(Self(match value {
            Value::Boolean(true) => 1..=u32::MAX,
            Value::Boolean(false) => 0..=0,
            Value::Table(table) => {
                let (mut min, mut max) = (0, u32::MAX);
                for entry in table.pairs::<String, Value>() {
                    match entry? {
                        (key, value) if key == "min" => min = count(value)?,
                        (key, value) if key == "max" => max = count(value)?,
                        (key, _) => return Err(raise(unknown_name(&key, &["min", "max"]))),
                    }
                }
                min..=max
            }
            number => count(number).map(|count| count..=count)?,
        }))
    }
}

/// Reads `{ points = { {x, y}, … }, lines = { {a, b}, … } }`, where y grows upward and points count from 1.
fn read_graph(graph: &Table) -> mlua::Result<Arc<Topology>> {
    let pairs = |key: &str| -> mlua::Result<Vec<(f64, f64)>> {
        let list = graph.get::<Option<Table>>(key)?;
        let list = list.ok_or_else(|| raise(Message::new("error-missing-key").with("key", key)))?;
        let pair = |pair: mlua::Result<Table>| pair.and_then(|pair| Ok((pair.get(1)?, pair.get(2)?)));
        list.sequence_values().map(pair).collect()
    };
    let places = pairs("points")?.into_iter().map(|(x, y)| [x as f32, -y as f32]).collect();
    let index = |number: f64| (number as usize).checked_sub(1).unwrap_or(Point::LIMIT);
    let lines: Vec<_> = pairs("lines")?.into_iter().map(|(a, b)| (index(a), index(b))).collect();
    Topology::graph(places, &lines).map_err(|error| raise(error.into()))
}

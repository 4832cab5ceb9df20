//! The `variant` table: what a script can declare while it loads.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, Function, IntoLua, Lua, Table, Value};
use ponnuki_content::document::unknown_name;
use ponnuki_rules::hooks::Filter;
use ponnuki_rules::{Graph, Message, Options, Point, Topology};

use super::api::{self, Hook};
use super::console::describe;
use super::errors::{defined_at, raise};
use super::sandbox::{Sandbox, StepLimit};
use super::values::{Number, Side, Whole, Words, expected};
use super::{Fault, Program};
use crate::ParamValue;

/// The most hooks, and the most variables and layers, that a variant can have.
const MOST_DECLARATIONS: usize = 64;

/// An integer of the script's, or one for each point.
#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: Arc<str>,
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
        let returned = sandbox.guard(StepLimit::Load, None, |lua| {
            let variant = variant_table(lua, program, &open)?;
            let mut returned = Value::Nil;
            for index in 0..program.sources.len() {
                returned = sandbox.compile(index)?.call(&variant)?;
            }
            Ok(returned)
        })?;
        sandbox.freeze();
        let mut declared = open.take().unwrap_or_else(nothing);
        // Other programs take hooks as globals or in a returned table. Here they would silently do nothing.
        let loose = Hook::ALL.into_iter().filter(|&hook| declared.functions(hook).next().is_none()).find_map(|hook| {
            let in_table = || returned.as_table().filter(|table| !table.is_readonly())?.raw_get(hook.name()).ok();
            Some((hook, sandbox.global_function(hook.name()).or_else(in_table)?))
        });
        if let Some((hook, function)) = loose {
            let cause = Message::new("error-script-loose-hook").with("hook", hook.name());
            return Err(sandbox.fault(defined_at(&function), cause));
        }
        if let Some(board) = declared.functions(Hook::Board).last() {
            declared.topology = sandbox.guard(StepLimit::Load, Some(board), |lua| read_graph(lua, board.call(())?))?;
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
        let register = move |lua: &Lua, arguments: (Value, Value)| {
            let takes_filter = matches!(hook, Hook::Legal | Hook::After | Hook::Turn);
            let (filter, function) = match arguments {
                (Value::Function(function), Value::Nil) => (Filter::default(), function),
                (Value::Table(filter), Value::Function(function)) if takes_filter => {
                    (read_filter(lua, &filter)?, function)
                }
                _ => return Err(raise(Message::new("error-script-hook-arguments").with("hook", hook.name()))),
            };
            declare(&open, |declared| declared.hooks.push((hook, filter, function)))
        };
        variant.set(hook.name(), lua.create_function(register)?)?;
    }
    for (function, is_layer) in [("variable", false), ("layer", true)] {
        let open = open.clone();
        let register = move |_: &Lua, (Words(name), first): (Words, Option<Whole>)| {
            let variable = Variable { name, is_layer, first: first.map_or(0, |first| first.0) };
            declare(&open, |declared| {
                declared.variables.retain(|other| other.name != variable.name);
                declared.variables.push(variable);
            })
        };
        variant.set(function, lua.create_function(register)?)?;
    }
    let open = open.clone();
    let set_komi = move |_: &Lua, Number(komi)| {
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
        Err(raise(unknown_name(&describe(&name, false), &known.iter().map(String::as_str).collect::<Vec<_>>())))
    })?;
    table.set_metatable(Some(lua.create_table_from([("__index", missing.clone()), ("__newindex", missing)])?))?;
    table.set_readonly(true);
    Ok(table)
}

fn read_filter(lua: &Lua, table: &Table) -> mlua::Result<Filter> {
    let mut filter = Filter::default();
    let flag = |value: Value| value.as_boolean().ok_or_else(|| expected("error-script-boolean", &value));
    for entry in table.pairs::<Words, Value>() {
        let (Words(key), value) = entry?;
        match &*key {
            "pass" => filter.pass = Some(flag(value)?),
            "atari" => filter.atari = Some(flag(value)?),
            "colour" => filter.colour = Some(Side::from_lua(value, lua)?.0),
            "captures" => filter.captures = Bounds::from_lua(value, lua)?.0,
            "size" => filter.size = Bounds::from_lua(value, lua)?.0,
            "turn" => filter.turn = Bounds::from_lua(value, lua)?.0,
            other => return Err(raise(api::FILTER.unknown(other))),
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
                let mut min = 0;
                let mut max = u32::MAX;
                for entry in table.pairs::<Words, Value>() {
                    let (Words(key), value) = entry?;
                    match &*key {
                        "min" => min = count(value)?,
                        "max" => max = count(value)?,
                        other => return Err(raise(unknown_name(other, &["min", "max"]))),
                    }
                }
                min..=max
            }
            number => count(number).map(|count| count..=count)?,
        }))
    }
}

/// Reads what a `board` hook returns, where y grows upward and points count from 1.
fn read_graph(lua: &Lua, returned: Value) -> mlua::Result<Arc<Topology>> {
    /// Enough for every line of the largest board to be given in both directions.
    const LONGEST_LIST: usize = 8 * Point::LIMIT;

    let table = |value: Value| value.as_table().cloned().ok_or_else(|| expected("error-script-table", &value));
    let rows = |list: Value| {
        let list = table(list)?;
        if list.raw_len() > LONGEST_LIST {
            return Err(raise(Message::new("error-script-too-many").with("limit", LONGEST_LIST)));
        }
        list.sequence_values().map(|row| table(row?)).collect::<mlua::Result<Vec<Table>>>()
    };
    let place = |row: &Table, at: i32| Ok([row.get::<Number>(at)?.0 as f32, -row.get::<Number>(at + 1)?.0 as f32]);
    let index = |row: &Table, at: i32| {
        row.get::<Whole>(at).map(|number| usize::try_from(i64::from(number.0) - 1).unwrap_or(Point::LIMIT))
    };
    let line = |row: &Table| Ok((index(row, 1)?, index(row, 2)?));
    let echo = |row: &Table| Ok((index(row, 1)?, place(row, 2)?));

    let mut graph = Graph::default();
    for entry in table(returned)?.pairs::<Words, Value>() {
        let (Words(key), value) = entry?;
        match &*key {
            "points" => graph.places = rows(value)?.iter().map(|row| place(row, 1)).collect::<mlua::Result<_>>()?,
            "lines" => graph.lines = rows(value)?.iter().map(line).collect::<mlua::Result<_>>()?,
            "echoes" => graph.echoes = rows(value)?.iter().map(echo).collect::<mlua::Result<_>>()?,
            "columns" => graph.columns = Some(Whole::from_lua(value, lua)?.0.max(0) as usize),
            other => return Err(raise(api::GRAPH.unknown(other))),
        }
    }
    graph.build().map_err(|error| raise(error.into()))
}

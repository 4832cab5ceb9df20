//! The `game` and `move` that a hook is handed. Both are made once, and look at whatever is in the [`Scene`].

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, FromLuaMulti, IntoLua, IntoLuaMulti, Lua, MetaMethod, UserData, UserDataMethods, Value};
use ponnuki_rules::hooks::{Ending, Facts, View};
use ponnuki_rules::{Board, Colour, CountLine, LineKind, Message, Outcome, PerColour, Point, Position, Rng};

use super::declare::{Declared, Hook, Variable};
use super::sandbox::raise;
use crate::document::unknown_name;

/// The most characters of a reason or a label that are kept.
const LONGEST_TEXT: usize = 300;
const MOST_COUNT_LINES: usize = 32;

/// The position that a hook is looking at, and what it has asked for so far.
pub(super) struct Scene {
    pub(super) position: Position,
    pub(super) rng: Rng,
    pub(super) ending: Option<Ending>,
    pub(super) lines: Vec<CountLine>,
    pub(super) view: View,
    hook: Hook,
    facts: Option<Facts>,
    variables: Vec<Variable>,
}

impl Scene {
    pub(super) fn new(declared: &Declared) -> Self {
        Self {
            position: Position::new(Board::new(declared.topology.clone())),
            rng: Rng::new(0),
            ending: None,
            lines: Vec::new(),
            view: View::default(),
            hook: Hook::Board,
            facts: None,
            variables: declared.variables.clone(),
        }
    }

    pub(super) fn begin(&mut self, hook: Hook, facts: Option<&Facts>) {
        (self.hook, self.facts, self.ending) = (hook, facts.copied(), None);
        self.lines.clear();
        self.view = View::default();
    }

    fn board(&self) -> &Board {
        self.position.board()
    }

    fn point(&self, number: Whole) -> mlua::Result<Point> {
        let point = usize::try_from(number.0).ok().and_then(|n| self.board().topology().point(n.checked_sub(1)?));
        point.ok_or_else(|| raise(Message::new("error-no-such-point").with("point", number.0.to_string())))
    }

    /// Where a variable, or one point of a layer, is kept.
    fn slot(&mut self, name: &str, point: Option<Whole>) -> mlua::Result<&mut i32> {
        let Some(index) = self.variables.iter().position(|variable| variable.name == name) else {
            let known: Vec<&str> = self.variables.iter().map(|variable| variable.name.as_str()).collect();
            return Err(raise(unknown_name(name, &known)));
        };
        if self.variables[index].is_layer != point.is_some() {
            return Err(raise(Message::new("error-script-layer").with("name", name)));
        }
        let start: usize = self.variables[..index].iter().map(|other| other.length(self.board().topology())).sum();
        let offset = point.map_or(Ok(0), |number| self.point(number).map(Point::index))?;
        let slot = self.position.variables_mut().get_mut(start + offset);
        slot.ok_or_else(|| raise(Message::new("error-script-unsteady")))
    }

    /// The liberties of the chain that the move makes, after its captures.
    fn liberties_of(&self, facts: &Facts) -> usize {
        let Some(point) = facts.played.point() else { return 0 };
        if self.hook != Hook::Legal {
            return self.board().liberties(point).len();
        }
        let mut board = self.board().clone();
        board.place(facts.colour, point);
        board.liberties(point).len()
    }

    fn decide(&mut self, winner: Option<Colour>, reason: Reason) {
        self.ending = Some(Ending::Decided(Outcome { winner, reason: ponnuki_rules::Reason::Script(reason.0) }));
    }
}

fn expected(key: &'static str, found: &Value) -> mlua::Error {
    let shown = if found.is_string() || found.is_number() { found.to_string().ok() } else { None };
    let shown: String = shown.unwrap_or_else(|| found.type_name().to_owned()).chars().take(40).collect();
    raise(Message::new(key).with("found", shown))
}

/// A colour, as `"black"` or `"white"`.
pub(super) struct Side(pub(super) Colour);

impl FromLua for Side {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        let colour = value.as_string().and_then(|name| Colour::parse(&name.to_str().ok()?));
        colour.map(Self).ok_or_else(|| expected("error-script-colour", &value))
    }
}

/// A number with no fraction. Lua's own conversion would drop one silently.
#[derive(Clone, Copy)]
pub(super) struct Whole(pub(super) i32);

impl FromLua for Whole {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        let number = value.as_f64().or(value.as_i64().map(|number| number as f64));
        let whole = number.filter(|&number| f64::from(number as i32) == number);
        whole.map(|number| Self(number as i32)).ok_or_else(|| expected("error-script-whole", &value))
    }
}

/// A message key or a sentence for the player.
pub(super) struct Reason(pub(super) Arc<str>);

impl FromLua for Reason {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        let bytes = value.as_string().ok_or_else(|| expected("error-script-text", &value))?.as_bytes();
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(4 * LONGEST_TEXT)]);
        Ok(Self(text[..text.char_indices().nth(LONGEST_TEXT).map_or(text.len(), |(end, _)| end)].into()))
    }
}

/// Lua counts points from 1.
fn number(point: Point) -> usize {
    point.index() + 1
}

pub(super) struct GameHandle(pub(super) Rc<RefCell<Scene>>);

/// Adds methods to `game`, and remembers their names.
struct Methods<'a, M> {
    methods: &'a mut M,
    names: Vec<&'static str>,
}

impl<M: UserDataMethods<GameHandle>> Methods<'_, M> {
    /// Adds a method that only `hooks` may call, or any if that is empty.
    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &mut self,
        name: &'static str,
        hooks: &'static [Hook],
        method: impl Fn(&mut Scene, A) -> mlua::Result<R> + 'static,
    ) {
        self.names.push(name);
        self.methods.add_method(name, move |_, game, arguments| {
            let mut scene = game.0.borrow_mut();
            if !hooks.is_empty() && !hooks.contains(&scene.hook) {
                let cause = Message::new("error-script-wrong-hook").with("method", name);
                return Err(raise(cause.with("hook", scene.hook.name())));
            }
            method(&mut scene, arguments)
        });
    }

    fn add_queries(&mut self) {
        fn numbers(points: impl Iterator<Item = Point>) -> Vec<usize> {
            points.map(number).collect()
        }
        self.add("points", &[], |scene, ()| Ok(numbers(scene.board().topology().points())));
        self.add("neighbours", &[], |scene, point| {
            Ok(numbers(scene.board().topology().neighbours(scene.point(point)?).iter().copied()))
        });
        self.add("at", &[], |scene, (x, y): (Whole, Whole)| {
            let topology = scene.board().topology();
            let column = usize::try_from(i64::from(x.0) - 1).ok();
            let row = usize::try_from(topology.height() as i64 - i64::from(y.0)).ok();
            Ok(column.zip(row).and_then(|(x, y)| topology.at(x, y)).map(number))
        });
        self.add("xy", &[], |scene, point| {
            let (x, y) = scene.board().topology().xy(scene.point(point)?);
            Ok((x + 1, scene.board().topology().height() - y))
        });
        self.add("point", &[], |scene, name: Reason| Ok(scene.board().topology().parse(&name.0).map(number)));
        self.add("name", &[], |scene, point| Ok(scene.board().topology().name(scene.point(point)?)));
        self.add("stone", &[], |scene, point| Ok(scene.board().stone(scene.point(point)?).map(Colour::name)));
        self.add("chain", &[], |scene, point| Ok(numbers(scene.board().chain(scene.point(point)?))));
        self.add("liberties", &[], |scene, point| Ok(scene.board().liberties(scene.point(point)?).len()));
        self.add("prisoners", &[], |scene, side: Side| Ok(scene.position.prisoners()[side.0]));
        self.add("turns", &[], |scene, ()| Ok(scene.position.turns()));
        self.add("to_move", &[], |scene, ()| Ok(scene.position.to_move().name()));
        self.add("get", &[], |scene, (name, point): (Reason, Option<Whole>)| scene.slot(&name.0, point).copied());
    }

    fn add_changes(&mut self) {
        const CHANGERS: &[Hook] = &[Hook::Setup, Hook::After];
        self.add("place", CHANGERS, |scene, (point, side): (Whole, Side)| {
            scene.point(point).map(|point| scene.position.board_mut().set(point, Some(side.0)))
        });
        self.add("remove", CHANGERS, |scene, point| {
            scene.point(point).map(|point| scene.position.board_mut().set(point, None))
        });
        self.add("add_prisoners", CHANGERS, |scene, (side, count): (Side, Whole)| {
            let held = &mut scene.position.prisoners_mut()[side.0];
            // The cap leaves room for every capture that a game can add.
            *held = held.saturating_add_signed(count.0).min(u32::MAX / 2);
            Ok(())
        });
        self.add("set", CHANGERS, |scene, (name, first, second): (Reason, Whole, Option<Whole>)| {
            let (point, value) = second.map_or((None, first), |value| (Some(first), value));
            scene.slot(&name.0, point).map(|slot| *slot = value.0)
        });
        self.add("random", &[Hook::Setup], |scene, most: Whole| Ok(1 + scene.rng.below(most.0.max(1) as usize)));
        self.add("win", &[Hook::After], |scene, (side, reason): (Side, Reason)| {
            scene.decide(Some(side.0), reason);
            Ok(())
        });
        self.add("draw", &[Hook::After], |scene, reason| {
            scene.decide(None, reason);
            Ok(())
        });
        self.add("finish", &[Hook::After], |scene, ()| {
            scene.ending = Some(Ending::Score);
            Ok(())
        });
    }

    fn add_reports(&mut self) {
        self.add("add_score", &[Hook::Score], |scene, (label, black, white): (Reason, f64, f64)| {
            if scene.lines.len() == MOST_COUNT_LINES {
                return Err(raise(Message::new("error-script-too-many").with("limit", MOST_COUNT_LINES)));
            }
            if let Some(bad) = [black, white].into_iter().find(|points| points.is_nan() || points.abs() > 1e9) {
                return Err(raise(Message::new("error-script-score").with("found", bad.to_string())));
            }
            scene.lines.push(CountLine { kind: LineKind::Script(label.0), points: PerColour { black, white } });
            Ok(())
        });
        self.add("show", &[Hook::View], |scene, (point, side): (Whole, Option<Side>)| {
            scene.view.stones.insert(scene.point(point)?, side.map(|side| side.0));
            Ok(())
        });
        self.add("label", &[Hook::View], |scene, (point, text): (Whole, String)| {
            scene.view.labels.insert(scene.point(point)?, text.chars().take(3).collect());
            Ok(())
        });
        self.add("status", &[Hook::View], |scene, (text, count): (Reason, Option<f64>)| {
            scene.view.status = Some((text.0.to_string(), count.unwrap_or_default()));
            Ok(())
        });
    }
}

impl UserData for GameHandle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        let mut all = Methods { methods, names: Vec::new() };
        all.add_queries();
        all.add_changes();
        all.add_reports();
        let names = all.names;
        methods.add_meta_method(MetaMethod::Index, move |_, _, name: Reason| -> mlua::Result<()> {
            Err(raise(unknown_name(&name.0, &names)))
        });
    }
}

pub(super) struct MoveHandle(pub(super) Rc<RefCell<Scene>>);

impl UserData for MoveHandle {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        const FIELDS: [&str; 8] = ["colour", "opponent", "point", "pass", "turn", "captures", "size", "liberties"];
        methods.add_meta_method(MetaMethod::Index, |lua, played, field: mlua::LuaString| {
            let scene = played.0.borrow();
            let no_move = || raise(Message::new("error-script-no-move").with("hook", scene.hook.name()));
            let facts = scene.facts.ok_or_else(no_move)?;
            match &*field.as_bytes() {
                b"colour" => facts.colour.name().into_lua(lua),
                b"opponent" => facts.colour.opponent().name().into_lua(lua),
                b"point" => facts.played.point().map(number).into_lua(lua),
                b"pass" => facts.played.point().is_none().into_lua(lua),
                b"turn" => facts.turn.into_lua(lua),
                b"captures" => facts.captures.into_lua(lua),
                b"size" => facts.size.into_lua(lua),
                b"liberties" => scene.liberties_of(&facts).into_lua(lua),
                _ => Err(raise(unknown_name(&field.to_string_lossy(), &FIELDS))),
            }
        });
    }
}

//! What a hook is looking at. Its `game` and `move` are made once, and see whatever is in the [`Scene`].

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, IntoLua, Lua, Table, Value};
use ponnuki_content::document::unknown_name;
use ponnuki_rules::hooks::{Ending, Facts, View};
use ponnuki_rules::{Board, CountLine, Message, Point, PointSet, Position, Rng};

use super::api::{self, Hook};
use super::declare::{Declared, Variable};
use super::errors::{OWN_CHUNK, raise};
use super::values::{Name, Whole, numbers};

/// The position that a hook is looking at, and what it has asked for so far.
pub(super) struct Scene {
    pub(super) position: Position,
    pub(super) rng: Rng,
    pub(super) ending: Option<Ending>,
    pub(super) lines: Vec<CountLine>,
    pub(super) view: View,
    pub(super) hook: Hook,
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
        self.hook = hook;
        self.facts = facts.copied();
        self.ending = None;
        self.lines.clear();
        if hook == Hook::View {
            self.view = View::default();
        }
    }

    pub(super) fn board(&self) -> &Board {
        self.position.board()
    }

    pub(super) fn point(&self, number: Whole) -> mlua::Result<Point> {
        let point = usize::try_from(number.0).ok().and_then(|n| self.board().topology().point(n.checked_sub(1)?));
        point.ok_or_else(|| raise(Message::new("error-no-such-point").with("point", number.0.to_string())))
    }

    /// Where a variable, or one point of a layer, is kept.
    pub(super) fn slot(&mut self, name: &[u8], point: Option<Whole>) -> mlua::Result<&mut i32> {
        let offset = point.map_or(Ok(0), |number| self.point(number).map(Point::index))?;
        Ok(&mut self.values(name, point.is_some())?[offset])
    }

    /// A variable's one value, or a layer's for each point.
    pub(super) fn values(&mut self, name: &[u8], is_layer: bool) -> mlua::Result<&mut [i32]> {
        let Some(index) = self.variables.iter().position(|variable| variable.name.as_bytes() == name) else {
            let name: &str = &String::from_utf8_lossy(&name[..name.len().min(100)]);
            let known: Vec<&str> = self.variables.iter().map(|variable| &*variable.name).collect();
            let undeclared = Message::new("error-script-undeclared").with("name", name);
            return Err(raise(if known.is_empty() { undeclared } else { unknown_name(name, &known) }));
        };
        if self.variables[index].is_layer != is_layer {
            return Err(raise(Message::new("error-script-layer").with("name", &*self.variables[index].name)));
        }
        let start: usize = self.variables[..index].iter().map(|other| other.length(self.board().topology())).sum();
        let end = start + self.variables[index].length(self.board().topology());
        self.position.variables_mut().get_mut(start..end).ok_or_else(|| raise(Message::new("error-script-unsteady")))
    }

    /// The board with the move made, which in a `legal` hook it has not been yet.
    fn board_after(&self, facts: &Facts) -> Cow<'_, Board> {
        let mut board = Cow::Borrowed(self.board());
        if let (Hook::Legal, Some(point)) = (self.hook, facts.played.point()) {
            board.to_mut().place(facts.colour, point);
        }
        board
    }

    fn gives_atari(&self, facts: &Facts, point: Point) -> bool {
        let board = self.board_after(facts);
        board.adjacent_chains(facts.colour.opponent(), point).any(|head| board.atari(head).is_some())
    }

    fn captured(&self, facts: &Facts) -> PointSet {
        match (self.hook, facts.played.point(), self.board()) {
            (Hook::Legal, Some(point), board) => {
                board.victims(facts.colour, point).flat_map(|head| board.chain(head)).collect()
            }
            (.., board) => facts.captured(board),
        }
    }
}

/// Fills in the fields of `move` that are known already, which is far quicker in Lua than from outside it.
const CALLER: &str = r#"
local game, move = ...
return function(hook, is_black, point, turn, captures, size)
  move.colour, move.opponent = is_black and "black" or "white", is_black and "white" or "black"
  move.point, move.pass, move.turn, move.captures, move.size = point, point == nil, turn, captures, size
  return hook(game, move)
end
"#;

/// A table that works out, when asked, the fields of a move that it does not hold.
pub(super) fn move_table(lua: &Lua, scene: &Rc<RefCell<Scene>>) -> mlua::Result<Table> {
    let scene = scene.clone();
    let work_out = lua.create_function(move |lua, (_, Name(field)): (Value, Name)| {
        let scene = scene.borrow();
        let no_move = || raise(Message::new("error-script-no-move").with("hook", scene.hook.name()));
        let facts = scene.facts.ok_or_else(no_move)?;
        let point = facts.played.point();
        match &*field.as_bytes() {
            b"point" => Ok(Value::Nil),
            b"captured" => numbers(scene.captured(&facts).iter()).into_lua(lua),
            b"liberties" => point.map_or(0, |at| scene.board_after(&facts).liberties(at).len()).into_lua(lua),
            b"atari" => point.is_some_and(|point| scene.gives_atari(&facts, point)).into_lua(lua),
            other => Err(raise(api::MOVE.unknown(&String::from_utf8_lossy(&other[..other.len().min(100)])))),
        }
    })?;
    let table = lua.create_table()?;
    table.set_metatable(Some(lua.create_table_from([("__index", work_out)])?))?;
    Ok(table)
}

/// A function that calls a hook with `game` and a `move`, given the hook and the move's facts.
pub(super) fn caller(lua: &Lua, scene: &Rc<RefCell<Scene>>, game: &Table) -> mlua::Result<Function> {
    lua.load(CALLER).set_name(format!("={OWN_CHUNK}")).call((game, move_table(lua, scene)?))
}

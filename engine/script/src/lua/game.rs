//! The methods of `game`. `api` describes each, and says which hooks may call it.

use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Table, Value};
use ponnuki_rules::hooks::Ending;
use ponnuki_rules::{Board, Colour, CountLine, LineKind, Message, Outcome, PerColour, Point, PointSet, Reason};

use super::api;
use super::console::describe;
use super::errors::raise;
use super::scene::Scene;
use super::values::{Name, Number, Receiver, Side, Whole, Words, number, numbers};

const MOST_COUNT_LINES: usize = 32;
const LONGEST_LABEL: usize = 3;

/// Makes `game`. It is a read-only table of functions, as those are reached in half the time of a userdata's methods.
pub(super) fn table(lua: &Lua, scene: &Rc<RefCell<Scene>>) -> mlua::Result<Table> {
    let methods = Methods { lua, scene, game: lua.create_table()? };
    methods.add_geometry()?;
    methods.add_queries()?;
    methods.add_changes()?;
    methods.add_reports()?;
    let missing = lua.create_function(|_, (_, name): (Value, Words)| -> mlua::Result<()> {
        Err(raise(api::GAME.unknown(&name.0)))
    })?;
    methods.game.set_metatable(Some(lua.create_table_from([("__index", missing)])?))?;
    methods.game.set_readonly(true);
    Ok(methods.game)
}

/// A side's stones, and the empty points that no others border.
fn area(board: &Board, colour: Colour) -> PointSet {
    let borders = |region: &[Point], side| {
        region.iter().any(|&point| board.topology().neighbours(point).iter().any(|&at| board.stone(at) == Some(side)))
    };
    let spaces = board.regions(|point| board.stone(point).is_none()).into_iter();
    let surrounded = spaces.filter(|space| borders(space, colour) && !borders(space, colour.opponent()));
    surrounded.flatten().chain(board.stones(colour)).collect()
}

/// A step as scripts give it, with y upward, as the board takes it.
fn step(dx: Whole, dy: Whole) -> (isize, isize) {
    (dx.0 as isize, (dy.0 as isize).saturating_neg())
}

struct Methods<'a> {
    lua: &'a Lua,
    scene: &'a Rc<RefCell<Scene>>,
    game: Table,
}

impl Methods<'_> {
    fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &'static str,
        method: impl Fn(&mut Scene, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let hooks = api::GAME.member(name).expect("every method is in the reference").hooks;
        let scene = self.scene.clone();
        let function = self.lua.create_function(move |_, (Receiver, arguments)| {
            let mut scene = scene.borrow_mut();
            if !hooks.is_empty() && !hooks.contains(&scene.hook) {
                let cause = Message::new("error-script-wrong-hook").with("method", name);
                return Err(raise(cause.with("hook", scene.hook.name())));
            }
            method(&mut scene, arguments)
        })?;
        self.game.raw_set(name, function)
    }

    fn add_geometry(&self) -> mlua::Result<()> {
        self.add("points", |scene, ()| Ok(numbers(scene.board().topology().points())))?;
        self.add("neighbours", |scene, point| {
            Ok(numbers(scene.board().topology().neighbours(scene.point(point)?).iter().copied()))
        })?;
        self.add("at", |scene, (x, y): (Whole, Whole)| {
            let topology = scene.board().topology();
            let column = usize::try_from(i64::from(x.0) - 1).ok();
            let row = usize::try_from(topology.height() as i64 - i64::from(y.0)).ok();
            Ok(column.zip(row).and_then(|(x, y)| topology.at(x, y)).map(number))
        })?;
        self.add("xy", |scene, point| {
            let (x, y) = scene.board().topology().xy(scene.point(point)?);
            Ok((x + 1, scene.board().topology().height() - y))
        })?;
        self.add("offset", |scene, (point, dx, dy)| {
            let (dx, dy) = step(dx, dy);
            Ok(scene.board().topology().offset(scene.point(point)?, dx, dy).map(number))
        })?;
        self.add("point", |scene, name: Words| Ok(scene.board().topology().parse(&name.0).map(number)))?;
        self.add("name", |scene, point| Ok(scene.board().topology().name(scene.point(point)?)))
    }

    fn add_queries(&self) -> mlua::Result<()> {
        // Making a string anew for each answer would cost more than all the rest.
        let names = PerColour { black: self.lua.create_string("black")?, white: self.lua.create_string("white")? };
        self.add("stone", move |scene, point| {
            Ok(scene.board().stone(scene.point(point)?).map(|it| names[it].clone()))
        })?;
        self.add("stones", |scene, side: Side| Ok(numbers(scene.board().stones(side.0))))?;
        self.add("chain", |scene, point| {
            // In order of number, as the order of the ring depends on how the chain came about.
            Ok(numbers(scene.board().chain(scene.point(point)?).collect::<PointSet>().iter()))
        })?;
        self.add("size", |scene, point| Ok(scene.board().chain_size(scene.point(point)?)))?;
        self.add("liberties", |scene, point| Ok(scene.board().liberties(scene.point(point)?).len()))?;
        self.add("span", |scene, point| {
            let board = scene.board();
            let mut columns = 0_u32;
            let mut rows = 0_u32;
            for (x, y) in board.chain(scene.point(point)?).map(|stone| board.topology().xy(stone)) {
                columns |= 1 << x;
                rows |= 1 << y;
            }
            Ok((columns.count_ones(), rows.count_ones()))
        })?;
        self.add("line", |scene, (point, dx, dy)| {
            let board = scene.board();
            let point = scene.point(point)?;
            let (dx, dy) = step(dx, dy);
            let Some(colour) = board.stone(point) else { return Ok(0) };
            let mut line = PointSet::from_iter([point]);
            for (dx, dy) in [(dx, dy), (-dx, -dy)] {
                let ahead = successors(Some(point), |&from| board.topology().offset(from, dx, dy)).skip(1);
                for next in ahead {
                    // On a board whose edges are joined, a line can come round to its own start.
                    if board.stone(next) != Some(colour) || !line.insert(next) {
                        break;
                    }
                }
            }
            Ok(line.len())
        })?;
        self.add("area", |scene, side: Side| Ok(numbers(area(scene.board(), side.0).iter())))?;
        self.add("groups", |scene, side: Side| {
            let area = area(scene.board(), side.0);
            Ok(scene.board().regions(|point| area.contains(point)).into_iter().map(numbers).collect::<Vec<_>>())
        })?;
        self.add("prisoners", |scene, side: Side| Ok(scene.position.prisoners()[side.0]))?;
        self.add("turns", |scene, ()| Ok(scene.position.turns()))?;
        self.add("to_move", |scene, ()| Ok(scene.position.to_move().name()))?;
        self.add("find", |scene, (name, value): (Name, Whole)| {
            let layer = scene.values(&name.0.as_bytes(), true)?.iter().zip(1_usize..);
            Ok(layer.filter(|(held, _)| **held == value.0).map(|(_, point)| point).collect::<Vec<_>>())
        })?;
        self.add("get", |scene, (name, point): (Name, Option<Whole>)| scene.slot(&name.0.as_bytes(), point).copied())
    }

    fn add_changes(&self) -> mlua::Result<()> {
        self.add("place", |scene, (point, side): (Whole, Side)| {
            scene.point(point).map(|point| scene.position.board_mut().set(point, Some(side.0)))
        })?;
        self.add("remove", |scene, point| scene.point(point).map(|point| scene.position.board_mut().set(point, None)))?;
        self.add("shift", |scene, (dx, dy)| {
            let (dx, dy) = step(dx, dy);
            scene.position.shift(dx, dy);
            Ok(())
        })?;
        self.add("add_prisoners", |scene, (side, count): (Side, Whole)| {
            let held = &mut scene.position.prisoners_mut()[side.0];
            // The cap leaves room for every capture that a game can add.
            *held = held.saturating_add_signed(count.0).min(u32::MAX / 2);
            Ok(())
        })?;
        self.add("set", |scene, (name, first, second): (Name, Whole, Option<Whole>)| {
            let (point, value) = second.map_or((None, first), |value| (Some(first), value));
            scene.slot(&name.0.as_bytes(), point).map(|slot| *slot = value.0)
        })?;
        self.add("random", |scene, most: Whole| Ok(1 + scene.rng.below(most.0.max(1) as usize)))?;
        let decide = |scene: &mut Scene, winner, reason: Words| {
            scene.ending = Some(Ending::Decided(Outcome { winner, reason: Reason::Script(reason.0) }));
            Ok(())
        };
        self.add("win", move |scene, (side, reason): (Side, Words)| decide(scene, Some(side.0), reason))?;
        self.add("draw", move |scene, reason| decide(scene, None, reason))?;
        self.add("finish", |scene, ()| {
            scene.ending = Some(Ending::Score);
            Ok(())
        })
    }

    fn add_reports(&self) -> mlua::Result<()> {
        self.add("add_score", |scene, (label, Number(black), Number(white)): (Words, Number, Number)| {
            if scene.lines.len() == MOST_COUNT_LINES {
                return Err(raise(Message::new("error-script-too-many").with("limit", MOST_COUNT_LINES)));
            }
            scene.lines.push(CountLine { kind: LineKind::Script(label.0), points: PerColour { black, white } });
            Ok(())
        })?;
        self.add("show", |scene, (point, side): (Whole, Option<Side>)| {
            scene.view.stones.insert(scene.point(point)?, side.map(|side| side.0));
            Ok(())
        })?;
        self.add("label", |scene, (point, text): (Whole, Value)| {
            scene.view.labels.insert(scene.point(point)?, describe(&text, false).chars().take(LONGEST_LABEL).collect());
            Ok(())
        })?;
        self.add("highlight", |scene, point| {
            scene.view.highlights.insert(scene.point(point)?);
            Ok(())
        })?;
        self.add("status", |scene, (text, count): (Words, Option<Number>)| {
            scene.view.status = Some((text.0.to_string(), count.map_or(0.0, |count| count.0)));
            Ok(())
        })
    }
}

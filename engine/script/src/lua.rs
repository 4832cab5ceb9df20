//! Runs `rules.lua`.
//!
//! A [`Program`] is source text that any thread can hold. The first time a thread calls one of its hooks, it gets a
//! [`Machine`] of its own. `sandbox` bounds that, `declare` is what a script can do while it loads, and `game` and
//! `scene` are what a hook can do. `api` describes it all.

pub(crate) mod api;
mod audit;
mod console;
mod declare;
mod errors;
mod game;
mod library;
mod sandbox;
mod scan;
mod scene;
mod tokens;
mod values;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use mlua::{FromLuaMulti, Function, Table};
use ponnuki_content::Source;
use ponnuki_rules::hooks::{Ending, Facts, Hooks, Script, View};
use ponnuki_rules::{Colour, CountLine, Fault, Message, Position, Rng, Topology};

use self::api::Hook;
use self::audit::Audit;
pub use self::console::{Console, Printed};
use self::declare::Declared;
use self::sandbox::{Sandbox, StepLimit};
use self::scene::Scene;
use self::values::{Side, Words, number};
use crate::ParamValue;

thread_local! {
    static MACHINES: RefCell<Vec<(Weak<Program>, Rc<Machine>)>> = const { RefCell::new(Vec::new()) };
}

/// The scripts of one variant, at one size and with its parameters chosen.
#[derive(Debug)]
pub(crate) struct Program {
    this: Weak<Self>,
    sources: Vec<Source>,
    grid: Arc<Topology>,
    params: Vec<(String, ParamValue)>,
    console: Option<Console>,
}

/// What loading a program showed.
pub(crate) struct Loaded {
    pub(crate) script: Script,
    pub(crate) topology: Arc<Topology>,
    pub(crate) komi: Option<f64>,
}

/// One thread's Lua state for one program.
struct Machine {
    sandbox: Sandbox,
    declared: Declared,
    scene: Rc<RefCell<Scene>>,
    game: Table,
    /// What hooks that are about no move get in place of one, so that using it is explained.
    no_move: Table,
    caller: Function,
}

impl Program {
    pub(crate) fn new(
        sources: Vec<Source>,
        grid: Arc<Topology>,
        params: Vec<(String, ParamValue)>,
        console: Option<Console>,
    ) -> Arc<Self> {
        Arc::new_cyclic(|this| Self { this: this.clone(), sources, grid, params, console })
    }

    /// A copy that has Lua states of its own, and whose printing nobody sees.
    fn twin(&self) -> Arc<Self> {
        Self::new(self.sources.clone(), self.grid.clone(), self.params.clone(), Some(Console::default()))
    }

    pub(crate) fn load(self: Arc<Self>, is_audited: bool) -> Result<Loaded, Fault> {
        let machine = self.machine()?;
        let declared = &machine.declared;
        let mut script = Script::new(if is_audited { Arc::new(Audit::new(self)) } else { self });
        script.legal = declared.filters(Hook::Legal);
        script.after = declared.filters(Hook::After);
        script.turn = declared.filters(Hook::Turn);
        script.scores = declared.functions(Hook::Score).next().is_some();
        script.variables = declared.first_values();
        Ok(Loaded { script, topology: declared.topology.clone(), komi: declared.komi })
    }

    fn machine(&self) -> Result<Rc<Machine>, Fault> {
        MACHINES.with_borrow_mut(|machines| {
            if let Some((_, machine)) = machines.iter().find(|(program, _)| program.ptr_eq(&self.this)) {
                return Ok(machine.clone());
            }
            machines.retain(|(program, _)| program.strong_count() > 0);
            let machine = Rc::new(Machine::new(self)?);
            machines.push((self.this.clone(), machine.clone()));
            Ok(machine)
        })
    }
}

impl Machine {
    fn new(program: &Program) -> Result<Self, Fault> {
        let sandbox = Sandbox::new(&program.sources, program.console.clone())?;
        let declared = Declared::run(&sandbox, program)?;
        let scene = Rc::new(RefCell::new(Scene::new(&declared)));
        let (caller, game, no_move) = sandbox.guard(StepLimit::Load, None, |lua| {
            let game = game::table(lua, &scene)?;
            Ok((scene::caller(lua, &scene, &game)?, game, scene::move_table(lua, &scene)?))
        })?;
        Ok(Self { sandbox, declared, scene, game, no_move, caller })
    }

    fn begin(&self, hook: Hook, position: &Position, facts: Option<&Facts>) {
        self.scene.borrow_mut().begin(hook, facts);
        // A move is tried before it is made, and its author would wonder at seeing everything twice.
        self.sandbox.printer.is_muted.set(position.is_trial());
        self.sandbox.printer.turn.set(facts.map(|facts| facts.turn));
    }

    /// Shows hooks a copy of a position.
    fn show(&self, hook: Hook, position: &Position, facts: Option<&Facts>) {
        self.begin(hook, position, facts);
        self.scene.borrow_mut().position.clone_from(position);
    }

    /// Lends hooks a position for as long as `run` runs.
    fn lend<T>(&self, hook: Hook, position: &mut Position, facts: Option<&Facts>, run: impl FnOnce() -> T) -> T {
        self.begin(hook, position, facts);
        std::mem::swap(position, &mut self.scene.borrow_mut().position);
        let result = run();
        std::mem::swap(position, &mut self.scene.borrow_mut().position);
        result
    }

    fn call<T: FromLuaMulti>(&self, function: &Function) -> Result<T, Fault> {
        self.sandbox.guard(StepLimit::Hook, Some(function), |_| function.call((&self.game, &self.no_move)))
    }

    fn call_about<T: FromLuaMulti>(&self, hook: Hook, index: usize, facts: &Facts) -> Result<T, Fault> {
        let function = self.declared.functions(hook).nth(index);
        let function = function.ok_or_else(|| self.sandbox.fault(None, Message::new("error-script-unsteady")))?;
        let Facts { colour, played, turn, captures, size, .. } = *facts;
        let arguments = (function, colour == Colour::Black, played.point().map(number), turn, captures, size);
        self.sandbox.guard(StepLimit::Hook, Some(function), |_| self.caller.call(arguments)).map_err(|fault| {
            // The commonest slip of all is to forget that a pass has no point.
            let is_nil = *fault.cause() == Message::new("error-script-whole").with("found", "nil");
            match played.point() {
                None if is_nil => Fault::new(fault.file(), fault.line(), Message::new("error-script-pass")),
                _ => fault,
            }
        })
    }

    fn call_all(&self, hook: Hook) -> Result<(), Fault> {
        self.declared.functions(hook).try_for_each(|function| self.call(function))
    }
}

impl Hooks for Program {
    fn setup(&self, position: &mut Position, seed: u64) -> Result<Option<Colour>, Fault> {
        let machine = self.machine()?;
        machine.scene.borrow_mut().rng = Rng::new(seed);
        machine.lend(Hook::Setup, position, None, || {
            machine.declared.functions(Hook::Setup).try_fold(None, |first, function| {
                Ok(machine.call::<Option<Side>>(function)?.map(|side| side.0).or(first))
            })
        })
    }

    fn legal(&self, index: usize, position: &Position, facts: &Facts) -> Result<Option<Arc<str>>, Fault> {
        let machine = self.machine()?;
        machine.show(Hook::Legal, position, Some(facts));
        Ok(machine.call_about::<Option<Words>>(Hook::Legal, index, facts)?.map(|reason| reason.0))
    }

    fn after(&self, index: usize, position: &mut Position, facts: &Facts) -> Result<Option<Ending>, Fault> {
        let machine = self.machine()?;
        machine.lend(Hook::After, position, Some(facts), || machine.call_about::<()>(Hook::After, index, facts))?;
        Ok(machine.scene.borrow_mut().ending.take())
    }

    fn turn(&self, index: usize, position: &Position, facts: &Facts) -> Result<Option<Colour>, Fault> {
        let machine = self.machine()?;
        machine.show(Hook::Turn, position, Some(facts));
        Ok(machine.call_about::<Option<Side>>(Hook::Turn, index, facts)?.map(|side| side.0))
    }

    fn score(&self, position: &Position) -> Result<Vec<CountLine>, Fault> {
        let machine = self.machine()?;
        machine.show(Hook::Score, position, None);
        machine.call_all(Hook::Score)?;
        Ok(std::mem::take(&mut machine.scene.borrow_mut().lines))
    }

    fn view(&self, position: &Position) -> Result<View, Fault> {
        let machine = self.machine()?;
        machine.show(Hook::View, position, None);
        machine.call_all(Hook::View)?;
        Ok(std::mem::take(&mut machine.scene.borrow_mut().view))
    }
}

//! Runs `rules.lua`.
//!
//! A [`Program`] is source text that any thread can hold. The first time a thread calls one of its hooks, it gets a
//! [`Machine`] of its own. `sandbox` bounds that, `declare` is what a script can do while it loads, and `scene` is
//! what a hook can do.

mod declare;
mod sandbox;
mod scene;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use mlua::{AnyUserData, FromLua, Function};
use ponnuki_rules::hooks::{Ending, Facts, Hooks, Script, View};
use ponnuki_rules::{Colour, CountLine, Fault, Message, Position, Rng, Topology};

use self::declare::{Declared, Hook};
use self::sandbox::{Budget, Sandbox};
use self::scene::{GameHandle, MoveHandle, Reason, Scene, Side};
use crate::{ParamValue, Source};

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
    game: AnyUserData,
    played: AnyUserData,
}

impl Program {
    pub(crate) fn load(
        sources: Vec<Source>,
        grid: Arc<Topology>,
        params: Vec<(String, ParamValue)>,
    ) -> Result<Loaded, Fault> {
        let program = Arc::new_cyclic(|this| Self { this: this.clone(), sources, grid, params });
        let machine = program.machine()?;
        let declared = &machine.declared;
        let mut script = Script::new(program);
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
        let sandbox = Sandbox::new(&program.sources)?;
        let declared = Declared::run(&sandbox, program)?;
        let scene = Rc::new(RefCell::new(Scene::new(&declared)));
        let (game, played) = sandbox.guard(Budget::Load, None, |lua| {
            Ok((lua.create_userdata(GameHandle(scene.clone()))?, lua.create_userdata(MoveHandle(scene.clone()))?))
        })?;
        Ok(Self { sandbox, declared, scene, game, played })
    }

    /// Shows hooks a copy of a position.
    fn show(&self, hook: Hook, position: &Position, facts: Option<&Facts>) {
        let mut scene = self.scene.borrow_mut();
        scene.begin(hook, facts);
        scene.position.clone_from(position);
    }

    /// Lends hooks a position for as long as `run` runs.
    fn lend<T>(&self, hook: Hook, position: &mut Position, facts: Option<&Facts>, run: impl FnOnce() -> T) -> T {
        self.scene.borrow_mut().begin(hook, facts);
        std::mem::swap(position, &mut self.scene.borrow_mut().position);
        let result = run();
        std::mem::swap(position, &mut self.scene.borrow_mut().position);
        result
    }

    fn call<T: FromLua>(&self, function: &Function) -> Result<T, Fault> {
        self.sandbox.guard(Budget::Hook, Some(function), |_| function.call((&self.game, &self.played)))
    }

    fn call_one<T: FromLua>(&self, hook: Hook, index: usize) -> Result<T, Fault> {
        let function = self.declared.functions(hook).nth(index);
        self.call(function.ok_or_else(|| self.sandbox.fault(None, Message::new("error-script-unsteady")))?)
    }

    fn call_all(&self, hook: Hook) -> Result<(), Fault> {
        self.declared.functions(hook).try_for_each(|function| self.call::<mlua::Value>(function).map(drop))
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
        Ok(machine.call_one::<Option<Reason>>(Hook::Legal, index)?.map(|reason| reason.0))
    }

    fn after(&self, index: usize, position: &mut Position, facts: &Facts) -> Result<Option<Ending>, Fault> {
        let machine = self.machine()?;
        machine.lend(Hook::After, position, Some(facts), || machine.call_one::<mlua::Value>(Hook::After, index))?;
        Ok(machine.scene.borrow_mut().ending.take())
    }

    fn turn(&self, index: usize, position: &Position, facts: &Facts) -> Result<Option<Colour>, Fault> {
        let machine = self.machine()?;
        machine.show(Hook::Turn, position, Some(facts));
        Ok(machine.call_one::<Option<Side>>(Hook::Turn, index)?.map(|side| side.0))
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

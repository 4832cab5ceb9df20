//! A Lua state that a stranger's script cannot get out of, hang or exhaust.

use std::cell::Cell;
use std::io::Write;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::chunk::ChunkMode;
use mlua::{Error, Function, Lua, LuaOptions, StdLib, Table, Value, Variadic, VmState};
use ponnuki_rules::{Fault, Message};

use crate::Source;

const MEMORY_LIMIT: usize = 64 << 20;

/// Steps make the limits the same on every machine, but one step can copy megabytes. This catches such scripts.
const TIME_LIMIT: Duration = Duration::from_millis(1500);
/// The most that one gap between looks at the clock can count, so that a sleeping laptop fails no script.
const LONGEST_GAP: Duration = Duration::from_secs(1);
const STEPS_BETWEEN_LOOKS: u32 = 8;

const GLOBALS: &str = "assert error ipairs next pairs pcall select tonumber tostring type unpack";
const LIBRARIES: [(&str, &str); 3] = [
    ("math", "abs acos asin atan atan2 ceil cos exp floor fmod huge log max min modf pi pow sin sqrt tan"),
    ("string", "byte char find format gmatch gsub len lower match rep reverse sub upper"),
    ("table", "concat insert remove sort unpack"),
];

/// What scripts are called inside Lua, followed by their index, so that messages can be traced to a file.
const CHUNK: &str = "ponnuki-script-";

/// How many steps, which are calls and turns of a loop, a script may take.
#[derive(Clone, Copy)]
#[repr(u32)]
pub(super) enum Budget {
    /// About a second.
    Load = 20_000_000,
    /// About 50 ms.
    Hook = 1_000_000,
}

/// The index of a script and a line in it.
type Place = (usize, usize);

#[derive(Default)]
struct Meter {
    steps_left: Cell<u32>,
    /// When the clock was last looked at, and the time spent up to then.
    clock: Cell<Option<(Instant, Duration)>>,
    /// Where the script was last seen, once it has run out or holds much memory.
    seen_at: Cell<Option<Place>>,
}

impl Meter {
    /// Once the budget is spent every later step fails too, so catching the error gains a script nothing.
    fn step(&self, lua: &Lua) -> mlua::Result<VmState> {
        let mut left = self.steps_left.get();
        if left == 0 {
            return Err(Error::runtime("out of steps"));
        }
        left -= 1;
        if left.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            let now = Instant::now();
            let spent = self.clock.get().map_or(Duration::ZERO, |(then, spent)| spent + (now - then).min(LONGEST_GAP));
            self.clock.set(Some((now, spent)));
            if spent > TIME_LIMIT {
                left = 0;
            }
            if left == 0 || lua.used_memory() > MEMORY_LIMIT / 8 {
                self.seen_at.set(running_place(lua));
            }
        }
        self.steps_left.set(left);
        Ok(VmState::Continue)
    }
}

/// A message raised by one of our functions, on its way through Lua.
#[derive(Debug)]
struct Raised(Message);

impl std::fmt::Display for Raised {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Raised {}

/// An error that reaches the script's author as `cause`, with the line that led to it.
pub(super) fn raise(cause: Message) -> Error {
    Error::external(Raised(cause))
}

pub(super) struct Sandbox {
    lua: Lua,
    globals: Table,
    meter: Rc<Meter>,
    paths: Vec<String>,
}

impl Sandbox {
    pub(super) fn new(sources: &[Source]) -> Result<Self, Fault> {
        let paths: Vec<String> = sources.iter().map(|source| source.path().to_owned()).collect();
        let meter = Rc::new(Meter::default());
        let open = || {
            let lua = Lua::new_with(StdLib::MATH | StdLib::STRING | StdLib::TABLE, LuaOptions::default())?;
            let globals = allowed_globals(&lua)?;
            lua.set_memory_limit(MEMORY_LIMIT)?;
            let meter = meter.clone();
            lua.set_interrupt(move |lua| meter.step(lua));
            Ok((lua, globals))
        };
        match open() {
            Ok((lua, globals)) => Ok(Self { lua, globals, meter, paths }),
            Err(error) => Err(Fault::new(paths.last().cloned().unwrap_or_default(), None, explain(&error).1)),
        }
    }

    /// Compiles a script. Bytecode is refused, as Luau promises nothing about bytecode that it did not make.
    pub(super) fn compile(&self, index: usize, source: &Source) -> mlua::Result<Function> {
        let chunk = self.lua.load(source.text()).set_name(format!("={CHUNK}{index}"));
        chunk.set_mode(ChunkMode::Text).set_environment(self.globals.clone()).into_function()
    }

    /// Ends loading. A hook that wrote a global would keep state that undo and search cannot see.
    pub(super) fn freeze(&self) {
        self.globals.set_readonly(true);
    }

    /// Runs Lua within a budget. An error with no line of its own is placed at the start of `function`.
    pub(super) fn guard<T>(
        &self,
        budget: Budget,
        function: Option<&Function>,
        run: impl FnOnce(&Lua) -> mlua::Result<T>,
    ) -> Result<T, Fault> {
        self.meter.steps_left.set(budget as u32);
        self.meter.clock.set(None);
        self.meter.seen_at.set(None);
        let (place, cause) = match run(&self.lua) {
            _ if self.meter.steps_left.get() == 0 => (None, Message::new("error-script-endless")),
            Ok(value) => return Ok(value),
            Err(error) => explain(&error),
        };
        // What a failed script left behind must not count against its next call.
        let _ = self.lua.gc_collect();
        let defined_at = || {
            let info = function?.info();
            Some((chunk_index(info.short_src.as_deref()?)?, info.line_defined?))
        };
        Err(self.fault(place.or(self.meter.seen_at.get()).or_else(defined_at), cause))
    }

    pub(super) fn fault(&self, place: Option<Place>, cause: Message) -> Fault {
        let path = place.and_then(|(index, _)| self.paths.get(index)).or(self.paths.last());
        Fault::new(path.cloned().unwrap_or_default(), place.map(|(_, line)| line), cause)
    }
}

/// A table of globals that holds only what is listed above.
fn allowed_globals(lua: &Lua) -> mlua::Result<Table> {
    let (all, allowed) = (lua.globals(), lua.create_table()?);
    for name in GLOBALS.split(' ') {
        allowed.set(name, all.get::<Value>(name)?)?;
    }
    for (name, kept) in LIBRARIES {
        // Trimmed in place, because strings reach their library through a metatable too.
        let library: Table = all.get(name)?;
        for (member, _) in library.pairs::<String, Value>().collect::<mlua::Result<Vec<_>>>()? {
            if !kept.split(' ').any(|kept| kept == member) {
                library.set(member, Value::Nil)?;
            }
        }
        library.set_readonly(true);
        allowed.set(name, library)?;
    }
    let print = lua.create_function(|_, values: Variadic<Value>| {
        let words = values.iter().map(|value| Ok(value.to_string()?.chars().take(1000).collect()));
        let line =
            words.collect::<mlua::Result<Vec<String>>>()?.join("\t").replace(|c: char| c < ' ' && c != '\t', " ");
        // Standard output belongs to GTP and JSON, and a closed standard error is not the script's fault.
        let _ = writeln!(std::io::stderr(), "{line}");
        Ok(())
    })?;
    allowed.set("print", print)?;
    Ok(allowed)
}

fn chunk_index(name: &str) -> Option<usize> {
    name.strip_prefix(CHUNK)?.parse().ok()
}

fn running_place(lua: &Lua) -> Option<Place> {
    let at = |debug: &mlua::debug::Debug| Some((chunk_index(&debug.source().short_src?)?, debug.current_line()?));
    (0..4).find_map(|level| lua.inspect_stack(level, at)?)
}

/// The first place that a message or traceback names, and the text after it.
fn find_place(text: &str) -> Option<(Place, &str)> {
    text.split(CHUNK).skip(1).find_map(|tail| {
        let (index, tail) = tail.split_once(':')?;
        let (line, rest) = tail.split_at(tail.find(|c: char| !c.is_ascii_digit()).unwrap_or(tail.len()));
        Some(((index.parse().ok()?, line.parse().ok()?), rest.trim_start_matches([':', ' '])))
    })
}

fn explain(error: &Error) -> (Option<Place>, Message) {
    let worded = |key, text: &str| {
        let first_line = text.lines().next().unwrap_or_default();
        let detail: String = find_place(first_line).map_or(first_line, |(_, rest)| rest).chars().take(300).collect();
        (find_place(text).map(|(place, _)| place), Message::new(key).with("detail", detail))
    };
    match error {
        Error::CallbackError { traceback, cause } => {
            let (inner, message) = explain(cause);
            (inner.or(find_place(traceback).map(|(place, _)| place)), message)
        }
        Error::BadArgument { cause, .. } if cause.downcast_ref::<Raised>().is_some() => explain(cause),
        Error::BadArgument { name: Some(name), .. } if name == "self" => (None, Message::new("error-script-colon")),
        Error::MemoryError(_) => (None, Message::new("error-script-memory")),
        Error::SyntaxError { message, .. } => worded("error-script-syntax", message),
        Error::RuntimeError(message) if message.contains("attempt to modify a readonly table") => {
            (find_place(message).map(|(place, _)| place), Message::new("error-script-frozen"))
        }
        Error::RuntimeError(message) => worded("error-script-failed", message),
        other => match other.downcast_ref::<Raised>() {
            Some(Raised(message)) => (None, message.clone()),
            None => worded("error-script-failed", &other.to_string()),
        },
    }
}

//! What stands in for `process.rs` in a browser: GNU Go as a WebAssembly module in the same worker, which answers each
//! command at once.

use std::ffi::OsString;
use std::time::Duration;

use ponnuki_play::{EngineSpec, PlayerError};
use ponnuki_rules::Message;
use ponnuki_search::Stop;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Debug)]
    type Engine;

    #[wasm_bindgen(js_namespace = host, js_name = hasGnuGo)]
    pub(crate) fn has_gnugo() -> bool;

    #[wasm_bindgen(catch, js_namespace = host, js_name = startGnuGo)]
    fn start_gnugo(options: Vec<String>) -> Result<Engine, JsValue>;

    #[wasm_bindgen(catch, method)]
    fn ask(this: &Engine, command: &str) -> Result<String, JsValue>;
}

/// A running GNU Go.
#[derive(Debug)]
pub struct Connection {
    name: String,
    engine: Engine,
    /// None if the engine has trapped.
    answer: Option<String>,
}

/// A page can start no other program.
pub(crate) fn words(_: &EngineSpec) -> Result<Vec<OsString>, PlayerError> {
    Err(PlayerError::Engine(Message::new("error-engine-command")))
}

impl Connection {
    pub(crate) fn start(name: &str, words: &[OsString]) -> Result<Self, PlayerError> {
        let options = words.iter().map(|word| word.to_string_lossy().into_owned()).collect();
        let engine = start_gnugo(options).map_err(|_| PlayerError::Engine(Message::new("web-download-failed")))?;
        Ok(Self { name: name.to_owned(), engine, answer: None })
    }

    pub(crate) fn ask(
        &mut self,
        command: &str,
        _: Duration,
        stop: &Stop,
    ) -> Result<Result<String, String>, PlayerError> {
        self.send(command);
        self.listen(|_| Duration::ZERO, stop, |_| false)
    }

    pub(crate) fn send(&mut self, command: &str) {
        self.answer = self.engine.ask(command).ok();
    }

    pub(crate) fn listen(
        &mut self,
        _patience: impl Fn(&Self) -> Duration,
        _stop: &Stop,
        _is_enough: impl Fn(&str) -> bool,
    ) -> Result<Result<String, String>, PlayerError> {
        match self.answer.take().as_deref().and_then(|answer| answer.split_at_checked(1)) {
            Some(("=", text)) => Ok(Ok(text.trim().to_owned())),
            Some((_, refusal)) => Ok(Err(refusal.trim().to_owned())),
            None => Err(self.error(Message::new("error-engine-died"))),
        }
    }

    pub(crate) fn has_logged(&self) -> bool {
        false
    }

    pub(crate) fn processor_time(&self) -> Duration {
        Duration::ZERO
    }

    pub(crate) fn error(&self, message: Message) -> PlayerError {
        PlayerError::Engine(message.with("engine", self.name.as_str()))
    }
}

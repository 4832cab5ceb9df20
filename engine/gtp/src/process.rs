//! Another program's process, and commands sent to it. Nothing here waits without a limit.

use std::ffi::OsString;
use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use ponnuki_play::{EngineSpec, PlayerError};
use ponnuki_rules::Message;
use ponnuki_search::Stop;

use super::wire::{LINE_LIMIT, Line, clean, read_line};
use crate::cpu::process_time;
use crate::quote;

/// How often a wait looks at its stop signal.
const POLL: Duration = Duration::from_millis(20);
/// How long an engine has to leave by itself, or to finish its last words.
const GRACE: Duration = Duration::from_millis(200);
/// How each line of a running analysis begins.
const REPORT: &str = "info move ";

/// A running GTP engine. Dropping it ends the process.
#[derive(Debug)]
pub struct Connection {
    name: String,
    child: Child,
    commands: Option<Sender<String>>,
    lines: Receiver<Line>,
    /// The last line of its standard error, which often says why it died.
    last_words: Arc<Mutex<String>>,
}

/// An engine's program and its arguments.
pub(crate) fn words(spec: &EngineSpec) -> Result<Vec<OsString>, PlayerError> {
    // On Windows a backslash separates folders rather than escaping.
    let command = if cfg!(windows) { spec.command.replace('\\', "\\\\") } else { spec.command.clone() };
    let words = shlex::split(&command).ok_or(PlayerError::Engine(Message::new("error-engine-command")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

impl Connection {
    /// Starts a program. `words` are the program and its arguments, and `name` is for messages.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn start(name: &str, words: &[OsString]) -> Result<Self, PlayerError> {
        let [program, arguments @ ..] = words else {
            return Err(PlayerError::Engine(Message::new("error-engine-command")));
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| {
            let detail = format!("{}: {error}", program.display());
            PlayerError::Engine(Message::new("error-engine-start").with("engine", name).with("detail", detail))
        })?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut input, output), errors) = pipes.expect("all three were piped");

        // Each pipe has a thread, as any of them can block for as long as the engine likes.
        let (commands, outbox) = mpsc::channel::<String>();
        thread::spawn(move || outbox.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (inbox, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_line(&mut output).ok().flatten().is_some_and(|line| inbox.send(line).is_ok()) {}
        });
        let last_words = Arc::new(Mutex::new(String::new()));
        let kept = last_words.clone();
        thread::spawn(move || {
            let mut errors = BufReader::new(errors);
            while let Ok(Some(line)) = read_line(&mut errors) {
                if let Line::Text(text) = line
                    && !text.trim().is_empty()
                {
                    *kept.lock().unwrap_or_else(PoisonError::into_inner) = text;
                }
            }
        });
        Ok(Self { name: name.to_owned(), child, commands: Some(commands), lines, last_words })
    }

    /// Sends one command, and returns the engine's answer or its refusal.
    ///
    /// # Errors
    /// If the engine dies, babbles, or is silent for `patience`, or `stop` is raised. The connection is then useless.
    pub fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        stop: &Stop,
    ) -> Result<Result<String, String>, PlayerError> {
        self.send(command);
        self.listen(|_| patience, stop, |_| false)
    }

    pub(super) fn send(&self, command: &str) {
        if let Some(commands) = &self.commands {
            // If the engine has gone, reading finds that out.
            let _ = commands.send(clean(command) + "\n");
        }
    }

    /// Waits for an answer, as [`Self::ask`] does. An analysis goes on until it is interrupted: it is cut off at the
    /// first report that `is_enough`, which is then the answer.
    pub(super) fn listen(
        &mut self,
        patience: impl Fn(&Self) -> Duration,
        stop: &Stop,
        is_enough: impl Fn(&str) -> bool,
    ) -> Result<Result<String, String>, PlayerError> {
        let started = Instant::now();
        let mut answer = String::new();
        let mut enough = None;
        loop {
            if stop.is_raised() {
                return Err(PlayerError::Stopped);
            }
            let patience = patience(self);
            if started.elapsed() > patience {
                return Err(self.error(Message::new("error-engine-silent").with("seconds", patience.as_secs())));
            }
            match self.lines.recv_timeout(POLL) {
                Ok(Line::Text(line)) if answer.len() + line.len() <= LINE_LIMIT => {
                    if line.trim().is_empty() && !answer.is_empty() {
                        let text = enough.unwrap_or_else(|| answer[1..].trim().to_owned());
                        return Ok(if answer.starts_with('=') { Ok(text) } else { Err(text) });
                    }
                    if !answer.is_empty() && line.starts_with(REPORT) {
                        if enough.is_none() && is_enough(&line) {
                            self.send("");
                            enough = Some(line);
                        }
                        continue;
                    }
                    // Some engines print a banner before their first answer.
                    if !answer.is_empty() || line.starts_with(['=', '?']) {
                        answer = answer + &line + "\n";
                    }
                }
                Ok(_) => return Err(self.error(Message::new("error-engine-babbles"))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.death()),
            }
        }
    }

    /// Whether it has written anything to its standard error.
    pub(super) fn has_logged(&self) -> bool {
        !self.last_words.lock().unwrap_or_else(PoisonError::into_inner).is_empty()
    }

    /// The processor time that it has used.
    pub(crate) fn processor_time(&self) -> Duration {
        process_time(self.child.id())
    }

    pub(super) fn error(&self, message: Message) -> PlayerError {
        PlayerError::Engine(message.with("engine", self.name.as_str()))
    }

    fn death(&self) -> PlayerError {
        wait_until(|| Arc::strong_count(&self.last_words) == 1);
        let last_words = quote(&self.last_words.lock().unwrap_or_else(PoisonError::into_inner));
        self.error(match last_words.as_str() {
            "" => Message::new("error-engine-died"),
            words => Message::new("error-engine-died-saying").with("detail", words),
        })
    }
}

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(2));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // Closing its input too lets an engine behind a wrapper script leave, which killing the script would not.
        if let Some(commands) = self.commands.take() {
            let _ = commands.send("quit\n".to_owned());
        }
        wait_until(|| !matches!(self.child.try_wait(), Ok(None)));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

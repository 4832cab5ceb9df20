//! Another program as a player: keeping it in step with the game, and trusting nothing that it says.

use std::ffi::OsString;
use std::time::Duration;

use ponnuki_play::{Action, Brief, Choosing, EngineSpec, Opponent, Player, PlayerError, Situation};
use ponnuki_rules::{Game, GoGame, Message, Move, Options, PlayError, Rules, Start, Topology};
use ponnuki_search::{Stop, Subject};

use crate::briefing::{self, Step};
use crate::process::{Connection, words};
use crate::quote;

/// How long an engine may take to answer a command.
const PATIENCE: Duration = Duration::from_secs(120);
/// How long one that logs its progress may take to start, or to take a board size. KataGo tunes itself to the graphics
/// card the first time that it does either.
const PATIENCE_TO_PREPARE: Duration = Duration::from_secs(3600);

type Launcher = Box<dyn Fn(&Rules) -> Result<Vec<OsString>, PlayerError> + Send>;

/// A player that starts an engine when it first has to move, and again after any failure.
pub(crate) struct EnginePlayer {
    opponent: Opponent,
    name: String,
    launcher: Launcher,
    running: Option<Running>,
    /// How long it should think at most, even with no clock.
    time: Option<Duration>,
}

pub(super) struct Running {
    connection: Connection,
    /// The commands that made its board what it is.
    told: Vec<Step>,
    /// Whether it takes KataGo's exact rules. Unknown until it has answered once.
    takes_exact_rules: Option<bool>,
    patience: Duration,
    /// The processor time of its last move.
    thought: Duration,
}

impl EnginePlayer {
    pub(crate) fn new(
        opponent: &Opponent,
        name: &str,
        time: Option<Duration>,
        launcher: impl Fn(&Rules) -> Result<Vec<OsString>, PlayerError> + Send + 'static,
    ) -> Self {
        Self { opponent: opponent.clone(), name: name.to_owned(), launcher: Box::new(launcher), running: None, time }
    }

    fn ask(&mut self, situation: &Situation, stop: &Stop) -> Result<Action, PlayerError> {
        let line = situation.line.on_points().filter(|_| self.opponent.can_play(&situation.line.game));
        let unknown_rules = || PlayerError::Engine(Message::new("error-engine-rules").with("engine", &*self.name));
        let line = line.ok_or_else(unknown_rules)?;
        let mut running = match self.running.take() {
            Some(running) => running,
            None => Running::start(&self.name, &(self.launcher)(line.game.rules())?)?,
        };
        let subject = Subject { start: &line.start, moves: &line.moves, game: &line.game };
        let time = self.time.into_iter().chain(situation.time).min();
        let played = running.choose(subject, time, situation.brief == Brief::ClearDead, stop)?;
        self.running = Some(running);
        Ok(played.map_or(Action::Resign, |played| Action::Move(played.into())))
    }
}

impl Player for EnginePlayer {
    fn choose<'a>(&'a mut self, situation: &'a Situation, stop: &'a Stop) -> Choosing<'a> {
        Box::pin(async { self.ask(situation, stop) })
    }

    fn time_spent_elsewhere(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.thought)
    }
}

impl Running {
    pub(super) fn start(name: &str, words: &[OsString]) -> Result<Self, PlayerError> {
        Ok(Self {
            connection: Connection::start(name, words)?,
            told: Vec::new(),
            takes_exact_rules: None,
            patience: PATIENCE,
            thought: Duration::ZERO,
        })
    }

    /// Waits until the engine has started, and says whether it takes KataGo's exact rules.
    pub(super) fn greet(&mut self, stop: &Stop) -> Result<bool, PlayerError> {
        if self.takes_exact_rules.is_none() {
            let answer = self.prepare("known_command kata-set-rules", stop)?;
            self.takes_exact_rules = Some(answer.as_deref() == Ok("true"));
        }
        Ok(self.takes_exact_rules == Some(true))
    }

    /// Brings the engine's board to a position. Returns how much more White has than the engine could be told.
    pub(super) fn catch_up(&mut self, subject: Subject, stop: &Stop) -> Result<f64, PlayerError> {
        let options = subject.game.rules().options();
        let takes_exact_rules = self.greet(stop)?;
        let komi = briefing::hidden_points(subject, takes_exact_rules);
        let steps = briefing::steps(subject, komi);
        if self.told.is_empty() || !steps.starts_with(&self.told) {
            self.told.clear();
            if takes_exact_rules {
                // Its oldest networks know only some rules, and then play by their own.
                self.offer(&format!("kata-set-rules {}", briefing::katago_rules(options)), stop)?;
            } else {
                for name in briefing::kgs_names(options) {
                    self.offer(&format!("kgs-rules {name}"), stop)?;
                }
            }
        }
        for step in &steps[self.told.len()..] {
            self.take(step, stop)?;
        }
        self.told = steps;
        Ok(komi - briefing::plain_komi(komi))
    }

    fn take(&mut self, step: &Step, stop: &Stop) -> Result<(), PlayerError> {
        match step {
            Step::Size(side) => match self.prepare(&format!("boardsize {side}"), stop)? {
                Ok(_) => Ok(()),
                Err(_) => Err(self.connection.error(Message::new("error-engine-rules"))),
            },
            // The protocol makes this command optional.
            Step::Handicap(stones) => match self.offer(&format!("set_free_handicap {}", stones.join(" ")), stop)? {
                Some(_) => Ok(()),
                None => stones.iter().try_for_each(|stone| self.demand(&format!("play black {stone}"), stop).map(drop)),
            },
            Step::Other(command) => self.demand(command, stop).map(drop),
        }
    }

    /// The engine's move, unless it resigns.
    fn choose(
        &mut self,
        subject: Subject,
        time: Option<Duration>,
        clears_dead: bool,
        stop: &Stop,
    ) -> Result<Option<Move>, PlayerError> {
        let game = subject.game;
        let colour = game.to_move();
        let options = game.rules().options();
        self.catch_up(subject, stop)?;
        if let Some(time) = time {
            let seconds = time.as_secs().max(1);
            self.offer(&format!("time_settings 0 {seconds} 1"), stop)?;
            self.offer(&format!("time_left {} {seconds} 1", colour.name()), stop)?;
        }
        let clears_dead = (clears_dead || !options.counting)
            && self.offer("known_command kgs-genmove_cleanup", stop)?.as_deref() == Some("true");
        let command = if clears_dead { "kgs-genmove_cleanup" } else { "genmove" };
        let before = self.connection.processor_time();
        let answer = self.demand(&format!("{command} {}", colour.name()), stop)?;
        self.thought = self.connection.processor_time().saturating_sub(before);
        if answer.eq_ignore_ascii_case("resign") {
            self.told.clear();
            return Ok(None);
        }
        match game.topology().parse_move(&answer) {
            Some(played) if PlayError::legality(game.check(played))? => {
                self.told.push(Step::play(game.topology(), colour, played));
                Ok(Some(played))
            }
            _ => Err(self.connection.error(Message::new("error-engine-illegal").with("answer", quote(&answer)))),
        }
    }

    /// Sends a command for which the engine may have to prepare itself.
    fn prepare(&mut self, command: &str, stop: &Stop) -> Result<Result<String, String>, PlayerError> {
        let usual = self.patience;
        let patience = |engine: &Connection| if engine.has_logged() { PATIENCE_TO_PREPARE } else { usual };
        self.connection.send(command);
        self.connection.listen(patience, stop, |_| false)
    }

    /// Sends a command that the engine need not know.
    pub(super) fn offer(&mut self, command: &str, stop: &Stop) -> Result<Option<String>, PlayerError> {
        self.connection.ask(command, self.patience, stop).map(Result::ok)
    }

    fn demand(&mut self, command: &str, stop: &Stop) -> Result<String, PlayerError> {
        self.demand_until(command, stop, |_| false)
    }

    /// Sends a command that must succeed. If it begins an analysis, that runs until a report `is_enough`.
    pub(super) fn demand_until(
        &mut self,
        command: &str,
        stop: &Stop,
        is_enough: impl Fn(&str) -> bool,
    ) -> Result<String, PlayerError> {
        let patience = self.patience;
        self.connection.send(command);
        self.connection.listen(|_| patience, stop, is_enough)?.map_err(|refusal| {
            let message = Message::new("error-engine-refused").with("command", quote(command));
            self.connection.error(message.with("detail", quote(&refusal)))
        })
    }
}

/// Starts an engine and has it open a game on 9×9. Returns the name and version that it gives, and its move.
///
/// # Errors
/// If it cannot do that.
pub fn test_engine(spec: &EngineSpec, stop: &Stop) -> Result<(String, String), PlayerError> {
    let mut running = Running::start(&spec.name, &words(spec)?)?;
    running.greet(stop)?;
    let name = format!("{} {}", running.demand("name", stop)?, running.offer("version", stop)?.unwrap_or_default());
    let grid = Topology::grid(9, 9).expect("9 is a board size");
    let game = GoGame::new(Rules::native(grid.clone(), Options::default()), &Start::default())?;
    let subject = Subject { start: &game, moves: &[], game: &game };
    let played = running.choose(subject, Some(Duration::from_secs(2)), false, stop)?;
    Ok((quote(&name), grid.move_name(played.unwrap_or(Move::Pass))))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// An engine that is given no time at all for an ordinary answer.
    fn hurried(script: &str) -> Running {
        let words = ["sh", "-c", script].map(OsString::from);
        Running { patience: Duration::ZERO, ..Running::start("mock", &words).unwrap() }
    }

    #[test]
    fn an_engine_that_logs_is_given_time_to_start_and_to_take_a_size_but_not_to_play() {
        let stop = Stop::default();
        let is_silent = |error| matches!(error, PlayerError::Engine(message) if message.key == "error-engine-silent");
        assert!(is_silent(hurried("exec sleep 600").greet(&stop).unwrap_err()));

        let mut tuning = hurried("echo Tuning >&2; while read line; do sleep 0.1; printf '= true\\n\\n'; done");
        while !tuning.connection.has_logged() {
            std::thread::yield_now();
        }
        assert_eq!(tuning.greet(&stop), Ok(true));
        assert_eq!(tuning.take(&Step::Size(19), &stop), Ok(()));
        assert!(is_silent(tuning.demand("genmove black", &stop).unwrap_err()));
    }
}

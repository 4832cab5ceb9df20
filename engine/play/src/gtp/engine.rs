//! Another program as a player: keeping it in step with the game, and trusting nothing that it says.

use std::ffi::OsString;
use std::time::Duration;

use ponnuki_rules::{Colour, Game, GoGame, Ko, Message, Move, Options, PlayError, Rules, Scoring, Start, Topology};
use ponnuki_search::{Stop, Subject};

use super::process::{Connection, quote};
use crate::{Action, EngineSpec, Player, PlayerError, Situation};

/// How long an engine may take to start, or to answer any command.
const PATIENCE: Duration = Duration::from_secs(120);

type Launcher = Box<dyn Fn(&Rules) -> Result<Vec<OsString>, PlayerError> + Send>;

/// A player that starts an engine when it first has to move, and again after any failure.
pub(crate) struct EnginePlayer {
    name: String,
    launcher: Launcher,
    running: Option<Running>,
    /// How long it should think at most, even with no clock.
    time: Option<Duration>,
}

pub(super) struct Running {
    connection: Connection,
    /// The commands that made its board what it is.
    told: Vec<String>,
    /// The processor time of its last move.
    thought: Duration,
}

impl EnginePlayer {
    pub(crate) fn new(
        name: &str,
        launcher: impl Fn(&Rules) -> Result<Vec<OsString>, PlayerError> + Send + 'static,
    ) -> Self {
        Self { name: name.to_owned(), launcher: Box::new(launcher), running: None, time: None }
    }

    pub(crate) fn within(self, time: Option<Duration>) -> Self {
        Self { time, ..self }
    }

    pub(crate) fn can_play(rules: &Rules) -> bool {
        let topology = rules.topology();
        rules.is_ordinary() && topology.width() == topology.height() && rules.options().scoring != Scoring::Stones
    }
}

impl Player<GoGame> for EnginePlayer {
    fn choose(&mut self, situation: &Situation<GoGame>, stop: &Stop) -> Result<Action<Move>, PlayerError> {
        let rules = situation.game.rules();
        if !Self::can_play(rules) {
            return Err(PlayerError::Engine(Message::new("error-engine-rules").with("engine", self.name.as_str())));
        }
        let mut running = match self.running.take() {
            Some(running) => running,
            None => Running::start(&self.name, &(self.launcher)(rules)?)?,
        };
        let time = self.time.into_iter().chain(situation.time).min();
        let action = running.choose(&Situation { time, ..situation.clone() }, stop)?;
        self.running = Some(running);
        Ok(action)
    }

    fn time_spent_elsewhere(&self) -> Option<Duration> {
        self.running.as_ref().map(|running| running.thought)
    }
}

impl Running {
    pub(super) fn start(name: &str, words: &[OsString]) -> Result<Self, PlayerError> {
        Ok(Self { connection: Connection::start(name, words)?, told: Vec::new(), thought: Duration::ZERO })
    }

    /// Brings the engine's board to a position.
    pub(super) fn catch_up(&mut self, subject: Subject, stop: &Stop) -> Result<(), PlayerError> {
        let commands = commands_for(subject);
        if self.told.is_empty() || !commands.starts_with(&self.told) {
            self.told.clear();
            self.offer(&format!("kgs-rules {}", kgs_rules(subject.game.rules().options())), stop)?;
        }
        for command in &commands[self.told.len()..] {
            self.demand(command, stop)?;
        }
        self.told = commands;
        Ok(())
    }

    fn choose(&mut self, situation: &Situation<GoGame>, stop: &Stop) -> Result<Action<Move>, PlayerError> {
        let game = &situation.game;
        let (colour, options) = (game.to_move(), game.rules().options());
        self.catch_up(Subject { start: &situation.start, moves: &situation.moves, game }, stop)?;
        if let Some(time) = situation.time {
            let seconds = time.as_secs().max(1);
            self.offer(&format!("time_settings 0 {seconds} 1"), stop)?;
            self.offer(&format!("time_left {} {seconds} 1", colour.name()), stop)?;
        }
        let clears_dead = (situation.clears_dead || !options.counting)
            && self.offer("known_command kgs-genmove_cleanup", stop)?.as_deref() == Some("true");
        let command = if clears_dead { "kgs-genmove_cleanup" } else { "genmove" };
        let stopwatch = self.connection.stopwatch();
        let answer = self.demand(&format!("{command} {}", colour.name()), stop)?;
        self.thought = stopwatch.elapsed();
        if answer.eq_ignore_ascii_case("resign") {
            self.told.clear();
            return Ok(Action::Resign);
        }
        match game.topology().parse_move(&answer) {
            Some(played) if PlayError::legality(game.check(played))? => {
                self.told.push(play_command(game.topology(), colour, played));
                Ok(Action::Move(played))
            }
            _ => Err(self.connection.error(Message::new("error-engine-illegal").with("answer", quote(&answer)))),
        }
    }

    /// Sends a command that the engine need not know.
    fn offer(&mut self, command: &str, stop: &Stop) -> Result<Option<String>, PlayerError> {
        self.connection.ask(command, PATIENCE, stop).map(Result::ok)
    }

    pub(super) fn demand(&mut self, command: &str, stop: &Stop) -> Result<String, PlayerError> {
        self.connection.ask(command, PATIENCE, stop)?.map_err(|refusal| {
            let message = Message::new("error-engine-refused").with("command", quote(command));
            self.connection.error(message.with("detail", quote(&refusal)))
        })
    }
}

fn play_command(topology: &Topology, colour: Colour, played: Move) -> String {
    format!("play {} {}", colour.name(), topology.move_name(played))
}

/// The commands that bring any engine's board to the present position, with komi and handicap.
fn commands_for(subject: Subject) -> Vec<String> {
    let (start, topology) = (subject.start.position(), subject.game.topology());
    let komi = subject.game.position().komi();
    let mut commands =
        vec![format!("boardsize {}", topology.width()), "clear_board".to_owned(), format!("komi {komi}")];
    let black: Vec<String> = start.board().stones(Colour::Black).map(|stone| topology.name(stone)).collect();
    let is_handicap = black.len() >= 2 && black.len() == start.handicap();
    if is_handicap {
        commands.push(format!("set_free_handicap {}", black.join(" ")));
    }
    let sides = if is_handicap { &[Colour::White][..] } else { &Colour::BOTH };
    let stones = sides.iter().flat_map(|&side| start.board().stones(side).map(move |at| (side, Move::Place(at))));
    let moves = stones.chain(subject.moves.iter().copied());
    commands.extend(moves.map(|(colour, played)| play_command(topology, colour, played)));
    commands
}

/// The nearest of the four rule sets that `kgs-rules` knows.
fn kgs_rules(options: &Options) -> &'static str {
    match (options.scoring, options.suicide, options.ko) {
        (Scoring::Territory, ..) => "japanese",
        (_, true, _) => "new_zealand",
        (.., Ko::Situational) => "aga",
        _ => "chinese",
    }
}

impl EngineSpec {
    /// Starts the engine and has it open a game on 9×9. Returns the name and version that it gives, and its move.
    ///
    /// # Errors
    /// If it cannot do that.
    pub fn test(&self, stop: &Stop) -> Result<(String, String), PlayerError> {
        let mut running = Running::start(&self.name, &self.words()?)?;
        let name = format!("{} {}", running.demand("name", stop)?, running.offer("version", stop)?.unwrap_or_default());
        let grid = Topology::grid(9, 9).expect("9 is a board size");
        let game = GoGame::new(Rules::native(grid.clone(), Options::default()), &Start::default())?;
        let time = Some(Duration::from_secs(2));
        let situation = Situation {
            start: game.clone(),
            moves: Vec::new(),
            game,
            time,
            clears_dead: false,
            plays_to_the_end: false,
        };
        let played = match running.choose(&situation, stop)? {
            Action::Move(played) => played,
            Action::Resign => Move::Pass,
        };
        Ok((quote(&name), grid.move_name(played)))
    }
}

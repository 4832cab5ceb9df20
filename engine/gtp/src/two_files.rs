//! The protocol of many Little Go agents: a position in `input.txt`, and a move in `output.txt`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use ponnuki_content::{Source, disk};
use ponnuki_play::{Action, Brief, Choosing, EngineSpec, Line, Player, PlayerError, Setup, Situation};
use ponnuki_rules::{Board, Colour, Fault, Game, Message, Move, PlayError, Start, Topology};
use ponnuki_search::Stop;

use crate::process::words;
use crate::quote;

/// How long an agent may take where the variant sets no limit.
const PATIENCE: Duration = Duration::from_secs(120);

/// What `input.txt` holds.
#[derive(Clone, Debug, PartialEq)]
pub struct AgentInput {
    /// The agent's side.
    pub colour: Colour,
    /// The board before the opponent's last turn.
    pub before: Board,
    /// The board now.
    now: Board,
}

impl AgentInput {
    /// Reads a colour and two boards of `topology`. Blank lines and spaces do not matter.
    ///
    /// # Errors
    /// At the first line that is not what it should be.
    pub fn parse(source: &Source, topology: &Arc<Topology>) -> Result<Self, Fault> {
        let digits = |line: &str| line.split_whitespace().collect::<String>();
        let lines: Vec<_> = (1..).zip(source.text().lines().map(digits)).filter(|(_, line)| !line.is_empty()).collect();
        let fault = |line, cause| Fault::new(source.path(), line, cause);
        let width = topology.width();
        let height = topology.height();
        if lines.len() != 1 + 2 * height {
            return Err(fault(None, Message::new("error-agent-lines").with("count", 1 + 2 * height)));
        }
        let stone = |digit| [None, Some(Colour::Black), Some(Colour::White)].get("012".find(digit)?).copied();
        let colour = lines[0].1.parse().ok().and_then(stone).flatten();
        let colour = colour.ok_or_else(|| fault(Some(lines[0].0), Message::new("error-agent-colour")))?;
        let board = |rows: &[(usize, String)]| {
            let mut board = Board::new(topology.clone());
            let mut points = topology.points();
            for (line, row) in rows {
                let stones = row.chars().map(stone).collect::<Option<Vec<_>>>().filter(|stones| stones.len() == width);
                let stones =
                    stones.ok_or_else(|| fault(Some(*line), Message::new("error-agent-row").with("width", width)))?;
                for (stone, point) in stones.into_iter().zip(&mut points) {
                    board.set(point, stone);
                }
            }
            Ok(board)
        };
        Ok(Self { colour, before: board(&lines[1..=height])?, now: board(&lines[height + 1..])? })
    }

    /// The fewest turns that can have been taken, as the file does not say.
    pub fn fewest_turns(&self) -> u32 {
        let stones = |colour| self.now.stone_count(colour) as u32;
        let white_to_move = u32::from(self.colour == Colour::White);
        2 * stones(Colour::White).max(stones(Colour::Black).saturating_sub(white_to_move)) + white_to_move
    }

    /// The game after `turns` turns, with the opponent's last one played so that a ko or a pass is known.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn situation(&self, setup: &Setup, turns: u32) -> Result<Situation, Fault> {
        let begin = |board, mover, turns| {
            Line::new(Setup { start: Start { turns, ..Start::from_board(board, mover) }, ..setup.clone() })
        };
        let opponent = self.colour.opponent();
        let placed = self.now.stones(opponent).find(|&point| self.before.stone(point).is_none());
        let mut line = begin(&self.before, opponent, turns.saturating_sub(1))?;
        let is_legal = turns > 0 && PlayError::legality(line.play(placed.map_or(Move::Pass, Move::Place).into()))?;
        let game = line.game.points();
        let limit = game.and_then(|game| game.rules().options().tournament?.move_limit);
        if !(is_legal && game.is_some_and(|game| *game.board() == self.now && game.phase().is_play())) {
            line = begin(&self.now, self.colour, turns)?;
        }
        Ok(Situation { line, time: limit.map(|limit| limit / 2), brief: Brief::Usual })
    }

    /// What `output.txt` holds for a move.
    pub fn answer(&self, played: Move) -> String {
        let coordinates = played.point().map(|point| self.now.topology().xy(point));
        coordinates.map_or("PASS".to_owned(), |(column, row)| format!("{row},{column}"))
    }
}

impl std::fmt::Display for AgentInput {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let digits = |board: &Board| board.to_string().replace('.', "0").replace('X', "1").replace('O', "2");
        write!(f, "{}\n{}{}", if self.colour == Colour::Black { 1 } else { 2 }, digits(&self.before), digits(&self.now))
    }
}

/// Somebody's agent. It is run once a move, in a folder that is its own for the game.
pub(crate) struct FilesPlayer {
    agent: EngineSpec,
    folder: Option<tempfile::TempDir>,
    /// How long it last ran. Its processor time is gone with it.
    thought: Duration,
}

impl FilesPlayer {
    pub(crate) fn new(agent: EngineSpec) -> Self {
        Self { agent, folder: None, thought: Duration::ZERO }
    }

    fn error(&self, message: Message) -> PlayerError {
        PlayerError::Engine(message.with("engine", self.agent.name.as_str()))
    }

    /// Runs the agent on an input, and returns its output if it left any in time.
    fn run(
        &mut self,
        input: &str,
        patience: Duration,
        stop: &Stop,
    ) -> Result<std::io::Result<Option<String>>, PlayerError> {
        // The agent runs elsewhere, so the paths in its command are made absolute.
        let absolute = |word: OsString| {
            Some(Path::new(&word))
                .filter(|path| path.is_file())
                .and_then(|path| std::path::absolute(path).ok())
                .map_or(word.clone(), OsString::from)
        };
        let words: Vec<OsString> = words(&self.agent)?.into_iter().map(absolute).collect();
        let [program, arguments @ ..] = &words[..] else {
            return Err(PlayerError::Engine(Message::new("error-engine-command")));
        };
        let mut is_late = false;
        let mut attempt = || {
            let folder = self.folder.take().map_or_else(tempfile::tempdir, Ok)?;
            let folder = self.folder.insert(folder).path();
            fs::write(folder.join("input.txt"), input)?;
            // There is none before the first move.
            let _ = fs::remove_file(folder.join("output.txt"));
            let mut command = Command::new(program);
            command
                .args(arguments)
                .current_dir(folder)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            let mut child = command.spawn()?;
            let began = Instant::now();
            while child.try_wait()?.is_none() {
                if began.elapsed() > patience || stop.is_raised() {
                    is_late = true;
                    child.kill()?;
                }
                std::thread::sleep(Duration::from_millis(2));
            }
            self.thought = began.elapsed();
            Ok(Source::read(&disk::store(folder), &folder.join("output.txt"))
                .ok()
                .map(|source| source.text().to_owned()))
        };
        let output = attempt();
        match is_late {
            true if stop.is_raised() => Err(PlayerError::Stopped),
            true => Err(self.error(Message::new("error-engine-silent").with("seconds", patience.as_secs_f64()))),
            false => Ok(output),
        }
    }

    fn ask(&mut self, situation: &Situation, stop: &Stop) -> Result<Action, PlayerError> {
        let line = situation.line.on_points().ok_or_else(|| self.error(Message::new("error-engine-rules")))?;
        let game = &line.game;
        let mut earlier = line.start.clone();
        for &(colour, played) in line.moves.split_last().map_or(&[][..], |(_, rest)| rest) {
            earlier.resume();
            earlier.set_to_move(colour);
            PlayError::legality(earlier.play(played))?;
        }
        let input = AgentInput { colour: game.to_move(), before: earlier.board().clone(), now: game.board().clone() };
        let patience = game.rules().options().tournament.and_then(|it| it.move_limit).unwrap_or(PATIENCE);
        let output = self.run(&input.to_string(), patience, stop)?;
        let output =
            output.map_err(|error| self.error(Message::new("error-engine-start").with("detail", error.to_string())))?;
        let answer: String =
            output.ok_or_else(|| self.error(Message::new("error-agent-silent")))?.split_whitespace().collect();
        let chosen = game.legal_moves()?.into_iter().find(|&legal| input.answer(legal).eq_ignore_ascii_case(&answer));
        let illegal = || self.error(Message::new("error-engine-illegal").with("answer", quote(&answer)));
        chosen.map(|played| Action::Move(played.into())).ok_or_else(illegal)
    }
}

impl Player for FilesPlayer {
    fn choose<'a>(&'a mut self, situation: &'a Situation, stop: &'a Stop) -> Choosing<'a> {
        Box::pin(async { self.ask(situation, stop) })
    }

    fn time_spent_elsewhere(&self) -> Option<Duration> {
        Some(self.thought)
    }
}

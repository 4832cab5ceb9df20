//! Being a GTP engine: reading commands and framing answers. `server/commands.rs` carries them out.

mod commands;

use std::io::{self, BufRead, Write};

use ponnuki_rules::{Colour, Fault, GoGame, Message, Move, PlayError, Refusal};

use super::timing::Timing;
use super::wire::{Line, clean, read_line};
use crate::{Player, PlayerError, Setup};

/// Why a command failed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    /// For a reason that the protocol words.
    Protocol(&'static str),
    /// The move is illegal.
    Illegal(Refusal),
    /// A record could not be loaded.
    File(Message),
    /// A script or another engine failed.
    Player(PlayerError),
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Player(fault.into())
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Refused(refusal) => Self::Illegal(refusal),
            PlayError::Fault(fault) => fault.into(),
        }
    }
}

/// A GTP engine for one variant.
pub struct Server {
    setup: Setup,
    start: GoGame,
    moves: Vec<(Colour, Move)>,
    game: GoGame,
    player: Box<dyn Player<GoGame>>,
    timing: Timing,
}

impl Server {
    /// An engine whose moves `player` chooses.
    ///
    /// # Errors
    /// As [`Setup::game`].
    pub fn new(setup: Setup, player: Box<dyn Player<GoGame>>) -> Result<Self, Fault> {
        let game = setup.game()?;
        Ok(Self { setup, start: game.clone(), moves: Vec::new(), game, player, timing: Timing::default() })
    }

    /// Answers commands until `quit` or the end of the input.
    ///
    /// Controllers compare the protocol's own error texts exactly, so those are sent bare. `explain` is told of every
    /// failure that has more to it, and its words are sent where the protocol has none.
    ///
    /// # Errors
    /// If reading or writing fails.
    pub fn serve(
        &mut self,
        mut input: impl BufRead,
        mut output: impl Write,
        mut explain: impl FnMut(&Failure) -> String,
    ) -> io::Result<()> {
        while let Some(line) = read_line(&mut input)? {
            let Line::Text(line) = line else {
                input.skip_until(b'\n')?;
                output.write_all(b"? line longer than the limit of 1 MB\n\n")?;
                output.flush()?;
                continue;
            };
            let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
            if words.peek().is_none() {
                continue;
            }
            let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
            let command = words.next().unwrap_or_default().to_lowercase();
            let (sign, text) = match self.execute(&command, &words.collect::<Vec<_>>()) {
                Ok(answer) => ('=', answer),
                Err(Failure::Protocol(text)) => ('?', text.to_owned()),
                Err(failure) => match (&failure, explain(&failure)) {
                    (Failure::Illegal(_), _) => ('?', "illegal move".to_owned()),
                    (Failure::File(_), _) => ('?', "cannot load file".to_owned()),
                    (_, words) => ('?', clean(&words.replace('\n', " "))),
                },
            };
            write!(output, "{sign}{id} {text}\n\n")?;
            output.flush()?;
            if command == "quit" {
                break;
            }
        }
        Ok(())
    }
}

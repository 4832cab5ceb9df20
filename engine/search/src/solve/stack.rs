//! The games along the line being read, and the table of positions already read.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ponnuki_rules::{Fault, Game, GoGame, Move, PlayError, Refusal, Rng};

/// A copy of `game` that is in play again if it was being counted.
pub(super) fn resumed(game: &GoGame) -> GoGame {
    let mut game = game.clone();
    game.resume();
    game
}

/// Folds a number into a key.
#[inline]
pub(super) fn mix(key: u64, number: u64) -> u64 {
    key ^ Rng::new(number).next_u64()
}

/// A table whose keys are random already.
pub(super) type Table<T> = HashMap<u64, T, BuildHasherDefault<Unhashed>>;

#[derive(Default)]
pub(super) struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = mix(self.0.rotate_left(8), byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// What came of trying a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Made,
    /// It would be legal after an exchange elsewhere.
    Repeats,
    Illegal,
}

/// One game for each ply, whose memory is used again and again.
#[derive(Default)]
pub(super) struct Stack(Vec<GoGame>);

impl Stack {
    pub(super) fn start(&mut self, game: &GoGame) {
        match self.0.first_mut() {
            Some(first) => first.clone_from(game),
            None => self.0.push(game.clone()),
        }
    }

    #[inline]
    pub(super) fn at(&self, ply: usize) -> &GoGame {
        &self.0[ply]
    }

    /// Puts the game after `played` at the next ply.
    #[inline]
    pub(super) fn play(&mut self, ply: usize, played: Move) -> Result<Step, Fault> {
        step(self.copy(ply).play(played))
    }

    /// The same, after a ko threat and its answer.
    pub(super) fn retake(&mut self, ply: usize, played: Move) -> Result<Step, Fault> {
        let game = self.copy(ply);
        game.forget_past();
        step(game.play(played))
    }

    /// Hands the turn over, as a move elsewhere would. The second such move in a row frees a ko.
    pub(super) fn play_elsewhere(&mut self, ply: usize) {
        let game = self.copy(ply);
        game.set_to_move(game.to_move().opponent());
        if game.position().ko().is_some() {
            game.forget_past();
        }
    }

    #[inline]
    fn copy(&mut self, ply: usize) -> &mut GoGame {
        if self.0.len() == ply + 1 {
            self.0.push(self.0[ply].clone());
        } else {
            let (before, after) = self.0.split_at_mut(ply + 1);
            after[0].clone_from(&before[ply]);
        }
        &mut self.0[ply + 1]
    }
}

fn step(result: Result<(), PlayError>) -> Result<Step, Fault> {
    match result {
        Ok(()) => Ok(Step::Made),
        Err(PlayError::Refused(Refusal::Ko | Refusal::Superko | Refusal::Cycle)) => Ok(Step::Repeats),
        Err(PlayError::Refused(_)) => Ok(Step::Illegal),
        Err(PlayError::Fault(fault)) => Err(fault),
    }
}

//! The games along the line being read.

use ponnuki_rules::{Fault, Game, GoGame, Ko, Move, PlayError, Refusal};

/// A copy of `game` that is in play again if it was being counted.
pub(super) fn resumed(game: &GoGame) -> GoGame {
    let mut game = game.clone();
    game.resume();
    game
}

/// Gives the turn to the other side, as a move elsewhere would.
pub(super) fn hand_over(game: &mut GoGame) {
    game.set_to_move(game.to_move().opponent());
    // Situational superko must see the board with its new side to move, or the next ko could be retaken at once.
    if game.position().ko().is_some() || game.rules().options().ko == Ko::Situational {
        game.forget_past();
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

    /// Puts the game after `played` at the next ply, as if a ko threat and its answer had come first.
    pub(super) fn retake(&mut self, ply: usize, played: Move) -> Result<Step, Fault> {
        let game = self.copy(ply);
        game.forget_past();
        step(game.play(played))
    }

    /// Hands the turn over, as a move elsewhere would. The second such move in a row frees a ko.
    pub(super) fn play_elsewhere(&mut self, ply: usize) {
        hand_over(self.copy(ply));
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

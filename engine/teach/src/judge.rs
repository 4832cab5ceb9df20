//! What decides a problem: the rules, the solver, or anything else that can answer a move.

use std::fmt::Debug;

use ponnuki_rules::{Fault, Game, GoGame, Message, Move, PlayError, PointSet};

use crate::Words;
use crate::imported::Markup;

/// Answers the learner's moves in one problem. `past` holds the moves of both sides that led to `game`.
///
/// The methods that can fail do so if the variant's script does.
pub trait Judge: Debug + Send + Sync {
    /// What the side to move in the first position has to do.
    fn task(&self, start: &GoGame) -> Message;

    /// The first hint.
    fn idea(&self, start: &GoGame) -> Message;

    /// The moves that are known to work, the best first.
    fn answers(&self, game: &GoGame, past: &[Move]) -> Result<Vec<Move>, Fault>;

    /// Judges a legal move, which has not been made in `game`.
    fn rule(&self, game: &GoGame, past: &[Move], played: Move) -> Result<Ruling, Fault>;

    /// Whether a legal move works, if that is known. A judge may find this sooner than a whole ruling.
    fn works(&self, game: &GoGame, past: &[Move], played: Move) -> Result<Option<bool>, Fault> {
        let standing = self.rule(game, past, played)?.standing;
        Ok((standing != Standing::Unknown).then_some(standing != Standing::Failed))
    }
}

/// Where a move leaves a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// The goal is reached.
    Solved,
    /// The move works, and there is more to play.
    Open,
    /// The move fails.
    Failed,
    /// The judge cannot tell.
    Unknown,
}

/// A judge's answer to a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ruling {
    /// Where it leaves the problem.
    pub standing: Standing,
    /// The moves to play out next: a defence, or the moves of both sides that refute it.
    pub replies: Vec<Move>,
    /// What to say once they are on the board.
    pub words: Words,
    /// The points that the words are about.
    pub highlights: PointSet,
    /// The labels and shapes that the words refer to.
    pub(crate) markup: Markup,
}

impl Ruling {
    /// A ruling with no replies and no highlights yet.
    pub fn new(standing: Standing, words: impl Into<Words>) -> Self {
        let (replies, highlights, markup) = Default::default();
        Self { standing, replies, words: words.into(), highlights, markup }
    }
}

/// The game after a move, or as it was if the move is illegal. Two passes do not stop a problem.
pub(crate) fn after(game: &GoGame, played: Move) -> Result<GoGame, Fault> {
    let mut next = game.clone();
    next.resume();
    PlayError::legality(next.play(played)).map(|_| next)
}

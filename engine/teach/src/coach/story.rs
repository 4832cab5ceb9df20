//! A game with every position at hand.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, PlayError};
use ponnuki_search::{Analyst, Assessment, Effort, Stop, Subject, finish};

/// The moves of a game, and the position before each and after the last.
#[derive(Clone, Debug)]
pub struct Story {
    positions: Vec<GoGame>,
    moves: Vec<(Colour, Move)>,
}

impl Story {
    /// The most moves that are reviewed.
    pub const LONGEST: usize = 1000;

    /// Follows `moves` from `start` for as long as they are legal, up to [`Self::LONGEST`].
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn new(start: GoGame, moves: impl IntoIterator<Item = (Colour, Move)>) -> Result<Self, Fault> {
        Self::follow(start, moves, false)
    }

    /// As [`Self::new`], but either side may move at any time.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn in_any_order(start: GoGame, moves: impl IntoIterator<Item = (Colour, Move)>) -> Result<Self, Fault> {
        Self::follow(start, moves, true)
    }

    fn follow(start: GoGame, moves: impl IntoIterator<Item = (Colour, Move)>, is_lax: bool) -> Result<Self, Fault> {
        let mut story = Self { positions: Vec::new(), moves: Vec::new() };
        let mut game = start;
        for (colour, played) in moves.into_iter().take(Self::LONGEST) {
            let mut before = game.clone();
            before.resume();
            before.set_to_move(colour);
            let Some(after) = after(&before, played)?.filter(|_| is_lax || game.to_move() == colour) else { break };
            story.positions.push(before);
            story.moves.push((colour, played));
            game = after;
        }
        game.resume();
        story.positions.push(game);
        Ok(story)
    }

    /// The moves.
    pub fn moves(&self) -> &[(Colour, Move)] {
        &self.moves
    }

    /// The game after each number of moves, from none to all. Two passes do not end play in them.
    pub fn positions(&self) -> &[GoGame] {
        &self.positions
    }

    /// The position after so many moves, for an analyst.
    pub fn subject(&self, index: usize) -> Subject<'_> {
        Subject { start: &self.positions[0], moves: &self.moves[..index], game: &self.positions[index] }
    }
}

/// The game after a move, unless that is illegal. Two passes do not end play.
pub(super) fn after(game: &GoGame, played: Move) -> Result<Option<GoGame>, Fault> {
    let mut next = game.clone();
    let is_legal = PlayError::legality(next.play(played))?;
    next.resume();
    Ok(is_legal.then_some(next))
}

/// The game as it would be if the side to move played somewhere that does not matter, even where there is no passing.
pub(super) fn after_nothing(game: &GoGame) -> GoGame {
    let mut next = game.clone();
    next.set_to_move(game.to_move().opponent());
    next
}

/// Who makes each move of a line, for as long as they are legal.
pub(super) fn coloured(game: &GoGame, line: impl IntoIterator<Item = Move>) -> Result<Vec<(Colour, Move)>, Fault> {
    let mut game = game.clone();
    let mut moves = Vec::new();
    for played in line {
        let colour = game.to_move();
        if !PlayError::legality(game.play(played))? {
            break;
        }
        moves.push((colour, played));
    }
    Ok(moves)
}

/// Asks `analyst` about a position, unless the game is over there.
pub(super) fn assess(
    analyst: &mut dyn Analyst,
    subject: Subject,
    effort: Effort,
    stop: &Stop,
) -> Result<Assessment, Fault> {
    match subject.game.phase().outcome() {
        Some(outcome) => Ok(Assessment::of_outcome(outcome)),
        None => finish(analyst.assess(subject, effort, stop)),
    }
}

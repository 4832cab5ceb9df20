//! A throwaway game for playouts, which keeps no history.

use std::sync::Arc;

use crate::{
    Board, Colour, Fault, GoGame, Move, Options, Phase, PlayError, Point, PointSet, Position, Rng, Rules, Scoring,
};

/// A position that is played forward as fast as the rules allow.
///
/// It follows the same code as [`GoGame`], but knows only simple ko and no cycles, and does not look ahead for a
/// player with no move: whoever drives it says so with [`Self::stall`].
#[derive(Clone, Debug)]
pub struct Rollout {
    rules: Arc<Rules>,
    position: Position,
}

impl Rollout {
    /// Starts from the present position of `game`.
    pub fn new(game: &GoGame) -> Self {
        Self { rules: game.rules().clone(), position: game.position().clone() }
    }

    /// Starts again from the present position of `game`, without allocating.
    #[inline]
    pub fn reset(&mut self, game: &GoGame) {
        if !Arc::ptr_eq(&self.rules, game.rules()) {
            self.rules = game.rules().clone();
        }
        self.position.clone_from(game.position());
    }

    /// The present position.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The stones.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// The native rules.
    #[inline]
    pub fn options(&self) -> &Options {
        &self.rules.options
    }

    /// Leaves the counting phase, with `colour` to move, so that play can show which stones are dead.
    pub fn resume(&mut self, colour: Colour) {
        self.position.phase = Phase::Play;
        self.position.tally.passed = Default::default();
        self.position.tally.to_move = colour;
    }

    /// Makes a move if it is legal, and says whether it was.
    ///
    /// # Errors
    /// If the variant's script fails. The rollout must then be reset.
    #[inline(always)]
    pub fn try_play(&mut self, played: Move) -> Result<bool, Fault> {
        let retakes = played.point().is_some_and(|point| self.position.ko() == Some(point));
        if retakes || !PlayError::legality(self.rules.admit(&self.position, played))? {
            return Ok(false);
        }
        self.rules.advance(&mut self.position, played)?;
        Ok(true)
    }

    /// Plays the first point that is `wanted` and legal, going round the empty ones from a random start. Says whether
    /// there was one.
    ///
    /// # Errors
    /// As [`Self::try_play`].
    #[inline]
    pub fn play_random(&mut self, rng: &mut Rng, wanted: impl Fn(&Board, Point) -> bool) -> Result<bool, Fault> {
        let count = self.board().empties().len();
        let mut index = rng.below(count);
        for _ in 0..count {
            let point = self.board().empties()[index];
            if wanted(self.board(), point) && self.try_play(Move::Place(point))? {
                return Ok(true);
            }
            index = if index + 1 == count { 0 } else { index + 1 };
        }
        Ok(false)
    }

    /// Ends the game because the side to move has no legal move.
    pub fn stall(&mut self) {
        self.position.phase = self.rules.without_move(self.position.to_move());
    }

    /// Who holds a point of a board that has been played out: its stone, or the colour of all its neighbours.
    #[inline]
    pub fn owner(&self, point: Point) -> Option<Colour> {
        let board = self.board();
        board.stone(point).or_else(|| {
            let mut stones = board.topology().neighbours(point).iter().filter_map(|&next| board.stone(next));
            stones.next().filter(|&first| stones.all(|other| other == first))
        })
    }

    /// Black's lead on a board that has been played out, with every stone alive, after komi and a script's lines.
    ///
    /// Territory is measured as area, since a playout fills it; the caller corrects for the stones played.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn margin(&self) -> Result<f64, Fault> {
        let (board, options) = (self.board(), self.options());
        let value = |owner| i32::from(owner == Some(Colour::Black)) - i32::from(owner == Some(Colour::White));
        let mut lead: i32 = board.topology().points().map(|point| value(board.stone(point))).sum();
        if options.scoring != Scoring::Stones {
            lead += board.empties().iter().map(|&point| value(self.owner(point))).sum::<i32>();
        }
        let compensation = options.compensation.points(self.position.handicap());
        let lines = crate::count::script_lines(&self.rules, &self.position, &PointSet::default())?;
        let extra: f64 = lines.iter().map(|line| line.points.black - line.points.white).sum();
        Ok(f64::from(lead) + extra - self.position.komi() - compensation as f64)
    }
}

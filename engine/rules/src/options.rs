//! The rules that are data and run natively. Their defaults are those of standard Go.

use std::ops::RangeInclusive;
use std::time::Duration;

/// Which earlier boards a stone may not bring back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ko {
    /// The board as it stood before the previous turn.
    #[default]
    Simple,
    /// Any earlier board.
    Positional,
    /// Any earlier board with the same player to move.
    Situational,
}

/// What happens, under simple ko, when a player's stones produce the same board for the third time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cycle {
    /// Play goes on.
    Allowed,
    /// The game ends with no winner.
    #[default]
    NoResult,
    /// The move is illegal.
    Forbidden,
}

/// What is counted at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    /// Surrounded points and prisoners.
    #[default]
    Territory,
    /// Surrounded points and living stones.
    Area,
    /// Living stones.
    Stones,
}

/// What it means when both sides pass with no stone between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TwoPasses {
    /// Play is over, and the game is scored.
    #[default]
    End,
    /// Play goes on.
    Continue,
}

/// What becomes of a player who can neither place a stone nor pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoMove {
    /// That player loses.
    #[default]
    Loses,
    /// That player wins.
    Wins,
    /// The game is scored as it stands.
    Scores,
}

/// What White receives for Black's handicap stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compensation {
    /// Nothing.
    #[default]
    None,
    /// A point for each stone.
    PerStone,
    /// A point for each stone after the first.
    PerExtraStone,
}

impl Compensation {
    /// White's points for a handicap of `stones`.
    pub fn points(self, stones: usize) -> usize {
        match self {
            Self::None => 0,
            Self::PerStone => stones,
            Self::PerExtraStone => stones.saturating_sub(1),
        }
    }
}

/// The conditions under which a variant is played in earnest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tournament {
    /// A move that takes longer loses.
    pub move_limit: Option<Duration>,
    /// Whether trying an illegal move loses.
    pub illegal_move_loses: bool,
}

/// What a variant tells the computer about how it is played. Hints never change what is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hints {
    /// Capturing is good and being captured is bad.
    pub captures_help: bool,
    /// Filling one's own eye is a last resort.
    pub keep_eyes: bool,
    /// The game ends with both sides filling their own territory, which can be played out for them.
    pub filling_phase: bool,
}

impl Default for Hints {
    fn default() -> Self {
        Self { captures_help: true, keep_eyes: true, filling_phase: false }
    }
}

/// Every rule that needs no script.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Which repetitions are illegal.
    pub ko: Ko,
    /// What longer repetitions mean under simple ko.
    pub cycle: Cycle,
    /// Whether a chain of two stones or more may be played into its own capture.
    pub suicide: bool,
    /// Whether a player may pass.
    pub passing: bool,
    /// What two passes mean.
    pub two_passes: TwoPasses,
    /// What having no move means.
    pub no_move: NoMove,
    /// What is counted.
    pub scoring: Scoring,
    /// Whether the players agree on dead stones before scoring. Without it every stone is alive.
    pub counting: bool,
    /// What White adds, unless a game says otherwise.
    pub komi: f64,
    /// Whether Black wins a tied game that had no handicap.
    pub black_wins_ties: bool,
    /// Whether Black may start with handicap stones.
    pub handicap: bool,
    /// What White receives for them.
    pub compensation: Compensation,
    /// The variant's tournament conditions, if it has any.
    pub tournament: Option<Tournament>,
    /// Advice for the computer.
    pub hints: Hints,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            ko: Ko::default(),
            cycle: Cycle::default(),
            suicide: false,
            passing: true,
            two_passes: TwoPasses::default(),
            no_move: NoMove::default(),
            scoring: Scoring::default(),
            counting: true,
            komi: 0.0,
            black_wins_ties: false,
            handicap: true,
            compensation: Compensation::default(),
            tournament: None,
            hints: Hints::default(),
        }
    }
}

impl Options {
    /// How large komi may be, either way.
    pub const KOMI: RangeInclusive<f64> = -999.0..=999.0;

    /// What Black receives last of all, when the count has put Black `margin` points ahead.
    pub(crate) fn tie_break(&self, margin: f64, handicap: usize) -> f64 {
        if self.black_wins_ties && margin == 0.0 && handicap == 0 { 0.5 } else { 0.0 }
    }

    /// Whether these options can end a game by score. If not, komi means nothing.
    pub fn ends_by_score(&self) -> bool {
        (self.passing && self.two_passes == TwoPasses::End) || self.no_move == NoMove::Scores
    }
}

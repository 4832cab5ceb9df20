//! Results against the computer's levels, and whom to play next.

use ponnuki_search::Level;

/// How many results are kept for each game and size.
const KEPT: usize = 10;
/// So many wins or losses in a row call for a change.
const STREAK: usize = 2;

/// An opponent, and the handicap that the learner takes from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matchup {
    /// The computer's level.
    pub level: Level,
    /// The learner's handicap stones: none, or two and more.
    pub handicap: usize,
}

impl Matchup {
    /// Fewer stones, or else the next level, up to `strongest`.
    fn harder(self, strongest: Level) -> Self {
        match self.handicap {
            0 => Self {
                level: Level::new(self.level.number() + 1).filter(|&next| next <= strongest).unwrap_or(self.level),
                ..self
            },
            1 | 2 => Self { handicap: 0, ..self },
            more => Self { handicap: more - 1, ..self },
        }
    }

    /// More stones for one who takes them or has no lower level to go to, or else the level below.
    fn easier(self, most_stones: usize) -> Self {
        let lower = Level::new(self.level.number() - 1);
        let handicap = (self.handicap + 1).max(2);
        if handicap <= most_stones && (self.handicap > 0 || lower.is_none()) {
            Self { handicap, ..self }
        } else {
            Self { level: lower.unwrap_or(self.level), ..self }
        }
    }
}

/// How one game against a level ended. Of two, the later is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameResult {
    /// When, in Unix seconds.
    pub time: u64,
    /// Names the game, so that one which is taken back and ends again counts once.
    pub id: String,
    /// Names the kind of game and its size. Results in one say nothing about another.
    pub board: String,
    /// Against whom.
    pub matchup: Matchup,
    /// Whether the learner won.
    pub won: bool,
}

/// Whom to play next, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The opponent.
    pub matchup: Matchup,
    /// Whether the learner has been winning, if that is not the opponent of the last game.
    pub is_step_up: Option<bool>,
}

/// The last few results for each game and size, the latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Results(pub(super) Vec<GameResult>);

impl Results {
    pub(super) fn note(&mut self, result: &GameResult) {
        self.0.push(result.clone());
        self.0.sort_by(|a, b| b.cmp(a));
        for game in std::mem::take(&mut self.0) {
            let same_board = self.0.iter().filter(|later| later.board == game.board);
            if same_board.clone().count() < KEPT && same_board.clone().all(|later| later.id != game.id) {
                self.0.push(game);
            }
        }
    }

    pub(super) fn suggest_opponent(&self, board: &str, most_stones: usize, strongest: Level) -> Option<Suggestion> {
        let games = || self.0.iter().filter(|game| game.board == board);
        let last = games().next()?;
        let streak = games().take_while(|game| (game.matchup, game.won) == (last.matchup, last.won)).count();
        let matchup = match (streak >= STREAK, last.won) {
            (false, _) => last.matchup,
            (true, true) => last.matchup.harder(strongest),
            (true, false) => last.matchup.easier(most_stones),
        };
        Some(Suggestion { matchup, is_step_up: (matchup != last.matchup).then_some(last.won) })
    }
}

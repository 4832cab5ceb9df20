//! Why a verdict is so: the toughest line, and the eyes that it leaves.

use ponnuki_rules::{Fault, GoGame, Move, Point};

use super::life::Life;
use super::solver::Solver;
use super::stack::resumed;
use super::{Limit, Question, Status, Verdict, status};
use crate::end_step;

/// The most moves that an explanation has.
const LONGEST: usize = 120;

/// A line of play, and what it shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each side's toughest move in turn, until the result is plain or the ko that decides it has begun. A pass is a
    /// move elsewhere.
    pub line: Vec<Move>,
    /// The group's eyes at the end of that line.
    pub eyes: Vec<Eye>,
}

/// A space that a group's own stones enclose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Eye {
    /// Its points, with those of any enemy stones in it.
    pub points: Vec<Point>,
    /// A false eye is one that its owner can be made to fill, as enemy stones hold its corners.
    pub is_real: bool,
}

/// The eyes that the group of a question has in `game`. There are none unless the question is about life and death.
pub fn eyes(game: &GoGame, question: &Question) -> Vec<Eye> {
    if !question.goal().is_about_life() || !question.fits(game) {
        return Vec::new();
    }
    let spaces = Life::of_groups(game, question).spaces(game);
    spaces.into_iter().map(|(points, is_real)| Eye { points, is_real }).collect()
}

/// Plays a position out, whoever is to move. The limit is for the whole line, which ends early if that is reached.
///
/// # Errors
/// If the variant's script fails.
pub async fn explain(game: &GoGame, question: &Question, limit: &Limit) -> Result<Explanation, Fault> {
    let game = resumed(game);
    Solver::new(&game, question, limit).explain(&game, None).await
}

impl Solver<'_> {
    /// The line begins with `first`, if that is given.
    pub(super) async fn explain(&mut self, game: &GoGame, mut first: Option<Move>) -> Result<Explanation, Fault> {
        self.is_deep = false;
        let mut game = game.clone();
        let mut line = Vec::new();
        while line.len() < LONGEST && !line.ends_with(&[Move::Pass; 2]) && status(&game, self.question)? == Status::Open
        {
            end_step().await;
            self.meter.ration(u64::MAX);
            let value = self.value(&game)?;
            let is_ko = value.is_some_and(|value| self.verdict(value.grade) == Verdict::Ko);
            if is_ko && !line.is_empty() && game.position().ko().is_some() {
                break;
            }
            let played = match first.take() {
                None if value.is_some() => self.reply(&game)?,
                given => given,
            };
            let Some(played) = played else { break };
            let Some(next) = self.after(&game, played)? else { break };
            game = next;
            line.push(played);
        }
        while line.pop_if(|last| *last == Move::Pass).is_some() {}
        Ok(Explanation { line, eyes: eyes(&game, self.question) })
    }
}

//! Chooses the search that suits a question, and gives its verdict for one position or for every move from it.

use ponnuki_rules::{Fault, Game, GoGame, Move, PlayError};

use super::capture::Capture;
use super::connect::Connect;
use super::grading::grade_chase;
use super::liberties::Liberties;
use super::life::Life;
use super::limit::{Halt, Meter, unless_spent};
use super::reader::Reader;
use super::stack::hand_over;
use super::value::{Grade, Value};
use super::win::Win;
use super::{Goal, Limit, Question, Reading, Solution, Verdict};
use crate::{end_step, finish};

/// The nodes that each move gets at first, when all are tried. Those left open get four times more, and so on.
const FIRST_RATION: u64 = 2_000;

pub(super) enum Engine<'a> {
    /// A capture or a connection.
    Chase(Box<Reader<'a>>),
    Life(Box<Life>),
    /// The whole game is read to its end.
    Whole(Win),
    /// The question is about another board.
    None,
}

pub(super) struct Solver<'a> {
    pub(super) question: &'a Question,
    pub(super) engine: Engine<'a>,
    pub(super) meter: Meter,
    pub(super) is_deep: bool,
    /// Whether the position is a problem, so that to find no answer is itself a reason for doubt.
    pub(super) expects_answer: bool,
}

impl<'a> Solver<'a> {
    pub(super) fn new(game: &GoGame, question: &'a Question, limit: &Limit) -> Self {
        let engine = match question.goal() {
            _ if !question.fits(game) => Engine::None,
            Goal::Capture | Goal::Save => Engine::Chase(Box::new(Reader::new(game, Capture::new(question)))),
            Goal::Connect | Goal::Cut => Engine::Chase(Box::new(Reader::new(game, Connect::new(question)))),
            Goal::Kill | Goal::Live => Engine::Life(Box::new(Life::of_groups(game, question))),
            Goal::Win => Engine::Whole(Win::new(question.colour())),
        };
        Self { question, engine, meter: Meter::new(limit), is_deep: limit.is_deep, expects_answer: false }
    }

    /// Reads a position. There is no value if the limit was reached first.
    pub(super) fn value(&mut self, game: &GoGame) -> Result<Option<Value>, Fault> {
        let value = match &mut self.engine {
            Engine::Chase(reader) => grade_chase(game, reader, &mut self.meter),
            Engine::Life(life) => finish(life.value(game, &mut self.meter)),
            Engine::Whole(win) => win.read(game, &mut self.meter).map(|ending| Value {
                grade: if ending.won { Grade::Succeeds } else { Grade::Fails },
                best: ending.best,
                length: ending.length,
                zone: None,
                at_horizon: false,
            }),
            Engine::None => Err(Halt::Spent),
        };
        unless_spent(value)
    }

    /// Reads the position after a legal move.
    pub(super) fn value_after(&mut self, game: &GoGame, played: Move) -> Result<Option<Value>, Fault> {
        self.after(game, played)?.map_or(Ok(None), |next| self.value(&next))
    }

    /// The game after a move, if it is legal. In a local fight a pass stands for a move elsewhere, and ends nothing.
    pub(super) fn after(&self, game: &GoGame, played: Move) -> Result<Option<GoGame>, Fault> {
        let mut next = game.clone();
        if played == Move::Pass && self.question.goal() != Goal::Win {
            hand_over(&mut next);
        } else if !PlayError::legality(next.play(played))? {
            return Ok(None);
        }
        Ok(Some(next))
    }

    /// Whether the side to move gets nothing at all.
    pub(super) fn is_hopeless(&self, game: &GoGame, grade: Grade) -> bool {
        grade == if game.to_move() == self.question.prover() { Grade::Fails } else { Grade::Succeeds }
    }

    pub(super) fn verdict(&self, grade: Grade) -> Verdict {
        match grade {
            Grade::Seki => Verdict::Seki,
            Grade::BadKo | Grade::GoodKo => Verdict::Ko,
            _ if (grade == Grade::Succeeds) == (self.question.colour() == self.question.prover()) => Verdict::Yes,
            _ => Verdict::No,
        }
    }

    pub(super) fn reading(&mut self, game: &GoGame) -> Result<Reading, Fault> {
        let Some(value) = self.trusted_value(game)? else {
            return Ok(Reading {
                verdict: Verdict::Unknown,
                best: None,
                needs_threat: false,
                nodes: self.meter.used(),
            });
        };
        let best = match value.best {
            Some(best) if !self.is_hopeless(game, value.grade) && PlayError::legality(game.check(best))? => Some(best),
            _ => None,
        };
        let bad_ko = if self.question.colour() == self.question.prover() { Grade::BadKo } else { Grade::GoodKo };
        Ok(Reading {
            verdict: self.verdict(value.grade),
            best,
            needs_threat: value.grade == bad_ko,
            nodes: self.meter.used(),
        })
    }

    pub(super) async fn solve(&mut self, game: &GoGame) -> Result<Solution, Fault> {
        if let Engine::Life(_) = self.engine {
            return self.solve_life(game).await;
        }
        let mut solution = self.solve_to_horizon(game).await?;
        if let Engine::Chase(reader) = &self.engine {
            let mut near = reader.area(game);
            near.extend(near.iter().flat_map(|point| game.board().adjacent_empties(point)));
            let count = solution.undecided.len();
            solution.undecided.retain(|played| played.point().is_some_and(|point| near.contains(point)));
            solution.undecided.extend((solution.undecided.len() < count).then_some(Move::Pass));
        }
        Ok(solution)
    }

    /// Grades every move at the present horizon. Also says whether any of the grades rests on that horizon.
    pub(super) async fn try_all(&mut self, game: &GoGame) -> Result<(Solution, bool), Fault> {
        self.meter.ration(u64::MAX);
        let mut moves = Vec::new();
        let mut undecided = game.legal_moves()?;
        let Some(root) = self.value(game)? else {
            return Ok((Solution::unknown(undecided, self.meter.used()), true));
        };
        let is_proving = game.to_move() == self.question.prover();
        if !is_proving && self.is_hopeless(game, root.grade) {
            undecided.clear();
        }
        let mut at_horizon = root.at_horizon;
        // A prover who fails still tries every move, as the search suggests only the likely ones.
        let mut graded = Vec::new();
        let mut elsewhere = None;
        let mut ration = FIRST_RATION;
        if !undecided.is_empty() && self.question.goal() != Goal::Win {
            self.meter.hold_back();
            elsewhere = self.value_after(game, Move::Pass)?;
        }
        while !undecided.is_empty() && !self.meter.is_spent() && ration < u64::MAX {
            for played in std::mem::take(&mut undecided) {
                end_step().await;
                self.meter.ration(ration);
                let value = match elsewhere.filter(|value| is_elsewhere(game, played, value)) {
                    _ if root.best == Some(played) && !self.is_hopeless(game, root.grade) => Some(root),
                    // These are no easier to read than the pass was.
                    None if elsewhere.is_none() && root.zone.is_some() && is_elsewhere(game, played, &root) => None,
                    None => self.value_after(game, played)?,
                    same => same,
                };
                at_horizon |= value.is_some_and(|value| value.at_horizon);
                match value {
                    Some(value) => graded.push((played, value.grade)),
                    None => undecided.push(played),
                }
            }
            ration = ration.saturating_mul(4);
        }
        let grades = graded.iter().map(|&(_, grade)| grade);
        let grade = if is_proving { grades.fold(root.grade, Grade::max) } else { root.grade };
        if !self.is_hopeless(game, grade) {
            let works = |other: Grade| self.verdict(other) == self.verdict(grade) || (other > grade) == is_proving;
            moves.extend(graded.iter().filter(|&&(_, other)| works(other)).map(|&(played, _)| played));
        }
        moves.sort();
        let best = root.best.filter(|best| moves.contains(best)).or(moves.first().copied());
        Ok((Solution { verdict: self.verdict(grade), moves, best, undecided, nodes: self.meter.used() }, at_horizon))
    }
}

/// Whether a move is as good as a pass, for all that `value` depends on: away from the fight, and neither a threat nor a risk.
fn is_elsewhere(game: &GoGame, played: Move, value: &Value) -> bool {
    let (Some(point), Some(zone)) = (played.point(), &value.zone) else { return played == Move::Pass };
    let board = game.board();
    let is_calm =
        |&next: &_| !zone.contains(next) && (board.stone(next).is_none() || Liberties::up_to(board, next, 4).len() > 3);
    !zone.contains(point)
        && board.topology().neighbours(point).iter().all(is_calm)
        && (game.rules().is_ordinary() || Liberties::after(board, game.to_move(), point, 3) > 2)
}

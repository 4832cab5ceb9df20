//! One page of a lesson, and how it is read from its table.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_content::document::{Fields, Value};
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Fault, Game, GoGame, Message, Move, PerColour, Point, PointSet, Rules, Start};
use ponnuki_script::Choices;
use ponnuki_search::Level;
use ponnuki_search::solve::Question;

use crate::Judge;
use crate::claim::{Claim, Context};
use crate::diagram::{Drawing, Legend, Names, Shape, read_phrase};
use crate::goal::{self, Goal};
use crate::imported::Markup;
use crate::pursuit::Pursuit;
use crate::query::Query;
use crate::quiz::Quiz;
use crate::race;
use crate::setting::{Rulebook, Setting};
use crate::steps::Step;

/// A board, some words, and perhaps something to do. [`Flow`](crate::Flow) takes a learner through it.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) game: GoGame,
    pub(crate) legend: Legend,
    /// What a record draws on the opening position.
    pub(crate) markup: Markup,
    pub(crate) dead: PointSet,
    pub(crate) race: Vec<Point>,
    pub(crate) text: Option<Arc<str>>,
    /// What is said once the page is done.
    pub(crate) right: Option<Arc<str>>,
    pub(crate) hint: Option<Arc<str>>,
    pub(crate) show: Option<Query>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) task: Task,
    /// Where faults of the whole page are placed.
    pub(crate) source: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Task {
    Look,
    Sequence(Vec<Step>),
    Place(Placing),
    Problem(Problem),
    Quiz(Quiz),
    Game(Challenge),
}

#[derive(Clone, Debug)]
pub(crate) struct Placing {
    /// The colour of every stone, unless the sides take turns.
    pub(crate) colour: Option<Colour>,
    pub(crate) until: Until,
}

impl Placing {
    /// Plays a step of the solution as the learner would.
    pub(crate) fn play(&self, step: &Step, game: &mut GoGame) -> Result<(), Fault> {
        game.set_to_move(self.colour.unwrap_or(game.to_move()));
        step.play(game).map(drop)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Until {
    Stones(usize),
    /// A claim holds, as it does after these steps.
    Holds(Box<Claim>, Vec<Step>),
}

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) judge: Arc<dyn Judge>,
    /// The author's words on particular first moves that fail.
    pub(crate) wrong: BTreeMap<Move, Arc<str>>,
    /// Every first move that works, if the author says.
    pub(crate) answers: Option<Vec<Move>>,
}

/// What sort of thing a page is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PageKind {
    /// Something to look at.
    Diagram,
    /// Numbered moves to step through.
    Sequence,
    /// Stones to place freely.
    Placing,
    /// A goal to reach against the best defence.
    Problem,
    /// A question.
    Question,
    /// A game to win.
    Game,
}

/// The game that a page asks the learner to win. The application plays it, and reports the end.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Challenge {
    /// The variant's id.
    pub variant: String,
    /// Its size and parameter values.
    pub choices: Choices,
    /// Komi, handicap stones, and the page's diagram if it has one.
    pub start: Start,
    /// The learner's side.
    pub colour: Colour,
    /// The opponent's level.
    pub level: u8,
}

/// A message key or text, which may not be blank.
pub(crate) fn text(value: &Value) -> Result<Arc<str>, Fault> {
    let blank = || value.fault(Message::new("error-expected-text").with("key", value.key()));
    Some(value.text()?).filter(|text| !text.is_empty()).map(Arc::from).ok_or_else(blank)
}

const SIDES: [(&str, Colour); 2] = [("black", Colour::Black), ("white", Colour::White)];

/// The keys that each give a page something to do.
const TASKS: [&str; 8] = ["steps", "place", "goal", "count", "press", "choices", "whether", "opponent"];

impl Page {
    /// A problem that the solver judges, with the stones that it is about marked with triangles. The learner plays
    /// the side that pursues the goal, and must get the best there is: success, or else a ko or a seki.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn problem(mut game: GoGame, question: Question) -> Result<Self, Fault> {
        game.set_to_move(question.colour());
        let targets = question.targets().iter().filter_map(|target| game.topology().point(target.index()));
        let marks =
            targets.flat_map(|target| game.board().chain(target)).map(|stone| (stone, Shape::Triangle)).collect();
        let judge = Arc::new(Pursuit::best(question, &game)?);
        Ok(Self { legend: Legend { marks, ..Legend::default() }, ..Self::judged(game, judge) })
    }

    /// A problem for the side to move with a judge of its own, such as one that follows a teacher's tree of moves.
    pub fn judged(game: GoGame, judge: Arc<dyn Judge>) -> Self {
        let task = Task::Problem(Problem { judge, wrong: BTreeMap::new(), answers: None });
        Self { task, ..Self::bare(game, Value::typed("", "", "")) }
    }

    /// A problem of capturing any stone with one move, judged by the rules alone.
    pub(crate) fn capture_in_one(game: GoGame) -> Self {
        Self::judged(game, Arc::new(Goal::Capture(None)))
    }

    fn bare(game: GoGame, source: Value) -> Self {
        let legend = Legend::default();
        let dead = PointSet::default();
        let claims = Vec::new();
        let task = Task::Look;
        Self {
            game,
            legend,
            markup: Markup::default(),
            dead,
            race: Vec::new(),
            text: None,
            right: None,
            hint: None,
            show: None,
            claims,
            task,
            source,
        }
    }

    /// What sort of page it is.
    pub fn kind(&self) -> PageKind {
        match self.task {
            Task::Look => PageKind::Diagram,
            Task::Sequence(_) => PageKind::Sequence,
            Task::Place(_) => PageKind::Placing,
            Task::Problem(_) => PageKind::Problem,
            Task::Quiz(_) => PageKind::Question,
            Task::Game(_) => PageKind::Game,
        }
    }

    /// The position with which it opens.
    pub fn game(&self) -> &GoGame {
        &self.game
    }

    /// A stone of each group in the capturing race whose liberties and figures go with the page, or none.
    ///
    /// [`ponnuki_search::race::race`] accepts them in the opening position, though perhaps not after later moves.
    pub fn race(&self) -> &[Point] {
        &self.race
    }

    pub(crate) fn names(&self) -> Names<'_> {
        Names { legend: &self.legend, topology: self.game.topology() }
    }

    pub(crate) fn steps(&self) -> &[Step] {
        match &self.task {
            Task::Sequence(steps) => steps,
            _ => &[],
        }
    }

    pub(crate) fn texts(&self) -> Vec<&str> {
        let mut texts: Vec<&Arc<str>> = [&self.text, &self.right, &self.hint].into_iter().flatten().collect();
        texts.extend(self.steps().iter().flat_map(|step| &step.text));
        match &self.task {
            Task::Problem(problem) => texts.extend(problem.wrong.values()),
            Task::Quiz(quiz) => texts.extend(quiz.choices().iter().chain(&quiz.wrong).chain(quiz.wrong_for.values())),
            _ => {}
        }
        texts.into_iter().map(Arc::as_ref).collect()
    }

    pub(crate) fn read(source: Value, lesson: &Setting, rulebook: &mut Rulebook) -> Result<Self, Fault> {
        let mut table = source.clone().table()?;
        table.take("id");
        let mut setting = lesson.overridden(&mut table, rulebook)?;
        let drawing = table.take("board").map(Drawing::read).transpose()?;
        setting.choices.size = drawing.as_ref().map(Drawing::size).or(setting.choices.size);
        let rules = rulebook.rules(&setting, drawing.as_ref().map_or(&source, Drawing::source))?;

        let mut tasks = TASKS.into_iter().filter_map(|key| Some((key, table.take(key)?)));
        let task = tasks.next();
        let second = tasks.last();
        if let (Some((first, _)), Some((second, value))) = (&task, second) {
            return Err(
                value.fault(Message::new("error-lesson-two-tasks").with("first", *first).with("second", second))
            );
        }
        let colour = table.take("colour").map(|value| value.choice(&SIDES)).transpose()?;
        let mut start = read_start(&mut table, &rules)?;
        start.to_move = colour.filter(|_| !matches!(task, Some(("opponent", _))));
        let laid = drawing.map(|drawing| drawing.lay(rules.topology())).transpose()?;
        let legend = laid.map_or_else(Legend::default, |(stones, legend)| {
            start.stones = Some(stones);
            legend
        });

        let mut page = Self { legend, ..Self::bare(GoGame::new(rules, &start)?, source) };
        page.text = Some(text(&table.require("text")?)?);
        table.update("right", &mut page.right, |value| text(value).map(Some))?;
        let names = Names { legend: &page.legend, topology: page.game.topology() };
        table
            .update("show", &mut page.show, |value| read_phrase(value, |words| Query::parse(words, names)).map(Some))?;
        table.update("dead", &mut page.dead, |value| read_phrase(value, |words| dead(words, names, &page.game)))?;
        table.update("race", &mut page.race, |value| {
            read_phrase(value, |words| race::groups(words, names, &page.game))
        })?;
        let mut context = Context { names, steps: &[] };

        let task = match task {
            None => Task::Look,
            Some(("steps", value)) => Task::Sequence(Step::read_all(value, names)?),
            Some(("place", value)) => Task::Place(read_placing(&value, &mut table, context)?),
            Some(("goal", value)) => Task::Problem(read_problem(&value, &mut table, names, &page.game)?),
            Some(("count", value)) => Task::Quiz(Quiz::number(&value, &mut table, context, &page)?),
            Some(("press", value)) => Task::Quiz(Quiz::points(&value, &mut table, context)?),
            Some(("choices", value)) => Task::Quiz(Quiz::choice(&value, &mut table, context)?),
            Some(("whether", value)) => Task::Quiz(Quiz::whether(&value, &mut table, context)?),
            Some((_, level)) => {
                let Setting { variant, choices } = setting;
                let level = level.integer(1..=Level::STRONGEST.number().into())? as u8;
                Task::Game(Challenge { variant, choices, start, colour: colour.unwrap_or(Colour::Black), level })
            }
        };
        match &task {
            Task::Sequence(steps) => context.steps = steps,
            Task::Problem(_) | Task::Quiz(_) => page.hint = table.take("hint").as_ref().map(text).transpose()?,
            _ => {}
        }
        page.claims = Claim::read_all(table.take("claims"), context)?;
        page.task = task;
        table.finish().map(|()| page)
    }
}

fn read_start(table: &mut Fields, rules: &Rules) -> Result<Start, Fault> {
    let mut start = Start::default();
    table.update("komi", &mut start.komi, |value| value.number(-999.0..=999.0).map(Some))?;
    table.update("handicap", &mut start.handicap, |value| {
        let points = handicap::points(rules.topology(), value.integer(2..=9)? as usize, Order::Traditional);
        points.filter(|_| rules.options().handicap).ok_or_else(|| value.fault(Message::new("error-lesson-handicap")))
    })?;
    table.update("prisoners", &mut start.prisoners, |value| {
        let mut sides = value.clone().table()?;
        let mut held = PerColour::default();
        for (key, colour) in SIDES {
            sides.update(key, &mut held[colour], |count| count.integer(0..=999).map(|count| count as u32))?;
        }
        sides.finish().map(|()| held)
    })?;
    Ok(start)
}

/// The whole chains of the named stones.
fn dead(words: &[&str], names: Names, game: &GoGame) -> Result<PointSet, Message> {
    let stones: Vec<_> = names.points(words)?;
    names.require_stones(game.board(), &stones)?;
    Ok(stones.into_iter().flat_map(|stone| game.board().chain(stone)).collect())
}

fn read_placing(value: &Value, table: &mut Fields, context: Context) -> Result<Placing, Fault> {
    let colour = value.choice(&[("black", Some(Colour::Black)), ("white", Some(Colour::White)), ("both", None)])?;
    let until = match table.take("until") {
        None => Until::Stones(1),
        Some(claim) if claim.text().is_ok() => {
            let solution = Step::read_all(table.require("solution")?, context.names)?;
            Until::Holds(Box::new(Claim::read(&claim, context)?), solution)
        }
        Some(stones) => Until::Stones(stones.integer(1..=99)? as usize),
    };
    Ok(Placing { colour, until })
}

fn read_problem(goal: &Value, table: &mut Fields, names: Names, game: &GoGame) -> Result<Problem, Fault> {
    let judge = read_phrase(goal, |words| goal::parse(words, names, game))?;
    let mut problem = Problem { judge, wrong: BTreeMap::new(), answers: None };
    if let Some(wrong) = table.take("wrong") {
        for entry in wrong.table()?.entries() {
            problem.wrong.insert(names.a_move(entry.key()).map_err(|cause| entry.fault(cause))?, text(entry)?);
        }
    }
    table.update("answer", &mut problem.answers, |value| {
        read_phrase(value, |words| words.iter().map(|word| names.a_move(word)).collect()).map(Some)
    })?;
    Ok(problem)
}

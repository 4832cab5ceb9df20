//! Reads a page from its table in a lesson's file.

use std::sync::Arc;

use ponnuki_beach::{BeachGame, Body, Pose, Spot, TURNS, UNIT};
use ponnuki_content::document::{Fields, Value};
use ponnuki_play::AnyGame;
use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Fault, GoGame, Message, PerColour, PointSet, Refusal, Rules, Start};
use ponnuki_search::Level;

use super::{Opening, Page, Placing, Task, Until};
use crate::beach::{DropGoal, DropJudge};
use crate::claim::{Claim, Context};
use crate::diagram::{Drawing, Legend, Names, read_phrase};
use crate::exercise::{AnyJudge, Exercise};
use crate::page_board::PageBoard;
use crate::query::Query;
use crate::quiz::Quiz;
use crate::setting::{RulesCache, Setting};
use crate::steps::Step;
use crate::words::text;
use crate::{Challenge, Words, goal, race};

const SIDES: [(&str, Colour); 2] = [("black", Colour::Black), ("white", Colour::White)];

/// The keys that each give a page something to do.
const TASKS: [&str; 8] = ["steps", "place", "goal", "count", "press", "choices", "whether", "opponent"];

const DROP_GOALS: [(&str, DropGoal); 4] = [
    ("drop", DropGoal::Drop),
    ("connect", DropGoal::Connect),
    ("capture", DropGoal::Capture),
    ("live", DropGoal::Live),
];

impl Page {
    pub(crate) fn read(source: Value, lesson: &Setting, cache: &mut RulesCache) -> Result<Self, Fault> {
        let mut table = source.clone().table()?;
        table.take("id");
        let mut setting = lesson.overridden(&mut table, cache)?;
        // A diagram gives the size. It stays in the table, so that it is an unknown key where there is no grid.
        let drawing = source.clone().table()?.take("board").map(Drawing::read).transpose()?;
        setting.choices.size = drawing.as_ref().map(Drawing::size).or(setting.choices.size);
        let (opening, task) = match cache.game(&setting, drawing.as_ref().map_or(&source, Drawing::source))? {
            AnyGame::Points(game) => read_on_points(&mut table, setting, game.rules().clone(), drawing)?,
            AnyGame::Beach(game) => read_on_beach(&mut table, setting, game)?,
        };
        let words = Words::Text(text(&table.require("text")?)?);
        let right = optional_text(&mut table, "right")?;
        let mut page = Self { opening, text: words, right, hint: None, claims: Vec::new(), task, source };
        if let Opening::Points(board) = &page.opening {
            if matches!(page.task, Task::Problem(_) | Task::Quiz(_)) {
                page.hint = optional_text(&mut table, "hint")?;
            }
            page.claims = Claim::read_all(table.take("claims"), Context { names: board.names(), steps: page.steps() })?;
        }
        table.finish().map(|()| page)
    }
}

fn optional_text(table: &mut Fields, key: &'static str) -> Result<Option<Arc<str>>, Fault> {
    table.take(key).as_ref().map(text).transpose()
}

fn read_game(level: &Value, strongest: Level, setting: Setting, start: Start, colour: Colour) -> Result<Task, Fault> {
    let level = level.integer(1..=strongest.number().into())? as u8;
    Ok(Task::Game(Challenge { variant: setting.variant, choices: setting.choices, start, colour, level }))
}

fn read_on_points(
    table: &mut Fields,
    setting: Setting,
    rules: Arc<Rules>,
    drawing: Option<Drawing>,
) -> Result<(Opening, Task), Fault> {
    table.take("board");
    let mut tasks = TASKS.into_iter().filter_map(|key| Some((key, table.take(key)?)));
    let task = tasks.next();
    let second = tasks.last();
    if let (Some((first, _)), Some((second, value))) = (&task, second) {
        return Err(value.fault(Message::new("error-lesson-two-tasks").with("first", *first).with("second", second)));
    }
    let colour = table.take("colour").map(|value| value.choice(&SIDES)).transpose()?;
    let mut start = read_start(table, &rules)?;
    start.to_move = colour.filter(|_| !matches!(task, Some(("opponent", _))));
    let mut legend = Legend::default();
    if let Some(drawing) = drawing {
        start.stones = Some(drawing.lay(rules.topology(), &mut legend)?);
    }

    let mut board = PageBoard { legend, ..PageBoard::new(GoGame::new(rules, &start)?) };
    let names = Names { legend: &board.legend, topology: board.game.topology() };
    table.update("show", &mut board.show, |value| read_phrase(value, |words| Query::parse(words, names)).map(Some))?;
    table.update("dead", &mut board.dead, |value| read_phrase(value, |words| dead(words, names, &board.game)))?;
    table
        .update("race", &mut board.race, |value| read_phrase(value, |words| race::groups(words, names, &board.game)))?;
    let context = Context { names, steps: &[] };
    let task = match task {
        None => Task::Look,
        Some(("steps", value)) => Task::Sequence(Step::read_all(value, names)?),
        Some(("place", value)) => Task::Place(read_placing(&value, table, context)?),
        Some(("goal", value)) => Task::Problem(read_problem(&value, table, names, &board.game)?),
        Some(("count", value)) => Task::Quiz(Quiz::number(&value, table, context, &board)?),
        Some(("press", value)) => Task::Quiz(Quiz::points(&value, table, context)?),
        Some(("choices", value)) => Task::Quiz(Quiz::choice(&value, table, context)?),
        Some(("whether", value)) => Task::Quiz(Quiz::whether(&value, table, context)?),
        Some((_, level)) => read_game(&level, Level::STRONGEST, setting, start, colour.unwrap_or(Colour::Black))?,
    };
    Ok((Opening::Points(board.into()), task))
}

fn read_on_beach(table: &mut Fields, setting: Setting, mut game: BeachGame) -> Result<(Opening, Task), Fault> {
    for colour in Colour::BOTH {
        for stone in table.take(colour.name()).map(Value::list).unwrap_or_default() {
            let key = |refusal| if refusal == Refusal::Overlap { "refused-overlap" } else { "refused-off-surface" };
            game.set_up(colour, read_body(&stone)?).map_err(|refusal| stone.fault(Message::new(key(refusal))))?;
        }
    }
    let wrong = optional_text(table, "wrong")?;
    let task = if let Some(goal) = table.take("goal") {
        let answer = read_body(&table.require("answer")?)?;
        game.set_turn(Colour::Black, answer.piece);
        let judge = DropJudge { goal: goal.choice(&DROP_GOALS)?, answer: answer.pose, wrong };
        Task::Problem(Exercise::new(AnyJudge::Beach(judge)))
    } else if let Some(level) = table.take("opponent") {
        read_game(&level, Level::STRONGEST_BY_PLAYOUTS, setting, Start::default(), Colour::Black)?
    } else {
        Task::Look
    };
    Ok((Opening::Beach(game.into()), task))
}

/// Reads `[x, y]` in diameters from the upper left, and then perhaps a turn in degrees and a piece's number from 1.
fn read_body(value: &Value) -> Result<Body, Fault> {
    let length = |value: &Value| value.number(-100.0..=100.0).map(|it| it * f64::from(UNIT));
    let [x, y, rest @ ..] = &value.clone().list()[..] else {
        return Err(value.fault(Message::new("error-expected-corners").with("key", value.key())));
    };
    let degrees = rest.first().map_or(Ok(0), |it| it.integer(0..=360))?;
    let piece = rest.get(1).map_or(Ok(1), |it| it.integer(1..=100))?;
    let turn = ((degrees * i64::from(TURNS) + 180) / 360) as u8;
    Ok(Body { piece: piece as usize - 1, pose: Pose::new(Spot::rounded(length(x)?, length(y)?), turn) })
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

fn read_problem(goal: &Value, table: &mut Fields, names: Names, game: &GoGame) -> Result<Exercise, Fault> {
    let judge = read_phrase(goal, |words| goal::parse(words, names, game))?;
    let mut problem = Exercise::new(AnyJudge::Points(judge));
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

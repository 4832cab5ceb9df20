//! Marks the solver on GNU Go's regression questions. It gives one answer to each, as GNU Go does.

use std::error::Error;

use ponnuki_rules::{Board, GoGame, Options, Rules, Start};
use ponnuki_search::solve::{Goal, Limit, Question, Verdict, verdict};
use serde_json::Value;

#[derive(Default)]
pub(crate) struct Score {
    pub(crate) right: usize,
    pub(crate) unknown: usize,
    pub(crate) gnugo: usize,
    /// A line for each answer that is wrong or unknown.
    pub(crate) misses: Vec<String>,
}

pub(crate) fn run(cases: &str, suite: &str, limit: &Limit) -> Result<Score, Box<dyn Error>> {
    let mut score = Score::default();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line)?;
        if case["suite"] != suite {
            continue;
        }
        let rows: Vec<&str> = case["board"].as_array().ok_or("no board")?.iter().filter_map(Value::as_str).collect();
        let (question, expected) = case["question"].as_str().zip(case["answer"].as_str()).ok_or("no question")?;
        let given = answer(&Board::from_diagram(&rows.join("\n"))?, question, limit)?;
        score.gnugo += usize::from(case["gnugo_right"] == true);
        if given.as_ref().is_some_and(|given| matches(expected, given)) {
            score.right += 1;
        } else {
            score.unknown += usize::from(given.is_none());
            score.misses.push(format!(
                "{} {question}: {}, not {expected}",
                case["id"],
                given.as_deref().unwrap_or("?")
            ));
        }
    }
    Ok(score)
}

/// What GNU Go's command should print, unless the solver does not know.
fn answer(board: &Board, question: &str, limit: &Limit) -> Result<Option<String>, Box<dyn Error>> {
    let (command, name) = question.split_once(' ').ok_or("no target")?;
    let target = board.topology().parse(name).ok_or("no such point")?;
    let owner = board.stone(target).ok_or("no stone")?;
    let ask = |goal: Goal| -> Result<Option<(u8, String)>, Box<dyn Error>> {
        let colour = goal.target_colour(owner);
        let rules = Rules::native(board.topology().clone(), Options::default());
        let game = GoGame::new(rules, &Start::from_board(board, colour))?;
        let reading = verdict(&game, &Question::new(&game, goal, colour, &[target])?, limit)?;
        let code = match reading.verdict {
            Verdict::Unknown => return Ok(None),
            Verdict::Yes => 1,
            Verdict::Ko => 2 + u8::from(reading.needs_threat),
            Verdict::Seki => u8::from(goal == Goal::Live),
            Verdict::No => 0,
        };
        Ok(Some((code, reading.best.map_or("pass".into(), |best| board.topology().move_name(best)).to_uppercase())))
    };
    let goal = match command {
        "attack" => Goal::Capture,
        "defend" => Goal::Save,
        "owl_attack" => Goal::Kill,
        "owl_defend" => Goal::Live,
        _ => {
            return Ok(match ask(Goal::Kill)? {
                None => None,
                Some((0, _)) => Some("alive".into()),
                Some((_, kill)) => ask(Goal::Live)?
                    .map(|(code, live)| if code == 0 { "dead".into() } else { format!("critical {kill} {live}") }),
            });
        }
    };
    Ok(ask(goal)?.map(|(code, best)| if code == 0 { "0".into() } else { format!("{code} {best}") }))
}

/// The expected answers are words with alternatives, such as `(2|3) (A1|B2)`. A leading `!` negates.
fn matches(expected: &str, given: &str) -> bool {
    if let Some(rest) = expected.strip_prefix('!') {
        return !matches(rest, given);
    }
    let mut words = given.split(' ');
    expected.split_whitespace().all(|choices| {
        words.next().is_some_and(|word| choices.split(['(', '|', ')']).any(|choice| choice == word || choice == ".*"))
    })
}

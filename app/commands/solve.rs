//! `solve` and `race`.

use ponnuki_records::Record;
use ponnuki_rules::{Colour, Game, GoGame, Message, Move, Point, Topology};
use ponnuki_search::solve::{self, Estimate, Eye, Limit, Question, Study, Verdict};
use ponnuki_search::{finish, race};
use serde_json::{Value, json};

use super::records::final_position;
use super::{Failure, Invocation};
use crate::cli::{RecordArgs, SolveArgs};
use crate::networks;
use crate::text::{Text, race_formula, race_outcomes, say};

/// How many positions are read when no time is given. Unlike a time, it gives the same answer on every machine.
const USUAL_NODES: u64 = 1_500_000;

fn points(game: &GoGame, names: &[String]) -> Result<Vec<Point>, Message> {
    let missing = |name: &str| Message::new("error-no-such-point").with("point", name);
    names.iter().map(|name| game.topology().parse(name).ok_or_else(|| missing(name))).collect()
}

/// Whether a record is a diagram whose moves are its solution: it sets up both colours, and they branch or have a comment.
fn holds_solution(record: &Record) -> bool {
    let start = record.state(record.root()).board;
    let is_annotated =
        |node| record.children(node).nth(1).is_some() || node != record.root() && record.comment(node).is_some();
    Colour::BOTH.into_iter().all(|colour| start.stone_count(colour) > 0) && record.nodes().any(is_annotated)
}

pub(super) fn solve(invocation: &Invocation, arguments: &SolveArgs) -> Result<(), Failure> {
    let (collection, line) = final_position(invocation, &arguments.record, Some(&arguments.variant))?;
    let mut game = line.game;
    if let Some(&(first, _)) = line.moves.first()
        && arguments.goal.is_none()
        && holds_solution(collection.first())
    {
        game = line.start;
        game.set_to_move(first);
    }
    game.resume();
    let evaluator = networks::evaluator_for(&invocation.store, arguments.network.path(), game.rules())?;
    let limit = arguments.time.map_or(Limit::nodes(USUAL_NODES), Limit::time).deep();
    let study = match arguments.goal {
        Some(goal) => {
            let targets = points(&game, &arguments.target)?;
            let question = Question::new(&game, goal, game.to_move(), &targets).map_err(Message::from)?;
            finish(solve::study(&game, &question, &evaluator, &limit))?
        }
        None => finish(solve::study_problem(&game, &evaluator, &limit))?.ok_or(Message::new("error-solve-no-group"))?,
    };
    let report = Report { topology: game.topology(), study, has_goal: arguments.goal.is_some() };
    invocation.print(report.json(), |text| report.words(text))
}

/// A study, as `solve` prints it.
struct Report<'a> {
    topology: &'a Topology,
    study: Study,
    has_goal: bool,
}

impl Report<'_> {
    fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|&played| self.topology.move_name(played)).collect()
    }

    fn point_names(&self, points: &[Point]) -> Vec<String> {
        points.iter().map(|&point| self.topology.name(point)).collect()
    }

    fn json(&self) -> Value {
        let Study { question, solution, estimate, explanation, .. } = &self.study;
        let eye = |eye: &Eye| json!({"points": self.point_names(&eye.points), "real": eye.is_real});
        let guess = |estimate: Estimate| json!({"verdict": estimate.verdict.name(), "moves": self.names(estimate.best.as_slice())});
        // Programs that give a goal rely on any verdict but `unknown` being proved.
        let (verdict, moves, best) = match estimate {
            Some(estimate) if !self.has_goal => (estimate.verdict, estimate.best.as_slice(), estimate.best),
            _ => (solution.verdict, &solution.moves[..], solution.best),
        };
        json!({
            "goal": question.goal().name(), "target": self.point_names(question.targets()),
            "verdict": verdict.name(), "proved": solution.verdict != Verdict::Unknown,
            "moves": self.names(moves), "best": best.map(|best| self.topology.move_name(best)),
            "undecided": self.names(&solution.undecided), "estimate": estimate.map(guess),
            "line": self.names(&explanation.line), "eyes": explanation.eyes.iter().map(eye).collect::<Vec<_>>(),
        })
    }

    fn words(&self, text: &Text) -> String {
        let Study { question, solution, estimate, explanation, .. } = &self.study;
        let list = |key: &'static str, moves: &[Move]| {
            (!moves.is_empty()).then(|| say!(text, key, moves = self.names(moves).join(" ")))
        };
        let mut lines = Vec::new();
        if !self.has_goal {
            let target = self.point_names(question.targets()).join(" ");
            lines.push(say!(text, "solve-about", goal = question.goal().name(), target = target));
        }
        lines.push(say!(text, "solve-verdict", verdict = solution.verdict.name()));
        if let Some(estimate) = estimate {
            lines.push(say!(text, "solve-estimate", verdict = estimate.verdict.name()));
            lines.extend(list("solve-promising", estimate.best.as_slice()));
        } else {
            lines.extend(list("solve-moves", &solution.moves));
            lines.extend(list("solve-undecided", &solution.undecided));
            lines.extend(list("solve-line", &explanation.line));
        }
        for eye in &explanation.eyes {
            let key = if eye.is_real { "solve-real-eye" } else { "solve-false-eye" };
            lines.push(say!(text, key, points = self.point_names(&eye.points).join(" ")));
        }
        lines.join("\n")
    }
}

pub(super) fn race(invocation: &Invocation, record: &RecordArgs, names: &[String]) -> Result<(), Failure> {
    let game = final_position(invocation, record, None)?.1.game;
    let race = race::race(game.position(), &points(&game, names)?).map_err(Message::from)?;
    let json = json!({
        "attacker": race.attacker, "delta": race.delta, "fill": race.fill,
        "black_first": race.first.black.name(), "white_first": race.first.white.name(),
    });
    invocation.print(json, |text| format!("{}\n{}", race_formula(text, &race), race_outcomes(text, &race)))
}

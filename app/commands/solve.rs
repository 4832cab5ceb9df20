//! `solve` and `race`.

use ponnuki_rules::{Game, GoGame, Message, Point};
use ponnuki_search::solve::{self, Limit, Question};
use ponnuki_search::{finish, race};
use serde_json::json;

use super::records::final_position;
use super::{Failure, Invocation};
use crate::cli::{RecordArgs, SolveArgs};
use crate::text::{race_formula, race_outcomes, say};

/// How many positions are read when no time is given. Unlike a time, it gives the same answer on every machine.
const USUAL_NODES: u64 = 1_500_000;

fn points(game: &GoGame, names: &[String]) -> Result<Vec<Point>, Message> {
    let missing = |name: &str| Message::new("error-no-such-point").with("point", name);
    names.iter().map(|name| game.topology().parse(name).ok_or_else(|| missing(name))).collect()
}

pub(super) fn solve(invocation: &Invocation, arguments: &SolveArgs) -> Result<(), Failure> {
    let mut game = final_position(invocation, &arguments.record, Some(&arguments.variant))?.1.game;
    game.resume();
    let targets = points(&game, &arguments.target)?;
    let question = Question::new(&game, arguments.goal, game.to_move(), &targets).map_err(Message::from)?;
    let limit = arguments.time.map_or(Limit::nodes(USUAL_NODES), Limit::time);
    let solution = finish(solve::solve(&game, &question, &limit.deep()))?;
    let names = |moves: &[_]| moves.iter().map(|&it| game.topology().move_name(it)).collect::<Vec<_>>();
    let verdict = solution.verdict.name();
    let moves = names(&solution.moves);
    let undecided = names(&solution.undecided);
    invocation.print(json!({"verdict": verdict, "moves": moves, "undecided": undecided}), |text| {
        let mut lines = vec![say!(text, "solve-verdict", verdict = verdict)];
        for (key, moves) in [("solve-moves", &moves), ("solve-undecided", &undecided)] {
            lines.extend((!moves.is_empty()).then(|| say!(text, key, moves = moves.join(" "))));
        }
        lines.join("\n")
    })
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

//! `agent`.

use std::path::Path;

use ponnuki_content::Source;
use ponnuki_gtp::AgentInput;
use ponnuki_play::{Action, Opponent};
use ponnuki_rules::{Game, Move};
use ponnuki_search::agents::Agent;
use ponnuki_search::{Stop, finish};
use serde_json::json;

use super::{Failure, Invocation, variant};
use crate::cli::AgentArgs;

/// The game that the two-file protocol was made for.
const USUAL_VARIANT: &str = "little-go";

/// The protocol gives no turn number, so the board after our move is kept here with the turns taken by then.
const MEMORY: &str = ".ponnuki-turn";

pub(super) fn answer(invocation: &Invocation, arguments: &AgentArgs) -> Result<(), Failure> {
    let name = arguments.variant.variant.as_deref().unwrap_or(USUAL_VARIANT);
    let setup = variant::setup(invocation, Some(name), &arguments.variant.choices)?;
    let rules = setup.game()?.rules().clone();
    let input = AgentInput::parse(&Source::read(&invocation.store, Path::new("input.txt"))?, rules.topology())?;
    let heading = |board: &ponnuki_rules::Board| format!("{}\n{board}", input.colour.name());
    let remembered = Source::read(&invocation.store, Path::new(MEMORY)).ok().and_then(|memory| {
        let is_new_game = input.before.empties().len() == rules.topology().point_count();
        memory.text().strip_prefix(&heading(&input.before))?.trim().parse::<u16>().ok().filter(|_| !is_new_game)
    });
    let turns = remembered.map_or(input.fewest_turns(), |turns| u32::from(turns) + 1);
    let situation = input.situation(&setup, turns)?;

    let opponent = arguments.bot.clone().unwrap_or(Opponent::Agent(Agent::Championship));
    let mut player =
        variant::resources(&invocation.store, &arguments.budget, &setup)?.player(&opponent, setup.start.seed);
    let played = match finish(player.choose(&situation, &Stop::default()))? {
        Action::Move(played) => played.on_points().unwrap_or(Move::Pass),
        Action::Resign => Move::Pass,
    };
    let answer = input.answer(played);
    let mut game = situation.line.game;
    invocation.store.write(Path::new("output.txt"), answer.as_bytes())?;
    if game.play(played.into()).is_ok()
        && let Some(game) = game.points()
    {
        invocation.store.write(Path::new(MEMORY), format!("{}{}", heading(game.board()), turns + 1).as_bytes())?;
    }
    invocation.print(json!({ "move": answer }), |_| answer.clone())
}

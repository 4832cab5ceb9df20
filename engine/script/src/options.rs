//! The options of the rules, as a manifest or a player names them.

use ponnuki_content::document::{Fields, Value};
use ponnuki_rules::{Compensation, Cycle, Fault, Ko, NoMove, Options, Scoring, TwoPasses};

/// Takes the options that stand at the top of a manifest. With no grid, only komi means anything.
pub(crate) fn read_options(table: &mut Fields, options: &mut Options, is_gridless: bool) -> Result<(), Fault> {
    table.update("komi", &mut options.komi, |value| value.number(Options::KOMI))?;
    if is_gridless {
        return Ok(());
    }
    table.update("ko", &mut options.ko, |value| {
        value.choice(&[("simple", Ko::Simple), ("positional", Ko::Positional), ("situational", Ko::Situational)])
    })?;
    table.update("cycle", &mut options.cycle, |value| {
        value.choice(&[("allowed", Cycle::Allowed), ("no-result", Cycle::NoResult), ("forbidden", Cycle::Forbidden)])
    })?;
    table.update("suicide", &mut options.suicide, Value::boolean)?;
    table.update("passing", &mut options.passing, Value::boolean)?;
    table.update("two-passes", &mut options.two_passes, |value| {
        value.choice(&[("end", TwoPasses::End), ("continue", TwoPasses::Continue)])
    })?;
    table.update("no-move", &mut options.no_move, |value| {
        value.choice(&[("loses", NoMove::Loses), ("wins", NoMove::Wins), ("scores", NoMove::Scores)])
    })?;
    table.update("scoring", &mut options.scoring, |value| {
        value.choice(&[("territory", Scoring::Territory), ("area", Scoring::Area), ("stones", Scoring::Stones)])
    })?;
    table.update("counting", &mut options.counting, Value::boolean)?;
    table.update("black-wins-ties", &mut options.black_wins_ties, Value::boolean)?;
    table.update("handicap", &mut options.handicap, Value::boolean)?;
    table.update("compensation", &mut options.compensation, |value| {
        value.choice(&[
            ("none", Compensation::None),
            ("per-stone", Compensation::PerStone),
            ("per-extra-stone", Compensation::PerExtraStone),
        ])
    })
}

//! The manual's example works, and the list of the Lua API is complete.

mod common;

use common::{folder, play, scripted, shipped_folders};
use ponnuki_rules::{Argument, GoGame, Refusal, Start};
use ponnuki_script::{Catalogue, Choices};

#[test]
fn the_manuals_variant_refuses_a_chain_of_four() {
    let block = |language| {
        include_str!("../../../docs/variants.md").split("```").find_map(|it| it.strip_prefix(language)).unwrap()
    };
    let catalogue =
        Catalogue::new(shipped_folders().into_iter().chain([folder("no-fours", block("toml"), block("lua"))]));
    let rules = catalogue.get("no-fours").unwrap().rules(&Choices::default()).unwrap();
    let refused = play(&mut GoGame::new(rules, &Start::default()).unwrap(), "A1 pass A2 pass A3 pass A4");
    assert_eq!(refused, Err(Refusal::Script("That would make a chain of exactly four.".into()).into()));
}

#[test]
fn the_completion_file_lists_exactly_what_a_script_can_use() {
    for (class, mistake) in [
        ("Variant", "print(variant.qqqqqqqqqqqq)"),
        ("Game", "variant.setup(function(game) game:qqqqqqqqqqqq() end)"),
        ("Filter", "variant.after({ qqqqqqqqqqqq = 1 }, print)"),
    ] {
        let fault = scripted(mistake).unwrap_err();
        let Some((_, Argument::Text(known))) = fault.cause().arguments.last() else { panic!("{fault}") };
        let mut known: Vec<&str> = known.split(", ").collect();
        let fields =
            include_str!("../../../variants/api.lua").split("---@class ").find(|it| it.starts_with(class)).unwrap();
        let mut listed: Vec<&str> =
            fields.lines().filter_map(|line| line.strip_prefix("---@field ")?.split(' ').next()).collect();
        known.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, known);
    }
}

//! Checks a variant that has no grid, and so no script and no tests: its shapes must suit each other.

use ponnuki_beach::BeachGame;
use ponnuki_content::TESTS;
use ponnuki_rules::{Fault, Game, Message, Rng};
use ponnuki_script::{Choices, ParamKind, Variant};
use ponnuki_search::beach::random_drop;
use ponnuki_search::{Stop, end_step};

use super::{Problem, Report, settings};

/// Builds every surface with every set of stones at every size on offer, and plays a random game in each setting.
pub(super) async fn run(variant: &Variant, seed: u64, games: Option<usize>, stop: &Stop, report: &mut Report) {
    if let Ok(Some(tests)) = variant.folder().optional(TESTS) {
        report.add(Fault::new(tests.path(), None, Message::new("error-gridless-tests")), None);
    }
    let mut pairings: Vec<Choices> = variant.offered_sizes().iter().map(|&side| Choices::square(side)).collect();
    pairings.insert(0, Choices::default());
    for param in variant.params().iter().filter(|param| ["surface", "stones"].contains(&param.key.as_str())) {
        let ParamKind::Choice(words) = &param.kind else { continue };
        let with = |choices: &Choices, word: &String| {
            let mut choices = choices.clone();
            choices.values.insert(param.key.clone(), word.clone());
            choices
        };
        pairings = pairings.iter().flat_map(|choices| words.iter().map(move |word| with(choices, word))).collect();
    }
    for choices in pairings.into_iter().take_while(|_| !stop.is_raised()) {
        if let Err(fault) = variant.beach_rules(&choices)
            && !report.problems.iter().any(|known| known.fault == fault)
        {
            report.problems.push(Problem { fault, test: None, choices, record: None });
        }
        end_step().await;
    }

    let settings = settings(variant);
    let mut rng = Rng::new(seed);
    for choices in settings.iter().cycle().take(games.unwrap_or(settings.len())) {
        let Ok(rules) = variant.beach_rules(choices) else { continue };
        let mut game = BeachGame::new(rules, rng.next_u64());
        while game.phase().is_play() && !stop.is_raised() && game.play(random_drop(&game, &mut rng)).is_ok() {
            report.moves += 1;
            end_step().await;
        }
        report.games += 1;
    }
}

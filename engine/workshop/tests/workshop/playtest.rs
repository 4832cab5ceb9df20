//! A playtest finds what is known about a small game.

use ponnuki_play::Setup;
use ponnuki_rules::{Colour, Start};
use ponnuki_script::Choices;
use ponnuki_search::Stop;
use ponnuki_workshop::{Ending, Findings, Playtest};

use crate::{load, scripted};

fn playtest(manifest: &str, script: &str) -> Playtest {
    let variant = load(scripted(manifest, script)).unwrap();
    Playtest { setup: Setup { variant, choices: Choices::default(), start: Start::default() }, playouts: 16 }
}

fn findings(playtest: &Playtest) -> Findings {
    let mut findings = Findings::default();
    (0..6).for_each(|number| findings.add(playtest.play(number, &Stop::default()).unwrap().unwrap()));
    findings
}

#[test]
fn the_fair_komi_is_the_lead_whatever_komi_was_played_with() {
    // Black always gets two stones, and White one.
    let script = "variant.after({ turn = 3 }, function(game) game:finish() end) \
                  variant.legal({ captures = true }, function() return 'no' end)";
    let found = findings(&playtest("scoring = 'stones'\ncounting = false\npassing = false\nkomi = 7.5", script));
    assert_eq!((found.fair_komi(), found.wins(Some(Colour::White)), found.lengths()), (Some(1.0), 4, vec![3; 4]));
    assert_eq!((found.endings(), found.stronger_wins()), (vec![(Ending::Counted, 4)], [1, 1, 0]));
}

#[test]
fn a_game_that_is_not_counted_has_no_fair_komi_and_can_be_stopped() {
    let playtest = playtest("", "variant.after(function(game) game:win('black', 'first') end)");
    let found = findings(&playtest);
    let stop = Stop::default();
    assert_eq!(
        (found.fair_komi(), found.endings()),
        (None, vec![(Ending::Script(Some(Colour::Black), "first".into()), 4)])
    );
    stop.raise();
    assert_eq!(playtest.play(0, &stop), Ok(None));
}

//! A playtest finds what is known about a small game.

use std::sync::mpsc;

use ponnuki_play::{Job, Request, Resources, Setup};
use ponnuki_rules::{Colour, Start};
use ponnuki_script::Choices;
use ponnuki_search::{Stop, finish};
use ponnuki_workshop::{Ending, Findings, Playtest};

use crate::{answer_both_ways, load, scripted};

fn playtest(manifest: &str, script: &str) -> Playtest {
    let variant = load(scripted(manifest, script)).unwrap();
    Playtest::new(Setup { variant, choices: Choices::default(), start: Start::default() }, 16, 6)
}

fn findings(playtest: &Playtest) -> Findings {
    answer_both_ways(playtest.clone(), 6).unwrap()
}

#[test]
fn the_shares_of_a_playtest_come_to_the_whole() {
    let whole = playtest("", "");
    let (sender, games) = mpsc::channel();
    let job = Job::new(Resources::default(), Stop::default(), move |game| sender.send(game).unwrap());
    for share in whole.split(4) {
        finish(share.run(&mut (), &job)).unwrap();
    }
    let mut shared = Findings::default();
    for game in games.try_iter() {
        shared.add(game);
    }
    let summary = |found: &Findings| (found.games(), found.lengths(), found.leads(), found.stronger_wins());
    assert_eq!(summary(&shared), summary(&findings(&whole)));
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
    let job = Job::new(Resources::default(), stop, drop);
    assert_eq!(finish(playtest.run(&mut (), &job)), Ok(Findings::default()));
}

//! Every shipped game is tested, illustrated, sound under random play, and works with everything else.

use std::sync::Arc;
use std::time::Instant;

use ponnuki_play::{Action, Conditions, Opponent, RecordRules, Series, Setup, Study, Table};
use ponnuki_records::{GameInfo, Reader};
use ponnuki_rules::{Rng, Start};
use ponnuki_script::{Choices, Variant};
use ponnuki_search::{Budget, Stop, random_move};
use ponnuki_workshop::{TestCase, check};

use crate::SHIPPED;

fn games() -> impl Iterator<Item = &'static Arc<Variant>> {
    SHIPPED.on_points().filter(|variant| !variant.is_rule_set())
}

/// Its smallest usual board.
fn small(variant: &Arc<Variant>) -> Setup {
    let choices = variant.offered_sizes().first().map_or(Choices::default(), |&side| Choices::square(side));
    Setup { variant: variant.clone(), choices, start: Start { seed: 3, ..Start::default() } }
}

#[test]
fn each_has_a_rules_page_and_a_short_script() {
    assert!(games().count() >= 30);
    let mut lengths = Vec::new();
    for variant in games() {
        let has_diagram = TestCase::all(variant).unwrap().iter().any(|case| case.caption().is_some());
        assert!(has_diagram && !variant.description().is_empty() && !variant.group().is_empty(), "{}", variant.id());
        lengths.extend(variant.folder().optional("rules.lua").unwrap().map(|script| script.text().lines().count()));
    }
    assert!(lengths.iter().filter(|&&lines| lines >= 40).count() <= 1, "{lengths:?}");
}

#[test]
fn each_passes_its_check() {
    for variant in SHIPPED.on_points() {
        let report = check::run(variant, 0, Some(6), &Stop::default());
        assert_eq!(report.problems.iter().map(|it| it.fault.to_string()).collect::<Vec<_>>(), [""; 0]);
        assert!(report.moves > 20, "{}", variant.id());
    }
}

#[test]
fn each_is_saved_reopened_looked_through_and_undone() {
    for variant in games() {
        let mut table = Table::new(small(variant), Conditions::default()).unwrap();
        let mut rng = Rng::new(1);
        let mut seen = vec![table.game().position().fingerprint()];
        while table.session().phase().is_play() && seen.len() < 50 {
            table.act(Action::Move(random_move(table.game(), &mut rng).unwrap()), Instant::now()).unwrap();
            seen.push(table.game().position().fingerprint());
        }
        let record = Reader::new().read(table.to_record(GameInfo::default()).to_sgf().as_bytes()).unwrap().into_first();
        let (mut reopened, warnings) = Table::from_record(&record, &SHIPPED, &[]).unwrap();
        assert_eq!((warnings, reopened.session().phase()), (Vec::new(), table.session().phase()), "{}", variant.id());

        let mut study = Study::new(record.clone(), RecordRules::find(&record, &SHIPPED).unwrap()).unwrap();
        for step in 0..study.branch().len() {
            study.go_to_step(step).unwrap();
            let position = study.line().game.position();
            assert_eq!(position.fingerprint(), seen[position.turns() as usize], "{} at {step}", variant.id());
        }
        assert_eq!(study.line().moves.len() + 1, seen.len(), "{}", variant.id());
        while let Some(fingerprint) = seen.pop() {
            assert_eq!(reopened.game().position().fingerprint(), fingerprint, "{}", variant.id());
            reopened.undo(Instant::now()).unwrap();
        }
    }
}

/// `docs/catalogue.md` has the full measure. This is enough to notice a variant that the search cannot play.
#[test]
fn in_each_the_search_beats_random_play() {
    for variant in games() {
        let mut setup = small(variant);
        setup.choices.size =
            Some((5, 5)).filter(|&size| variant.allows(size) && variant.size() > size).or(setup.choices.size);
        let series = Series {
            setup,
            players: [Opponent::Mcts, Opponent::Random],
            resources: ponnuki_play::Resources { budget: Some(Budget::playouts(60)), ..Default::default() },
        };
        // It stops at the third win, so that only a variant in doubt takes all six games.
        let wins = (0..6).filter(|&number| series.play(number).unwrap().winner == Some(0)).take(3).count();
        assert_eq!(wins, 3, "{}", variant.id());
    }
}

//! Rewriting the rules under a game.

use ponnuki_rules::Refusal;
use ponnuki_workshop::{TestCase, Workbench};

use crate::{FOLDERS, SHIPPED, load, scripted};

fn play(bench: &mut Workbench, moves: &str) {
    moves.split(' ').for_each(|name| bench.play(bench.game().unwrap().topology().parse_move(name).unwrap()));
}

#[test]
fn the_moves_outlast_every_version() {
    let mut bench = Workbench::default();
    bench.reload([scripted("", "")], "mine");
    play(&mut bench, "A1 E5 A2 E4");
    bench.reload([scripted("", "variant.legal({ size = 2 }, function() return 'no' end)")], "mine");
    let refused_move = bench.refused_move().unwrap();
    assert_eq!((bench.moves().len(), refused_move.name.as_str(), refused_move.was_legal), (2, "A2", true));

    // One that does not load, and one that fails on these moves, leave the last good one running.
    for broken in ["\nif", "\nvariant.after({ turn = 2 }, function() error('oops') end)"] {
        bench.reload([scripted("", broken)], "mine");
        assert_eq!((bench.fault().unwrap().line(), bench.moves().len()), (Some(2), 2));
        assert!(bench.is_outdated());
    }
    bench.reload([scripted("", "")], "mine");
    assert_eq!((bench.fault(), bench.refused_move(), bench.moves().len()), (None, None, 4));

    bench.reload([scripted("", "if")], "mine");
    play(&mut bench, "C3 C3");
    assert_eq!((bench.moves().len(), &bench.refused_move().unwrap().refusal), (5, &Refusal::Occupied));
    bench.undo();
    assert_eq!((bench.moves().len(), bench.fault().is_some()), (4, true));
}

#[test]
fn a_hook_prints_once_for_each_move_that_is_played() {
    let script = "print('loaded', { 1, 2 })\n\
                  variant.legal(function(game, move) print('legal', game:name(move.point)) end)\n\
                  variant.after(function(game, move) print('after', move.turn) end)";
    let mut bench = Workbench::default();
    bench.reload([scripted("", script)], "mine");
    play(&mut bench, "C3 D4");
    for _ in 0..2 {
        let log: Vec<_> = bench.log().iter().map(|it| format!("{} {}", it.line.unwrap(), it.text)).collect();
        assert_eq!(log, ["1 loaded  {1, 2}", "2 legal  C3", "3 after  1", "2 legal  D4", "3 after  2"]);
        bench.reload([scripted("", script)], "mine");
    }
}

#[test]
fn the_position_becomes_a_test_that_passes_in_any_variant() {
    for variant in SHIPPED.on_points().filter(|variant| variant.size().0 < 19) {
        let mut bench = Workbench::default();
        let mut rng = ponnuki_rules::Rng::new(2);
        let mut tests = String::new();
        bench.reload(FOLDERS.clone(), variant.id());
        bench.restart();
        for _ in 0..12 {
            bench.play(ponnuki_search::random_move(bench.game().unwrap(), &mut rng).unwrap());
        }
        for moves in ["pass", "pass pass"] {
            play(&mut bench, moves);
            tests += &bench.as_test("A \"test\"").unwrap();
        }
        let mut folder = variant.folder().clone();
        folder.add("tests.toml", tests.as_bytes());
        let variant = load(folder).unwrap();
        let passed: Result<Vec<_>, _> =
            TestCase::all(&variant).unwrap().iter().map(|case| case.run(&variant)).collect();
        assert_eq!(passed.unwrap().len(), 2);
    }
}

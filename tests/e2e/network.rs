//! The commands that judge positions with a network.

use std::path::Path;

use crate::command::{Home, Ran, root};

/// White's corner dies if Black plays B9, which Black then overlooks.
const CORNER: &str = "(;SZ[9]KM[0.5]RU[Japanese]AB[ea][eb][gb][ac:ec][be][ee:ie][bf:ef][ag][bg]\
    AW[da][ab:db][ff:if][cg:fg][ah:ch][gh];B[hc];W[ba])";

fn with_network(home: &Home, words: &str, network: &Path, input: &str) -> Ran {
    let mut command = home.command(words);
    command.arg("--network").arg(network);
    Ran::of(command, input)
}

#[test]
fn analyse_judges_each_position_from_blacks_side() {
    let home = Home::new();
    home.write("corner.sgf", CORNER);
    let ran = home.run("analyse corner.sgf --visits 30 --json --seed 1");
    let lines = ran.lines();
    assert_eq!(lines.iter().map(|line| line["turn"].as_u64().unwrap()).collect::<Vec<_>>(), [0, 1, 2]);
    assert_eq!([0, 1].map(|turn| lines[turn]["moves"][0]["point"].as_str().unwrap()), ["B9", "B9"]);
    let corner = |turn: usize| lines[turn]["ownership"][1][0].as_f64().unwrap();
    assert!(corner(0) > 0.7 && corner(2) < -0.7, "{} {}", corner(0), corner(2));
    let lead = |turn: usize| lines[turn]["lead"].as_f64().unwrap();
    assert!((10.0..25.0).contains(&(lead(0) - lead(1))) && lines[0]["winrate"].as_f64().unwrap() > 0.9);
    let moves = lines[0]["moves"].as_array().unwrap();
    assert_eq!(moves.iter().map(|it| it["visits"].as_u64().unwrap()).sum::<u64>(), 30);
    assert!(moves.iter().all(|it| ["prior", "winrate", "lead"].iter().all(|&field| it[field].is_number())));
    assert_eq!(home.run("analyse corner.sgf --visits 30 --json --seed 1").out, ran.out);
    assert!(home.run("analyse corner.sgf").out.starts_with("0. Black leads by about"));
}

#[test]
fn analyse_uses_playouts_where_no_network_fits() {
    let home = Home::new();
    home.write("atari.sgf", "(;SZ[5]AB[bc][cb][dc]AW[cc])");
    let line = home.run("analyse atari.sgf --variant capture --json").json();
    assert!(line["moves"][0]["point"] == "C2" && line["lead"].is_null() && line["winrate"].as_f64() > Some(0.9));
}

#[test]
fn a_network_file_serves_every_command_that_judges() {
    let home = Home::new();
    home.write("corner.sgf", CORNER);
    let file = root().join("engine/network/src/built-in.bin.gz");
    for words in ["analyse corner.sgf --json", "review corner.sgf --json", "score corner.sgf --json"] {
        let chosen = with_network(&home, words, &file, "");
        assert_eq!((chosen.status, &chosen.out), (Some(0), &home.run(words).out), "{words}");
    }
    let bench = with_network(&home, "bench network --size 9 --seconds 0 --json", &file, "").json();
    assert!(bench["evaluations"].as_u64() > Some(0) && bench["seconds"].as_f64() > Some(0.0));
    let gtp = with_network(&home, "gtp --visits 20", &file, "loadsgf corner.sgf 1\ngenmove black\n");
    assert!(gtp.out.contains("= B9"), "{gtp:?}");
}

#[test]
fn a_bad_network_file_is_named_with_its_cause() {
    let home = Home::new();
    home.write("corner.sgf", CORNER);
    home.write("old.txt", "g65-b6c96\n3\n22\n14\n");
    for command in ["analyse corner.sgf", "review corner.sgf", "score corner.sgf", "gtp", "bench network --size 9"] {
        home.run(&format!("{command} --network corner.sgf")).assert_fails(1, "corner.sgf: This is not one of KataGo’s");
    }
    home.run("gtp --network old.txt").assert_fails(1, "g65-b6c96 is of version 3. Ponnuki reads versions 8 to 16");
    home.run("gtp --network absent.bin.gz").assert_fails(1, "absent.bin.gz");
    home.run("match mcts random --variant capture --games 1 --network old.txt").assert_fails(1, "only ordinary Go");
    home.run("bench network --size 21").assert_fails(1, "from 5 to 19");
}

#[test]
fn a_match_can_have_a_handicap_and_a_komi() {
    let home = Home::new();
    let lines =
        home.run("match level-1 level-10 --size 9 --handicap 2 --komi -3.5 --games 2 --out games --json").lines();
    assert!(lines[..2].iter().all(|line| line["black"] == "level-1") && lines[2]["wins"][1] == 2, "{lines:?}");
    let info = home.run("info games/game-0002.sgf --json").json();
    assert_eq!((info["handicap"].as_u64(), info["komi"].as_f64()), (Some(2), Some(-3.5)));
    home.run("match random random --size 9 --handicap 10 --games 1").assert_fails(1, "handicap of 10");
    home.run("match teacher random --variant capture --games 1").assert_fails(1, "teacher");
}

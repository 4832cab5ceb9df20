//! Each limit at its edge and just past it, and large inputs, with memory and processor time capped.

use std::process::Command;

use crate::command::{Home, Ran};

const MEGABYTE: usize = 1 << 20;

/// Runs the program with 1 GB of data and a minute of processor time.
fn capped(home: &Home, words: &str, input: &str) -> Ran {
    let inner = home.command(words);
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -d 1000000 && ulimit -t 60 && exec \"$@\" --lang en --data-dir .", "sh"]);
    command.arg(inner.get_program()).args(inner.get_args()).current_dir(home.path(""));
    Ran::of(command, input)
}

#[track_caller]
fn assert_takes(home: &Home, words: &str) {
    let ran = capped(home, words, "");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{:.400}", ran.out);
}

#[track_caller]
fn assert_refuses(home: &Home, words: &str, why: &str) {
    let ran = capped(home, words, "");
    assert!(ran.status == Some(1) && [&ran.out, &ran.err].iter().any(|it| it.contains(why)), "{ran:?}");
}

/// `text`, with blank lines after it up to `size` bytes.
fn padded(text: &str, size: usize) -> String {
    text.to_owned() + &"\n".repeat(size - text.len())
}

#[test]
fn boards() {
    let home = Home::new();
    for (size, past) in [(2, 1), (25, 26)] {
        assert_takes(&home, &format!("variant perft standard --depth 1 --size {size}"));
        assert_refuses(&home, &format!("variant perft standard --depth 1 --size {past}"), "from 2 to 25");
        home.write("game.sgf", format!("(;SZ[{past}])"));
        assert_refuses(&home, "info game.sgf", "2 to 25");
    }
    let chain = |points: usize| {
        let script = "local variant = ... variant.board(function() local points, lines = {}, {}
            for i = 1, N do points[i] = { i % 25, i // 25 } lines[i] = { i, i % N + 1 } end
            return { points = points, lines = lines } end)";
        home.write("variants/chain/variant.toml", "name = 'Chain'");
        home.write("variants/chain/rules.lua", script.replace('N', &points.to_string()));
    };
    chain(625);
    assert_takes(&home, "variant perft chain --depth 1");
    chain(626);
    assert_refuses(&home, "variant perft chain --depth 1", "625");
}

#[test]
fn records() {
    let home = Home::new();
    home.write("game.sgf", padded("(;SZ[9];B[aa])", 64 * MEGABYTE));
    assert_takes(&home, "info game.sgf");
    home.write("game.sgf", padded("(;SZ[9];B[aa])", 64 * MEGABYTE + 1));
    assert_refuses(&home, "info game.sgf", "at most 64 MB");

    // Nesting and length have no limit of their own.
    home.write("deep.sgf", format!("(;SZ[9]{}{})", "(;B[];W[]".repeat(200_000), ")".repeat(200_000)));
    home.write("many.sgf", "(;SZ[19];B[pd];W[dp];B[pp];W[dd])".repeat(50_000));
    for file in ["deep.sgf", "many.sgf"] {
        assert_takes(&home, &format!("convert {file} out.sgf"));
    }
}

#[test]
fn text_files() {
    let lesson = "title = 'Mine'\n[[page]]\ntext = 'Look.'\nboard = '''\n. .\nX O\n'''";
    for (file, text, command) in [
        ("variants/mine/variant.toml", "name = 'Mine'", "variant perft mine --depth 1"),
        ("variants/mine/rules.lua", "local variant = ...", "variant perft mine --depth 1"),
        ("lessons/class/mine.toml", lesson, "lesson check lessons/class"),
        ("locales/de/mine.ftl", "back = Zurück", "locale check de"),
    ] {
        let home = Home::new();
        home.write("variants/mine/variant.toml", "name = 'Mine'");
        home.write(file, padded(text, MEGABYTE));
        assert_takes(&home, command);
        home.write(file, padded(text, MEGABYTE + 1));
        assert_refuses(&home, command, "limit of 1 MB");
    }
}

#[test]
fn scripts() {
    let home = Home::new();
    let command = "variant perft mine --depth 1";
    home.write("variants/mine/variant.toml", "name = 'Mine'");
    let hoard = |megabytes| format!("local kept = {{}} for i = 1, {megabytes} do kept[i] = ('x'):rep(2 ^ 20 + i) end");
    home.write("variants/mine/rules.lua", hoard(56));
    assert_takes(&home, command);
    for (script, why) in [
        (hoard(65).as_str(), "limit of 64 MB"),
        ("while true do end", "went on too long"),
        ("local variant = ... variant.legal(function() while true do end end)", "went on too long"),
    ] {
        home.write("variants/mine/rules.lua", script);
        assert_refuses(&home, command, why);
    }
}

#[test]
fn gtp_lines() {
    let line = |length: usize| format!("name{}\n", " ".repeat(length - 4));
    let ran = capped(&Home::new(), "gtp", &[line(MEGABYTE), line(MEGABYTE + 1), line(4)].concat());
    let answers: Vec<&str> = ran.out.split_terminator("\n\n").collect();
    assert!(
        answers.len() == 3 && answers[1].starts_with("? ") && [answers[0], answers[2]] == ["= Ponnuki"; 2],
        "{ran:?}"
    );
}

#[test]
fn a_library_ten_times_as_large_as_ours() {
    let home = Home::new();
    let page = "[[page]]\ntext = 'Look.'\nboard = '''\n. .\nX O\n'''\n";
    for number in 0..600 {
        home.write(&format!("variants/mine-{}/variant.toml", number % 370), "extends = 'capture'");
        home.write(
            &format!("lessons/class-{}/mine-{number}.toml", number / 60),
            format!("title = 'Mine'\n{}", page.repeat(6)),
        );
    }
    assert!(capped(&home, "variant list --json", "").lines().len() > 400);
    assert!(capped(&home, "lesson list --json", "").lines().len() > 650);
}

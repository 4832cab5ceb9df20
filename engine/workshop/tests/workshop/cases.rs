//! `tests.toml`, right and wrong.

use ponnuki_rules::Fault;
use ponnuki_workshop::{Draft, Origin, Template, TestCase};

use crate::{SHIPPED, folder, load, place};

fn run(tests: &str) -> Result<usize, Fault> {
    let variant = load(folder("mine", &[("variant.toml", "extends = 'one-colour'"), ("tests.toml", tests)]))?;
    TestCase::all(&variant)?.iter().map(|case| case.run(&variant)).try_fold(0, |count, ran| ran.map(|_| count + 1))
}

#[test]
fn the_first_format_is_still_read_however_it_is_saved() {
    let sample = include_str!("../samples/tests-1.toml");
    assert_eq!(run(sample), Ok(2));
    let untidy =
        sample.replace("to-move", "To_Move").replace("A2 A1", " a2，Ａ１ ").replace("X", "x").replace('\n', " \r\n");
    assert_eq!(run(&format!("\u{feff}{untidy}")), Ok(2));
}

#[test]
fn every_kind_of_expectation_can_fail() {
    for (lines, line, key) in [
        ("expect.board = '''\n...\nX..\n...'''", 8, "test-stone-differs"),
        ("expect.shown = '''\n...\nX..\n.X.'''", 7, "test-stone-differs"),
        ("expect.labels = { A1 = 1 }", 5, "test-differs"),
        ("expect.to-move = 'black'", 5, "test-differs"),
        ("expect.prisoners = { white = 1 }", 5, "test-differs"),
        ("expect.legal = 'C3 A1'", 5, "test-refused"),
        ("expect.illegal = ['A1', 'pass']", 5, "test-not-illegal"),
        ("expect.result = 'black'", 5, "test-differs"),
        ("expect.score = { white = 0 }", 5, "test-differs"),
        ("board = '''\n...\nX..\n...'''\nexpect.result = 'playing'", 4, "test-refused"),
        ("", 1, "error-test-expects-nothing"),
        ("expect.legal = []", 5, "error-test-expects-nothing"),
        ("expect.score = {}", 5, "error-test-expects-nothing"),
        ("expect.ilegal = 'A1'", 5, "error-unknown-name-near"),
        ("expect.legal = 'D1'", 5, "error-no-such-point"),
        ("expect.board = '''\n...\n..\n...'''", 7, "error-diagram-misfit"),
        ("expect.board = '''\n...\n.?.\n...'''", 7, "error-diagram-symbol"),
        ("values.goal = 1\nexpect.result = 'playing'", 1, "error-unknown-name"),
    ] {
        let fault = run(&format!("[[test]]\nname = 'it'\nsize = 3\nmoves = 'A2 A1 B1'\n{lines}")).unwrap_err();
        assert_eq!(place(&fault), ("mine/tests.toml", Some(line), key), "{lines}");
    }
}

#[test]
fn a_template_or_a_copy_passes_its_tests_whatever_it_is_called() {
    let name = r#"Jörg's "新" go # 2"#;
    let copies = SHIPPED.on_points().map(|variant| Origin::Copy(variant));
    for origin in Template::ALL.iter().copied().map(Origin::Template).chain(copies) {
        let draft = Draft::new(name, origin, &|key| format!("{key} \"\\\nand more")).unwrap();
        let files: Vec<_> = draft.files.iter().map(|(file, text)| (file.as_str(), text.as_str())).collect();
        let variant = load(folder(&draft.id, &files)).unwrap();
        assert_eq!((variant.id(), variant.name(), variant.is_rule_set()), ("jörg-s-新-go-2", name, false));
        let cases = TestCase::all(&variant).unwrap();
        for case in &cases {
            case.run(&variant).unwrap();
        }
        match origin {
            Origin::Copy(original) => assert_eq!(variant.digest(), original.digest()),
            Origin::Template(_) => assert!(!cases.is_empty()),
        }
    }
    for bad in ["", "...", "../up", "a\\b", "CON"] {
        assert!(Draft::new(bad, Origin::Template(Template::Script), &str::to_owned).is_err(), "{bad}");
    }
}

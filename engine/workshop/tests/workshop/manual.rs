//! The manual is true: its reference is generated, its schemas match the readers, and its tutorial works.

use std::collections::BTreeMap;
use std::fs;

use ponnuki_rules::Argument;
use ponnuki_script::reference;
use ponnuki_workshop::{TestCase, schema};
use serde_json::Value;

use crate::{folder, load, root};

#[test]
fn the_generated_files_are_up_to_date() {
    let note = "<!-- Generated from the code. PONNUKI_REWRITE=1 cargo test --test workshop writes it again. -->";
    let api = format!(
        "{note}\n# The Lua API\n\nThis is version {}. Later versions only add to it, so a script that works goes on working. \
         [Variants](variants.md) explains how hooks fit together, and [the sandbox](sandbox.md) what else a script has.\n\n{}",
        reference::VERSION,
        reference::manual(),
    );
    let files = format!(
        "{note}\n# The keys of a variant's files\n\nLetter case, stray spaces and `_` for `-` do not matter. \
         [Rules](rules.md) defines the options, and [Variants](variants.md) the diagrams.\n\n{}\n{}",
        schema::MANIFEST.manual(),
        schema::TESTS.manual(),
    );
    for (path, text) in
        [("docs/lua-api.md", api), ("docs/variant-files.md", files), ("variants/api.lua", reference::definitions())]
    {
        if std::env::var_os("PONNUKI_REWRITE").is_some() {
            fs::write(root().join(path), &text).unwrap();
        }
        assert!(fs::read_to_string(root().join(path)).unwrap().replace("\r\n", "\n") == text, "{path} is out of date");
    }
}

/// The names that a reader lists when it is given this, which holds one that it does not know.
fn known_to_reader(manifest: &str, tests: &str) -> Vec<String> {
    let run = || {
        let variant = load(folder("mine", &[("variant.toml", manifest), ("tests.toml", tests)]))?;
        TestCase::all(&variant)?.iter().try_for_each(|case| case.run(&variant).map(drop))
    };
    let fault = run().unwrap_err();
    let listed = fault.cause().arguments.iter().find(|(name, _)| ["known", "choices"].contains(name));
    let Some((_, Argument::Text(listed))) = listed else { panic!("{fault}") };
    let mut names: Vec<String> = listed.split(", ").map(str::to_owned).collect();
    names.sort();
    names
}

/// Compares every table and every choice below `schema` with what `known` says of a dotted key and its value.
fn compare(schema: &Value, path: &str, known: &dyn Fn(&str) -> Vec<String>) {
    if let Some(words) = schema["enum"].as_array() {
        let mut words: Vec<&str> = words.iter().map(|word| word.as_str().unwrap()).collect();
        words.sort_unstable();
        assert_eq!(known(&format!("{} = 'qqqqqqqqqqqq'", path.trim_end_matches('.'))), words, "{path}");
    } else if let Some(keys) = schema["properties"].as_object() {
        let mut names: Vec<&str> = keys.keys().map(String::as_str).collect();
        names.sort_unstable();
        assert_eq!(known(&format!("{path}qqqqqqqqqqqq = 1")), names, "{path}");
        keys.iter().for_each(|(name, below)| compare(below, &format!("{path}{name}."), known));
    }
}

#[test]
fn the_schemas_have_exactly_the_keys_and_choices_that_are_read() {
    let [manifest, tests] =
        [schema::MANIFEST, schema::TESTS].map(|it| serde_json::from_str::<Value>(&it.json()).unwrap());
    compare(&manifest, "", &|line| known_to_reader(line, ""));
    compare(&tests, "", &|line| known_to_reader("", line));
    compare(&tests["properties"]["test"]["items"], "", &|line| {
        known_to_reader("", &format!("[[test]]\nname = ''\n{line}"))
    });
}

/// Follows the tutorial. A block that begins with a file's name is that file, and one marked "add to" is appended.
#[test]
fn the_tutorial_works_at_every_step() {
    let tutorial = fs::read_to_string(root().join("docs/variant-tutorial.md")).unwrap();
    let mut files = BTreeMap::new();
    let mut steps = 0;
    let mut tests = 0;
    for block in tutorial.split("```").skip(1).step_by(2).filter(|it| it.starts_with("lua") || it.starts_with("toml")) {
        let code = block.split_once('\n').unwrap().1;
        let heading = code.lines().next().unwrap();
        let file: &mut String = files.entry(heading.rsplit(' ').next().unwrap()).or_default();
        *file = if heading.contains("Add to") { format!("{file}\n{code}") } else { code.to_owned() };

        let variant =
            load(folder("hill", &files.iter().map(|(name, text)| (*name, text.as_str())).collect::<Vec<_>>()));
        let report = crate::checked(variant.unwrap(), 4);
        assert_eq!(report.problems.iter().map(|it| it.fault.to_string()).collect::<Vec<_>>(), [""; 0], "{block}");
        steps += 1;
        tests = report.tests;
    }
    assert_eq!(
        (files.into_keys().collect::<Vec<_>>(), steps > 5, tests),
        (vec!["rules.lua", "tests.toml", "variant.toml"], true, 2)
    );
}

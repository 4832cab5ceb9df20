//! The shipped languages are complete, agree with each other and with the code, and can be drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use ponnuki_script::Catalogue;
use ponnuki_teach::Course;

use crate::command::{folders, root};

/// The text of every file under `path` that has one of `extensions`.
fn read_all(path: &Path, extensions: &[&str]) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| read_all(&entry.unwrap().path(), extensions)).collect(),
        Err(_) if path.extension().is_some_and(|it| extensions.iter().any(|wanted| it == *wanted)) => {
            fs::read_to_string(path).unwrap() + "\n"
        }
        Err(_) => String::new(),
    }
}

/// Each message of a language, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let text = read_all(&root().join("locales").join(language), &["ftl"]);
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| errors).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let variables = tree.split("VariableReference").skip(1).filter_map(|rest| rest.split('"').nth(1));
        let earlier = messages.insert(message.id.name.to_owned(), variables.map(str::to_owned).collect());
        assert_eq!(earlier, None, "{} is defined twice in {language}", message.id.name);
    }
    messages
}

#[test]
fn japanese_has_every_message_and_no_variable_that_english_lacks() {
    let (english, japanese) = (messages("en"), messages("ja"));
    assert_eq!(english.keys().filter(|key| !japanese.contains_key(*key)).collect::<Vec<_>>(), [""; 0]);
    for (key, variables) in japanese {
        assert!(english.get(&key).is_some_and(|known| variables.is_subset(known)), "{key}");
    }
}

#[test]
fn every_key_that_is_used_exists_and_every_key_that_exists_is_used() {
    let sources = fs::read_dir(root().join("engine")).unwrap().map(|entry| entry.unwrap().path().join("src"));
    let places = sources.chain(["app", "variants", "lessons"].map(|name| root().join(name)));
    let code: String = places.map(|folder| read_all(&folder, &["rs", "toml", "lua"])).collect();
    let dense: String = code.split_whitespace().collect();
    let english = messages("en");

    for before in ["Message::new(\"", "text,\"", "Self::new(\""] {
        for key in dense.split(before).skip(1).filter_map(|rest| rest.split('"').next()) {
            assert!(english.contains_key(key) || !key.contains('-'), "{key} is missing");
        }
    }
    // The command line's help and a parameter's choices are named by rule, and tested where they are made.
    let is_derived = |key: &str| ["command-", "option-", "param-start-"].iter().any(|stem| key.starts_with(stem));
    let course = Course::new(folders(root().join("lessons")), &Catalogue::new(folders(root().join("variants"))));
    let taught: BTreeSet<&str> = course.texts().collect();
    let fluent = read_all(&root().join("locales/en"), &["ftl"]);
    let is_derived = |key: &str| is_derived(key) || fluent.contains(&format!("{{ {key} }}"));
    let unused = english
        .keys()
        .filter(|key| !is_derived(key) && !taught.contains(key.as_str()) && !code.contains(&format!("\"{key}\"")));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_key_that_a_shipped_variant_names_exists() {
    let (code, english) = (read_all(&root().join("variants"), &["toml", "lua"]), messages("en"));
    let stems = ["variant-", "group-", "param-", "reason-", "status-", "line-"];
    let keys: Vec<&str> = code.split('"').filter(|word| stems.iter().any(|stem| word.starts_with(stem))).collect();
    assert!(keys.len() > 150);
    assert_eq!(keys.into_iter().filter(|key| !english.contains_key(*key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_bundled_font_has_every_character_that_we_write() {
    let font = fs::read(root().join("assets/fonts/regular.otf")).unwrap();
    let face = ttf_parser::Face::parse(&font, 0).unwrap();
    let text = read_all(&root().join("locales"), &["ftl"]) + "气 ダメ 활로 Jörg";
    let missing: BTreeSet<char> = text.chars().filter(|&c| c != '\n' && face.glyph_index(c).is_none()).collect();
    assert_eq!(missing, BTreeSet::new(), "run assets/fonts/subset.py");
}

/// The English of a message of one line.
#[cfg(feature = "gui")]
pub(crate) fn english(key: &str) -> String {
    static ALL: std::sync::LazyLock<String> =
        std::sync::LazyLock::new(|| read_all(&root().join("locales/en"), &["ftl"]));
    ALL.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = ")).unwrap().to_owned()
}

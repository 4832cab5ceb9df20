//! Files that would never be read are named by the checks, with what to do.

use crate::command::Home;

/// Writes each file in turn beside a sound variant, chapter and language, and expects the check to fail with the advice.
fn assert_found(check: &str, cases: &[(&str, &str)]) {
    for (file, advice) in cases {
        let home = sound_home();
        home.write(file, "");
        let ran = home.run(check);
        let said = format!("{}{}", ran.out, ran.err);
        let is_named = |line: &str| line.contains(file) && line.contains(advice);
        assert!(ran.status == Some(1) && said.lines().any(is_named), "{file}: {ran:?}");
    }
}

fn sound_home() -> Home {
    let home = Home::new();
    home.write("variants/mine/variant.toml", "board = { size = 3, offer = [] }");
    home.write("lessons/mine/one.toml", ponnuki_teach::starter_lesson("One"));
    home.write("locales/fr/mine.ftl", "back = Retour");
    home
}

#[test]
fn a_variants_check_names_them() {
    assert_found(
        "variant check mine --games 1",
        &[
            ("variants/mine/rules.lua.txt", "called “rules.lua”"),
            ("variants/mine/Rules.LUA.rtf", "called “rules.lua”"),
            ("variants/mine/rules.lua.lua", "called “rules.lua”"),
            ("variants/mine/rules.luau", "called “rules.lua”"),
            ("variants/mine/rules.txt", "called “rules.lua”"),
            ("variants/mine/rules", "called “rules.lua”"),
            ("variants/mine/tests.toml.txt", "called “tests.toml”"),
            ("variants/mine/more-tests.toml", "called “tests.toml”"),
            ("variants/mine/variant.toml.txt", "“variant.toml” is read in its place"),
            ("variants/mine/src/rules.lua", "Move it to"),
            ("variants/mine/de.ftl", "locales/de/de.ftl"),
        ],
    );
    assert_found("variant check new", &[("variants/new/variant.toml.txt", "called “variant.toml”")]);
    assert_found("variant check new", &[("variants/new/new/variant.toml", "Move it to")]);
    assert_found("variant check new", &[("variants/new.toml", "variants/NAME/variant.toml")]);
    assert_found("variant check new", &[("variants/new.zip", "pack import")]);

    let home = sound_home();
    home.write("variants/mine/rules.lua", "local variant = ...\n\0variant.legal(function() return 'No.' end)");
    home.run("variant check mine").assert_fails(1, "line 2: This line holds an invisible NUL");
}

#[test]
fn the_lessons_check_names_them() {
    assert_found("lesson check lessons", &[("lessons/loose.toml", "lessons/CHAPTER/loose.toml")]);
    assert_found("lesson check lessons", &[("lessons/mine/old/two.toml", "Move it to")]);
    assert_found("lesson check one", &[("lessons/mine/two.toml.txt", "called “two.toml”")]);
    assert_found("lesson check lessons/mine", &[("lessons/mine/two.tml", "called “two.toml”")]);
    assert_found("lesson check course", &[("course/first/two.toml.txt", "called “two.toml”")]);
    let home = sound_home();
    home.write("lessons/loose.toml", "");
    home.write("lesson/mine/two.toml", "");
    for words in ["loose.toml: This file is never read", "Should it be called “lessons”?"] {
        home.run("lesson list").assert_fails(0, words);
    }
}

#[test]
fn the_languages_check_names_them() {
    let cases = [
        ("locales/de.ftl", "locales/de/de.ftl"),
        ("locales/fr/app.ftl.txt", "called “app.ftl”"),
        ("locales/fr/fr/app.ftl", "Move it to"),
        ("locales/fr/two.toml", "lessons/CHAPTER/two.toml"),
    ];
    assert_found("locale check", &cases);
    assert_found("locale check de", &cases[..1]);
    assert_found("locale check fr", &cases[1..]);
    assert_found("locale check it", &[("locales/it.ftl", "named for its language")]);
}

#[test]
fn notes_backups_and_editors_files_are_no_mistakes() {
    let home = sound_home();
    home.write("variants/mine/rules.lua", "");
    for folder in ["variants", "variants/mine", "lessons", "lessons/mine", "locales", "locales/fr"] {
        for name in ["README.md", "notes.txt", "LICENSE", "rules.lua~", "rules.lua.bak", "rules.md"] {
            home.write(&format!("{folder}/{name}"), "");
        }
    }
    for name in [
        "variants/mine/editor/api.lua",
        "variants/mine/rules.txt",
        "variants/mine/stylua.toml",
        "lessons/mine/rules.txt",
    ] {
        home.write(name, "");
    }
    for check in ["variant check mine --games 1", "lesson check lessons", "locale check"] {
        let ran = home.run(check);
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{check}: {}", ran.out);
    }
}

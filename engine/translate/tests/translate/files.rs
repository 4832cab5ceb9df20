use std::sync::Arc;

use ponnuki_translate::{Document, Ledger, State, Translation};

use crate::{ENGLISH, bundle, document, locale, said, saved, source, translation};

/// A file without the lines that hold states.
fn unmarked(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("# @")).collect()
}

#[test]
fn saving_changes_one_message_and_keeps_everything_else() {
    let file =
        "### Mine\n\n## Spiel\n# Kurz!\npass   = Pass\n    .tip = Aussetzen\n# Loose\n\nbroken = {\n-term={\"x\"}  \n";
    let after = saved(file, "pass", &["Passen"], State::Reviewed);
    assert_eq!(unmarked(&after), file.replace("pass   = Pass", "pass = Passen"));
    assert_eq!(saved(&after, "pass", &["Passen"], State::Reviewed), after);
    assert_eq!(unmarked(&saved("a = b", "pass", &["Passen"], State::Reviewed)), "a = b\n\npass = Passen\n");
}

#[test]
fn a_translation_takes_the_place_of_its_blank_and_gives_it_back() {
    let (name, blank) = locale("en", ENGLISH, "").blank_files().remove(0);
    assert_eq!((name.as_str(), translation(ENGLISH, "de", &blank).count(State::Untranslated)), ("game.ftl", 4));
    let both = saved(&saved(&blank, "colour", &["S", "W"], State::Translated), "pass", &["Passen"], State::Translated);
    assert!(
        unmarked(&both).starts_with("## Playing\n\n# A button. At most 10 characters.\npass = Passen\n\n# moves =")
    );
    assert!(!both.contains("# colour"));
    assert_eq!(saved(&saved(&both, "pass", &[""], State::Translated), "colour", &["", " "], State::Reviewed), blank);
}

#[test]
fn a_broken_message_is_placed_and_spoils_no_other() {
    let deep = format!("task = {}", "{".repeat(100_000));
    for (broken, key) in [
        ("task = Schlage } ihn", "error-fluent-brace"),
        ("task = Schlage { $x ihn", "error-fluent-brace"),
        ("task = { $x ->\n  [a] b\n  }", "error-fluent-default"),
        ("task Schlage ihn", "error-fluent-line"),
        ("task =", "error-fluent-line"),
        ("日本語", "error-fluent-line"),
        ("\tihn", "error-fluent-line"),
        (r#"task = { "\u00é" }"#, "error-fluent-tangled"),
        (&deep, "error-fluent-tangled"),
    ] {
        let file = document(&format!("\u{feff}pass = Passen\r\n{broken}\r\ncolour = Farbe\r\n"));
        assert_eq!(file.faults().map(|it| (it.line(), it.cause().key)).collect::<Vec<_>>(), [(Some(2), key)]);
        let usable = bundle("de", &file.usable_text());
        let words = ["pass", "task", "colour"].map(|key| said(&usable, key, &[]));
        assert_eq!(words, [Some("Passen".into()), None, Some("Farbe".into())], "{broken}");
    }
}

#[test]
fn a_broken_message_is_shown_as_written_and_can_be_mended() {
    let file = "# Mine\ntask = Schlage } ihn\npass = Passen\n";
    let german = translation(ENGLISH, "de", file);
    let row = german.row("task").unwrap();
    assert_eq!((row.state, german.forms_to_edit(row).plain().as_str()), (State::NeedsEditing, "Schlage } ihn"));
    assert_eq!(unmarked(&saved(file, "task", &["Schlage ihn"], State::Translated)), file.replace("} ", ""));
}

#[test]
fn a_file_from_a_later_version_is_not_changed() {
    let file = "pass = Passen\n# @desk 2 polished\ntask = Schlage ihn.";
    let german = translation(ENGLISH, "de", file);
    let edit = german.edit(&german.rows()[0], &german.rows()[0].english, State::Translated);
    let fault = edit.apply(Some(&source(file))).unwrap_err();
    assert_eq!((fault.line(), fault.cause().key), (Some(2), "error-newer-format"));
}

#[test]
fn an_export_lays_the_users_work_into_the_built_in_files() {
    let built_in = "### Model-translated.\n\n## Spiel\n\npass = Pass\ntask = Schlage ihn.\n";
    let blank = locale("en", ENGLISH, "").blank_files().remove(0).1;
    let mut german = locale("de", built_in, &saved(&blank, "pass", &["Passen"], State::Reviewed));
    let mine = "# Ours\ncolour = Farbe\nmoves = }\n-club = Verein\n";
    german.own.push(Arc::new(Document::parse("mine", &source(mine))));
    let german = Translation::new(german, &locale("en", ENGLISH, ""), &[], &Ledger::default(), |_| true);

    let texts = |files: Vec<(String, String)>| -> Vec<String> {
        files.iter().map(|(name, text)| format!("{name}\n{}", unmarked(text))).collect()
    };
    let pass = "# A button. At most 10 characters.\npass = Passen\n";
    let game =
        format!("game.ftl\n### Model-translated.\n\n## Spiel\n\n{pass}task = Schlage ihn.\n\n# Ours\ncolour = Farbe\n");
    assert_eq!(texts(german.whole_files()), [game.as_str(), "mine.ftl\n-club = Verein\n"]);
    assert_eq!(texts(german.own_files())[0], format!("game.ftl\n## Playing\n\n{pass}\n# Ours\ncolour = Farbe\n"));
    let again = translation(ENGLISH, "de", &german.whole_files()[0].1);
    assert_eq!(again.row("pass").map(|row| (row.state, row.is_by_model)), Some((State::Reviewed, false)));
}

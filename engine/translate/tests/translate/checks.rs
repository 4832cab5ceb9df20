use ponnuki_translate::{Ledger, Severity, Translation};

use crate::{ENGLISH, locale, translation, typed};

fn found(tag: &str, key: &str, texts: &[&str]) -> Vec<String> {
    let translation = translation(ENGLISH, tag, "");
    let findings = translation.check(translation.row(key).unwrap(), &typed(&translation, key, texts));
    findings.iter().map(|it| format!("{:?} {:?} {}", it.severity, it.form, it.message)).collect()
}

#[test]
fn what_is_typed_is_checked() {
    assert_eq!(found("de", "moves", &["Ein Zug", "{ $count } Züge"]), [""; 0]);
    assert_eq!(found("de", "task", &["Schlage { ihn"]), ["Mistake Some(0) finding-brace"]);
    assert_eq!(
        found("de", "moves", &["", "{ $anzahl } Züge"]),
        [
            r#"Broken None finding-unknown name="{ $anzahl }""#,
            "Mistake Some(0) finding-empty",
            r#"Mistake Some(1) finding-missing name="{ $count }""#
        ]
    );
    assert_eq!(found("ja", "pass", &["パスをします"]), ["Warning Some(0) finding-long length=12 limit=10"]);
    assert_eq!(found("th", "pass", &["กข"]), [r#"Warning None finding-glyphs letters="ก ข""#]);
    assert_eq!(found("de", "task", &["{ pass }!"]), [r#"Warning None finding-waits name="{ pass }""#]);
}

#[test]
fn a_form_that_serves_many_numbers_must_show_the_number() {
    let findings = found("ru", "moves", &["Один ход", "{ $count } хода", "{ $count } ходов", "{ $count } хода"]);
    assert_eq!(findings, [r#"Mistake Some(0) finding-missing name="{ $count }""#]);
}

#[test]
fn the_form_for_millions_is_allowed_and_not_asked_for() {
    for tag in ["fr", "es", "pt", "pt-BR", "it"] {
        let file = "moves = { $count ->\n [one] { $count } a\n [many] { $count } b\n *[other] { $count } c\n }";
        assert_eq!(translation(ENGLISH, tag, file).faults(), [], "{tag}");
        assert_eq!(found(tag, "moves", &["{ $count } a", "{ $count } c"]), [""; 0], "{tag}");
    }
}

#[test]
fn a_file_written_elsewhere_is_checked_by_line() {
    let file = "\
moves = { $count ->
    [two] { $count } ruchy
    [few] { $count } ruchy
   *[other] { $count } ruchu
  }
colour = { $colour ->
    [czarne] Czarne
   *[white] Białe
  }
pass = Pas
pass = Pasuj
Task = Zbij
";
    let faults = translation(ENGLISH, "pl", file).faults();
    let faults: Vec<_> = faults.iter().map(|(severity, it)| (it.line().unwrap(), *severity, it.cause().key)).collect();
    let expected = [
        (1, Severity::Mistake, "finding-plural-unknown"),
        (1, Severity::Warning, "finding-plural-missing"),
        (1, Severity::Warning, "finding-plural-missing"),
        (6, Severity::Mistake, "finding-case-unknown"),
        (6, Severity::Warning, "finding-case-missing"),
        (10, Severity::Mistake, "finding-twice"),
        (12, Severity::Warning, "finding-unused"),
    ];
    assert_eq!(faults, expected);
}

#[test]
fn a_message_that_parses_but_cannot_be_shown_is_found() {
    let faults = translation(ENGLISH, "de", "moves = { $zahl } Züge\n\npass = Passen\n task = Schlage ihn.").unusable();
    let faults: Vec<_> = faults.iter().map(|fault| (fault.line(), fault.cause().key)).collect();
    assert_eq!(faults, [(Some(1), "finding-unknown"), (Some(3), "finding-indented")]);
}

#[test]
fn a_regional_message_can_name_one_of_its_parents() {
    let austrian = locale("de-AT", "", "task = { pass }, bitte.");
    let german = locale("de", "pass = Passen", "");
    let austrian = Translation::new(austrian, &locale("en", ENGLISH, ""), &[german], &Ledger::default(), |_| true);
    assert_eq!(austrian.faults(), []);
    assert_eq!(austrian.inherited(austrian.row("pass").unwrap()).unwrap().plain(), "Passen");
}

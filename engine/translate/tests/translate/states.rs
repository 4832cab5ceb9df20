use ponnuki_translate::{Change, Ledger, State, Translation, difference};

use crate::{ENGLISH, locale, saved, source, translation};

const SAMPLE: &str = include_str!("samples/format-1.ftl");

fn states(translation: &Translation) -> Vec<State> {
    translation.rows().iter().map(|row| row.state).collect()
}

#[test]
fn the_first_format_is_read_and_written() {
    let german = translation(ENGLISH, "de", SAMPLE);
    assert_eq!(states(&german), [State::NeedsEditing, State::Reviewed, State::NeedsEditing, State::Untranslated]);
    assert_eq!(saved(SAMPLE, "moves", &["Ein Zug", "{ $count } Züge"], State::Reviewed), SAMPLE);
}

#[test]
fn a_message_whose_english_has_changed_needs_editing_until_it_is_confirmed() {
    let german = translation(ENGLISH, "de", SAMPLE);
    let row = german.row("task").unwrap();
    let changes = difference(row.old_english.as_ref().unwrap(), &row.english.plain());
    let expected = [(Change::Removed, "Take"), (Change::Added, "Capture"), (Change::Kept, " the white stone.")];
    assert_eq!(changes, expected.map(|(change, words)| (change, words.to_owned())));
    let confirmed =
        translation(ENGLISH, "de", &saved(SAMPLE, "task", &["Schlage den weißen Stein."], State::Translated));
    assert_eq!(confirmed.row("task").map(|row| (row.state, &row.old_english)), Some((State::Translated, &None)));
}

#[test]
fn laying_the_english_out_afresh_is_no_change() {
    let english = ENGLISH.replace("moves =\n    {", "# A new note.\nmoves = {").replace("{ $count } m", "{$count} m");
    assert_eq!(translation(&english, "de", SAMPLE).row("moves").unwrap().state, State::Reviewed);
}

#[test]
fn a_review_holds_only_for_the_text_that_was_reviewed() {
    assert_eq!(states(&translation(ENGLISH, "de", &SAMPLE.replace("Ein Zug", "Einer")))[1], State::Translated);
    let untidily_typed = saved("", "moves", &[" Ein Zug ", "{$count} Züge\n"], State::Reviewed);
    assert_eq!(states(&translation(ENGLISH, "de", &untidily_typed))[1], State::Reviewed);
}

#[test]
fn the_ledger_finds_a_built_in_translation_that_its_english_has_left_behind() {
    let german = "### Model-translated; not yet reviewed by a person.\n\npass = Passen\ntask = Schlage ihn.\n";
    let open = |english: &str, german: &str, ledger: &Ledger| {
        Translation::new(locale("de", german, ""), &locale("en", english, ""), &[], ledger, |_| true)
    };
    let record = |translation: Translation| {
        let mut ledger = Ledger::default();
        translation.note_sources(&mut ledger);
        Ledger::parse(&source(&ledger.to_string())).unwrap()
    };
    let first = open(ENGLISH, german, &Ledger::default());
    assert!(first.row("task").is_some_and(|row| row.is_by_model && row.state == State::Translated));

    let ledger = record(first);
    let english = ENGLISH.replace("white stone", "black stone");
    // Writing the ledger again does not forget it.
    let ledger = record(open(&english, german, &ledger));
    let stale = open(&english, german, &ledger);
    assert_eq!(stale.row("task").unwrap().old_english.as_deref(), Some("Capture the white stone."));
    assert_eq!((stale.count(State::NeedsEditing), stale.count(State::Translated)), (1, 1));
    assert_eq!(open(&english, &german.replace("ihn", "den schwarzen"), &ledger).count(State::NeedsEditing), 0);
    assert_eq!(Ledger::parse(&source("format 1\npass\tzz\tPass")).unwrap_err().line(), Some(2));
}

#[test]
fn the_glossary_finds_whole_terms_with_their_endings() {
    let terms = ["eye", "false eye", "liberty", "capture", "cut", "ko", "Go"];
    let terms: String = terms.iter().zip(0..).map(|(term, n)| format!("glossary-t{n} = {term}\n")).collect();
    let text = "x = Capturing false eyes? Look, go on cutting: { $eye } has no liberties, komi or captures.";
    let german = translation(&(terms + text), "de", "");
    let found: Vec<String> = german.glossary(german.row("x").unwrap()).iter().map(|it| it.english.plain()).collect();
    assert_eq!(found, ["capture", "false eye", "cut", "liberty"]);
}

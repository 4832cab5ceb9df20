use fluent_bundle::FluentValue;
use ponnuki_content::{Shelf, disk};
use ponnuki_translate::State;

use crate::{ENGLISH, bundle, said, saved, translation, typed};

fn blank(english: &str, tag: &str) -> String {
    let translation = translation(english, tag, "");
    translation.blank(&translation.rows()[0]).plain().replace('\n', ", ")
}

#[test]
fn each_language_gets_a_box_for_each_of_its_own_plural_forms() {
    let due = "due = { $n ->\n [0] None\n [one] One\n *[other] { $n }\n }";
    assert_eq!(blank(due, "ja"), "[0], [other]");
    assert_eq!(blank(due, "ru"), "[0], [one], [few], [many], [other]");
    let nested =
        "x = { $c ->\n [black] { $n ->\n [one] a\n *[other] b\n }\n *[white] { $n ->\n [one] c\n *[other] d\n }\n }";
    assert_eq!(blank(nested, "ko"), "[black], [white]");
    assert_eq!(blank(nested, "de"), "[black] [one], [black] [other], [white] [one], [white] [other]");
}

#[test]
fn words_round_a_choice_join_each_of_its_sentences() {
    let english = "x = So { $n ->\n [one] one\n *[other] many\n } { $n ->\n [one] is\n *[other] are\n } here.";
    assert_eq!(
        translation(english, "de", "").rows()[0].english.plain(),
        "[one] So one is here.\n[other] So many are here."
    );
}

#[test]
fn two_choices_by_one_number_give_no_form_that_cannot_come_up() {
    let english = "x = { $n ->\n [1] a\n *[other] b\n }{ $n ->\n [1] c\n [2] d\n *[other] e\n }";
    assert_eq!(translation(english, "de", "").rows()[0].english.plain(), "[1] ac\n[other] [2] bd\n[other] [other] be");
}

#[test]
fn a_translation_can_count_where_english_does_not() {
    let russian = translation("x = Liberties: { $n }", "ru", "");
    let row = &russian.rows()[0];
    let mut forms = typed(&russian, "x", &["{ $n } дыхания"]).with_plurals("$n", russian.plurals());
    forms[0].text = "{ $n } дыхание".into();
    forms[2].text = "{ $n } дыханий".into();
    let file = bundle("ru", &russian.edit(row, &forms, State::Translated).apply(None).unwrap());
    let words = [21, 3, 11].map(|number| said(&file, "x", &[("n", number.into())]).unwrap());
    assert_eq!(words, ["21 дыхание", "3 дыхания", "11 дыханий"]);
}

#[test]
fn whatever_is_typed_is_saved_as_fluent_and_reads_back_as_typed() {
    // Fluent shows no message with over a hundred placeables.
    let nested = "{".repeat(99);
    let texts =
        ["[so]", "a\n*b\n.c\n\n[d]", "# = no", "a { $cou", "} {", "{ }", "{ a b }", r#"{ "\u00é" }"#, "\"é\\", &nested];
    for text in texts {
        let alone = saved("", "task", &[text], State::Translated);
        assert_eq!(said(&bundle("de", &alone), "task", &[]).as_deref(), Some(text));
        assert_eq!(translation(ENGLISH, "de", &alone).row("task").unwrap().forms.as_ref().unwrap()[0].text, text);
        let in_case = saved("", "colour", &[text, "Weiß"], State::Translated);
        assert_eq!(said(&bundle("de", &in_case), "colour", &[("colour", "black".into())]).as_deref(), Some(text));
    }
}

#[test]
fn a_form_that_is_still_empty_is_left_to_the_next_language() {
    let file = saved("", "moves", &["Ein Zug", ""], State::Translated);
    let words = [1, 2].map(|count| said(&bundle("de", &file), "moves", &[("count", count.into())]));
    assert_eq!(words, [Some("Ein Zug".into()), None]);
    let german = translation(ENGLISH, "de", &file);
    let row = german.row("moves").unwrap();
    assert_eq!((row.state, row.forms.as_ref().unwrap()[1].text.as_str()), (State::NeedsEditing, ""));
}

#[test]
fn a_message_with_too_many_forms_is_one_box_of_fluent() {
    let choices: String = (0..9).map(|n| format!("{{ $v{n} ->\n [a] a\n *[b] b\n }}")).collect();
    let english = format!("x = {choices}");
    let german = translation(&english, "de", "");
    let row = &german.rows()[0];
    assert_eq!(row.english.len(), 1);
    let file = german.edit(row, &row.english, State::Translated).apply(None).unwrap();
    let names: Vec<String> = (0..9).map(|n| format!("v{n}")).collect();
    let values: Vec<_> =
        names.iter().zip("abbabbaab".split("").skip(1)).map(|(name, it)| (&**name, it.into())).collect();
    assert_eq!(said(&bundle("de", &file), "x", &values).unwrap(), "abbabbaab");
}

/// Saving a message unchanged rewrites it as whole sentences, which must say what it said before.
#[test]
fn every_shipped_message_says_the_same_after_it_is_saved() {
    for folder in disk::shipped(Shelf::Locales) {
        let text: String = folder.files("ftl").map(|(_, file)| file.unwrap().text().to_owned() + "\n").collect();
        let all = translation(&text, folder.name(), "");
        let save = |row| all.edit(row, &row.english, State::Translated).apply(None).unwrap();
        let [before, after] = [text, all.rows().iter().map(save).collect()].map(|it| bundle(folder.name(), &it));
        for row in all.rows() {
            let variables = all.variables(row);
            for (form, number) in row.english.iter().flat_map(|form| [(form, 1), (form, 7)]) {
                let value = |name: &str| match form.cases().iter().find(|case| case.selector == name) {
                    Some(case) if !["one", "other"].contains(&case.key.as_str()) => FluentValue::try_number(&case.key),
                    _ => number.into(),
                };
                let value = |name| value(name).into_owned();
                let values: Vec<_> = variables.iter().map(|name| (&name[1..], value(name))).collect();
                let expected = said(&before, &row.key, &values);
                assert!(expected.is_some(), "{} in {}", row.key, folder.name());
                assert_eq!(said(&after, &row.key, &values), expected, "{}", row.key);
            }
        }
    }
}

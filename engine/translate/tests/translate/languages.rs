use ponnuki_translate::Language;

fn languages(tags: &str) -> Vec<Language> {
    tags.split(' ').map(|tag| Language::parse(tag).unwrap()).collect()
}

#[test]
fn a_reader_is_given_the_nearest_language_in_the_same_script() {
    let known = languages("de de-AT de-CH en ja pt-BR zh-Hans");
    for (wanted, chain) in [
        ("de_AT.UTF-8", "de-AT de de-CH"),
        ("de_DE@euro", "de de-AT de-CH"),
        ("ja_JP.UTF-8", "ja"),
        ("zh-CN", "zh-Hans"),
        ("ZH_sg", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-TW", ""),
        ("pt", "pt-BR"),
    ] {
        let found: Vec<String> = languages(wanted)[0].readable(&known).iter().map(ToString::to_string).collect();
        assert_eq!(found.join(" "), chain, "{wanted}");
    }
}

#[test]
fn another_spelling_of_a_tag_is_no_new_language() {
    let known = languages("de ja zh-Hans");
    let found = languages("de-DE ja_JP.UTF-8 zh-CN zh-hans de-AT zh-TW").into_iter().map(|it| it.among(&known));
    assert_eq!(found.collect::<Vec<_>>(), languages("de ja zh-Hans zh-Hans de-AT zh-TW"));
    for tag in ["", "C", "POSIX", "german", "und", "../de", "de/", "日本語"] {
        assert_eq!(Language::parse(tag), None, "{tag}");
    }
}

#[test]
fn plural_forms_come_with_examples() {
    let plurals = |tag| {
        let all = languages(tag)[0].plurals().into_iter().map(|it| format!("{}: {}", it.name, it.examples));
        all.collect::<Vec<_>>().join("; ")
    };
    assert_eq!(plurals("ja"), "other: 0, 1, 2, 3…");
    assert_eq!(plurals("de-AT"), "one: 1; other: 0, 2, 3, 4…");
    assert_eq!(plurals("ru"), "one: 1, 21, 31, 41…; few: 2, 3, 4, 22…; many: 0, 5, 6, 7…; other: 0.5, 1.5, 6.5");
    assert_eq!(plurals("es"), "one: 1; many: 1000000, 2000000, 3000000, 4000000…; other: 0, 2, 3, 4…");
    assert_eq!(plurals("se"), "one: 1; two: 2; other: 0, 3, 4, 5…");
    assert_eq!(languages("ar")[0].plurals().len(), 6);
    assert_eq!(plurals("tlh"), plurals("en"));
}

#[test]
fn scripts_that_run_from_right_to_left_are_known() {
    assert!(languages("ar he fa ur az-Arab").iter().all(Language::is_right_to_left));
    assert!(!languages("en ja az ar-Latn").iter().any(Language::is_right_to_left));
}

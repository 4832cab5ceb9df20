//! Translating small files, and the shipped ones, with Fluent itself as the judge of what they say.

mod checks;
mod files;
mod forms;
mod languages;
mod states;

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use ponnuki_content::Source;
use ponnuki_translate::{Document, Forms, Language, Ledger, Locale, State, Translation};

const ENGLISH: &str = "\
## Playing

# A button. At most 10 characters.
pass = Pass
moves =
    { $count ->
        [one] One move
       *[other] { $count } moves
    }
task = Capture the white stone.
colour =
    { $colour ->
        [black] Black
       *[white] White
    }
";

fn source(text: &str) -> Source {
    Source::decode("game.ftl", text.as_bytes()).unwrap()
}

fn document(text: &str) -> Arc<Document> {
    Arc::new(Document::parse("game", &source(text)))
}

fn locale(tag: &str, built_in: &str, own: &str) -> Locale {
    let files = |text: &str| Vec::from_iter((!text.is_empty()).then(|| document(text)));
    Locale { language: Language::parse(tag).unwrap(), built_in: files(built_in), own: files(own) }
}

/// The user's translation `own` of `english`, with a font that has no Thai.
fn translation(english: &str, tag: &str, own: &str) -> Translation {
    let has_glyph = |letter| !('ก'..='๛').contains(&letter);
    Translation::new(locale(tag, "", own), &locale("en", english, ""), &[], &Ledger::default(), has_glyph)
}

/// A message's forms with these texts typed into them.
fn typed(translation: &Translation, key: &str, texts: &[&str]) -> Forms {
    let mut forms = translation.forms_to_edit(translation.row(key).unwrap());
    assert_eq!(forms.len(), texts.len(), "{}", forms.plain());
    forms.iter_mut().zip(texts).for_each(|(form, text)| form.text = (*text).to_owned());
    forms
}

/// A German file after one message has been typed and saved.
fn saved(own: &str, key: &str, texts: &[&str], state: State) -> String {
    let german = translation(ENGLISH, "de", own);
    german.edit(german.row(key).unwrap(), &typed(&german, key, texts), state).apply(Some(&source(own))).unwrap()
}

fn bundle(tag: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![tag.parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(text.to_owned()).map_err(|it| it.1).expect(text)).unwrap();
    bundle
}

/// What Fluent makes of a message, unless it finds a mistake.
fn said(bundle: &FluentBundle<FluentResource>, key: &str, values: &[(&str, FluentValue)]) -> Option<String> {
    let values = values.iter().cloned().collect::<FluentArgs>();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(&values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

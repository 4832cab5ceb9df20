//! Brings `locales/sources.tsv` up to date. Run it from the repository's root after translations are added or changed.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use ponnuki_content::{Source, disk};
use ponnuki_translate::{Document, Language, Ledger, Locale, State, Translation};

fn main() -> Result<(), Box<dyn Error>> {
    let path = Path::new("locales/sources.tsv");
    let ledger = Ledger::parse(&Source::read(&disk::store("."), path)?)?;
    let mut locales = Vec::new();
    for folder in disk::folders("locales") {
        let mut locale = Locale::new(Language::parse(folder.name()).ok_or("a folder's name is not a language tag")?);
        for (name, source) in folder.files("ftl") {
            locale.built_in.push(Arc::new(Document::parse(name, source?)));
        }
        locales.push(locale);
    }
    let (english, others): (Vec<_>, Vec<_>) = locales.into_iter().partition(|it| it.language == Language::english());
    let english = english.first().ok_or("there is no English")?;
    let translations: Vec<_> =
        others.into_iter().map(|it| Translation::new(it, english, &[], &ledger, |_| true)).collect();
    for translation in &translations {
        println!("{}: {} need editing", translation.language(), translation.count(State::NeedsEditing));
    }
    let mut renewed = Ledger::default();
    for translation in &translations {
        translation.note_sources(&mut renewed);
    }
    Ok(std::fs::write(path, renewed.to_string())?)
}

//! Every word that a user sees, from Fluent, in the best language that has it.

mod race;
mod system;
mod trouble;
mod workshop;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use ponnuki_rules::{Argument, Fault, Message};
use ponnuki_script::Folder;
use unic_langid::LanguageIdentifier;

use crate::content::{self, Shelf};
pub(crate) use race::{race_formula, race_outcomes};
pub(crate) use system::{Package, install_advice};
pub(crate) use trouble::Trouble;
pub(crate) use workshop::{checked, ending, fair_komi, game_length, problem_lines, skill, who_wins};

/// Words a message: `say!(text, "key", name = value)`.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.say(&ponnuki_rules::Message::new($key)$(.with(stringify!($name), $value))*)
    };
}
pub(crate) use say;

type Bundle = FluentBundle<FluentResource>;

/// The languages at hand, and the order in which to try them. Clones share the messages.
#[derive(Clone)]
pub(crate) struct Text {
    bundles: Arc<BTreeMap<LanguageIdentifier, Bundle>>,
    chain: Vec<LanguageIdentifier>,
}

/// Reads a language tag as systems write it, such as `ja_JP.UTF-8`.
fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    tag.trim().split(['.', '@']).next()?.parse().ok()
}

impl Text {
    /// Loads every language. A broken message is added to `faults`, and the rest of its file still works.
    pub(crate) fn load(data_dir: &Path, faults: &mut Vec<Fault>) -> Self {
        Self::of(content::folders(Shelf::Locales, data_dir, faults), faults)
    }

    /// The languages of these folders, of which later ones override earlier.
    pub(crate) fn of(folders: Vec<Folder>, faults: &mut Vec<Fault>) -> Self {
        let mut bundles = BTreeMap::new();
        for folder in folders {
            let Some(language) = parse_tag(folder.name()) else {
                faults.push(Fault::new(folder.name(), None, Message::new("error-language-tag")));
                continue;
            };
            let bundle = bundles.entry(language.clone()).or_insert_with(|| Bundle::new_concurrent(vec![language]));
            // The marks that isolate arguments would show as boxes, as the window has no right-to-left layout.
            bundle.set_use_isolating(false);
            add_files(bundle, &folder, faults);
        }
        Self { bundles: Arc::new(bundles), chain: Vec::new() }.speaking(None)
    }

    /// The same messages in the language that `tag` names, or else the system's.
    pub(crate) fn speaking(&self, tag: Option<&str>) -> Self {
        let wanted: Vec<LanguageIdentifier> = match tag {
            Some(tag) => parse_tag(tag).into_iter().collect(),
            None => sys_locale::get_locales().filter_map(|tag| parse_tag(&tag)).collect(),
        };
        let available: Vec<LanguageIdentifier> = self.bundles.keys().cloned().collect();
        let english = parse_tag("en");
        let chain = negotiate_languages(&wanted, &available, english.as_ref(), NegotiationStrategy::Filtering);
        Self { bundles: self.bundles.clone(), chain: chain.into_iter().cloned().collect() }
    }

    /// The tag of the first language that is tried.
    pub(crate) fn language(&self) -> String {
        self.chain.first().map(ToString::to_string).unwrap_or_default()
    }

    /// Each language's tag and its name for itself.
    #[cfg(feature = "gui")]
    pub(crate) fn languages(&self) -> Vec<(String, String)> {
        let name = |bundle| format(bundle, "language-name", None);
        self.bundles.iter().map(|(tag, bundle)| (tag.to_string(), name(bundle).unwrap_or(tag.to_string()))).collect()
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.find(message.key, &message.arguments).unwrap_or_else(|| {
            debug_assert!(false, "no language can word {message}");
            message.to_string()
        })
    }

    /// The message of this key if there is one, and otherwise the text as its author wrote it.
    pub(crate) fn lookup(&self, key_or_text: &str) -> String {
        self.lookup_with(key_or_text, &[])
    }

    pub(crate) fn lookup_with(&self, key_or_text: &str, arguments: &[(&str, Argument)]) -> String {
        self.find(key_or_text, arguments).unwrap_or_else(|| key_or_text.to_owned())
    }

    pub(crate) fn find(&self, key: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument {
                Argument::Text(text) => values.set(*name, text.as_str()),
                Argument::Number(number) => values.set(*name, *number),
            }
        }
        self.chain.iter().find_map(|language| format(self.bundles.get(language)?, key, Some(&values)))
    }
}

/// A message that formats without a mistake.
fn format(bundle: &Bundle, key: &str, values: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, values, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn add_files(bundle: &mut Bundle, folder: &Folder, faults: &mut Vec<Fault>) {
    for (_, file) in folder.files("ftl") {
        let Ok(source) = file.map_err(|fault| faults.push(fault)) else { continue };
        let resource = FluentResource::try_new(source.text().to_owned()).unwrap_or_else(|(partial, errors)| {
            let line = source.line_finder();
            faults.extend(errors.iter().map(|error| {
                let cause = Message::new("error-fluent-syntax").with("detail", error.to_string());
                Fault::new(source.path(), Some(line(error.slice.as_ref().unwrap_or(&error.pos).start)), cause)
            }));
            partial
        });
        bundle.add_resource_overriding(resource);
    }
}

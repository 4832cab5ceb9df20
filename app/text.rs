//! Every word that a user sees, from Fluent, in the best language that has it.

mod locales;
mod race;
mod system;
mod trouble;
mod workshop;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use ponnuki_rules::{Argument, Fault, Message};
use ponnuki_translate::{Language, State, Translation};

pub(crate) use locales::Locales;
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

type Bundle = FluentBundle<Arc<FluentResource>>;

/// The key and the words of each message that has been worded, in order.
pub(crate) type Transcript = Arc<Mutex<Vec<(String, String)>>>;

/// The languages at hand, and the order in which to try them. Clones share the messages.
#[derive(Clone)]
pub(crate) struct Text {
    shared: Arc<Shared>,
    chain: Arc<[Language]>,
    transcript: Option<Transcript>,
}

struct Shared {
    locales: Locales,
    /// A language's bundle is made when it is first tried.
    bundles: BTreeMap<Language, OnceLock<Bundle>>,
    #[cfg(feature = "gui")]
    names: OnceLock<Vec<(String, String)>>,
}

impl Text {
    /// Finds every language. A broken message is added to `faults`, and the rest of its file still works.
    pub(crate) fn load(data_dir: &Path, faults: &mut Vec<Fault>) -> Self {
        let locales = Locales::load(data_dir, faults);
        faults.extend(locales.unusable());
        Self::new(locales)
    }

    /// The built-in languages with these folders laid over them.
    #[cfg(feature = "gui")]
    pub(crate) fn of(folders: Vec<ponnuki_script::Folder>, faults: &mut Vec<Fault>) -> Self {
        Self::new(Locales::of(folders, faults))
    }

    pub(crate) fn new(locales: Locales) -> Self {
        let shared = Shared {
            bundles: locales.languages().into_iter().map(|language| (language, OnceLock::new())).collect(),
            locales,
            #[cfg(feature = "gui")]
            names: OnceLock::new(),
        };
        Self { shared: Arc::new(shared), chain: Arc::default(), transcript: None }.speaking(None)
    }

    /// The same messages in the language that `tag` names, or else the system's.
    pub(crate) fn speaking(&self, tag: Option<&str>) -> Self {
        let wanted: Vec<Language> = match tag {
            Some(tag) => Language::parse(tag).into_iter().collect(),
            None => sys_locale::get_locales().filter_map(|tag| Language::parse(&tag)).collect(),
        };
        let known = self.shared.locales.languages();
        let readable = wanted.iter().flat_map(|language| language.readable(&known)).cloned();
        Self { chain: readable.chain([Language::english()]).collect(), ..self.clone() }
    }

    /// The same, but noting all that it says.
    #[cfg(feature = "gui")]
    pub(crate) fn noting(&self, transcript: &Transcript) -> Self {
        Self { transcript: Some(transcript.clone()), ..self.clone() }
    }

    /// The tag of the first language that is tried.
    pub(crate) fn language(&self) -> String {
        self.chain.first().map(ToString::to_string).unwrap_or_default()
    }

    /// Each language's tag and its name for itself.
    #[cfg(feature = "gui")]
    pub(crate) fn languages(&self) -> Vec<(String, String)> {
        let Shared { locales, bundles, names } = &*self.shared;
        let named = |language: &Language| {
            let name =
                format(&bundle(language, locales.resources_with(language, "language-name")), "language-name", None);
            (language.to_string(), name.unwrap_or(language.to_string()))
        };
        names.get_or_init(|| bundles.keys().map(named).collect()).clone()
    }

    #[cfg(feature = "gui")]
    pub(crate) fn name_of(&self, language: &Language) -> String {
        let tag = language.to_string();
        self.languages().into_iter().find(|(known, _)| *known == tag).map_or(tag, |(_, name)| name)
    }

    fn bundle(&self, language: &Language) -> Option<&Bundle> {
        let locales = &self.shared.locales;
        // A regional message can name one that only its parent has.
        let layers = || locales.parents(language).into_iter().chain([language.clone()]);
        let make = || bundle(language, layers().flat_map(|layer| locales.resources(&layer)).collect());
        Some(self.shared.bundles.get(language)?.get_or_init(make))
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
        let words = self.chain.iter().find_map(|language| format(self.bundle(language)?, key, Some(&values)))?;
        if let Some(mut transcript) = self.transcript.as_ref().and_then(|transcript| transcript.lock().ok()) {
            transcript.push((key.to_owned(), words.clone()));
        }
        Some(words)
    }
}

fn bundle(language: &Language, resources: Vec<Arc<FluentResource>>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.id().clone()]);
    // The marks that isolate arguments would show as boxes, as the window has no right-to-left layout.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("a new bundle has no functions");
    resources.into_iter().for_each(|resource| bundle.add_resource_overriding(resource));
    bundle
}

/// A message that formats without a mistake.
fn format(bundle: &Bundle, key: &str, values: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(key)?.value()?, values, &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

/// How far a translation has come.
pub(crate) fn progress(text: &Text, translation: &Translation) -> String {
    let [_, editing, unreviewed, reviewed] = State::ALL.map(|state| translation.count(state));
    let (messages, by_model) =
        (translation.rows().len(), translation.rows().iter().filter(|it| it.is_by_model).count());
    let translated = unreviewed + reviewed;
    say!(
        text,
        "locale-progress",
        translated = translated,
        messages = messages,
        reviewed = reviewed,
        editing = editing,
        model = by_model
    )
}

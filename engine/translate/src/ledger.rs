//! Which English each built-in translation was made from, so that their files need no comment on every message.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ponnuki_content::Source;
use ponnuki_rules::{Fault, Message};

use crate::mark::fingerprint;
use crate::{Forms, Language, Translation};

const FIRST_LINE: &str = "format 1";

/// The English of messages as it was when translations of them were first seen.
///
/// A translation is known by a fingerprint of its text, so changing it takes it out of the ledger, and changing only
/// the English leaves it there as out of date. Neither needs the ledger to be touched.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// By key: each English text, with the fingerprints of its translations.
    sources: HashMap<String, Vec<(Vec<u32>, String)>>,
}

fn print_of(language: &Language, forms: &Forms) -> u32 {
    fingerprint(&format!("{language} {}", forms.plain()))
}

impl Ledger {
    /// Reads lines of a key, fingerprints and English, with tabs between them and `␤` for a line break.
    ///
    /// # Errors
    /// If a line is not of that form.
    pub fn parse(source: &Source) -> Result<Self, Fault> {
        let fault = |line| Fault::new(source.path(), Some(line), Message::new("error-ledger"));
        let mut ledger = Self::default();
        let mut lines = source.text().lines().zip(1..);
        lines.next().filter(|(first, _)| first.trim() == FIRST_LINE).ok_or_else(|| fault(1))?;
        for (text, line) in lines.filter(|(text, _)| !text.trim().is_empty()) {
            let [key, prints, english] = text.splitn(3, '\t').collect::<Vec<_>>()[..] else { return Err(fault(line)) };
            let prints: Result<_, _> = prints.split_whitespace().map(|it| u32::from_str_radix(it, 16)).collect();
            let source = (prints.map_err(|_| fault(line))?, english.trim().replace('␤', "\n"));
            ledger.sources.entry(key.to_owned()).or_default().push(source);
        }
        Ok(ledger)
    }

    pub(crate) fn english(&self, key: &str, language: &Language, forms: &Forms) -> Option<&str> {
        let sources = self.sources.get(key)?;
        let print = print_of(language, forms);
        sources.iter().find(|(prints, _)| prints.contains(&print)).map(|(_, english)| english.as_str())
    }

    /// The text of a ledger for these translations. Those that are out of date stay so, and the rest are taken to be
    /// of the present English.
    pub fn write(translations: &[Translation]) -> String {
        let mut lines: BTreeMap<(&str, String), BTreeSet<u32>> = BTreeMap::new();
        for translation in translations {
            for (row, forms) in translation.rows().iter().filter_map(|row| Some((row, row.forms.as_ref()?))) {
                let english = row.old_english.clone().unwrap_or_else(|| row.english.plain());
                lines.entry((&row.key, english)).or_default().insert(print_of(translation.language(), forms));
            }
        }
        let line = |((key, english), prints): ((&str, String), BTreeSet<u32>)| {
            let prints: Vec<String> = prints.iter().map(|print| format!("{print:08x}")).collect();
            format!("{key}\t{}\t{}\n", prints.join(" "), english.replace('\n', "␤"))
        };
        [format!("{FIRST_LINE}\n")].into_iter().chain(lines.into_iter().map(line)).collect()
    }
}

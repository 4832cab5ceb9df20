//! Which English each built-in translation was made from, so that their files need no comment on every message.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use ponnuki_content::Source;
use ponnuki_rules::{Fault, Message};

use crate::mark::fingerprint;
use crate::{Forms, Language};

const FIRST_LINE: &str = "format 1";

/// The English of messages as it was when translations of them were first seen.
///
/// A translation is known by a fingerprint of its text, so changing it takes it out of the ledger, and changing only
/// the English leaves it there as out of date. Neither needs the ledger to be touched.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    /// By key: each English text, with the fingerprints of its translations.
    sources: BTreeMap<String, BTreeMap<String, BTreeSet<u32>>>,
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
            let known = ledger.prints(key, english.trim().replace('␤', "\n"));
            for print in prints.split_whitespace() {
                known.insert(u32::from_str_radix(print, 16).map_err(|_| fault(line))?);
            }
        }
        Ok(ledger)
    }

    pub(crate) fn english(&self, key: &str, language: &Language, forms: &Forms) -> Option<&str> {
        let sources = self.sources.get(key)?;
        let print = print_of(language, forms);
        sources.iter().find(|(_, prints)| prints.contains(&print)).map(|(english, _)| english.as_str())
    }

    pub(crate) fn note(&mut self, key: &str, language: &Language, forms: &Forms, english: String) {
        self.prints(key, english).insert(print_of(language, forms));
    }

    fn prints(&mut self, key: &str, english: String) -> &mut BTreeSet<u32> {
        self.sources.entry(key.to_owned()).or_default().entry(english).or_default()
    }
}

/// The text that [`Ledger::parse`] reads.
impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{FIRST_LINE}")?;
        for (key, sources) in &self.sources {
            for (english, prints) in sources {
                let prints: Vec<String> = prints.iter().map(|print| format!("{print:08x}")).collect();
                writeln!(f, "{key}\t{}\t{}", prints.join(" "), english.replace('\n', "␤"))?;
            }
        }
        Ok(())
    }
}

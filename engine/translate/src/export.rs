//! Whole sets of files: to begin a language with, and to give to others.

use std::collections::{BTreeMap, BTreeSet};

use ponnuki_content::Source;

use crate::document::Entry;
use crate::translation::Placed;
use crate::{Document, Locale, Translation};

impl Locale {
    /// For the English: each built-in file by name, with its comments, and with every message commented out.
    pub fn blank_files(&self) -> Vec<(String, String)> {
        self.built_in.iter().map(|file| (format!("{}.ftl", file.name), file.all_blank())).collect()
    }
}

impl Translation {
    /// The user's own work, by file name, without what is broken or untranslated.
    pub fn own_files(&self) -> Vec<(String, String)> {
        self.files_of(&Locale { built_in: Vec::new(), ..self.locale.clone() })
    }

    /// The whole language as the repository keeps it: the built-in files with the user's work in them, and each
    /// message in the file that has its English.
    pub fn whole_files(&self) -> Vec<(String, String)> {
        self.files_of(&self.locale)
    }

    fn files_of(&self, locale: &Locale) -> Vec<(String, String)> {
        let in_use = locale.in_use();
        let mut homes: BTreeMap<&str, Vec<(&Entry, &Document)>> = BTreeMap::new();
        for Placed { entry, file, .. } in locale.entries() {
            if in_use.get(entry.key.as_str()).is_some_and(|it| std::ptr::eq(it.entry, entry)) {
                homes.entry(self.row(&entry.key).map_or(&file.name, |row| &row.file)).or_default().push((entry, file));
            }
        }
        let empty = Document::parse("", &Source::decode("", b"").expect("it is text"));
        let write = |(name, entries): (&str, Vec<(&Entry, &Document)>)| {
            let base = locale.built_in.iter().chain(&locale.own).find(|it| it.name == name).map_or(&empty, |it| it);
            let blocks: BTreeMap<&str, &str> = entries.iter().map(|(it, file)| (&*it.key, file.block(it))).collect();
            let present: BTreeSet<&str> =
                base.entries.iter().filter(|it| it.fault.is_none()).map(|it| &*it.key).collect();
            let more: Vec<&str> =
                entries.iter().filter(|it| !present.contains(&*it.0.key)).map(|it| it.1.block(it.0)).collect();
            let text = base.to_share(|key| self.row(key).is_some(), |entry| blocks.get(&*entry.key).copied(), &more);
            (format!("{name}.ftl"), text)
        };
        homes.into_iter().map(write).collect()
    }
}

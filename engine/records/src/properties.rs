//! Properties as text.
//!
//! A record keeps all its names and values in one string. Values stay escaped as in SGF, so one that we do not
//! understand is written back as it came.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;

use crate::sgf::{WRITER_PROPERTIES, escape, unescape};
use crate::{NameError, NodeId, Record};

/// A range in half the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One value and its property's name, as places in the text. The values of a list share one name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) name: Span,
    pub(crate) value: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    text: String,
    pub(crate) entries: Vec<Entry>,
    /// The size beyond which an edit first clears away what earlier edits replaced.
    compact_at: usize,
}

impl Store {
    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// The same as [`Self::text`], without the cost of checking for character boundaries.
    #[inline]
    pub(crate) fn bytes(&self, span: Span) -> &[u8] {
        &self.text.as_bytes()[span.range()]
    }

    /// Keeps whatever `write` appends, and says where it is.
    #[inline]
    pub(crate) fn write(&mut self, write: impl FnOnce(&mut String)) -> Span {
        let start = self.text.len();
        write(&mut self.text);
        Span::new(start, self.text.len())
    }

    #[inline]
    pub(crate) fn keep(&mut self, text: &str) -> Span {
        self.write(|store| store.push_str(text))
    }

    fn size(&self) -> usize {
        self.text.len() + self.entries.len()
    }
}

impl Record {
    /// The first value of a property.
    pub fn property(&self, node: NodeId, name: &str) -> Option<Cow<'_, str>> {
        self.raw_values(node, name).next().map(unescape)
    }

    /// Every value of a property, also if the file names the property more than once.
    pub fn property_list(&self, node: NodeId, name: &str) -> Vec<Cow<'_, str>> {
        self.raw_values(node, name).map(unescape).collect()
    }

    /// The names of a node's properties, each once, in their order.
    pub fn property_names(&self, node: NodeId) -> Vec<&str> {
        let mut seen = HashSet::new();
        self.lists(node).map(|(name, _)| name).filter(|&name| seen.insert(name)).collect()
    }

    /// Gives a property one value. Any text is safe, and reads back the same but that line breaks become `\n`.
    ///
    /// # Errors
    /// As for [`Self::set_property_list`].
    pub fn set_property(&mut self, node: NodeId, name: &str, value: &str) -> Result<(), NameError> {
        self.set_property_list(node, name, &[value])
    }

    /// Gives a property a list of values. An empty list removes the property.
    ///
    /// # Errors
    /// If the name is not made of capital letters, or is one that the writer sets: `FF`, `GM`, `CA`, `AP` or `SZ`.
    pub fn set_property_list(&mut self, node: NodeId, name: &str, values: &[impl AsRef<str>]) -> Result<(), NameError> {
        if name.is_empty() || !name.bytes().all(|byte| byte.is_ascii_uppercase()) || WRITER_PROPERTIES.contains(&name) {
            return Err(NameError(name.to_owned()));
        }
        self.replace(node, name, values);
        Ok(())
    }

    /// Takes a property off a node, if it is there.
    pub fn remove_property(&mut self, node: NodeId, name: &str) {
        self.replace(node, name, None::<&str>);
    }

    #[inline]
    pub(crate) fn entries(&self, node: NodeId) -> &[Entry] {
        &self.store.entries[self.nodes[node.index()].entries.range()]
    }

    /// A node's values, in runs that were written under one name.
    pub(crate) fn lists(&self, node: NodeId) -> impl Iterator<Item = (&str, &[Entry])> {
        self.entries(node).chunk_by(|a, b| a.name == b.name).map(|list| (self.store.text(list[0].name), list))
    }

    /// A property's values, still escaped.
    pub(crate) fn raw_values(&self, node: NodeId, name: &str) -> impl Iterator<Item = &str> {
        let named = self.entries(node).iter().filter(move |entry| self.store.bytes(entry.name) == name.as_bytes());
        named.map(|entry| self.store.text(entry.value))
    }

    /// Adds an entry to a node that has none, or whose entries are the last in the store.
    #[inline]
    pub(crate) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        let end = self.store.entries.len() + 1;
        let span = &mut self.nodes[node.index()].entries;
        *span = Span::new(end - 1 - span.range().len(), end);
        self.store.entries.push(entry);
    }

    /// Sets a property whose name is known to be good.
    pub(crate) fn replace(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        if self.store.size() > self.store.compact_at {
            self.compact();
        }
        for index in std::mem::take(&mut self.nodes[node.index()].entries).range() {
            let entry = self.store.entries[index];
            if self.store.text(entry.name) != name {
                self.push_entry(node, entry);
            }
        }
        let name = self.store.keep(name);
        for value in values {
            let value = self.store.write(|text| escape(value.as_ref(), text));
            self.push_entry(node, Entry { name, value });
        }
    }

    /// Drops replaced values, so that a comment set again at every keystroke does not fill the memory.
    fn compact(&mut self) {
        let old = std::mem::take(&mut self.store);
        for node in &mut self.nodes {
            let start = self.store.entries.len();
            for list in old.entries[node.entries.range()].chunk_by(|a, b| a.name == b.name) {
                let name = self.store.keep(old.text(list[0].name));
                for entry in list {
                    let value = self.store.keep(old.text(entry.value));
                    self.store.entries.push(Entry { name, value });
                }
            }
            node.entries = Span::new(start, self.store.entries.len());
        }
        self.store.compact_at = 2 * self.store.size() + self.nodes.len() + 4096;
    }
}

#[cfg(test)]
mod tests {
    use crate::Record;

    #[test]
    fn replaced_values_do_not_pile_up() {
        let mut record = Record::full_size();
        let root = record.root();
        let child = record.add_node(record.root());
        record.set_property_list(root, "XY", &["a", "b"]).unwrap();
        for round in 0..10_000 {
            record.set_comment(child, &format!("draft {round}"));
        }
        assert!(record.store.size() < 5_000);
        assert_eq!(record.property_list(root, "XY"), ["a", "b"]);
        assert_eq!(record.comment(child).unwrap(), "draft 9999");
    }
}

//! Reads and sets the properties of a node, as text.

use std::borrow::Cow;
use std::collections::HashSet;

use crate::arena::{Entry, Span};
use crate::escaping::{escape, unescape};
use crate::{NameError, NodeId, Record};

/// The properties that describe the file rather than the game. The writer gives them its own values.
pub(crate) const WRITER_PROPERTIES: [&str; 5] = ["FF", "GM", "CA", "AP", "SZ"];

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
    /// If the name is one that [`Self::set_property_list`] refuses.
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
        &self.arena.entries[self.nodes[node.index()].entries.range()]
    }

    /// A node's values, in runs that were written under one name.
    pub(crate) fn lists(&self, node: NodeId) -> impl Iterator<Item = (&str, &[Entry])> {
        self.entries(node).chunk_by(|a, b| a.name == b.name).map(|list| (self.arena.text(list[0].name), list))
    }

    /// A property's values, still escaped.
    pub(crate) fn raw_values(&self, node: NodeId, name: &str) -> impl Iterator<Item = &str> {
        let named = self.entries(node).iter().filter(move |entry| self.arena.bytes(entry.name) == name.as_bytes());
        named.map(|entry| self.arena.text(entry.value))
    }

    /// Adds an entry to a node that has none, or whose entries are the last in the arena.
    #[inline]
    pub(crate) fn push_entry(&mut self, node: NodeId, entry: Entry) {
        let end = self.arena.entries.len() + 1;
        let span = &mut self.nodes[node.index()].entries;
        *span = Span::new(end - 1 - span.range().len(), end);
        self.arena.entries.push(entry);
    }

    /// Sets a property whose name is known to be good.
    pub(crate) fn replace(&mut self, node: NodeId, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        if self.arena.size() > self.arena.compact_at {
            self.compact();
        }
        for index in std::mem::take(&mut self.nodes[node.index()].entries).range() {
            let entry = self.arena.entries[index];
            if self.arena.text(entry.name) != name {
                self.push_entry(node, entry);
            }
        }
        let name = self.arena.keep(name);
        for value in values {
            let value = self.arena.write(|text| escape(value.as_ref(), text));
            self.push_entry(node, Entry { name, value });
        }
    }

    /// Drops replaced values, so that a comment set again at every keystroke does not fill the memory.
    fn compact(&mut self) {
        let old = std::mem::take(&mut self.arena);
        for node in &mut self.nodes {
            let start = self.arena.entries.len();
            for list in old.entries[node.entries.range()].chunk_by(|a, b| a.name == b.name) {
                let name = self.arena.keep(old.text(list[0].name));
                for entry in list {
                    let value = self.arena.keep(old.text(entry.value));
                    self.arena.entries.push(Entry { name, value });
                }
            }
            node.entries = Span::new(start, self.arena.entries.len());
        }
        self.arena.compact_at = 2 * self.arena.size() + self.nodes.len() + 4096;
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
        assert!(record.arena.size() < 5_000);
        assert_eq!(record.property_list(root, "XY"), ["a", "b"]);
        assert_eq!(record.comment(child).unwrap(), "draft 9999");
    }
}

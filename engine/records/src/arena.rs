//! Where a record keeps its properties.
//!
//! All names and values are in one string. Values stay escaped as in SGF, so one that we do not understand is written
//! back as it came.

use std::ops::Range;

/// A range, in half the memory of a `Range<usize>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    #[inline]
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One value and its property's name, as places in the text. The values of a list share one name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub(crate) name: Span,
    pub(crate) value: Span,
}

/// The names and values of all the properties of one record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Arena {
    text: String,
    pub(crate) entries: Vec<Entry>,
    /// The size beyond which an edit first clears away what earlier edits replaced.
    pub(crate) compact_at: usize,
}

impl Arena {
    #[inline]
    pub(crate) fn text(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// The bytes of a span, without the cost of checking for character boundaries.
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
        self.write(|all| all.push_str(text))
    }

    pub(crate) fn size(&self) -> usize {
        self.text.len() + self.entries.len()
    }
}

//! Language tags, which language stands in for which, and how each counts.

use std::fmt;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// The names of the plural categories, in their usual order.
pub(crate) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A language, perhaps with its script and region, such as `de-AT` or `zh-Hans`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(LanguageIdentifier);

/// One of the forms that a language gives to words after a number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plural {
    /// Its category, such as `few`.
    pub name: &'static str,
    /// The first numbers that take it, such as `2, 3, 4, 22…`.
    pub examples: String,
}

impl Language {
    /// The language that the others are translated from.
    pub fn english() -> Self {
        Self("en".parse().expect("it is a tag"))
    }

    /// Reads a tag as people and systems write it, such as `zh-CN` or `ja_JP.UTF-8`.
    pub fn parse(tag: &str) -> Option<Self> {
        let id: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
        // The grammar allows longer words, such as "german", but none of them is a language's code.
        (!id.language.is_empty() && id.language.as_str().len() <= 3).then_some(Self(id))
    }

    /// The tag, as Fluent takes it.
    pub fn id(&self) -> &LanguageIdentifier {
        &self.0
    }

    /// The tag with its likeliest script and region filled in.
    fn in_full(&self) -> LanguageIdentifier {
        let mut id = self.0.clone();
        id.maximize();
        id
    }

    fn is_written_like(&self, other: &Self) -> bool {
        self.0.language == other.0.language && self.in_full().script == other.in_full().script
    }

    fn is_regional(&self) -> bool {
        self.0.region.is_some() || self.0.variants().len() > 0
    }

    /// The one of `known` that is only another way to write this tag, as `zh-Hans` is for `zh-CN`, or else this.
    #[must_use]
    pub fn among(&self, known: &[Self]) -> Self {
        let same = known.iter().find(|it| *it == self).or(known.iter().find(|it| it.in_full() == self.in_full()));
        same.unwrap_or(self).clone()
    }

    /// Those of `known` that a reader of this language can read, best first: `de-AT`, then `de`, then `de-CH`.
    pub fn readable<'a>(&self, known: &'a [Self]) -> Vec<&'a Self> {
        let mut found: Vec<&Self> = known.iter().filter(|it| self.is_written_like(it)).collect();
        let is_elsewhere = |it: &Self| it.0.region.is_some() && it.0.region != self.0.region;
        found.sort_by_key(|it| (*it != self, is_elsewhere(it), it.0.region.is_none(), it.0.variants().len()));
        found
    }

    /// Whether this is a regional form of `other`, and so needs only the messages that differ from it.
    pub fn inherits_from(&self, other: &Self) -> bool {
        self.is_regional() && !other.is_regional() && self.is_written_like(other)
    }

    /// Whether its script runs from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.in_full().character_direction() == CharacterDirection::RTL
    }

    /// Its plural forms, of which the last is `other`. A language that CLDR does not know counts as English does.
    pub fn plurals(&self) -> Vec<Plural> {
        const SHOWN: usize = 4;
        let tags = [self.0.clone(), LanguageIdentifier::from_parts(self.0.language, None, None, &[])];
        let create = |id| PluralRules::create(id, PluralRuleType::CARDINAL).ok();
        let Some(rules) = tags.into_iter().find_map(create) else { return Self::english().plurals() };
        // Scores and komi have halves.
        let numbers: Vec<f64> = (0..=120).map(f64::from).chain([0.5, 1.5, 6.5]).collect();
        use PluralCategory::{FEW, MANY, ONE, OTHER, TWO, ZERO};
        let plural = |(name, category): (&'static str, PluralCategory)| {
            let taking = numbers.iter().filter(|&&number| rules.select(number).is_ok_and(|it| it == category));
            let taking: Vec<String> = taking.map(f64::to_string).collect();
            let more = if taking.len() > SHOWN { "…" } else { "" };
            let examples = taking[..taking.len().min(SHOWN)].join(", ") + more;
            (!taking.is_empty() || category == OTHER).then_some(Plural { name, examples })
        };
        CATEGORIES.into_iter().zip([ZERO, ONE, TWO, FEW, MANY, OTHER]).filter_map(plural).collect()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

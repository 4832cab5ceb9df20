//! Which plural form a number takes, by the current CLDR.
//!
//! Fluent's own rules are years older, and lack French `many` for one. It cannot be given others, so
//! [`with_plural_calls`] makes each choice by a number ask a function instead.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use icu_decimal::input::Decimal;
use icu_plurals::{PluralCategory, PluralRules};
use intl_pluralrules::PluralRuleType;

use crate::Language;

/// The names of the plural categories, in their usual order.
pub(crate) const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The function that [`with_plural_calls`] calls. It is given what is chosen by, and then each exact number that has
/// a form. It must return the [category](Language::plural_of) of any other number, and anything else as it is.
pub const PLURAL_FUNCTION: &str = "CLDR-PLURAL";

/// One of the forms that a language gives to words after a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plural {
    /// Its category, such as `few`.
    pub name: &'static str,
    /// The first numbers that take it, such as `2, 3, 4, 22…`.
    pub examples: String,
    /// Whether a translation should have it. One that only millions take is allowed, but not asked for.
    pub(crate) is_needed: bool,
}

impl Language {
    /// The category of a number that is written as in `20.5`, as a count or as a rank. There is none where ICU4X has
    /// no rules, as for small languages and those with a single form: Fluent's own then hold.
    pub fn plural_of(&self, number: &str, is_ordinal: bool) -> Option<&'static str> {
        let create = if is_ordinal { PluralRules::try_new_ordinal } else { PluralRules::try_new_cardinal };
        let rules = create((&self.for_icu()).into()).ok().filter(|rules| rules.categories().count() > 1)?;
        Some(match rules.category_for(&number.parse::<Decimal>().ok()?) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        })
    }

    /// Its plural forms, of which the last is `other`. A language that CLDR does not know counts as English does.
    pub fn plurals(&self) -> Vec<Plural> {
        const SHOWN: usize = 4;
        const MILLION: f64 = 1e6;
        // Scores and komi have halves.
        let numbers = (0..=120).map(f64::from).chain([0.5, 1.5, 6.5]).chain((1..=5).map(|it| f64::from(it) * MILLION));
        let category =
            |number: f64| self.plural_of(&number.to_string(), false).unwrap_or_else(|| self.by_fluent(number));
        let sorted: Vec<(f64, &str)> = numbers.map(|number| (number, category(number))).collect();
        let plural = |name: &'static str| {
            let taking: Vec<f64> = sorted.iter().filter(|it| it.1 == name).map(|it| it.0).collect();
            let shown: Vec<String> = taking.iter().take(SHOWN).map(f64::to_string).collect();
            let examples = shown.join(", ") + if taking.len() > SHOWN { "…" } else { "" };
            let is_needed = name == "other" || taking.iter().any(|&number| number < MILLION);
            (is_needed || !taking.is_empty()).then_some(Plural { name, examples, is_needed })
        };
        CATEGORIES.into_iter().filter_map(plural).collect()
    }

    fn by_fluent(&self, number: f64) -> &'static str {
        use intl_pluralrules::PluralCategory::{FEW, MANY, ONE, OTHER, TWO, ZERO};
        let bare = unic_langid::LanguageIdentifier::from_parts(self.id().language, None, None, &[]);
        let create = |id| intl_pluralrules::PluralRules::create(id, PluralRuleType::CARDINAL).ok();
        let rules = [self.id().clone(), bare, Self::english().id().clone()].into_iter().find_map(create);
        let category = rules.and_then(|rules| rules.select(number).ok()).unwrap_or(OTHER);
        let mut named = CATEGORIES.into_iter().zip([ZERO, ONE, TWO, FEW, MANY, OTHER]);
        named.find(|(_, known)| *known == category).map_or("other", |(name, _)| name)
    }
}

/// Fluent in which every choice among plural forms, such as `{ $n ->`, has become `{ CLDR-PLURAL($n) ->`.
pub fn with_plural_calls(text: &str) -> String {
    let resource = fluent_syntax::parser::parse_runtime(text).unwrap_or_else(|(usable, _)| usable);
    let mut insertions = Vec::new();
    for entry in &resource.body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        for pattern in value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            find_choices(text, pattern, &mut insertions);
        }
    }
    let mut changed = String::with_capacity(text.len());
    let mut copied = 0;
    for (at, insertion) in insertions {
        changed += &text[copied..at];
        changed += &insertion;
        copied = at;
    }
    changed + &text[copied..]
}

/// Notes what to insert where, in order.
fn find_choices(text: &str, pattern: &Pattern<&str>, insertions: &mut Vec<(usize, String)>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression: Expression::Select { selector, variants } } = element {
            insertions.extend(call_around(text, selector, variants).into_iter().flatten());
            for variant in variants.iter() {
                find_choices(text, &variant.value, insertions);
            }
        }
    }
}

fn call_around(
    text: &str,
    selector: &InlineExpression<&str>,
    variants: &[Variant<&str>],
) -> Option<[(usize, String); 2]> {
    // The parser keeps no places, but every name that it gives is a slice of the text.
    let place = |slice: &str| slice.as_ptr().addr() - text.as_ptr().addr();
    let start = match selector {
        InlineExpression::VariableReference { id } => place(id.name) - "$".len(),
        InlineExpression::FunctionReference { id, .. } => place(id.name),
        _ => return None,
    };
    let mut exact_numbers = String::new();
    let mut has_category = false;
    for variant in variants {
        match variant.key {
            VariantKey::NumberLiteral { value } => exact_numbers += &format!(", {value}"),
            VariantKey::Identifier { name } => has_category |= CATEGORIES.contains(&name),
        }
    }
    let (VariantKey::Identifier { name: first } | VariantKey::NumberLiteral { value: first }) = variants.first()?.key;
    let arrow = text[..place(first)].rfind("->")?;
    has_category.then(|| [(start, format!("{PLURAL_FUNCTION}(")), (arrow, format!(" {exact_numbers}) "))])
}

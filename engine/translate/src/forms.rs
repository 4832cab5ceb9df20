//! A message as whole sentences, one for each plural form or other case.

mod spread;
pub(crate) mod text;

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};

use fluent_syntax::ast::Pattern;
use unicode_width::UnicodeWidthStr;

use self::text::{Piece, indent};
use crate::Plural;
use crate::plurals::CATEGORIES;

/// One branch of a choice, such as that `$count` is `few`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What is chosen by, such as `$count`.
    pub selector: String,
    /// A plural category, a number or a word.
    pub key: String,
    /// Whether it is taken when no other branch is.
    pub(crate) is_default: bool,
}

impl Case {
    /// Whether only a number can choose it.
    pub(crate) fn is_numeric(&self) -> bool {
        self.is_exact() || self.is_category() && self.key != "other"
    }

    pub(crate) fn is_category(&self) -> bool {
        CATEGORIES.contains(&self.key.as_str())
    }

    fn is_exact(&self) -> bool {
        !self.key.starts_with(|letter: char| letter.is_ascii_alphabetic())
    }

    fn plural(selector: &str, plural: &Plural) -> Self {
        Self { selector: selector.to_owned(), key: plural.name.to_owned(), is_default: plural.name == "other" }
    }
}

/// What a message says in one case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    cases: Vec<Case>,
    /// Plain words, with placeables such as `{ $count }` among them.
    pub text: String,
}

impl Form {
    /// When it is used, from the outermost choice in. A message without choices has one form, with no cases.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub(crate) fn case_of(&self, selector: &str) -> Option<&Case> {
        self.cases.iter().rfind(|case| case.selector == selector)
    }

    /// What its placeables name: `$variable`, `message`, `-term` or `FUNCTION()`.
    pub(crate) fn names(&self) -> BTreeSet<String> {
        text::names(&self.text)
    }

    /// Its length in Latin letters. A wide letter, such as a Chinese one, counts as two, and so does a placeable.
    pub fn length(&self) -> usize {
        let width = |piece| match piece {
            Piece::Words(words) => words.width(),
            Piece::Placeable(_) => 2,
            Piece::Stray(_) => 1,
        };
        text::pieces(self.text.trim()).into_iter().map(width).sum()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// All the forms of a message. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms(Vec<Form>);

impl Deref for Forms {
    type Target = [Form];

    fn deref(&self) -> &[Form] {
        &self.0
    }
}

impl DerefMut for Forms {
    fn deref_mut(&mut self) -> &mut [Form] {
        &mut self.0
    }
}

impl Forms {
    pub(crate) fn single(text: String) -> Self {
        Self(vec![Form { cases: Vec::new(), text }])
    }

    pub(crate) fn of(pattern: &Pattern<&str>) -> Self {
        spread::forms_of(pattern).map_or_else(|| Self::single(pattern.elements.iter().map(text::read).collect()), Self)
    }

    /// Whether nothing has been written in any form.
    pub fn is_blank(&self) -> bool {
        self.iter().all(Form::is_blank)
    }

    /// The form that is used in the same cases as `other`, which may be of another language.
    pub fn counterpart(&self, other: &Form) -> &Form {
        let fit = |case: &Case| match other.case_of(&case.selector) {
            Some(wanted) if wanted.key == case.key => 3,
            Some(wanted) if [&*wanted.key, &*case.key].iter().all(|key| ["1", "one"].contains(key)) => 2,
            _ => u8::from(case.is_default),
        };
        self.iter().max_by_key(|form| form.cases.iter().map(fit).collect::<Vec<_>>()).expect("there is a form")
    }

    /// Fills each form with the text of its counterpart in `other`.
    pub fn copy_from(&mut self, other: &Self) {
        for form in self.iter_mut() {
            form.text = other.counterpart(form).text.clone();
        }
    }

    /// All that its choices and placeables name.
    pub fn names(&self) -> BTreeSet<String> {
        let selectors: BTreeSet<&str> = self.cases().map(|case| case.selector.as_str()).collect();
        let chosen_by = selectors.into_iter().flat_map(|selector| text::names(&format!("{{ {selector} }}")));
        self.iter().flat_map(Form::names).chain(chosen_by).collect()
    }

    pub(crate) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.iter().flat_map(Form::cases)
    }

    /// Empty forms for a language with these plurals: the same cases, but its own plural categories.
    pub(crate) fn blank(&self, plurals: &[Plural]) -> Self {
        let is_plural = |case: &Case| case.is_numeric() && case.is_category();
        let counted: BTreeSet<&str> = self.cases().filter(|it| is_plural(it)).map(|it| it.selector.as_str()).collect();
        let kept = self.iter().filter(|form| !form.cases.iter().any(|case| is_plural(case) && !case.is_default));
        let mut blank = Self(kept.map(|form| Form { cases: form.cases.clone(), text: String::new() }).collect());
        blank.drop_lone_cases();
        counted.into_iter().fold(blank, |blank, selector| blank.with_plurals(selector, plurals))
    }

    /// Forgets the choices that have only one branch.
    fn drop_lone_cases(&mut self) {
        let all = self.0.clone();
        for form in &mut self.0 {
            let is_choice = |depth: usize| {
                let mut siblings = all.iter().filter(|other| other.cases.starts_with(&form.cases[..depth]));
                siblings.any(|other| other.cases.get(depth) != form.cases.get(depth))
            };
            form.cases = (0..form.cases.len()).filter(|&at| is_choice(at)).map(|at| form.cases[at].clone()).collect();
        }
    }

    /// These forms, and one more for each of `plurals` that the number `selector` has none for. New forms begin as copies.
    #[must_use]
    pub fn with_plurals(&self, selector: &str, plurals: &[Plural]) -> Self {
        let needed: Vec<Plural> = plurals.iter().filter(|plural| plural.is_needed).cloned().collect();
        Self(if needed.len() > 1 { add_plurals(self, 0, selector, &needed) } else { self.0.clone() })
    }

    /// The forms as lines to read and compare, each after its cases. How the file lays them out makes no difference.
    pub fn plain(&self) -> String {
        let line = |form: &Form| {
            let keys = form.cases.iter().map(|case| format!("[{}] ", case.key));
            keys.chain([form.text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n")]).collect::<String>()
        };
        self.iter().map(|form| line(form).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// The forms as they will read back once they are saved, when `{$count}` has become `{ $count }`.
    pub(crate) fn as_saved(&self) -> Self {
        text::with_pattern(&format!("\n{}", write(self, 0)), Self::of).unwrap_or_else(|| self.clone())
    }

    /// The message as it stands in a file.
    pub(crate) fn to_fluent(&self, key: &str) -> String {
        after(&format!("{key} ="), &write(self, 0), 4)
    }
}

/// The branches of the choice at one depth, among forms that agree above it.
fn branches(forms: &[Form], depth: usize) -> impl Iterator<Item = (&Case, &[Form])> {
    let runs = forms.chunk_by(move |one, other| one.cases.get(depth) == other.cases.get(depth));
    runs.filter_map(move |run| Some((run[0].cases.get(depth)?, run)))
}

fn add_plurals(forms: &[Form], depth: usize, selector: &str, plurals: &[Plural]) -> Vec<Form> {
    let Some(first) = forms[0].cases.get(depth) else {
        let cases = |plural| [&forms[0].cases[..], &[Case::plural(selector, plural)]].concat();
        return plurals.iter().map(|plural| Form { cases: cases(plural), text: forms[0].text.clone() }).collect();
    };
    if first.selector != selector {
        return branches(forms, depth).flat_map(|(_, run)| add_plurals(run, depth + 1, selector, plurals)).collect();
    }
    let is_missing = |plural: &&Plural| branches(forms, depth).all(|(case, _)| case.key != plural.name);
    let mut all = Vec::new();
    for (case, run) in branches(forms, depth) {
        for plural in plurals.iter().filter(|it| case.is_default && it.name != "other").filter(is_missing) {
            all.extend(run.iter().cloned().map(|mut form| {
                form.cases[depth] = Case::plural(selector, plural);
                form
            }));
        }
        all.extend_from_slice(run);
    }
    all
}

fn write(forms: &[Form], depth: usize) -> String {
    let Some(first) = forms[0].cases.get(depth) else { return text::write(&forms[0].text) };
    let branch = |(case, run): (&Case, &[Form])| {
        after(&format!("   {}[{}]", if case.is_default { '*' } else { ' ' }, case.key), &write(run, depth + 1), 8)
    };
    format!("{{ {} ->\n{}\n}}", first.selector, branches(forms, depth).map(branch).collect::<Vec<_>>().join("\n"))
}

/// A pattern on the line of its `head` or, if it has several lines, below it.
fn after(head: &str, pattern: &str, spaces: usize) -> String {
    if pattern.contains('\n') { format!("{head}\n{}", indent(pattern, spaces)) } else { format!("{head} {pattern}") }
}

//! Between the text of an edit box and Fluent.
//!
//! A box holds plain words, with placeables such as `{ $count }` among them. Whatever is typed is written as valid
//! Fluent and reads back as it was typed, so a half-finished message is saved like any other.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

/// The most brackets in one message that may have others inside them.
const MOST_BRACKETS: usize = 200;
/// Stands for a box that is still empty. No such term exists, so the next language is used for that form.
const UNTRANSLATED: &str = "{ -untranslated }";
/// Braces that belong to no placeable, spelt so as to tell them from `{ "{" }`, which is meant; and a backslash that
/// could be taken for the start of an escape.
const ESCAPES: [(char, &str); 3] = [('{', r#"{ "\u007B" }"#), ('}', r#"{ "\u007D" }"#), ('\\', r#"{ "\u005C" }"#)];
/// Fluent takes these for syntax at the start of a line.
const SPECIAL: [char; 3] = ['[', '*', '.'];

pub(crate) enum Piece<'a> {
    Words(&'a str),
    Placeable(&'a str),
    Stray(char),
}

pub(crate) fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    while let Some(at) = text.find(['{', '}']) {
        let (words, rest) = text.split_at(at);
        let placeable = balanced(rest).filter(|source| with_pattern(source, |_| ()).is_some());
        let stray = Piece::Stray(char::from(rest.as_bytes()[0]));
        pieces.extend([Piece::Words(words), placeable.map_or(stray, Piece::Placeable)]);
        text = &rest[placeable.map_or(1, str::len)..];
    }
    pieces.push(Piece::Words(text));
    pieces
}

/// From an opening brace to the one that closes it.
fn balanced(text: &str) -> Option<&str> {
    let mut depth = 0_usize;
    for (at, brace) in text.match_indices(['{', '}']) {
        if text[..at].ends_with('"') && text[at + 1..].starts_with('"') {
            continue;
        }
        depth = if brace == "{" { depth + 1 } else { depth.checked_sub(1)? };
        if depth == 0 {
            return Some(&text[..=at]);
        }
    }
    None
}

/// Whether the parser can be given this. It overflows the stack on deep nesting, and panics on `\u` before a letter of
/// several bytes.
pub(crate) fn is_safe_to_parse(entry: &str) -> bool {
    let is_whole = |(at, _)| {
        let mut digits = entry[at + 2..].chars().take(6);
        digits.find(|digit| !digit.is_ascii_hexdigit()).is_none_or(|next| next.is_ascii())
    };
    let may_nest = |&(at, _): &(usize, &str)| {
        let rest = &entry[at + 1..];
        let inside = &rest[..rest.find(['{', '(', '}', ')']).unwrap_or(rest.len())];
        rest[inside.len()..].starts_with(['{', '(']) || inside.matches('"').count() % 2 == 1 || inside.contains("\\\"")
    };
    entry.match_indices(['{', '(']).filter(may_nest).count() <= MOST_BRACKETS
        && entry.match_indices("\\u").chain(entry.match_indices("\\U")).all(is_whole)
}

pub(super) fn with_pattern<T>(source: &str, look: impl FnOnce(&Pattern<&str>) -> T) -> Option<T> {
    let file = Some(format!("x = {}", source.replace('\n', "\n "))).filter(|file| is_safe_to_parse(file))?;
    match &parser::parse(file.as_str()).ok()?.body[..] {
        [ast::Entry::Message(message)] => message.value.as_ref().map(look),
        _ => None,
    }
}

pub(crate) fn indent(text: &str, spaces: usize) -> String {
    let line = |line: &str| if line.is_empty() { String::new() } else { " ".repeat(spaces) + line };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// The Fluent for what a box holds.
pub(super) fn write(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let mut written = String::new();
    for piece in pieces(&text) {
        match piece {
            Piece::Placeable(source) => written += source,
            Piece::Stray(brace) => written.extend(ESCAPES.iter().filter(|it| it.0 == brace).map(|it| it.1)),
            Piece::Words(words) if !is_safe_to_parse(words) && words.contains('\\') => {
                add_words(&mut written, &words.replace('\\', ESCAPES[2].1));
            }
            Piece::Words(words) => add_words(&mut written, words),
        }
    }
    if written.is_empty() { UNTRANSLATED.to_owned() } else { written }
}

fn add_words(written: &mut String, words: &str) {
    for letter in words.chars() {
        let before = written.trim_end_matches(' ');
        if SPECIAL.contains(&letter) && (before.is_empty() || before.ends_with('\n')) {
            *written += &format!("{{ \"{letter}\" }}");
        } else {
            written.push(letter);
        }
    }
}

/// How an element of a pattern is shown in a box.
pub(super) fn read(element: &PatternElement<&str>) -> String {
    let source = match element {
        PatternElement::TextElement { value } => return (*value).to_owned(),
        PatternElement::Placeable { expression } => source_of(expression.clone()),
    };
    let special = SPECIAL.into_iter().find(|letter| source == format!("{{ \"{letter}\" }}"));
    match ESCAPES.into_iter().find(|it| it.1 == source).map(|it| it.0).or(special) {
        Some(letter) => letter.into(),
        None if source == UNTRANSLATED => String::new(),
        None => source,
    }
}

/// A placeable as Fluent writes it, with its braces.
pub(super) fn source_of(expression: Expression<&str>) -> String {
    let value = Some(Pattern { elements: vec![PatternElement::Placeable { expression }] });
    let message = ast::Message { id: ast::Identifier { name: "x" }, value, attributes: Vec::new(), comment: None };
    let file = serializer::serialize(&ast::Resource { body: vec![ast::Entry::Message(message)] });
    file["x =".len()..].replace("\n    ", "\n").trim().to_owned()
}

/// What the placeables of a text name: `$variable`, `message`, `-term` or `FUNCTION()`.
pub(crate) fn names(text: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for piece in pieces(text) {
        if let Piece::Placeable(source) = piece {
            with_pattern(source, |pattern| add_names(pattern, &mut names));
        }
    }
    names
}

fn add_names(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            add_expression(expression, names);
        }
    }
}

fn add_expression(expression: &Expression<&str>, names: &mut BTreeSet<String>) {
    match expression {
        Expression::Inline(inline) => add_inline(inline, names),
        Expression::Select { selector, variants } => {
            add_inline(selector, names);
            for variant in variants.iter() {
                add_names(&variant.value, names);
            }
        }
    }
}

fn add_inline(inline: &InlineExpression<&str>, names: &mut BTreeSet<String>) {
    let name = match inline {
        InlineExpression::VariableReference { id } => format!("${}", id.name),
        InlineExpression::MessageReference { id, .. } => id.name.to_owned(),
        InlineExpression::TermReference { id, .. } => format!("-{}", id.name),
        InlineExpression::FunctionReference { id, arguments } => {
            for argument in &arguments.positional {
                add_inline(argument, names);
            }
            format!("{}()", id.name)
        }
        InlineExpression::Placeable { expression } => return add_expression(expression, names),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => return,
    };
    names.insert(name);
}

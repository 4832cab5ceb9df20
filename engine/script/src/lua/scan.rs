//! Bounds the work that a script can spell out between two steps, which are the only places where Luau can be stopped.
//!
//! Between two steps each operator of a file runs at most once, and two kinds can take long:
//!
//! - Comparing strings, or taking them for numbers, reads them through. So the more such operators a script has, the
//!   shorter its strings must be. The library's functions check what they return, and `..` is made to do the same.
//! - Storing under a new key can rebuild a whole table. So in a script with many stores, each is made to take a step.

use std::ops::Range;

use ponnuki_content::Source;
use ponnuki_rules::{Fault, Message};

use super::tokens::{Token, tokens};

/// The longest string, times the number of operators.
const MOST_WORK: usize = 100_000_000;
/// What `game` hands to a script can be this long, whatever the script is like.
const LEAST_LIMIT: usize = 1200;
/// This many rebuildings of the largest table that fits in memory take about half a second.
const MOST_FREE_STORES: usize = 100;

/// A part of a text, and what takes its place.
type Edit = (Range<usize>, String);

/// What a look through one script's text shows.
pub(super) struct Scan<'a> {
    source: &'a Source,
    tokens: Vec<(usize, Token<'a>)>,
}

impl<'a> Scan<'a> {
    pub(super) fn of(source: &'a Source) -> Self {
        Self { source, tokens: tokens(source.text()) }
    }

    /// How many bytes a string can have, for this script to be sure of ending in time.
    pub(super) fn longest_string(&self) -> usize {
        let operators = self.tokens.iter().map(|(_, token)| match token {
            Token::Symbol("<" | ">" | "+" | "-" | "*" | "/" | "%" | "^") => 1,
            // A loop takes its three bounds for numbers before its first step.
            Token::Word("for") => 2,
            _ => 0,
        });
        (MOST_WORK / operators.sum::<usize>().max(1)).max(LEAST_LIMIT)
    }

    /// Fails if the text holds a string that is too long, or a NUL, at which Luau would stop reading without a word.
    pub(super) fn check(&self, longest_string: usize) -> Result<(), Fault> {
        let fault = |at, cause| Err(Fault::new(self.source.path(), Some(self.source.line_finder()(at)), cause));
        if let Some(at) = self.source.text().find('\0') {
            return fault(at, Message::new("error-script-nul"));
        }
        match self.tokens.iter().find(|(_, token)| matches!(token, Token::Text { bytes } if *bytes > longest_string)) {
            Some(&(at, _)) => fault(at, too_long(longest_string)),
            None => Ok(()),
        }
    }

    /// The text as it is run, with the same meaning and the same lines. `guard` names a global that joins strings in
    /// `a .. guard .. b`, and returns its argument when it is called.
    pub(super) fn guarded(&self, guard: &str) -> String {
        let stores = self.store_edits(guard);
        let mut edits = self.join_edits(guard);
        if stores.len() > MOST_FREE_STORES {
            edits.extend(stores.into_iter().flatten());
        }
        edits.sort_by_key(|(range, _)| range.start);
        let text = self.source.text();
        let mut guarded = String::new();
        let mut copied = 0;
        for (range, replacement) in edits {
            guarded += &text[copied..range.start];
            guarded += &replacement;
            copied = range.end;
        }
        guarded + &text[copied..]
    }

    fn join_edits(&self, guard: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        let mut appends = Appends::default();
        for &(at, token) in &self.tokens {
            if appends.ends_before(token) {
                edits.push((at..at, ") ".to_owned()));
            }
            match token {
                Token::Symbol("..") => edits.push((at..at, format!(".. {guard} "))),
                Token::Symbol(symbol @ "..=") => edits.push((at..at + symbol.len(), format!("..= {guard} .. ("))),
                _ => {}
            }
        }
        let end = self.source.text().len();
        edits.extend(appends.open.first().map(|_| (end..end, "\n)".to_owned())));
        edits
    }

    /// For each `t.key` or `t[key]` that may be the target of an assignment, what passes its key through `guard`.
    fn store_edits(&self, guard: &str) -> Vec<[Edit; 2]> {
        let mut edits = Vec::new();
        let mut brackets = Vec::new();
        for (index, &(at, token)) in self.tokens.iter().enumerate() {
            let may_be_target = |offset| matches!(self.tokens.get(index + offset), Some((_, Token::Symbol("=" | ","))));
            let is_square = self.source.text()[at..].starts_with(['[', ']']);
            match (token, self.tokens.get(index + 1)) {
                (Token::Open, _) if is_square => brackets.push(at),
                (Token::Close, _) if is_square => {
                    if let Some(open) = brackets.pop().filter(|_| may_be_target(1)) {
                        edits.push([(open..open + 1, format!("[{guard}(")), (at..at + 1, ")]".to_owned())]);
                    }
                }
                (Token::Symbol("."), Some(&(start, Token::Word(key)))) if may_be_target(2) => {
                    edits.push([(at..at + 1, format!("[{guard}(")), (start..start + key.len(), format!("'{key}')]"))]);
                }
                _ => {}
            }
        }
        edits
    }
}

pub(super) fn too_long(longest_string: usize) -> Message {
    Message::new("error-script-long-text").with("limit", longest_string)
}

/// Follows the right sides of Luau's `a ..= b`, which need brackets around them.
#[derive(Default)]
struct Appends {
    /// For each that has not ended: the depth of brackets at which it began, and its `if`s that await their `else`.
    open: Vec<(usize, usize)>,
    depth: usize,
    is_after_value: bool,
}

impl Appends {
    /// Takes the next token, and says whether a right side has ended before it.
    fn ends_before(&mut self, token: Token) -> bool {
        let mut has_ended = false;
        if let Some((_, ifs)) = self.open.last_mut().filter(|(depth, _)| *depth == self.depth) {
            match token {
                Token::Word("and" | "or") => {}
                Token::Word("if") if !self.is_after_value => *ifs += 1,
                Token::Word("then" | "elseif") if *ifs > 0 => {}
                Token::Word("else") if *ifs > 0 => *ifs -= 1,
                Token::Word(_) | Token::Symbol(";") => has_ended = self.is_after_value,
                _ => {}
            }
        }
        if has_ended {
            self.open.pop();
        }
        match token {
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            Token::Symbol("..=") => self.open.push((self.depth, 0)),
            _ => {}
        }
        self.is_after_value = match token {
            Token::Word(word) => !["and", "or", "not", "if", "then", "elseif", "else"].contains(&word),
            Token::Symbol(symbol) => symbol == "...",
            Token::Number | Token::Text { .. } | Token::Close => true,
            Token::Open => false,
        };
        has_ended
    }
}

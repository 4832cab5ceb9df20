//! Pages that ask a question, answered by a number, a choice or pressed points.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_content::document::{Fields, Value};
use ponnuki_rules::{Fault, Message};

use crate::claim::{Claim, Context};
use crate::diagram::read_phrase;
use crate::page_board::PageBoard;
use crate::query::Query;
use crate::words::text;

/// The largest number that can be an answer.
const LARGEST: i64 = 999;

#[derive(Clone, Debug)]
pub(crate) enum Asks {
    /// A number that is derived from the board, declared, or both.
    Number {
        query: Option<Query>,
        answer: u32,
    },
    Points(Query),
    /// One of `choices`, counted from 0. A choice with a claim must be the answer exactly if that holds.
    Choice {
        choices: Vec<Arc<str>>,
        answer: usize,
        claims: Vec<Claim>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Quiz {
    pub(crate) asks: Asks,
    /// The explanation for any wrong answer.
    pub(crate) wrong: Option<Arc<str>>,
    /// Explanations for particular wrong numbers, or for choices counted from 1.
    pub(crate) wrong_for: BTreeMap<u32, Arc<str>>,
}

impl Quiz {
    pub(crate) fn number(
        value: &Value,
        table: &mut Fields,
        context: Context,
        opening: &PageBoard,
    ) -> Result<Self, Fault> {
        let number = |value: &Value| value.integer(0..=LARGEST).map(|number| number as u32);
        let asks = if value.text().is_ok_and(|text| text.parse::<f64>().is_err()) {
            let query = read_phrase(value, |words| Query::parse(words, context.names))?;
            let derived = || opening.find(&query).map(|found| found.number.min(LARGEST as f64) as u32);
            let answer = table.take("answer").as_ref().map_or_else(derived, number)?;
            Asks::Number { query: Some(query), answer }
        } else {
            Asks::Number { query: None, answer: number(value)? }
        };
        Self::explained(asks, table)
    }

    pub(crate) fn points(value: &Value, table: &mut Fields, context: Context) -> Result<Self, Fault> {
        let query = read_phrase(value, |words| Query::parse(words, context.names))?;
        if !query.is_set() {
            return Err(value.fault(Message::new("error-lesson-not-points")));
        }
        Self::explained(Asks::Points(query), table)
    }

    pub(crate) fn choice(value: &Value, table: &mut Fields, context: Context) -> Result<Self, Fault> {
        let choices: Vec<_> = value.clone().list().iter().map(text).collect::<Result<_, _>>()?;
        let claims = Claim::read_all(table.take("when"), context)?;
        if choices.len() < 2 || ![0, choices.len()].contains(&claims.len()) {
            return Err(value.fault(Message::new("error-lesson-choices")));
        }
        let answer = table.require("answer")?.integer(1..=choices.len() as i64)? as usize - 1;
        Self::explained(Asks::Choice { choices, answer, claims }, table)
    }

    pub(crate) fn whether(value: &Value, table: &mut Fields, context: Context) -> Result<Self, Fault> {
        let answer = table.require("answer")?;
        let is_yes = answer.boolean().or_else(|_| answer.choice(&[("yes", true), ("no", false)]))?;
        let choices = vec!["teach-yes".into(), "teach-no".into()];
        let claims = vec![Claim::read(value, context)?];
        Self::explained(Asks::Choice { choices, answer: usize::from(!is_yes), claims }, table)
    }

    /// Reads `wrong`, which must cover every wrong answer unless the question can explain itself.
    fn explained(asks: Asks, table: &mut Fields) -> Result<Self, Fault> {
        let mut quiz = Self { asks, wrong: None, wrong_for: BTreeMap::new() };
        match table.take("wrong") {
            Some(value) if value.text().is_ok() => quiz.wrong = Some(text(&value)?),
            Some(value) => {
                let mut particular = value.table()?;
                quiz.wrong = particular.take("other").as_ref().map(text).transpose()?;
                for entry in particular.entries() {
                    let answer =
                        entry.key().parse().map_err(|_| entry.fault(Message::new("error-lesson-wrong-key")))?;
                    quiz.wrong_for.insert(answer, text(entry)?);
                }
            }
            None => {}
        }
        let is_covered = match &quiz.asks {
            Asks::Choice { choices, answer, .. } => {
                (0..choices.len()).all(|index| index == *answer || quiz.wrong_for.contains_key(&(index as u32 + 1)))
            }
            _ => quiz.query().and_then(Query::explanation).is_some(),
        };
        if is_covered || quiz.wrong.is_some() {
            Ok(quiz)
        } else {
            Err(table.fault(Message::new("error-lesson-unexplained")))
        }
    }

    pub(crate) fn query(&self) -> Option<&Query> {
        match &self.asks {
            Asks::Number { query, .. } => query.as_ref(),
            Asks::Points(query) => Some(query),
            Asks::Choice { .. } => None,
        }
    }

    pub(crate) fn choices(&self) -> &[Arc<str>] {
        match &self.asks {
            Asks::Choice { choices, .. } => choices,
            _ => &[],
        }
    }
}

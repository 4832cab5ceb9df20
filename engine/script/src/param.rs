//! The settings that a variant offers its players.

use std::fmt;
use std::ops::RangeInclusive;

use ponnuki_content::document::{Value, normalise};
use ponnuki_rules::Fault;

const WIDEST: RangeInclusive<i64> = -1_000_000..=1_000_000;

/// What values a parameter takes.
#[derive(Clone, Debug, PartialEq)]
pub enum ParamKind {
    /// On or off.
    Switch,
    /// A whole number in this range.
    Integer(RangeInclusive<i64>),
    /// One of these words.
    Choice(Vec<String>),
}

/// The value of a parameter. It displays as `--set` takes it.
#[derive(Clone, Debug, PartialEq)]
pub enum ParamValue {
    /// On or off.
    Switch(bool),
    /// A whole number.
    Integer(i64),
    /// A word.
    Choice(String),
}

impl fmt::Display for ParamValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(flag) => flag.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Choice(word) => word.fmt(f),
        }
    }
}

/// One entry under a manifest's `[params]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// Its name in the script and on the command line.
    pub key: String,
    /// A message key or text that names it for players.
    pub label: String,
    /// What values it takes.
    pub kind: ParamKind,
    /// Its value unless a player chooses another.
    pub default: ParamValue,
}

impl Param {
    /// Reads a parameter. Its kind follows from whether it has `choices`, and from its `default`.
    pub(crate) fn read(entry: Value) -> Result<Self, Fault> {
        let key = entry.key().to_owned();
        let mut table = entry.table()?;
        let mut label = key.clone();
        table.update("label", &mut label, |value| value.text().map(str::to_owned))?;
        let default = table.require("default")?;
        let kind = if let Some(choices) = table.take("choices") {
            let words = choices.list().into_iter().map(|choice| choice.text().map(str::to_owned));
            ParamKind::Choice(words.collect::<Result<_, _>>()?)
        } else if default.boolean().is_ok() {
            ParamKind::Switch
        } else {
            let min = table.require("min")?.integer(WIDEST)?;
            ParamKind::Integer(min..=table.require("max")?.integer(min..=*WIDEST.end())?)
        };
        table.finish()?;
        Ok(Self { key, label, default: kind.read(&default)?, kind })
    }

    pub(crate) fn is_named(&self, name: &str) -> bool {
        normalise(&self.key) == normalise(name)
    }
}

impl ParamKind {
    pub(crate) fn read(&self, value: &Value) -> Result<ParamValue, Fault> {
        match self {
            Self::Switch => value.boolean().map(ParamValue::Switch),
            Self::Integer(range) => value.integer(range.clone()).map(ParamValue::Integer),
            Self::Choice(words) => {
                let choices: Vec<_> = words.iter().map(|word| (word.as_str(), word)).collect();
                value.choice(&choices).map(|word| ParamValue::Choice(word.clone()))
            }
        }
    }
}

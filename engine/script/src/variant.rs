//! A variant as its folder describes it, before a size and parameters are chosen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use ponnuki_rules::{Board, Colour, Fault, Message, Options, PerColour, Rules, Topology};

use crate::document::{Table, Value, normalise};
use crate::lua::Program;
use crate::manifest::read_options;
use crate::{Param, Source};

/// What a player chooses about a variant. Anything left out is as the manifest says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    /// The board's width and height.
    pub size: Option<(usize, usize)>,
    /// Values, as text, for parameters or for the options at the top of a manifest.
    pub values: BTreeMap<String, String>,
}

impl Choices {
    /// A square board and nothing else.
    pub fn square(side: usize) -> Self {
        Self { size: Some((side, side)), ..Self::default() }
    }
}

/// A variant that has been read and found sound.
#[derive(Clone, Debug)]
pub struct Variant {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) summary: String,
    pub(crate) order: i64,
    pub(crate) family: String,
    pub(crate) record_names: Vec<String>,
    pub(crate) size: (usize, usize),
    pub(crate) sides: RangeInclusive<usize>,
    pub(crate) offered: Vec<usize>,
    pub(crate) start: PerColour<Vec<Value>>,
    pub(crate) options: Options,
    pub(crate) params: Vec<Param>,
    /// Those of the variants that this one extends come first.
    pub(crate) scripts: Vec<Source>,
    /// The rule-bearing text of its manifests and scripts.
    pub(crate) essence: String,
}

impl Variant {
    /// What a manifest with no `extends` is laid over.
    pub(crate) fn base() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            summary: String::new(),
            order: 0,
            family: String::new(),
            record_names: Vec::new(),
            size: (9, 9),
            sides: Topology::SIDES,
            offered: vec![9, 13, 19],
            start: PerColour::default(),
            options: Options::default(),
            params: Vec::new(),
            scripts: Vec::new(),
            essence: String::new(),
        }
    }

    /// The name of its folder, in lower case.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A message key or text that names it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A message key or text that tells its rules in a sentence or two.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Whether it is only another set of rules for the game that it extends, rather than a game of its own.
    pub fn is_rule_set(&self) -> bool {
        self.family != self.id
    }

    /// The id of the game that it is a rule set of, or else its own.
    pub fn family(&self) -> &str {
        &self.family
    }

    /// What other programs call these rules in a record's `RU` property, the usual name first.
    pub fn record_names(&self) -> &[String] {
        &self.record_names
    }

    /// Whether it has or inherits a script.
    pub fn is_scripted(&self) -> bool {
        !self.scripts.is_empty()
    }

    /// Its usual width and height.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// How long a side may be.
    pub fn sides(&self) -> RangeInclusive<usize> {
        self.sides.clone()
    }

    /// The square sizes to offer first.
    pub fn offered_sizes(&self) -> &[usize] {
        &self.offered
    }

    /// Its parameters.
    pub fn params(&self) -> &[Param] {
        &self.params
    }

    /// A digest that changes when its rules do, but not with its wording, comments or layout. Saved games keep it.
    pub fn digest(&self) -> String {
        let fnv1a = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        format!("{:016x}", self.essence.bytes().fold(0xcbf2_9ce4_8422_2325, fnv1a))
    }

    /// `choices` with the size and every parameter spelt out, so that they mean the same if a default changes.
    pub fn complete(&self, choices: &Choices) -> Choices {
        let mut values = choices.values.clone();
        for param in &self.params {
            if !values.keys().any(|key| param.is_named(key)) {
                values.insert(param.key.clone(), param.default.to_string());
            }
        }
        Choices { size: Some(choices.size.unwrap_or(self.size)), values }
    }

    /// Builds the rules, running the script if there is one.
    ///
    /// # Errors
    /// If a choice is not one that the variant offers, or its script fails.
    pub fn rules(&self, choices: &Choices) -> Result<Arc<Rules>, Fault> {
        let (width, height) = choices.size.unwrap_or(self.size);
        let grid =
            Topology::grid(width, height).ok().filter(|_| [width, height].iter().all(|s| self.sides.contains(s)));
        let mut topology = grid.ok_or_else(|| {
            let cause = Message::new("error-size").with("min", *self.sides.start()).with("max", *self.sides.end());
            Fault::new(&self.id, None, cause)
        })?;

        let mut params: Vec<_> = self.params.iter().map(|param| (param.key.clone(), param.default.clone())).collect();
        let mut others = Vec::new();
        for (key, text) in &choices.values {
            let value = Value::typed(&self.id, key, text);
            match self.params.iter().position(|param| param.is_named(key)) {
                Some(index) => params[index].1 = self.params[index].kind.read(&value)?,
                None => others.push(value),
            }
        }
        let sets_komi = others.iter().any(|value| normalise(value.key()) == "komi");
        let mut options = self.options.clone();
        let mut others = Table::of(&self.id, others);
        read_options(&mut others, &mut options)?;
        others.finish_among(self.params.iter().map(|param| param.key.as_str()))?;

        let mut script = None;
        if self.is_scripted() {
            let loaded = Program::load(self.scripts.clone(), topology, params)?;
            options.komi = loaded.komi.filter(|_| !sets_komi).unwrap_or(options.komi);
            (topology, script) = (loaded.topology, Some(loaded.script));
        }
        Ok(Rules::new(self.start_board(topology)?, options, script))
    }

    fn start_board(&self, topology: Arc<Topology>) -> Result<Board, Fault> {
        let mut board = Board::new(topology);
        for colour in Colour::BOTH {
            for value in &self.start[colour] {
                let name = value.text()?;
                let missing = || value.fault(Message::new("error-no-such-point").with("point", name));
                board.set(board.topology().parse(name).ok_or_else(missing)?, Some(colour));
            }
        }
        Ok(board)
    }
}

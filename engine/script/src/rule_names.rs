//! The names of rules, as records and GTP controllers write them.
//!
//! Each manifest lists its own in `record-names`. KataGo may instead spell the options out, as in
//! `koPOSITIONALscoreAREAtaxNONEsui1`: see <https://lightvector.github.io/KataGo/rules.html>.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_content::document::normalise;
use ponnuki_rules::{Compensation, Ko, Options, Rules, Scoring};

use crate::{Catalogue, Variant};

/// Words that only say that these are rules.
const FILLER_WORDS: [&str; 8] = ["rule", "rules", "ruleset", "regel", "regeln", "règle", "règles", "reglas"];

/// Such words in the languages that put no space before them.
const FILLER_ENDINGS: [&str; 11] = ["规则", "規則", "ルール", "규칙", "룰", "式", "식", "围棋", "圍棋", "囲碁", "바둑"];

/// A longer text is a remark, of which only so many words are looked at.
const MOST_WORDS: usize = 16;

/// What a written name of rules stands for.
#[derive(Clone, Debug)]
pub struct NamedRules {
    /// The variant.
    pub variant: Arc<Variant>,
    /// The options to lay over it, for [`Choices::values`](crate::Choices::values). A plain name has none.
    pub values: BTreeMap<String, String>,
    /// Whether these are the very rules. If not, the name says more than was understood, as `aga-button` does.
    pub is_exact: bool,
}

impl Catalogue {
    /// The rules that a name in SGF's `RU` or GTP's `kgs-rules` stands for: one of a manifest's `record-names`, a
    /// variant's id, or options spelt out by KataGo. Letter case, punctuation and the word "rules" do not matter.
    pub fn rules_named(&self, written: &str) -> Option<NamedRules> {
        let plain = |variant: &Arc<Variant>, is_exact| NamedRules {
            variant: variant.clone(),
            values: BTreeMap::new(),
            is_exact,
        };
        let words = words(written);
        let whole = Some(words.concat()).filter(|whole| !whole.is_empty())?;
        // A game may be written under the name of one of its rule sets, which has the better claim to it.
        let by_name = self.rule_sets().chain(self.on_points()).find(|variant| names(variant).any(|name| name == whole));
        let by_id = || self.on_points().find(|variant| self::words(variant.id()).concat() == whole);
        if let Some(variant) = by_name.or_else(by_id) {
            return Some(plain(variant, true));
        }
        if let Some(spelt_out) = self.spelt_out(&whole) {
            return Some(spelt_out);
        }
        let mut mentioned = self.rule_sets().filter(|variant| names(variant).any(|name| mentions(&words, &name)));
        mentioned.next().filter(|_| mentioned.next().is_none()).map(|variant| plain(variant, false))
    }

    fn rule_sets(&self) -> impl Iterator<Item = &Arc<Variant>> {
        self.on_points().filter(|variant| variant.is_rule_set())
    }

    /// Reads KataGo's short form or its JSON, of which `text` has only the letters and digits.
    fn spelt_out(&self, text: &str) -> Option<NamedRules> {
        let says = |keys: &[&str], value: &str| keys.iter().any(|key| text.contains(&format!("{key}{value}")));
        let is_on = |keys: &[&str]| says(keys, "1") || says(keys, "true");
        let (scoring, scoring_name) = SCORINGS.into_iter().find(|(_, name)| says(&["score", "scoring"], name))?;
        let (ko, ko_name) = KOS.into_iter().find(|(_, name)| says(&["ko"], name))?;
        let suicide = is_on(&["sui", "suicide"]);
        let (compensation, compensation_name) = match ["whb", "whitehandicapbonus"] {
            keys if says(&keys, "n1") => (Compensation::PerExtraStone, "per-extra-stone"),
            keys if says(&keys, "n") => (Compensation::PerStone, "per-stone"),
            _ => (Compensation::None, "none"),
        };
        let distance = |options: &Options| {
            [
                options.scoring != scoring,
                options.suicide != suicide,
                options.ko != ko,
                options.compensation != compensation,
            ]
        };
        let of_go = self.rule_sets().filter(|variant| variant.family() == Self::DEFAULT && !variant.is_scripted());
        let variant = of_go.min_by_key(|variant| distance(&variant.options))?.clone();
        let values = [
            ("scoring", scoring_name),
            ("ko", ko_name),
            ("suicide", if suicide { "true" } else { "false" }),
            ("compensation", compensation_name),
            // The string does not say whether dead stones were captured before the count.
            ("counting", "true"),
        ];
        let has_other_tax = text.contains("tax") && !says(&["tax"], usual_tax(scoring));
        Some(NamedRules {
            variant,
            values: values.into_iter().map(|(key, value)| (key.to_owned(), value.to_owned())).collect(),
            is_exact: !has_other_tax && !is_on(&["button"]),
        })
    }
}

const SCORINGS: [(Scoring, &str); 2] = [(Scoring::Area, "area"), (Scoring::Territory, "territory")];
const KOS: [(Ko, &str); 3] = [(Ko::Simple, "simple"), (Ko::Positional, "positional"), (Ko::Situational, "situational")];

/// KataGo's word for the surrounded points that a scoring of ours leaves out.
fn usual_tax(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::Territory => "seki",
        Scoring::Area => "none",
        Scoring::Stones => "all",
    }
}

impl Variant {
    /// What a record's `RU` calls `rules`, which were built from this variant: its usual name if that tells the truth,
    /// or else the options of ordinary Go spelt out, or else its id.
    pub fn record_name(&self, rules: &Rules) -> String {
        let options = rules.options();
        match self.record_names.first() {
            Some(name) if spell_out(options) == spell_out(&self.options) => name.clone(),
            _ if rules.is_ordinary() => spell_out(options),
            _ => self.id.clone(),
        }
    }
}

fn spell_out(options: &Options) -> String {
    let ko = KOS.into_iter().find(|&(ko, _)| ko == options.ko).map_or("", |(_, name)| name).to_uppercase();
    let scoring = if options.scoring == Scoring::Territory { "TERRITORY" } else { "AREA" };
    let bonus = match options.compensation {
        Compensation::None => "",
        Compensation::PerStone => "whbN",
        Compensation::PerExtraStone => "whbN-1",
    };
    let tax = usual_tax(options.scoring).to_uppercase();
    format!("ko{ko}score{scoring}tax{tax}sui{}{bonus}", u8::from(options.suicide))
}

/// The words of a name that tell it from others, in small letters.
fn words(name: &str) -> Vec<String> {
    let bare = FILLER_ENDINGS.iter().fold(normalise(name), |name, filler| name.replace(filler, " "));
    let words = bare.split(|symbol: char| !symbol.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word)).map(str::to_owned).collect()
}

/// A variant's `record-names`, each with its words run together.
fn names(variant: &Variant) -> impl Iterator<Item = String> {
    variant.record_names.iter().map(|name| words(name).concat()).filter(|name| !name.is_empty())
}

/// Whether a name stands among other words. Chinese and Japanese have no spaces to show where it begins.
fn mentions(words: &[String], name: &str) -> bool {
    let words = &words[..words.len().min(MOST_WORDS)];
    let mut runs = (1..=words.len()).flat_map(|length| words.windows(length));
    runs.any(|run| run.concat() == name) || (!name.is_ascii() && words.concat().contains(name))
}

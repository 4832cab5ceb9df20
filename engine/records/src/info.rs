//! What a record says about the game as a whole.

use ponnuki_rules::handicap::{self, Order};
use ponnuki_rules::{Colour, Move, PerColour, PointSet};

use crate::sgf::unescape;
use crate::{NodeId, Record};

/// The facts of a game. The board's size is that of [`Record::topology`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GameInfo {
    /// Komi in points, whatever unit the file used.
    pub komi: Option<f64>,
    /// The number of handicap stones; 0 in an even game. [`Record::handicap_stones`] says where they are.
    pub handicap: usize,
    /// The players' names.
    pub names: PerColour<Option<String>>,
    /// The players' ranks, as written.
    pub ranks: PerColour<Option<String>>,
    /// The result as written, usually such as `B+6.5`, `W+R`, `0` or `Void`.
    pub result: Option<String>,
    /// The name of the rule set, as written.
    pub rules: Option<String>,
    /// When it was played, as written, usually `YYYY-MM-DD`.
    pub date: Option<String>,
    /// The tournament or occasion.
    pub event: Option<String>,
    /// The town, club or server.
    pub place: Option<String>,
}

/// The properties that hold the facts. [`Record::info`] and [`Record::set_info`] follow this order.
const NAMES: [&str; 11] = ["KM", "HA", "PB", "PW", "BR", "WR", "RE", "RU", "DT", "EV", "PC"];

/// What the Nihon Ki-in and Oro call the komi, handicap, date and event. These mean so only in the root.
const ALIASES: [(&str, &str); 4] = [("KM", "KO"), ("HA", "HD"), ("DT", "RD"), ("EV", "TE")];

impl Record {
    /// The facts of the game, each from the first node of the main line that gives it.
    pub fn info(&self) -> GameInfo {
        let [komi, stated, black, white, black_rank, white_rank, result, rules, date, event, place] =
            self.raw_info().map(|raw| raw.map(one_line));
        GameInfo {
            komi: komi.and_then(|komi| number(&komi)),
            handicap: self.handicap(stated.as_deref()),
            names: PerColour { black, white },
            ranks: PerColour { black: black_rank, white: white_rank },
            result,
            rules,
            date,
            event,
            place,
        }
    }

    /// Replaces the facts of the game, and keeps them in the root. It places no handicap stones.
    pub fn set_info(&mut self, info: &GameInfo) {
        let komi = info.komi.filter(|komi| komi.is_finite()).map(|komi| komi.to_string());
        let handicap = (info.handicap > 0).then(|| info.handicap.to_string());
        let GameInfo { names, ranks, result, rules, date, event, place, .. } = info;
        let values = [
            &komi,
            &handicap,
            &names.black,
            &names.white,
            &ranks.black,
            &ranks.white,
            result,
            rules,
            date,
            event,
            place,
        ];
        for (name, value) in NAMES.into_iter().zip(values) {
            let holders: Vec<NodeId> = self.main_line().filter(|&node| self.has(node, name)).collect();
            holders.into_iter().for_each(|node| self.remove_property(node, name));
            self.replace(self.root(), name, value);
        }
        for (_, alias) in ALIASES {
            self.remove_property(self.root(), alias);
        }
    }

    /// Whether Black has handicap stones, or the first move and no more, which `HA[1]` stands for.
    pub fn is_handicap_game(&self) -> bool {
        let [_, stated, ..] = self.raw_info();
        stated.and_then(number) == Some(1.0) || self.handicap(stated) > 0
    }

    /// Where the handicap stones are, whether the file sets them up or plays them as Black's first moves.
    pub fn handicap_stones(&self) -> PointSet {
        let count = self.info().handicap;
        if count < 2 {
            return PointSet::default();
        }
        let mut stones = self.opening_stones("AB");
        let moves = self.main_line().filter_map(|node| self.played(node));
        let black = moves.take_while(|&(colour, played)| colour == Colour::Black || played == Move::Pass);
        stones.extend(black.filter_map(|(_, played)| played.point()).take(count.saturating_sub(stones.len())));
        stones
    }

    /// The stones that a property sets up before the first move is made.
    pub(crate) fn opening_stones(&self, name: &str) -> PointSet {
        let mut stones = PointSet::default();
        for node in self.main_line() {
            if self.has(node, name) {
                stones.extend(self.points(node, name).iter());
            }
            if self.raw_move(node).is_some() {
                break;
            }
        }
        stones
    }

    /// The side that makes the first move at or after a node, following first children.
    pub(crate) fn first_mover(&self, node: NodeId) -> Option<Colour> {
        self.line_from(node).find_map(|node| Some(self.raw_move(node)?.0))
    }

    pub(crate) fn has(&self, node: NodeId, name: &str) -> bool {
        self.raw_values(node, name).next().is_some()
    }

    /// The handicap that the file states or, failing that, shows by black stones on the usual points.
    fn handicap(&self, stated: Option<&str>) -> usize {
        if let Some(stones) = stated.and_then(number) {
            return if (2.0..self.topology.point_count() as f64).contains(&stones) { stones as usize } else { 0 };
        }
        let stones = self.opening_stones("AB");
        let is_usual = |order| {
            handicap::points(&self.topology, stones.len(), order)
                .is_some_and(|usual| stones == usual.into_iter().collect())
        };
        let is_handicap = (is_usual(Order::Traditional) || is_usual(Order::Gtp))
            && self.opening_stones("AW").is_empty()
            && self.first_mover(self.root()) != Some(Colour::Black);
        if is_handicap { stones.len() } else { 0 }
    }

    /// The first value that is not blank for each of [`NAMES`].
    fn raw_info(&self) -> [Option<&str>; NAMES.len()] {
        let mut values = [None; NAMES.len()];
        let stated = self.main_line().flat_map(|node| self.entries(node)).filter_map(|entry| {
            let name = self.store.bytes(entry.name);
            (name.len() == 2).then(|| (name, self.store.text(entry.value)))
        });
        let aliased = ALIASES.into_iter().filter_map(|(name, alias)| {
            // In standard SGF, `TE[1]` and `TE[2]` praise a move.
            let value = self.raw_values(self.root(), alias).next().filter(|value| alias != "TE" || value.len() > 1)?;
            Some((name.as_bytes(), value))
        });
        stated.chain(aliased).for_each(|(name, value)| {
            if let Some(slot) = NAMES.iter().position(|known| known.as_bytes() == name)
                && !value.trim().is_empty()
            {
                values[slot].get_or_insert(value);
            }
        });
        values
    }
}

fn one_line(raw: &str) -> String {
    unescape(raw).trim().replace(char::is_control, " ")
}

/// The first number in a text such as `6.5`, `6,5`, `-5 points` or `6目半`.
pub(crate) fn number(text: &str) -> Option<f64> {
    let (before, rest) = text.split_at(text.find(|symbol: char| symbol.is_ascii_digit())?);
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let (whole, rest) = rest.split_at(digits(rest));
    let fraction = rest.strip_prefix(['.', ',']).map_or("", |rest| &rest[..digits(rest)]);
    let (before, spelled) = match before.strip_suffix('.').filter(|sign| matches!(sign.trim(), "" | "-" | "+")) {
        Some(sign) => (sign, format!("0.{whole}")),
        None => (before, format!("{whole}.{fraction}")),
    };
    let half = if fraction.is_empty() && rest.contains(['半', '반', '½']) { 0.5 } else { 0.0 };
    let size = spelled.parse::<f64>().ok().filter(|size| size.is_finite())? + half;
    Some(if before.trim_end().ends_with(['-', '−']) { 0.0 - size } else { size })
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn numbers_are_found_however_they_are_dressed() {
        for (text, expected) in [("6.50", 6.5), (" 6,5 ", 6.5), ("-5 points", -5.0), ("黒6目半", 6.5), ("-.5", -0.5)]
        {
            assert_eq!(number(text), Some(expected), "{text}");
        }
        for text in ["", "none", "NaN", &"9".repeat(400)] {
            assert_eq!(number(text), None);
        }
    }
}

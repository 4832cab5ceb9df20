//! Tygem's GIB: a header of `\[KEY=value\]` lines, then a line for each move. The board is always 19×19.

use ponnuki_rules::handicap::Order;
use ponnuki_rules::{Colour, Move, Topology};

use super::{after, date, filled, finish, lines};
use crate::error::Failure;
use crate::number::number;
use crate::warnings::Warnings;
use crate::{Cause, GameInfo, Record};

/// Whether a line shows its file to be GIB.
pub(crate) fn is_sign(line: &str) -> bool {
    line.eq_ignore_ascii_case("\\HS") || line.eq_ignore_ascii_case("\\GS") || after(line, "\\[GAME").is_some()
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Record, Failure> {
    let mut record = Record::full_size();
    let mut header = Header::default();
    let mut node = record.root();
    let mut last_mover = None;
    let mut has_begun = false;
    let mut has_ended = false;
    for (at, line) in lines(text) {
        if let Some((key, value)) = line.strip_prefix("\\[").and_then(|field| field.split_once('=')) {
            header.read(key, value.strip_suffix("\\]").unwrap_or(value));
            continue;
        }
        let words: Vec<&str> = line.split_whitespace().take(6).collect();
        let played = match words.first().map(|word| word.to_ascii_uppercase()).as_deref() {
            Some("STO") => stone(record.topology(), &words),
            Some("SKI") => {
                let first = if header.info.handicap >= 2 { Colour::White } else { Colour::Black };
                Some((last_mover.map_or(first, Colour::opponent), Move::Pass))
            }
            Some("INI") => {
                header.info.handicap = words.get(3).and_then(|count| count.parse().ok()).unwrap_or(0);
                has_begun = true;
                continue;
            }
            word => {
                has_begun |= word == Some("\\GS");
                has_ended |= word == Some("\\GE");
                continue;
            }
        };
        match played {
            Some((colour, played)) => {
                node = record.add_move(node, colour, played);
                last_mover = Some(colour);
            }
            None => warnings.add_at("warning-record-line-skipped", text, at),
        }
    }
    if !has_begun && last_mover.is_none() {
        return Err(Failure { at: text.len(), cause: Cause::Truncated });
    }
    if !has_ended {
        warnings.add("warning-record-unfinished", |message| message);
    }
    if header.extra_komi != 0.0 {
        warnings.add("warning-record-extra-komi", |message| message.with("komi", header.extra_komi));
    }
    header.info.result = header.result();
    // Tygem puts the third stone at the upper left.
    Ok(finish(record, &header.info, Order::Gtp, warnings))
}

/// Reads `STO 0 number colour x y`.
fn stone(topology: &Topology, words: &[&str]) -> Option<(Colour, Move)> {
    let &[_, _, _, colour, x, y] = words else { return None };
    let colour = match colour {
        "1" => Colour::Black,
        "2" => Colour::White,
        _ => return None,
    };
    Some((colour, Move::Place(topology.at(x.parse().ok()?, y.parse().ok()?)?)))
}

#[derive(Default)]
struct Header {
    info: GameInfo,
    result_code: Option<u8>,
    margin_in_tenths: Option<f64>,
    /// `DUM`, an allowance beside the komi, of which the file does not say who receives it.
    extra_komi: f64,
}

impl Header {
    fn read(&mut self, key: &str, value: &str) {
        match key.trim().to_ascii_uppercase().as_str() {
            "GAMEBLACKNAME" => self.player(Colour::Black, value),
            "GAMEWHITENAME" => self.player(Colour::White, value),
            "GAMENAME" => self.info.event = filled(value),
            "GAMEPLACE" => self.info.place = filled(value),
            "GAMEDATE" => self.info.date = date(value),
            "GAMEINFOMAIN" => {
                for (key, value) in value.split(',').filter_map(|field| field.split_once(':')) {
                    self.figure(key, value);
                }
            }
            key => self.figure(key.strip_prefix("GAME").unwrap_or(key), value),
        }
    }

    /// Reads a number, which may have a line of its own or be a part of `GAMEINFOMAIN`.
    fn figure(&mut self, key: &str, value: &str) {
        match key.trim().to_ascii_uppercase().as_str() {
            "GONGJE" => self.info.komi = number(value).map(|tenths| tenths / 10.0),
            "DUM" => self.extra_komi = number(value).unwrap_or(0.0),
            "GRLT" => self.result_code = value.trim().parse().ok(),
            "ZIPSU" => self.margin_in_tenths = number(value),
            _ => {}
        }
    }

    /// Reads `name (rank)`.
    fn player(&mut self, colour: Colour, value: &str) {
        let ranked = value.trim().strip_suffix(')').and_then(|value| value.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((value, ""));
        self.info.names[colour] = filled(name);
        self.info.ranks[colour] = filled(rank);
    }

    fn result(&self) -> Option<String> {
        let margin = self.margin_in_tenths.map_or_else(String::new, |tenths| (tenths / 10.0).to_string());
        Some(match self.result_code? {
            0 => format!("B+{margin}"),
            1 => format!("W+{margin}"),
            3 => "B+R".to_owned(),
            4 => "W+R".to_owned(),
            7 => "B+T".to_owned(),
            8 => "W+T".to_owned(),
            _ => return None,
        })
    }
}

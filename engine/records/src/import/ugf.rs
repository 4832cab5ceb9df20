//! Pandanet's UGF and UGI: sections in square brackets, for the facts, the moves, and a review's variations and comments.

use std::collections::{BTreeMap, HashMap};

use ponnuki_rules::handicap::Order;
use ponnuki_rules::{Colour, Move, PointSet};

use super::{Line, after, board_of_size, date, filled, finish, lines};
use crate::error::Failure;
use crate::number::number;
use crate::warnings::Warnings;
use crate::{Cause, GameInfo, NodeId, Record};

const SECTIONS: [&str; 8] =
    ["[Header]", "[Data]", "[ReviewNode]", "[ReviewComment]", "[Remote]", "[Files]", "[Figure]", "[Comment]"];

/// Whether a line shows its file to be UGF.
pub(crate) fn is_sign(line: &str) -> bool {
    line.eq_ignore_ascii_case("[Header]")
}

/// The lines under a heading.
fn section<'a>(text: &'a str, heading: &'static str) -> impl Iterator<Item = Line<'a>> {
    let mut is_inside = false;
    lines(text).filter(move |(_, line)| {
        let is_heading = SECTIONS.iter().any(|known| known.eq_ignore_ascii_case(line));
        if is_heading {
            is_inside = line.eq_ignore_ascii_case(heading);
        }
        is_inside && !is_heading
    })
}

/// The first `N` of a line's fields, with blanks for those that it lacks.
fn fields<const N: usize>(line: &str) -> [&str; N] {
    let mut parts = line.split(',').map(str::trim);
    std::array::from_fn(|_| parts.next().unwrap_or(""))
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Record, Failure> {
    if !lines(text).any(|(_, line)| line.eq_ignore_ascii_case("[Data]")) {
        return Err(Failure { at: text.len(), cause: Cause::Truncated });
    }
    let mut record = Record::full_size();
    let mut info = GameInfo::default();
    let mut counts_upward = false;
    for (at, line) in section(text, "[Header]") {
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        match key.trim().to_ascii_lowercase().as_str() {
            "size" if value.is_empty() => warnings.add("warning-record-no-size", |message| message),
            "size" => record = board_of_size((at, value))?,
            "coordinatetype" => counts_upward = value.trim().eq_ignore_ascii_case("IGS"),
            key => fact(&mut info, key, value),
        }
    }
    let mut import = Import { text, record, counts_upward, warnings };
    import.moves();
    import.review();
    if let Some((at, _)) =
        section(text, "[Figure]").chain(section(text, "[Comment]")).find(|(_, line)| !line.is_empty())
    {
        import.warnings.add_at("warning-record-figures-skipped", text, at);
    }
    Ok(finish(import.record, &info, Order::Traditional, warnings))
}

fn fact(info: &mut GameInfo, key: &str, value: &str) {
    let [first, second] = fields(value);
    match key {
        "playerb" | "playerw" => {
            let colour = if key == "playerb" { Colour::Black } else { Colour::White };
            info.names[colour] = filled(first);
            info.ranks[colour] = filled(second);
        }
        "hdcp" => {
            info.handicap = first.parse().unwrap_or(0);
            info.komi = number(second);
        }
        "date" => info.date = date(first),
        "place" => info.place = filled(value),
        "rule" if first.eq_ignore_ascii_case("JPN") => info.rules = filled("Japanese"),
        "rule" => info.rules = filled(first),
        "title" => info.event = filled(value.trim_matches([',', ' '])),
        "winner" => {
            let how = match second.to_ascii_uppercase().as_str() {
                // C is for chūoshi, a win by resignation.
                "C" => "R".to_owned(),
                code @ ("R" | "T" | "F") => code.to_owned(),
                margin => {
                    number(margin).filter(|&margin| margin > 0.0).map_or_else(String::new, |margin| margin.to_string())
                }
            };
            info.result = match first.to_ascii_uppercase().as_str() {
                winner @ ("B" | "W") => Some(format!("{winner}+{how}")),
                "D" => filled("0"),
                _ => None,
            };
        }
        _ => {}
    }
}

struct Import<'a> {
    text: &'a str,
    record: Record,
    /// Whether rows are counted from the bottom.
    counts_upward: bool,
    warnings: &'a mut Warnings,
}

impl Import<'_> {
    /// The move at a column and row counted from 1. A pass is a move beside the board.
    fn move_at(&self, column: usize, row: usize) -> Move {
        let topology = self.record.topology();
        let y = if self.counts_upward { topology.height().checked_sub(row) } else { row.checked_sub(1) };
        column.checked_sub(1).zip(y).and_then(|(x, y)| topology.at(x, y)).map_or(Move::Pass, Move::Place)
    }

    /// Reads lines such as `QP,B1,1,0`: the point, the player, and the move's number, which is 0 for a set-up stone.
    fn moves(&mut self) {
        let mut node = self.record.root();
        let mut setup = crate::Setup::default();
        for (at, line) in section(self.text, "[Data]").filter(|(_, line)| !line.is_empty()) {
            let [point, player, move_number] = fields(line);
            let (&[x, y], Some(colour)) = (point.as_bytes(), player.get(..1).and_then(Colour::parse)) else {
                self.warnings.add_at("warning-record-line-skipped", self.text, at);
                continue;
            };
            let [column, row] = [x, y].map(|letter| usize::from(letter.to_ascii_uppercase().wrapping_sub(b'@')));
            let played = self.move_at(column, row);
            if move_number == "0" && node == self.record.root() {
                setup.stones[colour].extend(played.point());
            } else {
                node = self.record.add_move(node, colour, played);
            }
        }
        self.record.set_setup(self.record.root(), &setup);
    }

    /// Reads the review's tree, whose trunk repeats the game, and then the comments on its nodes.
    fn review(&mut self) {
        let root = self.record.root();
        let handicap: PointSet = self.record.setup(root).stones.black;
        let mut node = root;
        let mut forks = Vec::new();
        let mut by_id = HashMap::new();
        for (at, line) in section(self.text, "[ReviewNode]") {
            let [kind, id, colour, column, row] = fields(line);
            match (kind.to_ascii_uppercase().as_str(), column.parse(), row.parse()) {
                ("VARIATION", ..) => forks.push(node),
                ("VARIATIONEND", ..) => node = forks.pop().unwrap_or(node),
                ("NODE", Ok(column), Ok(row)) => {
                    let played = self.move_at(column, row);
                    let is_handicap = node == root && played.point().is_some_and(|point| handicap.contains(point));
                    node = match colour {
                        "1" if !is_handicap => self.record.add_move(node, Colour::Black, played),
                        "2" => self.record.add_move(node, Colour::White, played),
                        _ => node,
                    };
                    by_id.insert(id, node);
                }
                ("", ..) => {}
                _ => self.warnings.add_at("warning-record-line-skipped", self.text, at),
            }
        }
        self.comments(&by_id);
    }

    fn comments(&mut self, by_id: &HashMap<&str, NodeId>) {
        let mut comments = BTreeMap::<NodeId, Vec<&str>>::new();
        let mut node = None;
        for (at, line) in section(self.text, "[ReviewComment]") {
            match (after(line, ".Comment").map(fields), node) {
                (Some(["", id]), _) => node = by_id.get(id).copied(),
                (_, Some(node)) => comments.entry(node).or_default().push(line),
                (_, None) if line.is_empty() => {}
                (_, None) => self.warnings.add_at("warning-record-line-skipped", self.text, at),
            }
        }
        for (node, lines) in comments {
            self.record.set_comment(node, lines.join("\n").trim());
        }
    }
}

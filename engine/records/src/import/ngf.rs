//! WBaduk's and Oro's NGF: a header whose lines are known only by their order, then a `PM` line for each move.

use ponnuki_rules::handicap::Order;
use ponnuki_rules::{Colour, Move};

use super::{Line, after, board_of_size, date, filled, finish, lines};
use crate::error::{Failure, no_game};
use crate::number::number;
use crate::warnings::Warnings;
use crate::{Cause, GameInfo, Record};

/// The most lines that are kept as a header, which has a dozen.
const HEADER_LIMIT: usize = 64;

/// Where the facts are, in lines after the title.
struct Layout {
    size: usize,
    white: usize,
    black: usize,
    place: usize,
    handicap: usize,
    komi: usize,
    date: usize,
    result: Option<usize>,
}

const PLAIN: Layout = Layout { size: 1, white: 2, black: 3, place: 4, handicap: 5, komi: 7, date: 8, result: Some(10) };

/// An older header, each line of which begins with `GI`.
const TAGGED: Layout = Layout { white: 1, black: 2, place: 3, date: 5, size: 6, handicap: 7, komi: 9, result: None };

/// Whether a line shows its file to be NGF.
pub(crate) fn is_sign(line: &str) -> bool {
    // A move gives its point twice, the second time with the letters swapped.
    stone(line).is_some() && matches!(line.as_bytes(), [.., a, b, c, d] if line.len() == 9 && (a, b) == (d, c))
}

/// Reads `PM`, two letters for the move's number, the colour, and a letter each for the column and the row.
fn stone(line: &str) -> Option<(Colour, [u8; 2])> {
    let rest = after(line, "PM")?;
    let &[_, _, _, x, y, ..] = rest.as_bytes() else { return None };
    let is_letters = x.is_ascii_alphabetic() && y.is_ascii_alphabetic();
    Some((Colour::parse(rest.get(2..3)?)?, [x, y].map(|letter| letter.to_ascii_uppercase()))).filter(|_| is_letters)
}

pub(crate) fn parse(text: &str, warnings: &mut Warnings) -> Result<Record, Failure> {
    let head: Vec<Line> = lines(text).take_while(|(_, line)| !is_sign(line)).take(HEADER_LIMIT).collect();
    let tagged: Vec<Line> = head.iter().filter_map(|&(at, line)| Some((at, after(line, "GI")?.trim()))).collect();
    let (header, layout) = if tagged.len() > TAGGED.komi {
        warnings.add("warning-record-players-guessed", |message| message);
        (tagged, TAGGED)
    } else {
        // The title may be blank, missing or below other text, so count from the size.
        let size = head.iter().position(|(_, line)| line.parse::<u32>().is_ok()).ok_or_else(|| no_game(text))?;
        let title = size.checked_sub(1).map_or((0, ""), |title| head[title]);
        ([&[title], &head[size..]].concat(), PLAIN)
    };
    if header.len() <= layout.komi {
        let at = header.last().map_or(0, |(at, line)| at + line.len());
        return Err(Failure { at, cause: Cause::Truncated });
    }
    let mut record = board_of_size(header[layout.size])?;
    let body_start = head.last().map_or(0, |&(at, _)| at + 1);
    let mut line_of_play = vec![record.root()];
    let mut node = record.root();
    for (at, line) in lines(text).filter(|&(at, line)| at >= body_start || is_sign(line)) {
        if let Some((colour, letters)) = stone(line) {
            // The lines are lettered from B, and a pass is a move beside the board.
            let [x, y] = letters.map(|letter| usize::from(letter.wrapping_sub(b'B')));
            node = record.add_move(node, colour, record.topology().at(x, y).map_or(Move::Pass, Move::Place));
            line_of_play.push(node);
        } else if let Some((number, comment)) = comment(line)
            && let Some(&commented) = line_of_play.get(number)
        {
            record.set_comment(commented, comment);
        } else if !line.is_empty() && after(line, "GI").is_none() {
            warnings.add_at("warning-record-line-skipped", text, at);
        }
    }
    if header.get(11).and_then(|(_, count)| count.parse().ok()).is_some_and(|count: usize| count >= line_of_play.len())
    {
        warnings.add("warning-record-unfinished", |message| message);
    }
    // As on Tygem, the third stone is at the upper left.
    Ok(finish(record, &info(&header, &layout), Order::Gtp, warnings))
}

/// Reads `IDB[number] text[EndTxt]`.
fn comment(line: &str) -> Option<(usize, &str)> {
    let (number, text) = after(line, "IDB[")?.split_once(']')?;
    Some((number.trim().parse().ok()?, text.strip_suffix("[EndTxt]").unwrap_or(text).trim()))
}

fn info(header: &[Line], layout: &Layout) -> GameInfo {
    let line = |index: usize| header.get(index).map_or("", |&(_, line)| line);
    let handicap = line(layout.handicap).parse().unwrap_or(0);
    // The komi of an even game is written without its half point.
    let with_half = |komi: f64| if handicap == 0 && komi > 0.0 && komi.fract() == 0.0 { komi + 0.5 } else { komi };
    let mut info = GameInfo {
        komi: number(line(layout.komi)).map(with_half),
        handicap,
        result: layout.result.and_then(|index| result(line(index))),
        date: date(line(layout.date)),
        event: filled(line(0)),
        place: filled(line(layout.place)),
        ..GameInfo::default()
    };
    for (colour, player) in [(Colour::Black, line(layout.black)), (Colour::White, line(layout.white))] {
        let (name, rank) = player.rsplit_once(char::is_whitespace).unwrap_or((player, ""));
        info.names[colour] = filled(name);
        info.ranks[colour] = filled(rank.trim_end_matches('*'));
    }
    info
}

/// Turns a sentence such as `White wins by resign!` into SGF's `W+R`. One that names no side is kept as it is.
fn result(sentence: &str) -> Option<String> {
    let lower = sentence.to_lowercase();
    let find = |words: &[&str]| words.iter().filter_map(|word| lower.find(word)).min();
    let sides = [(find(&["black", "흑", "黑", "黒"]), ["B", "W"]), (find(&["white", "백", "白"]), ["W", "B"])];
    let Some((_, [named, other])) = sides.into_iter().filter(|(at, _)| at.is_some()).min() else {
        return filled(sentence);
    };
    let winner = if find(&["lose", "lost"]).is_some() { other } else { named };
    let how = if find(&["resign", "불계", "中盘", "中盤", "中押"]).is_some() {
        "R".to_owned()
    } else if find(&["time", "시간", "时间", "超时", "時間"]).is_some() {
        "T".to_owned()
    } else {
        let margin = lower.split_once(" by").map_or(lower.as_str(), |(_, margin)| margin);
        number(margin).map_or_else(String::new, |margin| margin.abs().to_string())
    };
    Some(format!("{winner}+{how}"))
}

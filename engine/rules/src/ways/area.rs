//! The ways that count stones and surrounded points together.

use super::table::{Table, about, pace};
use crate::{Colour, Message, PerColour, Point};

/// Counts Black's points row by row. Whatever is neither Black's nor neutral is White's.
pub(super) fn point_by_point(table: &mut Table) {
    let holds = |colour, point| table.stone(point) == Some(colour) || table.land[colour].contains(point);
    let topology = table.topology();
    let (black, rest): (Vec<Point>, Vec<Point>) = topology.points().partition(|&point| holds(Colour::Black, point));
    let (white, neutral): (Vec<Point>, Vec<Point>) = rest.iter().partition(|&&point| holds(Colour::White, point));

    table.keep("ways-figure-points", PerColour::default());
    table.show(black.iter().copied(), Message::new("ways-rows"));
    let mut total = 0;
    for row in black.chunk_by(|&a, &b| topology.xy(a).1 == topology.xy(b).1) {
        let earlier_rows = table.labels.len();
        table.number(row, total + 1);
        total += row.len();
        table.figures.black = total as f64;
        table.show(row.iter().copied(), Message::new("ways-row").with("count", row.len()).with("total", total));
        // Only the total at the end of the row stays.
        table.labels.drain(earlier_rows..earlier_rows + row.len() - 1);
    }
    let left = topology.point_count() - total - neutral.len();
    table.figures.white = left as f64;
    let caption = Message::new("ways-rest").with("board", topology.point_count()).with("black", total);
    table.show(white, caption.with("neutral", neutral.len()).with("white", left));
}

/// Gives each side half as many stones as the board has points, and sees who cannot find room for them all.
pub(super) fn fill_in(table: &mut Table) {
    let size = table.topology().point_count();
    let supply = PerColour { black: size.div_ceil(2), white: size / 2 };
    table.show([], Message::new("ways-supply").with("black", supply.black).with("white", supply.white));
    for colour in Colour::BOTH {
        if let Some(excess) = table.stones(colour).get(supply[colour]..).filter(|excess| !excess.is_empty()) {
            table.set(excess, None);
            table.land[colour].extend(excess.iter().copied());
            table.tally_stones();
            table.show(excess.iter().copied(), about("ways-excess", colour).with("count", excess.len()));
        }
    }
    let mut bowls = PerColour::from_fn(|colour| supply[colour] - table.stones(colour).len());
    table.keep("ways-figure-bowl", PerColour::from_fn(|colour| bowls[colour] as f64));
    table.show([], Message::new("ways-bowls"));
    for colour in Colour::BOTH {
        let mut vacant = table.vacant(colour);
        vacant.truncate(bowls[colour]);
        for batch in vacant.chunks(pace(vacant.len())) {
            table.set(batch, Some(colour));
            bowls[colour] -= batch.len();
            table.figures[colour] = bowls[colour] as f64;
            table.show(batch.iter().copied(), about("ways-fill", colour).with("count", batch.len()));
        }
    }
    table.keep("ways-figure-points", PerColour::default());
    for colour in Colour::BOTH {
        let unfilled = table.vacant(colour);
        let left_over = bowls[colour];
        let total = supply[colour] + unfilled.len() - left_over;
        let caption = match (left_over, unfilled.len()) {
            (0, 0) => about("ways-exact-fit", colour),
            (0, count) => about("ways-unfilled", colour).with("count", count).with("supply", supply[colour]),
            (count, _) => about("ways-left-over", colour).with("count", count).with("supply", supply[colour]),
        };
        table.number(&unfilled, 1);
        table.figures[colour] = total as f64;
        table.show(unfilled, caption.with("total", total));
    }
}

/// Fills the board, and takes stones off in pairs until one colour runs out.
pub(super) fn pairs(table: &mut Table) {
    for colour in Colour::BOTH {
        let vacant = table.vacant(colour);
        // Nothing is being counted yet, so this can go faster.
        for batch in vacant.chunks(pace(vacant.len()).max(vacant.len().div_ceil(4))) {
            table.set(batch, Some(colour));
            table.tally_stones();
            table.show(batch.iter().copied(), about("ways-fill", colour).with("count", batch.len()));
        }
    }
    let pairs: Vec<_> = table.stones(Colour::Black).into_iter().zip(table.stones(Colour::White)).collect();
    for batch in pairs.chunks(pace(pairs.len())) {
        let taken: Vec<Point> = batch.iter().flat_map(|&(black, white)| [black, white]).collect();
        table.set(&taken, None);
        table.tally_stones();
        table.show(taken, Message::new("ways-pairs-off").with("count", batch.len()));
    }
    match Colour::BOTH.into_iter().map(|colour| (colour, table.stones(colour))).find(|(_, left)| !left.is_empty()) {
        Some((colour, left)) => {
            table.number(&left, 1);
            table.show(left.iter().copied(), about("ways-unpaired", colour).with("count", left.len()));
        }
        None => table.show([], Message::new("ways-all-paired")),
    }
}

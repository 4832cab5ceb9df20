//! The ways that count stones and surrounded points together.

use super::demonstration::{Demonstration, about, pace};
use crate::{Colour, Message, PerColour, Point};

/// Counts Black's points row by row. Whatever is neither Black's nor neutral is White's.
pub(super) fn point_by_point(demo: &mut Demonstration) {
    let holds = |colour, point| demo.stone(point) == Some(colour) || demo.land[colour].contains(point);
    let topology = demo.topology();
    let (black, rest): (Vec<Point>, Vec<Point>) = topology.points().partition(|&point| holds(Colour::Black, point));
    let (white, neutral): (Vec<Point>, Vec<Point>) = rest.iter().partition(|&&point| holds(Colour::White, point));

    demo.keep("ways-figure-points", PerColour::default());
    demo.show(black.iter().copied(), Message::new("ways-rows"));
    let mut total = 0;
    for row in black.chunk_by(|&a, &b| topology.xy(a).1 == topology.xy(b).1) {
        let earlier_rows = demo.labels.len();
        demo.number(row, total + 1);
        total += row.len();
        demo.figures.black = total as f64;
        demo.show(row.iter().copied(), Message::new("ways-row").with("count", row.len()).with("total", total));
        // Only the total at the end of the row stays.
        demo.labels.drain(earlier_rows..earlier_rows + row.len() - 1);
    }
    let left = topology.point_count() - total - neutral.len();
    demo.figures.white = left as f64;
    let caption = Message::new("ways-rest").with("board", topology.point_count()).with("black", total);
    demo.show(white, caption.with("neutral", neutral.len()).with("white", left));
}

/// Gives each side half as many stones as the board has points, and sees who cannot find room for them all.
pub(super) fn fill_in(demo: &mut Demonstration) {
    let size = demo.topology().point_count();
    let supply = PerColour { black: size.div_ceil(2), white: size / 2 };
    demo.show([], Message::new("ways-supply").with("black", supply.black).with("white", supply.white));
    for colour in Colour::BOTH {
        if let Some(excess) = demo.stones(colour).get(supply[colour]..).filter(|excess| !excess.is_empty()) {
            demo.set(excess, None);
            demo.land[colour].extend(excess.iter().copied());
            demo.tally_stones();
            demo.show(excess.iter().copied(), about("ways-excess", colour).with("count", excess.len()));
        }
    }
    let mut bowls = PerColour::from_fn(|colour| supply[colour] - demo.stones(colour).len());
    demo.keep("ways-figure-bowl", PerColour::from_fn(|colour| bowls[colour] as f64));
    demo.show([], Message::new("ways-bowls"));
    for colour in Colour::BOTH {
        let mut vacant = demo.vacant(colour);
        vacant.truncate(bowls[colour]);
        for batch in vacant.chunks(pace(vacant.len())) {
            demo.set(batch, Some(colour));
            bowls[colour] -= batch.len();
            demo.figures[colour] = bowls[colour] as f64;
            demo.show(batch.iter().copied(), about("ways-fill", colour).with("count", batch.len()));
        }
    }
    demo.keep("ways-figure-points", PerColour::default());
    for colour in Colour::BOTH {
        let unfilled = demo.vacant(colour);
        let left_over = bowls[colour];
        let total = supply[colour] + unfilled.len() - left_over;
        let caption = match (left_over, unfilled.len()) {
            (0, 0) => about("ways-exact-fit", colour),
            (0, count) => about("ways-unfilled", colour).with("count", count).with("supply", supply[colour]),
            (count, _) => about("ways-left-over", colour).with("count", count).with("supply", supply[colour]),
        };
        demo.number(&unfilled, 1);
        demo.figures[colour] = total as f64;
        demo.show(unfilled, caption.with("total", total));
    }
}

/// Fills the board, and takes stones off in pairs until one colour runs out.
pub(super) fn pairs(demo: &mut Demonstration) {
    for colour in Colour::BOTH {
        let vacant = demo.vacant(colour);
        // Nothing is being counted yet, so this can go faster.
        for batch in vacant.chunks(pace(vacant.len()).max(vacant.len().div_ceil(4))) {
            demo.set(batch, Some(colour));
            demo.tally_stones();
            demo.show(batch.iter().copied(), about("ways-fill", colour).with("count", batch.len()));
        }
    }
    let pairs: Vec<_> = demo.stones(Colour::Black).into_iter().zip(demo.stones(Colour::White)).collect();
    for batch in pairs.chunks(pace(pairs.len())) {
        let taken: Vec<Point> = batch.iter().flat_map(|&(black, white)| [black, white]).collect();
        demo.set(&taken, None);
        demo.tally_stones();
        demo.show(taken, Message::new("ways-pairs-off").with("count", batch.len()));
    }
    match Colour::BOTH.into_iter().map(|colour| (colour, demo.stones(colour))).find(|(_, left)| !left.is_empty()) {
        Some((colour, left)) => {
            demo.number(&left, 1);
            demo.show(left.iter().copied(), about("ways-unpaired", colour).with("count", left.len()));
        }
        None => demo.show([], Message::new("ways-all-paired")),
    }
}

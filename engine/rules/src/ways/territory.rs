//! The ways that count territory and prisoners. They begin with the prisoners held as the figures.

use super::blocks::Layout;
use super::demonstration::{Demonstration, about, pace};
use crate::{Colour, Message, PerColour, Point, PointSet};

/// Gives the prisoners back, tidies each territory into blocks, and counts those.
pub(super) fn rearrange(demo: &mut Demonstration) {
    let layouts = PerColour::from_fn(|colour| plan(demo, colour));
    for colour in Colour::BOTH {
        let mut targets = strays(demo, colour, &layouts[colour]);
        targets.truncate(demo.figures[colour.opponent()] as usize);
        for batch in targets.chunks(pace(targets.len())) {
            demo.set(batch, Some(colour));
            demo.figures[colour.opponent()] -= batch.len() as f64;
            demo.show(batch.iter().copied(), about("ways-prisoners-in", colour).with("count", batch.len()));
        }
    }
    for colour in Colour::BOTH {
        shift(demo, colour, &layouts[colour]);
    }
    let unplaced = demo.keep("ways-figure-points", PerColour::default());
    for colour in Colour::BOTH {
        count_blocks(demo, colour, &layouts[colour]);
    }
    for colour in Colour::BOTH.into_iter().filter(|&colour| unplaced[colour] > 0.0) {
        demo.figures[colour] += unplaced[colour];
        demo.show([], about("ways-unplaced", colour).with("count", unplaced[colour]));
    }
}

/// Decides which points will be empty in the end. Stones that touch anything but their own side's stones and
/// territory, even diagonally, are the border, and stay where they are.
fn plan(demo: &Demonstration, colour: Colour) -> Layout {
    let topology = demo.topology();
    let land = demo.land[colour];
    let is_own = |point| demo.stone(point) == Some(colour) || land.contains(point);
    let is_inside = |&point: &Point| {
        is_own(point) && topology.neighbours(point).iter().copied().chain(topology.diagonals(point)).all(is_own)
    };
    let room = land.iter().chain(topology.points().filter(is_inside)).collect();
    Layout::new(topology, room, &land, land.len().saturating_sub(demo.figures[colour.opponent()] as usize))
}

/// The empty points of a side's territory that are to be filled.
fn strays(demo: &Demonstration, colour: Colour, layout: &Layout) -> Vec<Point> {
    let kept: PointSet = layout.parts().flatten().copied().collect();
    demo.vacant(colour).into_iter().filter(|&point| !kept.contains(point)).collect()
}

/// Clears one part of the layout at a time, moving each stone in it to the nearest point that is to be filled.
fn shift(demo: &mut Demonstration, colour: Colour, layout: &Layout) {
    let topology = demo.topology();
    let mut targets = strays(demo, colour, layout);
    for part in layout.parts() {
        let mut touched = Vec::new();
        for &from in part {
            let (x, y) = topology.xy(from);
            targets.sort_by_key(|&to| std::cmp::Reverse(topology.xy(to).0.abs_diff(x) + topology.xy(to).1.abs_diff(y)));
            if let Some(to) = targets.pop_if(|_| demo.stone(from).is_some()) {
                demo.set(&[from], None);
                demo.set(&[to], Some(colour));
                touched.extend([from, to]);
            }
        }
        if !touched.is_empty() {
            demo.show(touched.iter().copied(), about("ways-shift", colour).with("count", touched.len() / 2));
        }
    }
}

/// Counts the points that are really empty, whatever the layout promised.
fn count_blocks(demo: &mut Demonstration, colour: Colour, layout: &Layout) {
    let empty = |demo: &Demonstration, points: &[Point]| -> Vec<Point> {
        points.iter().copied().filter(|&point| demo.stone(point).is_none()).collect()
    };
    for block in &layout.blocks {
        let points = empty(demo, &block.points);
        let rows = block.points.len() / block.width;
        demo.labels.push((block.points[rows / 2 * block.width + block.width / 2], points.len()));
        demo.figures[colour] += points.len() as f64;
        let caption = about("ways-block", colour).with("width", block.width).with("height", rows);
        demo.show(points.iter().copied(), caption.with("count", points.len()));
    }
    let odd = empty(demo, &layout.odd);
    let step = pace(odd.len()).max(10);
    for (index, batch) in odd.chunks(step).enumerate() {
        demo.number(batch, index * step + 1);
        demo.figures[colour] += batch.len() as f64;
        demo.show(batch.iter().copied(), about("ways-odd-points", colour).with("count", batch.len()));
    }
}

/// Fills both territories at the same rate. The side that runs out first pays a prisoner for each further turn.
pub(super) fn prisoners_only(demo: &mut Demonstration) {
    let turns: Vec<_> = demo.vacant(Colour::Black).into_iter().zip(demo.vacant(Colour::White)).collect();
    for batch in turns.chunks(pace(turns.len())) {
        let (black, white): (Vec<Point>, Vec<Point>) = batch.iter().copied().unzip();
        demo.set(&black, Some(Colour::Black));
        demo.set(&white, Some(Colour::White));
        demo.show(black.into_iter().chain(white), Message::new("ways-both-fill").with("count", batch.len()));
    }
    for colour in Colour::BOTH {
        let vacant = demo.vacant(colour);
        for batch in vacant.chunks(pace(vacant.len())) {
            demo.set(batch, Some(colour));
            demo.figures[colour] += batch.len() as f64;
            demo.show(batch.iter().copied(), about("ways-hand-over", colour).with("count", batch.len()));
        }
    }
    demo.show([], Message::new("ways-compare"));
}

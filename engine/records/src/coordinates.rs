//! Points as SGF spells them: a letter for the column and one for the row, from `aa` at the top left.

use ponnuki_rules::{Move, Point, PointSet, Topology};

/// The point that two lower-case letters name, if it is on the board.
#[inline]
pub(crate) fn point(topology: &Topology, letters: &[u8]) -> Option<Point> {
    let &[x, y] = letters else { return None };
    topology.at(usize::from(x.wrapping_sub(b'a')), usize::from(y.wrapping_sub(b'a')))
}

/// A move as FF\[4\] writes it.
#[inline]
pub(crate) fn parse_move(topology: &Topology, value: &[u8]) -> Option<Move> {
    if value.is_empty() { Some(Move::Pass) } else { point(topology, value).map(Move::Place) }
}

/// The points of a list whose values are single points, or rectangles such as `aa:cc`. Other values are passed over.
pub(crate) fn point_set<'a>(topology: &Topology, values: impl Iterator<Item = &'a str>) -> PointSet {
    let mut set = PointSet::default();
    for [(ax, ay), (bx, by)] in values.filter_map(|value| corners(topology, value)) {
        for y in ay.min(by)..=ay.max(by) {
            set.extend((ax.min(bx)..=ax.max(bx)).filter_map(|x| topology.at(x, y)));
        }
    }
    set
}

/// Two opposite corners of the rectangle that a value names. A single point is both.
pub(crate) fn corners(topology: &Topology, value: &str) -> Option<[(usize, usize); 2]> {
    let (first, second) = value.split_once(':').unwrap_or((value, value));
    let corner = |letters: &str| point(topology, letters.as_bytes()).map(|point| topology.xy(point));
    Some([corner(first)?, corner(second)?])
}

/// A point's two letters. The row of a point from some larger board stops at `z`, which is off every board.
pub(crate) fn letters(topology: &Topology, point: Point) -> String {
    let (x, y) = topology.xy(point);
    [x, y].into_iter().map(|line| char::from(b'a' + line.min(25) as u8)).collect()
}

/// A point's letters, or nothing for a pass.
pub(crate) fn move_letters(topology: &Topology, played: Move) -> String {
    played.point().map_or_else(String::new, |point| letters(topology, point))
}

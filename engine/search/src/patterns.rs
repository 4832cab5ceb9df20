//! Shapes of 3×3 points in which the centre is usually worth playing: hane, cuts and blocks on the edge.
//!
//! The idea and the choice of shapes are MoGo's (Gelly, Wang, Munos and Teytaud, 2006).

use std::sync::LazyLock;

use ponnuki_rules::{Board, Colour, Point, Topology};

/// `X` and `O` are either colour and the other, `x` and `o` anything on the board but that, `#` is off the board,
/// and `?` anything at all. Every shape stands for its turns and reflections too.
const SHAPES: [&str; 13] = [
    "XOX ... ???",
    "XO. ... ?.?",
    "XO? X.. x.?",
    ".O. X.. ...",
    "XO? O.o ?o?",
    "XO? O.X ???",
    "?X? O.O ooo",
    "OX? o.O ???",
    "X.? O.? ###",
    "OX? X.O ###",
    "?X? x.O ###",
    "?XO x.x ###",
    "?OX X.O ###",
];

const AROUND: [(isize, isize); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
const EMPTY: usize = 0;
const OFF_BOARD: usize = 3;

/// For each surrounding, at two bits a point in the order of `AROUND`, whether some shape matches it.
static MATCHES: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut matches = vec![false; 1 << 16];
    for (shape, symmetry) in SHAPES.iter().flat_map(|shape| (0..16).map(move |symmetry| (shape, symmetry))) {
        let flip = |bit: usize, step: isize| if symmetry & bit == 0 { step } else { -step };
        let (x, o) = if symmetry & 8 == 0 { (1, 2) } else { (2, 1) };
        let mut codes = vec![0];
        for (dx, dy) in AROUND {
            let (dx, dy) = if symmetry & 4 == 0 { (flip(1, dx), flip(2, dy)) } else { (flip(1, dy), flip(2, dx)) };
            let states: &[usize] = match shape.as_bytes()[((dy + 1) * 4 + dx + 1) as usize] {
                b'X' => &[x],
                b'O' => &[o],
                b'x' => &[EMPTY, o],
                b'o' => &[EMPTY, x],
                b'.' => &[EMPTY],
                b'#' => &[OFF_BOARD],
                _ => &[EMPTY, x, o, OFF_BOARD],
            };
            codes = codes.iter().flat_map(|code| states.iter().map(move |state| code << 2 | state)).collect();
        }
        codes.into_iter().for_each(|code| matches[code] = true);
    }
    matches
});

/// The eight points round each point of a grid. On other graphs there are none, and nothing matches.
#[derive(Clone, Debug)]
pub(crate) struct Patterns {
    /// Where one is off the board the point itself stands in, and the bits beside them say so.
    around: Vec<([Point; 8], u16)>,
    matches: &'static [bool],
}

impl Patterns {
    pub(crate) fn new(topology: &Topology) -> Self {
        let around = |point| {
            let near = AROUND.map(|(dx, dy)| topology.offset(point, dx, dy).filter(|_| topology.is_grid()));
            let edges = near.iter().fold(0, |code, near| code << 2 | near.map_or(OFF_BOARD, |_| EMPTY));
            (near.map(|near| near.unwrap_or(point)), edges as u16)
        };
        Self { around: topology.points().map(around).collect(), matches: &MATCHES }
    }

    /// The points round `point`, which itself stands in for those that are off the board.
    #[inline]
    pub(crate) fn around(&self, point: Point) -> &[Point; 8] {
        &self.around[point.index()].0
    }

    /// Whether some shape matches round the empty `point`.
    #[inline]
    pub(crate) fn matches(&self, board: &Board, point: Point) -> bool {
        let state = |near: Point| board.stone(near).map_or(EMPTY, |stone: Colour| 1 + stone as usize);
        let (around, edges) = &self.around[point.index()];
        self.matches[around.iter().fold(0, |code, &near| code * 4 + state(near)) | usize::from(*edges)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cutting_point_matches_and_an_empty_area_does_not() {
        let board = Board::from_diagram(".....\n.....\n...X.\n..XO.\n.....").unwrap();
        let matches = |name| Patterns::new(board.topology()).matches(&board, board.topology().parse(name).unwrap());
        assert!(matches("C3"));
        assert!(!matches("B4"));
    }
}

//! Where handicap stones and star points go.

use crate::{GoGame, Point, Topology};

/// Where the third of three handicap stones goes. Every other handicap is the same in both orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// At the lower right, as at a real board.
    Traditional,
    /// At the upper left, as GTP's `fixed_handicap` demands.
    Gtp,
}

/// The largest fixed handicap on a board: 9 if it has middle lines, 4 if only corners, or else 0.
pub fn limit(topology: &Topology) -> usize {
    let sides = [topology.width(), topology.height()];
    if !topology.is_grid() || sides.iter().any(|&side| side < 7) {
        0
    } else if sides.iter().all(|&side| side > 7 && side % 2 == 1) {
        9
    } else {
        4
    }
}

/// The points for a handicap of `stones`, if that is from 2 to the board's [`limit`].
pub fn points(topology: &Topology, stones: usize, order: Order) -> Option<Vec<Point>> {
    if !(2..=limit(topology)).contains(&stones) {
        return None;
    }
    let lines = |side: usize| {
        let inset = if side < 13 { 2 } else { 3 };
        (inset, side / 2, side - 1 - inset)
    };
    let (left, centre, right) = lines(topology.width());
    let (top, middle, bottom) = lines(topology.height());
    let mut ring = vec![(left, bottom), (right, top), (right, bottom), (left, top)];
    if order == Order::Gtp {
        ring.swap(2, 3);
    }
    ring.extend([(left, middle), (right, middle), (centre, bottom), (centre, top)]);
    if stones > 4 && stones % 2 == 1 {
        ring.insert(stones - 1, (centre, middle));
    }
    ring[..stones].iter().map(|&(x, y)| topology.at(x, y)).collect()
}

/// The points that a board marks with a dot.
pub fn star_points(topology: &Topology) -> Vec<Point> {
    let width = topology.width();
    let height = topology.height();
    let stones = if width.min(height) >= 15 { 9 } else { 5 };
    let usual = points(topology, stones.min(limit(topology)), Order::Traditional);
    usual.filter(|_| width.min(height) > 7).unwrap_or_else(|| {
        let has_centre = topology.is_grid() && width % 2 == 1 && height % 2 == 1 && width.min(height) >= 5;
        topology.at(width / 2, height / 2).filter(|_| has_centre).into_iter().collect()
    })
}

/// The most stones that can be given in a game that begins as `start` does, apart from any that it has been given. There
/// are none if its rules have no handicap or set up stones of their own.
pub fn limit_in(start: &GoGame) -> usize {
    let stones = start.topology().point_count() - start.board().empties().len();
    let takes_handicap = start.rules().options().handicap && stones == start.position().handicap();
    if takes_handicap { limit(start.topology()) } else { 0 }
}

/// The komi of a game with so many handicap `stones`, unless it is the usual one. They take the place of komi, leaving
/// only the half point that prevents a draw.
pub fn komi(stones: usize, game: &GoGame) -> Option<f64> {
    (stones > 0).then_some(game.rules().options().komi.fract())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(size: usize, stones: usize, order: Order) -> Option<String> {
        let grid = Topology::grid(size, size).unwrap();
        Some(points(&grid, stones, order)?.iter().map(|&point| grid.name(point)).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn stones_go_on_the_traditional_points() {
        for (size, stones, expected) in [
            (19, 2, "D4 Q16"),
            (19, 3, "D4 Q16 Q4"),
            (19, 4, "D4 Q16 Q4 D16"),
            (19, 5, "D4 Q16 Q4 D16 K10"),
            (19, 6, "D4 Q16 Q4 D16 D10 Q10"),
            (19, 7, "D4 Q16 Q4 D16 D10 Q10 K10"),
            (19, 8, "D4 Q16 Q4 D16 D10 Q10 K4 K16"),
            (19, 9, "D4 Q16 Q4 D16 D10 Q10 K4 K16 K10"),
            (13, 5, "D4 K10 K4 D10 G7"),
            (9, 5, "C3 G7 G3 C7 E5"),
        ] {
            assert_eq!(names(size, stones, Order::Traditional).unwrap(), expected);
        }
    }

    #[test]
    fn gtp_puts_the_third_stone_at_the_upper_left() {
        assert_eq!(names(19, 3, Order::Gtp).unwrap(), "D4 Q16 D16");
    }

    #[test]
    fn a_board_without_the_points_has_no_such_handicap() {
        for (size, stones) in [(19, 1), (19, 10), (10, 5), (7, 5), (5, 2)] {
            assert_eq!(names(size, stones, Order::Traditional), None);
        }
    }
}

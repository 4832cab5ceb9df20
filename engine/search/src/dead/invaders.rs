//! Stray stones in a wide territory. Playouts often let them live, as a strong player might, but players who have
//! both passed behind closed walls mean them to be dead.

use ponnuki_rules::{Board, Colour, Point, PointSet, Survey};

/// An enclosure with fewer open points than this may be a real fight, which the playouts judge better.
const WIDE: usize = 12;

/// The stones that keep a wide enclosure open although `dead` are off, have no territory of their own in it, and
/// are outnumbered two to one by its wall.
pub(super) fn invaders(board: &Board, dead: &PointSet) -> PointSet {
    let survey = Survey::new(board, dead);
    let topology = board.topology();
    let mut found = PointSet::default();
    for owner in Colour::BOTH {
        for enclosure in board.regions(|point| board.stone(point) != Some(owner)) {
            let among = |set: &PointSet| enclosure.iter().filter(|&&point| set.contains(point)).count();
            // Most of the board is no enclosure, but a game that has hardly begun.
            let is_wide = among(&survey.open) >= WIDE && 4 * enclosure.len() <= 3 * topology.point_count();
            if !is_wide || among(&survey.territory[owner.opponent()]) > 0 {
                continue;
            }
            let stones: Vec<Point> = enclosure.iter().copied().filter(|&point| board.stone(point).is_some()).collect();
            let around = enclosure.iter().flat_map(|&point| topology.neighbours(point)).copied();
            let wall: PointSet = around.filter(|&point| board.stone(point) == Some(owner)).collect();
            if 2 * stones.len() <= wall.len() {
                found.extend(stones);
            }
        }
    }
    found
}

//! Whose each point would be if the game were counted by area now, with no stone dead unless that is proved.

use ponnuki_rules::{Board, Colour, PerColour, Point, PointSet, uncapturable_stones};

/// Each side's stones, the empty regions that it surrounds, and the regions where no enemy stone can live.
pub(super) fn as_it_stands(board: &Board, suicide: bool) -> PerColour<PointSet> {
    let mut owners: Vec<Option<Colour>> = board.topology().points().map(|point| board.stone(point)).collect();
    let mut proved = PointSet::default();
    for colour in Colour::BOTH.into_iter().filter(|&colour| board.stone_count(colour) > 0) {
        let safe = uncapturable_stones(board, colour, suicide);
        let walls = |point: Point| {
            board.topology().neighbours(point).iter().filter(move |&&next| board.stone(next) == Some(colour))
        };
        for region in board.regions(|point| board.stone(point) != Some(colour)) {
            let is_empty = region.iter().all(|&point| board.stone(point).is_none());
            let is_walled_safely = region.iter().flat_map(|&point| walls(point)).all(|&stone| safe.contains(stone));
            // Each eye of an enemy group would need a point that touches no wall.
            let is_cramped = || region.iter().filter(|&&point| walls(point).next().is_none()).count() < 2;
            let is_proved = is_walled_safely && (is_empty || is_cramped());
            for &point in &region {
                if is_proved || (is_empty && !proved.contains(point)) {
                    owners[point.index()] = Some(colour);
                }
            }
            if is_proved {
                proved.extend(region);
            }
        }
    }
    let points = board.topology().points();
    PerColour::from_fn(|colour| points.clone().filter(|point| owners[point.index()] == Some(colour)).collect())
}

/// Each side's area, less the eyes of any group that may be in seki because it touches a neutral point or is in atari.
pub(super) fn without_seki(board: &Board, suicide: bool) -> PerColour<PointSet> {
    let area = as_it_stands(board, suicide);
    let is_neutral = |point: Point| Colour::BOTH.iter().all(|&colour| !area[colour].contains(point));
    PerColour::from_fn(|colour| {
        let is_own_stone = |point: Point| board.stone(point) == Some(colour);
        let is_unsettled = |&point: &Point| {
            (is_own_stone(point) && board.is_in_atari(point))
                || board.topology().neighbours(point).iter().any(|&next| is_neutral(next))
        };
        let mut kept = PointSet::default();
        for group in board.regions(|point| area[colour].contains(point)) {
            let may_be_seki = group.iter().any(is_unsettled);
            kept.extend(group.into_iter().filter(|&point| !may_be_seki || is_own_stone(point)));
        }
        kept
    })
}

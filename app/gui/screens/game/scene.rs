//! What the board shows of a table.

use ponnuki_rules::{Colour, Count, Game, Phase, PointSet};

use super::host::Host;
use crate::gui::board::{Press, Scene, Sign};

pub(super) fn of(host: &Host) -> Scene {
    let table = host.table();
    let game = host.table().game();
    let mut scene = Scene::of(game.board());
    if host.is_persons_turn() {
        scene.press = Press::Place(game.to_move());
    }
    scene.traces_captures = table.count().is_none() && !table.session().phase().is_play();
    scene.mark(host.refused().and_then(|played| played.point()), &Sign::Refused);
    let Some(count) = table.count() else {
        scene.last = game.position().last_stone();
        // What a variant hides is shown once the game is over.
        if table.session().phase().is_play() {
            scene.apply(table.view());
        }
        return scene;
    };
    scene.mark_count(count);
    scene.mark(count.survey.seki_stones(game.board()).iter(), &Sign::Triangle);
    scene.mark(uncounted_eyes(count).iter(), &Sign::Cross);
    if *table.session().phase() == Phase::Counting {
        scene.mark(count.survey.open.iter(), &Sign::Open);
    }
    scene
}

/// The false eyes that this scoring does not count.
pub(super) fn uncounted_eyes(count: &Count) -> PointSet {
    let is_counted = |&point: &_| Colour::BOTH.iter().any(|&colour| count.territory[colour].contains(point));
    let counts_any = !count.territory.black.is_empty() || !count.territory.white.is_empty();
    count.survey.false_eyes.iter().filter(|point| counts_any && !is_counted(point)).collect()
}

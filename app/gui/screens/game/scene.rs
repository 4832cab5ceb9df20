//! What the board shows of a table.

use ponnuki_rules::{Game, Phase};

use crate::gui::board::{Press, Scene, Sign};
use crate::gui::host::Host;
use crate::gui::parts::sum::uncounted_eyes;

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

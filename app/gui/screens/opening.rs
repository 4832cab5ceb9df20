//! Going to the screen that suits a game or a record, by whether it has a grid.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ponnuki_play::{BeachTable, Conditions, Setup};
use ponnuki_rules::Colour;

use super::beach::{BeachScreen, BeachViewer};
use super::game::GameScreen;
use super::viewer::{Source, Viewer};
use crate::gui::context::{Cx, Place};
use crate::storage::is_gridless;

/// Begins a game. For a lesson's, `lesson` is the learner's side and where to say that it won.
pub(super) fn start(
    cx: &mut Cx,
    place: Place,
    setup: Setup,
    conditions: Conditions,
    lesson: Option<(Colour, Arc<AtomicBool>)>,
) {
    if setup.variant.is_gridless() {
        let won = lesson.map(|(_, won)| won);
        cx.open(place, move |services| Ok(BeachScreen::new(services, BeachTable::new(&setup, conditions)?, won)));
    } else {
        cx.open(place, |services| Ok(GameScreen::start(services, setup, conditions)?.for_lesson(lesson)));
    }
}

/// Goes on with a saved game.
pub(super) fn resume(cx: &mut Cx, path: PathBuf) {
    if is_gridless(&path) {
        cx.open(Place::OnTop, move |services| BeachScreen::reopen(services, &path));
    } else {
        cx.open(Place::OnTop, move |services| GameScreen::reopen(services, &path));
    }
}

pub(super) fn view(cx: &mut Cx, path: PathBuf) {
    if is_gridless(&path) {
        cx.open(Place::OnTop, move |services| BeachViewer::open(&services.store, &path));
    } else {
        cx.open(Place::OnTop, |services| Viewer::open(services, Source::File(path)));
    }
}

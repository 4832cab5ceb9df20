//! The screens.

mod aids;
mod course;
mod game;
mod home;
mod ladder;
mod learners;
mod lesson;
mod my_games;
mod new_game;
mod page;
mod practice;
mod practice_menu;
mod race;
mod review;
mod settings;
mod strength;
mod viewer;

use self::course::CourseMap;
use self::game::GameScreen;
use self::lesson::LessonScreen;
use self::new_game::NewGame;
use super::context::{Cx, Place};
use crate::commands::Destination;
pub(super) use home::Home;
pub(super) use viewer::{Source, Viewer};

/// Goes where the command line asked.
pub(super) fn go_to(cx: &mut Cx, destination: Destination) {
    match destination {
        Destination::Home => {}
        Destination::Record(path) => cx.open(Place::OnTop, |services| Viewer::open(services, Source::File(path))),
        Destination::Learn(None) => cx.go(Place::OnTop, CourseMap),
        Destination::Learn(Some(id)) => LessonScreen::open(cx, Place::OnTop, &id),
        Destination::Practise => practice::Practice::open(cx, None),
        Destination::Play(None) => NewGame::open(cx),
        Destination::Play(Some(setup)) => cx.open(Place::OnTop, |services| {
            let conditions = new_game::usual_conditions(setup.game()?.rules());
            GameScreen::start(services, setup, conditions)
        }),
    }
}

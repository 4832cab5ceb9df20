//! The screens.

mod aids;
mod beach;
mod course;
mod create;
mod desk;
mod gallery;
mod game;
mod home;
mod import;
mod ladder;
mod languages;
mod learners;
mod lesson;
mod my_games;
mod new_game;
mod opening;
mod page;
mod practice;
mod practice_menu;
mod race;
mod review;
mod rulebook;
mod settings;
mod strength;
mod viewer;
mod workshop;

use self::course::CourseMap;
use self::game::GameScreen;
use self::lesson::LessonScreen;
use super::context::{Cx, Place};
use crate::commands::Destination;
pub(super) use desk::Desk;
pub(super) use home::Home;
pub(super) use review::KeptReviews;
pub(super) use viewer::{Source, Viewer};

/// Goes where the command line asked.
pub(super) fn go_to(cx: &mut Cx, destination: Destination) {
    match destination {
        Destination::Home => {}
        Destination::Record(path) if crate::storage::extension(&path) == "zip" => {
            cx.open(Place::OnTop, move |services| import::ImportScreen::new(services, &path));
        }
        Destination::Create(original) => cx.go(Place::OnTop, create::Create::new(original)),
        Destination::Workshop(folder) => workshop::Workshop::open(cx, folder),
        Destination::Translate(None) => cx.go(Place::OnTop, languages::Languages::default()),
        Destination::Translate(Some(language)) => cx.open_desk(language),
        Destination::Record(path) => opening::view(cx, path),
        Destination::Learn(None) => cx.go(Place::OnTop, CourseMap),
        Destination::Learn(Some(id)) => LessonScreen::open(cx, Place::OnTop, &id),
        Destination::Practise => practice::Practice::open(cx, None),
        Destination::Play(None) => gallery::Gallery::open(cx),
        Destination::Play(Some(setup)) if setup.variant.is_gridless() => {
            opening::start(cx, Place::OnTop, setup, new_game::first_players(), None);
        }
        Destination::Play(Some(setup)) => cx.open(Place::OnTop, |services| {
            let conditions = new_game::usual_conditions(setup.game()?.rules());
            GameScreen::start(services, setup, conditions)
        }),
    }
}

//! Reviews are kept, and open where the user was.

use eframe::egui::Key;

use crate::app::{App, SETTINGS};
use crate::chosen_network::publisher::blank_network;
use crate::coach::BLUNDER;
use crate::command::Home;

const OPENING: &str = "(;SZ[9]KM[7];B[ee];W[cc](;B[gc];W[cg];B[gg];W[dd])(;B[cd];W[dc]))";

/// Its reviews are quick, as the network is tiny.
fn quick_home() -> Home {
    let home = Home::new();
    home.write("settings.toml", format!("{SETTINGS}network = 'net.txt'"));
    home.write("net.txt", blank_network("blank"));
    home
}

fn view<'a>(home: &'a Home, record: &str) -> App<'a> {
    App::open(home, &home.write("game.sgf", record).display().to_string())
}

/// Opens the review, and counts the pieces of work that took.
fn work_to_review(app: &mut App) -> usize {
    let before = app.harness.state().work_done().unwrap();
    app.press("Review the game");
    app.expect("Save as SGF");
    app.harness.state().work_done().unwrap() - before
}

/// From the viewer, whether that takes any besides making its screen.
fn review_takes_work(app: &mut App) -> bool {
    work_to_review(app) > 1
}

/// From My games, opens a record's review and comes back.
fn other_review_takes_work(app: &mut App, record: &str) -> bool {
    app.home.write("other.sgf", record);
    app.press("Open a record");
    app.choose_file("other.sgf");
    let takes_work = review_takes_work(app);
    app.follow("Back > Back");
    takes_work
}

#[test]
fn a_review_is_redone_only_for_another_game_rules_komi_or_network() {
    let home = quick_home();
    let mut app = App::open(&home, "");
    app.press("My games");
    let others = [("KM[7]", "KM[0.5]"), ("KM[7]", "KM[7]RU[Japanese]"), ("KM[7]", "KM[7]AB[aa]"), ("W[dd]", "W[de]")];
    assert!(other_review_takes_work(&mut app, OPENING));
    for (old, new) in others {
        assert!(other_review_takes_work(&mut app, &OPENING.replace(old, new)), "{new}");
    }
    assert!(!other_review_takes_work(&mut app, &OPENING.replace("KM[7]", "KM[7]PB[Ann]C[A note]")));
    home.write("net.txt", blank_network("replaced"));
    assert!(other_review_takes_work(&mut app, OPENING));
}

#[test]
fn only_the_last_eight_are_kept() {
    let home = quick_home();
    let mut app = App::open(&home, "");
    app.press("My games");
    let game = |komi: usize| format!("(;SZ[5]KM[{komi}];B[cc])");
    assert!((0..9).all(|komi| other_review_takes_work(&mut app, &game(komi))));
    assert!(!other_review_takes_work(&mut app, &game(1)));
    assert!(other_review_takes_work(&mut app, &game(0)));
}

#[test]
fn the_review_at_the_end_of_a_game_is_that_of_its_saved_record() {
    let home = quick_home();
    let mut app = App::open(&home, "play --variant standard --size 9");
    app.click("E5");
    app.follow("Resign > Yes, resign");
    let first = work_to_review(&mut app);
    app.key(Key::Escape);
    assert!(work_to_review(&mut app) < first);
    app.follow("Back > Back > My games");
    let saved = std::fs::read_to_string(&app.saved_games()[0]).unwrap();
    assert!(!other_review_takes_work(&mut app, &saved));
}

#[test]
fn a_review_that_is_left_goes_on() {
    let home = Home::new();
    let mut app = view(&home, OPENING);
    app.control("Review the game").click_accesskit();
    app.step_until("Judged by");
    app.key(Key::Escape);
    assert!(!review_takes_work(&mut app));
}

#[test]
fn mistakes_are_noted_once_and_still_known_as_the_learners() {
    let home = Home::new();
    let mut app = view(&home, BLUNDER);
    app.follow("Review the game > Black > These were my moves");
    let progress = home.read("learners/first.toml");
    assert!(progress.contains("ignored-atari"), "{progress}");
    app.key(Key::Escape);
    assert!(!review_takes_work(&mut app));
    app.expect("Your three marked stones were in atari");
    drop(app);

    view(&home, BLUNDER).follow("Review the game > Black > These were my moves");
    assert_eq!(home.read("learners/first.toml"), progress);
}

#[test]
fn it_opens_at_the_move_being_viewed_or_where_its_variation_began() {
    let home = quick_home();
    let mut app = view(&home, OPENING);
    (0..3).for_each(|_| app.key(Key::ArrowRight));
    app.press("Review the game");
    app.expect("Move 3");
    app.key(Key::Escape);
    app.click("A1 A2");
    app.expect("Move 5");
    app.press("Review the game");
    app.expect("Move 3");
}

#[test]
fn the_graph_shows_the_lead_where_there_is_one() {
    let home = quick_home();
    let mut app = view(&home, OPENING);
    app.press("Review the game");
    app.expect("The lead in points, move by move");
    let mut app = view(&home, "(;SZ[5]PKF[1]PKV[capture]PKZ[5];B[cc];W[cb])");
    app.press("Review the game");
    app.expect("The chance of winning, move by move");
}

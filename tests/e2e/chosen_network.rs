//! Choosing and downloading the network for reviews.

pub(crate) mod publisher;

use std::fs;
use std::io::Write;
use std::net::TcpStream;

use eframe::egui::Key;
use ponnuki::Offer;

use self::publisher::{Publisher, blank_network, header, published};
use crate::app::{App, SETTINGS};
use crate::coach::BLUNDER;
use crate::command::Home;

const DOWNLOAD: &str = "Light network: download 0 MB";
const BUILT_IN: &str = "Reviews use the built-in network.";

fn settings(home: &Home, offer: Offer) -> App<'_> {
    let mut app = App::offering(home, vec![offer]);
    app.press("Settings");
    app
}

fn review<'a>(home: &'a Home, record: &str) -> App<'a> {
    let mut app = App::open(home, &home.write("game.sgf", record).display().to_string());
    app.press("Review the game");
    app
}

#[track_caller]
fn assert_nothing_kept(app: &App) {
    app.expect(BUILT_IN);
    assert!(!app.home.path("networks").exists());
    assert!(!app.home.read("settings.toml").contains("network"));
}

/// Begins a download, and sends all but the last byte.
fn download_most(app: &mut App, publisher: &Publisher) -> TcpStream {
    app.control(DOWNLOAD).click_accesskit();
    app.step_until("Downloading: ");
    let mut stream = publisher.accept();
    stream.write_all((header() + published().strip_suffix(' ').unwrap()).as_bytes()).unwrap();
    stream
}

#[test]
fn a_chosen_file_judges_reviews_until_the_built_in_network_is_chosen_again() {
    let home = Home::new();
    home.write("my \"own\" net.txt", blank_network("blank"));
    let mut app = App::open(&home, "");
    app.follow("Settings > Choose a file...");
    app.choose_file("my \"own\" net.txt");
    app.expect("Reviews use my \"own\" net.txt.");

    let mut app = review(&home, BLUNDER);
    app.expect("Judged by blank.");
    app.expect(&crate::locales::english("standing-even"));
    app.follow("Back > Back > Settings > Use the built-in one");
    assert_nothing_kept(&app);
    app.follow("Back > My games > Open a record");
    app.choose_file("game.sgf");
    app.press("Review the game");
    app.expect("Judged by the built-in network.");
}

#[test]
fn a_bad_file_is_refused_with_the_cause() {
    let home = Home::new();
    home.write("game.sgf", BLUNDER);
    home.write("old.txt", blank_network("old").replace("old 8", "old 3"));
    home.write("cut.txt", &blank_network("cut")[..200]);
    let mut app = App::open(&home, "");
    app.press("Settings");
    for (file, cause) in [
        ("game.sgf", "This is not one of KataGo’s network files"),
        ("old.txt", "The network old is of version 3."),
        ("cut.txt", "This network is damaged or cut short"),
        ("absent.bin.gz", "This file is missing."),
    ] {
        app.press("Choose a file...");
        app.choose_file(file);
        app.expect(&format!("{file}: {cause}"));
        assert_nothing_kept(&app);
    }
}

#[test]
fn a_file_that_has_gone_is_reported_and_the_built_in_network_judges() {
    let home = Home::new();
    home.write("settings.toml", format!("{SETTINGS}network = 'net.txt'"));
    let path = home.write("net.txt", blank_network("blank"));
    let mut app = review(&home, BLUNDER);
    app.expect("Judged by blank.");
    fs::remove_file(path).unwrap();
    app.follow("Back > Review the game");
    app.expect("net.txt: This file is missing.");
    app.expect("Judged by the built-in network.");
    app.follow("Close > Back > Back > Settings");
    app.expect("net.txt: This file is missing.");
    app.expect(BUILT_IN);
}

#[test]
fn playouts_judge_where_no_network_fits() {
    let home = Home::new();
    home.write("settings.toml", format!("{SETTINGS}network = 'net.txt'"));
    home.write("net.txt", blank_network("blank"));
    review(&home, "(;SZ[4];B[bb];W[cc])").expect("Judged by trial games");
}

#[test]
fn one_press_downloads_a_network_and_it_is_not_fetched_twice() {
    let home = Home::new();
    let publisher = Publisher::new();
    let mut app = settings(&home, publisher.offer());
    let served = publisher.answer(header() + &published());
    app.press(DOWNLOAD);
    served.join().unwrap();
    app.expect("Reviews use net.txt.");
    assert_eq!(home.read("networks/net.txt"), published());
    assert_eq!(fs::read_dir(home.path("networks")).unwrap().count(), 1);

    // A copy that has been spoilt is fetched again, and a sound one is not.
    home.write("networks/net.txt", "spoilt");
    let served = publisher.answer(header() + &published());
    app.follow("Use the built-in one > Light network: use it");
    served.join().unwrap();
    drop(publisher);
    app.follow("Use the built-in one > Light network: use it");
    review(&home, BLUNDER).expect("Judged by published.");
}

#[test]
fn a_failed_download_says_why_and_leaves_nothing() {
    let home = Home::new();
    let publisher = Publisher::new();
    let mut app = settings(&home, publisher.offer());
    for (answer, cause) in [
        (header() + &blank_network("different"), "its checksum is wrong"),
        (header() + &published()[..100], "The download broke off"),
        ("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n".to_owned(), "(HTTP 404)"),
        (format!("HTTP/1.1 200 OK\r\n\r\n{} and more", published()), "its checksum is wrong"),
    ] {
        let served = publisher.answer(answer);
        app.press(DOWNLOAD);
        served.join().unwrap();
        app.expect(cause);
        assert_nothing_kept(&app);
    }
    drop(publisher);
    app.press(DOWNLOAD);
    app.expect("Check that you are online");
    assert_nothing_kept(&app);
}

#[test]
fn a_secure_address_is_spoken_to_in_tls() {
    const HANDSHAKE: u8 = 22;
    assert!(Offer::published().iter().all(|offer| offer.site.starts_with("https://")));
    let home = Home::new();
    let publisher = Publisher::new();
    let mut offer = publisher.offer();
    offer.site = offer.site.replace("http:", "https:");
    let heard = publisher.first_byte();
    let mut app = settings(&home, offer);
    app.press(DOWNLOAD);
    app.expect("could not be reached");
    assert_eq!(heard.join().unwrap(), HANDSHAKE);
}

#[test]
fn a_cancelled_download_leaves_nothing_even_if_the_rest_arrives() {
    let home = Home::new();
    let publisher = Publisher::new();
    let mut app = settings(&home, publisher.offer());
    let mut stream = download_most(&mut app, &publisher);
    app.control("Cancel").click_accesskit();
    app.step_until(DOWNLOAD);
    // It may have hung up already.
    stream.write_all(b" ").ok();
    app.settle();
    assert_nothing_kept(&app);
}

#[test]
fn a_download_goes_on_when_settings_is_left() {
    for (rest, words) in [(" ", "Reviews use net.txt."), ("", "The download broke off")] {
        let home = Home::new();
        let publisher = Publisher::new();
        let mut app = settings(&home, publisher.offer());
        let mut stream = download_most(&mut app, &publisher);
        app.harness.key_press(Key::Escape);
        app.step_until("My games");
        stream.write_all(rest.as_bytes()).unwrap();
        drop(stream);
        app.settle();
        app.press("Settings");
        app.expect(words);
    }
}

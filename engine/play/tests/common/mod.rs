//! Tables of the shipped variants.
#![allow(dead_code, reason = "each test file uses some of these")]

use std::sync::LazyLock;
use std::time::Instant;

use ponnuki_content::{Folder, Shelf, disk};
use ponnuki_play::{Action, Conditions, Opponent, Seat, Setup, Table};
use ponnuki_rules::{Board, Colour, PerColour, PlayError, Start};
use ponnuki_script::{Catalogue, Choices};

pub(crate) fn shipped_folders() -> Vec<Folder> {
    disk::shipped(Shelf::Variants)
}

pub(crate) static SHIPPED: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(shipped_folders()));

pub(crate) fn setup(id: &str, size: usize) -> Setup {
    Setup { variant: SHIPPED.get(id).unwrap().clone(), choices: Choices::square(size), start: Start::default() }
}

/// A start from rows that spaces separate, with Black to move.
pub(crate) fn drawn(id: &str, rows: &str) -> Setup {
    let board = Board::from_diagram(&rows.replace(' ', "\n")).unwrap();
    Setup { start: Start::from_board(&board, Colour::Black), ..setup(id, board.topology().width()) }
}

/// Seats from names such as `person level-1`.
pub(crate) fn seated(black: &str, white: &str) -> Conditions {
    let seats =
        |names: &str| names.split(' ').map(|it| Opponent::parse(it).map_or(Seat::Person, Seat::Computer)).collect();
    let mut conditions = Conditions::default();
    conditions.seats = PerColour { black: seats(black), white: seats(white) };
    conditions
}

pub(crate) fn table(id: &str, size: usize) -> Table {
    Table::new(setup(id, size), Conditions::default()).unwrap()
}

pub(crate) fn play_at(table: &mut Table, moves: &str, now: Instant) -> Result<(), PlayError> {
    moves
        .split_whitespace()
        .try_for_each(|name| table.act(Action::Move(table.game().topology().parse_move(name).unwrap()), now))
}

pub(crate) fn play(table: &mut Table, moves: &str) -> Result<(), PlayError> {
    play_at(table, moves, Instant::now())
}

pub(crate) fn result(table: &Table) -> Option<String> {
    table.session().phase().outcome().map(ToString::to_string)
}

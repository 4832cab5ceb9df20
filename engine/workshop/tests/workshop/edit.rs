//! Manifests are changed without losing what their authors wrote.

use ponnuki_rules::{Diagram, Shape};
use ponnuki_workshop::edit::with_board;
use ponnuki_workshop::{Draft, Origin};

use crate::{folder, load};

#[test]
fn a_board_replaces_the_old_one_however_that_was_written() {
    let diagram = Diagram::parse("X.\n.#").unwrap();
    let table = "[board]\nshape = \"grid\"\nmap = \"\"\"\nX .\n. #\n\"\"\"\n";
    for (before, after) in [
        ("# Mine\nkomi = 1\n", format!("# Mine\nkomi = 1\n\n{table}")),
        ("Board = { size = 5 }\nkomi = 1", format!("komi = 1\n\n{table}")),
        ("board.size = 5\nkomi = 1\nboard.offer = [\n5,\n]\n", format!("komi = 1\n\n{table}")),
        (
            "[board]\nmap = '''\n..\n..'''\n\n# Advice\n[hints]\nkeep-eyes = true\n[start]\nblack = [\n'A1']",
            "[board]\nmap = \"\"\"\nX .\n. #\n\"\"\"\nshape = \"grid\"\n\n# Advice\n[hints]\nkeep-eyes = true\n"
                .to_owned(),
        ),
    ] {
        assert_eq!(with_board(before, Shape::Grid, &diagram), Some(after));
    }
    assert_eq!(with_board("komi = ", Shape::Grid, &diagram), None);
    let plain = with_board("", Shape::Torus, &Diagram::parse("...\n...").unwrap());
    assert_eq!(plain.unwrap(), "[board]\nshape = \"torus\"\nwidth = 3\nheight = 2\n");
}

#[test]
fn no_line_of_comment_is_lost_with_the_key_below_it() {
    let manifest =
        "# Top\norder = 1\nName = 'a' # Mine\n\n# Where\n[board]\n# Small\nsize = 5 # Odd\n# Some\noffer = [5]\n";
    let original = load(folder("mine", &[("variant.toml", manifest)])).unwrap();
    let copy = Draft::new("b", Origin::Copy(&original), &str::to_owned).unwrap();
    let (_, copied) = copy.files[0].1.split_once('\n').unwrap();
    assert_eq!(copied, manifest.replace("order = 1\nName = 'a'", "Name = \"b\""));
    let board = with_board(manifest, Shape::Grid, &Diagram::parse("..\n..").unwrap()).unwrap();
    let (_, below) = board.split_once("# Mine\n").unwrap();
    assert_eq!(below, "\n# Where\n# Some\n[board]\n# Small\nsize = 2 # Odd\nshape = \"grid\"\n");
}

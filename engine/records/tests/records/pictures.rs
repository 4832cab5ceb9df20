//! Positions as SVG.

use ponnuki_records::{Mark, Picture};
use ponnuki_rules::{Board, Topology};

use crate::game;

#[test]
fn a_picture_has_the_stones_the_stars_and_the_coordinates() {
    let board = game("(;SZ[9]AB[aa][ba]AW[ii])").summary().end.board;
    let plain = Picture::new(&board).to_string();
    let counts = ["url(#black)", "url(#white)", r#"r="4.5""#, "<text"].map(|part| plain.matches(part).count());
    assert_eq!(counts, [2, 1, 5, 0]);
    assert!(plain.contains(r#"<circle cx="422.0" cy="422.0" r="23.2" fill="url(#white)"/>"#));
    let named = Picture::new(&board).coordinates(true).to_string();
    assert_eq!(["<text", ">J<", ">I<"].map(|part| named.matches(part).count()), [36, 2, 0]);
}

#[test]
fn labels_are_escaped_and_a_mark_displaces_the_last_move_dot() {
    let board = game("(;SZ[9];B[aa])").summary().end.board;
    let stone = board.topology().parse("A9").unwrap();
    let far = Topology::grid(19, 19).unwrap().parse("T1").unwrap();
    let marks = [(stone, Mark::Label("<a&\u{1}>".into())), (far, Mark::Square)];
    let picture = Picture::new(&board).last_move(Some(stone));
    assert!(picture.to_string().contains(r#"r="6.5""#));
    let svg = picture.marks(&marks).to_string();
    assert!(svg.contains(">&lt;a&amp;&gt;</text>") && !svg.contains(r#"r="6.5""#));
}

#[test]
fn any_graph_gives_a_picture_of_bounded_size() {
    for (places, width) in [([0.0, 10.0, 20.0], 172), ([0.0, 0.0, 0.0], 76), ([-3e38, 0.0, 1e-30], 3148)] {
        let ring = Topology::graph(places.map(|x| [x, 0.0]).to_vec(), &[(0, 1), (1, 2), (2, 0)]).unwrap();
        let svg = Picture::new(&Board::new(ring)).coordinates(true).to_string();
        assert!(svg.contains(&format!(r#"viewBox="0 0 {width} 76""#)) && !svg.contains("NaN"), "{svg}");
        assert_eq!(svg.matches("<text").count(), 3);
    }
}

#[test]
fn a_torus_repeats_its_stones_in_the_margins() {
    let mut board = Board::new(Topology::lattice(ponnuki_rules::Shape::Torus, (5, 5), |_, _| true).unwrap());
    board.set(board.topology().parse("A1").unwrap(), Some(ponnuki_rules::Colour::Black));
    let svg = Picture::new(&board).coordinates(true).to_string();
    assert_eq!((svg.matches(r#"opacity=".45""#).count(), svg.matches("<text").count()), (3, 20));
}

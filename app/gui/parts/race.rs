//! A capturing race that has been counted: its marks on the board, and its figures.

use eframe::egui::{CollapsingHeader, RichText, Sense, Ui, Vec2};
use ponnuki_rules::{Colour, PerColour};
use ponnuki_search::race::{Group, Liberty, Race};

use super::sum;
use crate::gui::board::{self, Scene, Sign};
use crate::gui::context::Cx;
use crate::gui::widgets;
use crate::text::{race_formula, race_outcomes, say};

/// Shows each liberty by its kind.
pub(crate) fn mark(scene: &mut Scene, race: &Race) {
    scene.signs.extend(race.liberties.iter().map(|&(point, kind)| (point, Sign::Liberty(kind))));
}

/// The key to the marks, the liberties of each side, and what the formula makes of them. The formula can be folded
/// away, for a learner who has not met it yet.
pub(crate) fn figures_ui(ui: &mut Ui, cx: &Cx, race: &Race, unfolded: bool) {
    type Figure = fn(&Group) -> usize;
    // Several groups of one colour are counted one by one.
    let figure = |of: Figure| {
        let groups = |colour| race.groups.iter().filter(move |group| group.colour == colour);
        PerColour::from_fn(|colour| groups(colour).map(|group| of(group).to_string()).collect::<Vec<_>>().join(", "))
    };
    let rows: [(_, _, Figure); 3] = [
        ("race-outside", Colour::BOTH.map(Liberty::Outside).to_vec(), |group| group.outside),
        ("race-eye", Colour::BOTH.map(Liberty::Eye).to_vec(), |group| group.eye_liberties),
        ("race-shared", vec![Liberty::Shared], |group| group.shared),
    ];
    sum::table(ui, |ui| {
        for (key, kinds, of) in rows {
            let name = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                let (rect, _) = ui.allocate_exact_size(Vec2::new(48.0, 24.0), Sense::hover());
                for (kind, x) in kinds.into_iter().zip([10.0, 32.0]) {
                    board::paint_sign(
                        ui.painter(),
                        rect.left_center() + Vec2::new(x, 0.0),
                        42.0,
                        &Sign::Liberty(kind),
                        None,
                    );
                }
                widgets::prose(ui, say!(cx.text, key));
            };
            sum::row_of(ui, name, figure(of), RichText::new);
        }
    });
    widgets::prose(ui, race_outcomes(&cx.text, race));
    let formula = CollapsingHeader::new(say!(cx.text, "race-formula")).id_salt("formula").default_open(unfolded);
    formula.show(ui, |ui| widgets::prose(ui, race_formula(&cx.text, race)));
}

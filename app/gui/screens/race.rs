//! Counting a capturing race on any position: the learner presses its groups.

use eframe::egui::{CollapsingHeader, RichText, Sense, Ui, Vec2};
use ponnuki_rules::{Colour, GoGame, Message, PerColour, Point};
use ponnuki_search::race::{self, Group, Liberty, Race};
use ponnuki_teach::Tone;

use super::game::sum;
use crate::gui::board::{self, BoardView, Press, Scene, Sign};
use crate::gui::context::{Cx, Place, Screen};
use crate::gui::jobs::{Task, finished};
use crate::gui::layout::{self, Part};
use crate::gui::theme::Palette;
use crate::gui::widgets;
use crate::text::{race_formula, race_outcomes, say};

/// With fewer stones of a colour than this, there is no race worth offering to count.
const FEWEST_STONES: usize = 4;

pub(super) struct RaceScreen {
    game: GoGame,
    chosen: Vec<Point>,
    counting: Option<Task<Result<Race, Message>>>,
    counted: Option<Result<Race, Message>>,
    board: BoardView,
}

/// A quiet link to counting a race on the board of `game`.
pub(super) fn link_ui(ui: &mut Ui, cx: &mut Cx, game: &GoGame) {
    let label = RichText::new(say!(cx.text, "race-tool")).small().underline().color(Palette::of(ui).accent);
    let has_stones = Colour::BOTH.into_iter().all(|colour| game.board().stone_count(colour) >= FEWEST_STONES);
    if has_stones && ui.add(widgets::button(ui, label).frame_when_inactive(false)).clicked() {
        let board = BoardView::default();
        cx.go(
            Place::OnTop,
            RaceScreen { game: game.clone(), chosen: Vec::new(), counting: None, counted: None, board },
        );
    }
}

/// Shows each liberty by its kind.
pub(super) fn mark(scene: &mut Scene, race: &Race) {
    scene.signs.extend(race.liberties.iter().map(|&(point, kind)| (point, Sign::Liberty(kind))));
}

/// The key to the marks, the liberties of each side, and what the formula makes of them. The formula can be folded
/// away, for a learner who has not met it yet.
pub(super) fn figures_ui(ui: &mut Ui, cx: &Cx, race: &Race, unfolded: bool) {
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

impl RaceScreen {
    fn toggle(&mut self, cx: &Cx, point: Point) {
        let board = self.game.board();
        let before = self.chosen.len();
        self.chosen.retain(|&stone| board.chain_head(stone) != board.chain_head(point));
        if self.chosen.len() == before && board.stone(point).is_some() {
            self.chosen.push(point);
        }
        let game = self.game.clone();
        let chosen = self.chosen.clone();
        self.counted = None;
        self.counting = (chosen.len() > 1).then(|| cx.jobs.spawn(move |_| Ok(race::race(&game, &chosen)?)));
    }
}

impl Screen for RaceScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.counted = finished(&mut self.counting).or(self.counted.take());
        let (board, panel) = layout::split(ui, layout::PANEL + 30.0);
        let mut scene = Scene { press: Press::Pick, ..Scene::of(self.game.board()) };
        scene.mark(self.chosen.iter().flat_map(|&stone| self.game.board().chain(stone)), &Sign::Highlight);
        self.counted.iter().flatten().for_each(|race| mark(&mut scene, race));
        if let Some(point) = self.board.show(ui, cx, board, &scene) {
            self.toggle(cx, point);
        }
        layout::panel(ui, cx, panel, &say!(cx.text, "race-tool"), |ui, cx, part| match (part, &self.counted) {
            (Part::Actions, _) if widgets::primary(ui, say!(cx.text, "race-done")) => cx.back(),
            (Part::Actions, _) => {}
            (Part::Body, Some(Ok(race))) => figures_ui(ui, cx, race, true),
            (Part::Body, unsettled) => {
                widgets::prose(ui, say!(cx.text, "race-help"));
                if let Some(Err(why)) = unsettled {
                    widgets::remark(ui, Tone::Neutral, cx.text.say(why));
                }
            }
        });
    }
}

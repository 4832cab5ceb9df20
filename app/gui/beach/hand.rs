//! The held piece: moving it by pointer, touch or keyboard, and letting it go.

use eframe::egui::{Event, EventFilter, Key, MouseWheelUnit, Pos2, Response, Ui, Vec2};
use ponnuki_beach::{BeachGame, Body, Pose, Spot, TURNS, UNIT};
use ponnuki_rules::Refusal;

use super::sprites::Projection;
use crate::gui::access::focus;
use crate::gui::touch::{self, FINGER};

/// How far an arrow key moves the piece, and how far with Shift.
const STRIDE: i32 = UNIT / 4;
const NUDGE: i32 = UNIT / 25;
/// How far a touchpad scrolls for one step of turning.
const SCROLL_A_TURN: f32 = 30.0;

#[derive(Default)]
pub(super) struct Hand {
    /// Where the pointer or the keyboard has it, if anywhere.
    pub(super) at: Option<Spot>,
    pub(super) turn: u8,
    pub(super) is_touch: bool,
    /// Whether the keyboard moved it last, so that it stays while the pointer is elsewhere.
    by_keys: bool,
    scrolled: f32,
    /// While a finger that landed on it is down, how far it is from that finger.
    grip: Option<Vec2>,
    /// What it last asked of the judge, and the answer.
    landing: Option<((Pose, bool), Landing)>,
}

/// Where the piece would lie if it were let go, and whether it could.
pub(super) type Landing = (Pose, Result<(), Refusal>);

impl Hand {
    pub(super) fn turn_by(&mut self, steps: i32) {
        self.turn = (i32::from(self.turn) + steps).rem_euclid(TURNS.into()) as u8;
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.grip.is_some()
    }

    /// Forgets where the piece would land, as the position has changed. A finger's piece leaves the surface.
    pub(super) fn forget(&mut self) {
        self.landing = None;
        self.at = self.at.filter(|_| !self.is_touch);
    }

    /// Follows the input, and says whether the piece was let go. `gaps` are places that it can jump between.
    pub(super) fn read(
        &mut self,
        ui: &Ui,
        surface: &Response,
        projection: &Projection,
        game: &BeachGame,
        gaps: &[Spot],
    ) -> bool {
        touch::note_press(ui, &mut self.is_touch);
        let has_moved = ui.input(|input| {
            input.events.iter().any(|it| matches!(it, Event::PointerMoved(_) | Event::PointerButton { .. }))
        });
        self.by_keys = surface.has_focus() && (self.by_keys || self.at.is_none()) && !(has_moved && surface.hovered());
        let pointer = surface.interact_pointer_pos().or(surface.hover_pos()).map(|place| projection.spot(place));
        if !self.by_keys && !self.is_touch {
            self.at = pointer;
        }
        if surface.hovered() {
            self.read_wheel(ui);
        }
        if surface.has_focus() {
            self.read_arrows(ui, surface, game, gaps);
        }
        if (surface.has_focus() || surface.hovered()) && focus::is_on_screen(ui.ctx()) {
            let presses = |key| ui.input(|it| it.num_presses(key)) as i32;
            let is_shifted = ui.input(|it| it.modifiers.shift);
            self.turn_by((presses(Key::E) - presses(Key::Q)) * if is_shifted { i32::from(TURNS) / 4 } else { 1 });
        }
        if surface.secondary_clicked() && !self.is_touch {
            self.turn_by(i32::from(TURNS) / 4);
        }
        surface.clicked()
    }

    /// A tap puts the piece there, a drag from the piece moves it, and a tap on the piece lets it go, as does any tap
    /// if `at_once`. Says whether it was let go.
    pub(super) fn read_finger(
        &mut self,
        ui: &Ui,
        surface: &Response,
        projection: &Projection,
        is_pinching: bool,
        at_once: bool,
    ) -> bool {
        let Some(finger) = ui.input(|input| input.pointer.interact_pos()).filter(|_| !is_pinching) else {
            self.grip = None;
            return false;
        };
        let lying = self.landing.as_ref().filter(|_| self.at.is_some()).map(|(_, (pose, _))| projection.place(pose.at));
        let is_under_finger = |place: &Pos2| place.distance(finger) <= projection.unit.max(FINGER) / 2.0;
        // It may have snapped to some way from where the first tap was.
        let is_on_piece = lying.iter().chain(&self.at.map(|at| projection.place(at))).any(is_under_finger);
        if ui.input(|input| input.pointer.any_pressed()) && surface.contains_pointer() {
            self.grip = lying.filter(|_| is_on_piece).map(|place| place - finger);
        }
        if let Some(grip) = self.grip.filter(|_| ui.input(|input| input.pointer.is_decidedly_dragging())) {
            self.at = Some(projection.spot(surface.interact_rect.clamp(finger + grip)));
        }
        self.grip = self.grip.filter(|_| ui.input(|input| input.pointer.any_down()));
        if surface.clicked() && !is_on_piece {
            self.at = Some(projection.spot(finger));
        }
        surface.clicked() && (is_on_piece || at_once)
    }

    fn read_wheel(&mut self, ui: &Ui) {
        self.scrolled += ui.input(|input| {
            let steps = input.events.iter().map(|event| match *event {
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / SCROLL_A_TURN,
                Event::MouseWheel { delta, .. } => -delta.y,
                _ => 0.0,
            });
            steps.sum::<f32>()
        });
        self.turn_by(self.scrolled.trunc() as i32);
        self.scrolled = self.scrolled.fract();
    }

    fn read_arrows(&mut self, ui: &Ui, surface: &Response, game: &BeachGame, gaps: &[Spot]) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(surface.id, arrows));
        let bounds = game.rules().surface().bounds();
        let presses = |key| ui.input(|it| it.num_presses(key)) as i32;
        let is_shifted = ui.input(|it| it.modifiers.shift);
        let step = if is_shifted { NUDGE } else { STRIDE };
        let across = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
        let down = presses(Key::ArrowDown) - presses(Key::ArrowUp);
        let mut at = bounds.clamp(self.at.unwrap_or(bounds.centre()) + Spot::new(across * step, down * step));
        for _ in 0..presses(Key::N) {
            at = next_gap(gaps, at, is_shifted).unwrap_or(at);
        }
        self.by_keys |= (across, down, presses(Key::N)) != (0, 0, 0);
        if self.by_keys {
            self.at = Some(at);
        }
    }

    pub(super) fn landing(&mut self, game: &BeachGame, snaps: bool) -> Option<Landing> {
        let question = (Pose::new(self.at?, self.turn), snaps);
        if self.landing.as_ref().is_none_or(|(asked, _)| *asked != question) {
            let pose = snaps.then(|| game.snap(question.0)).flatten().unwrap_or(question.0);
            self.landing = Some((question, (pose, game.fits(Body { piece: game.piece(), pose }))));
        }
        self.landing.as_ref().map(|(_, landing)| landing.clone())
    }
}

/// The gap that follows the one nearest to `at`, as one reads a page, among gaps that are most of a stone apart.
fn next_gap(gaps: &[Spot], at: Spot, is_backward: bool) -> Option<Spot> {
    let mut sorted = gaps.to_vec();
    let mut apart = Vec::<Spot>::new();
    sorted.sort_by_key(|gap| (gap.y.div_euclid(UNIT / 2), gap.x));
    for gap in sorted {
        if apart.iter().all(|other| other.distance_squared(gap) > i64::from(UNIT * 2 / 3).pow(2)) {
            apart.push(gap);
        }
    }
    let nearest = (0..apart.len()).min_by_key(|&index| apart[index].distance_squared(at))?;
    let step = if apart[nearest] != at {
        0
    } else if is_backward {
        apart.len() - 1
    } else {
        1
    };
    Some(apart[(nearest + step) % apart.len()])
}

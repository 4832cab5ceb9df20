//! Who is playing, with their prisoners and clocks, and whose turn it is.

use std::time::Duration;

use eframe::egui::{Frame, Margin, RichText, Stroke, Ui};
use ponnuki_play::{Conditions, Opponent, Seat, Session, Table};
use ponnuki_rules::{Colour, Game, Move, Outcome};
use ponnuki_search::Level;
use ponnuki_teach::Tone;
use web_time::Instant;

use crate::gui::board::BoardView;
use crate::gui::context::Cx;
use crate::gui::host::{Host, Hosted};
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::{widgets, words};
use crate::text::say;

const SHORT_OF_TIME: Duration = Duration::from_secs(5);

/// A person against the gentlest computer.
pub(crate) fn first_players() -> Conditions {
    let mut conditions = Conditions::default();
    conditions.seats.white = vec![Seat::Computer(Opponent::Level(Level::WEAKEST))];
    conditions
}

pub(crate) fn show(ui: &mut Ui, cx: &Cx, table: &Table) {
    let position = table.game().position();
    let prisoners = |colour: Colour| say!(cx.text, "prisoners", count = position.prisoners()[colour]);
    cards_ui(ui, cx, table.session(), position.komi(), prisoners);
}

/// A card for each side, with what it has to show for its play so far.
pub(crate) fn cards_ui(
    ui: &mut Ui,
    cx: &Cx,
    session: &Session<impl Game>,
    komi: f64,
    tally: impl Fn(Colour) -> String,
) {
    let palette = Palette::of(ui);
    for colour in Colour::BOTH {
        let is_to_move = session.phase().is_play() && session.game().to_move() == colour;
        let (fill, border) =
            if is_to_move { (palette.accent_wash, palette.accent) } else { (palette.card, palette.line) };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(1.5, border)).corner_radius(RADIUS);
        frame.inner_margin(Margin::symmetric(12, 8)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 26.0;
            let heading = |ui: &mut Ui| {
                widgets::stone(ui, colour, 24.0);
                ui.label(widgets::strong(words::colour(&cx.text, colour), 18.0));
            };
            widgets::spread(ui, heading, |ui| clock_ui(ui, cx, session, colour));
            let seats = &session.conditions().seats[colour];
            for (index, seat) in seats.iter().enumerate() {
                let is_you = *seat == Seat::Person && session.lone_person().is_some();
                let name = if is_you { say!(cx.text, "seat-you") } else { words::seat(&cx.text, seat) };
                match (seats.len() > 1, is_to_move && index == session.next_seat(colour)) {
                    (false, _) => ui.label(name),
                    (true, false) => ui.label(format!("{}. {name}", index + 1)),
                    (true, true) => ui.label(widgets::strong(format!("{}. {name}  ◀", index + 1), 17.0)),
                };
            }
            let komi = Some(komi).filter(|&komi| komi != 0.0 && colour == Colour::White);
            let komi_ui = |ui: &mut Ui| komi.map(|komi| widgets::soft(ui, say!(cx.text, "komi-value", komi = komi)));
            widgets::spread(ui, |ui| widgets::soft(ui, tally(colour)), komi_ui);
        });
    }
}

fn face(time: Duration) -> String {
    let seconds = time.as_secs_f64().ceil() as u64;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

fn clock_ui(ui: &mut Ui, cx: &Cx, session: &Session<impl Game>, colour: Colour) {
    let Some(clock) = session.clock(colour) else { return };
    let (left, periods) = clock.reading(session.spent(colour, Instant::now()));
    let palette = Palette::of(ui);
    ui.label(widgets::strong(face(left), 20.0).color(if left <= SHORT_OF_TIME { palette.wrong } else { palette.ink }));
    if let Some(ponnuki_play::TimeControl::ByoYomi { period, periods: all, .. }) = session.conditions().time {
        let to_come = || format!("+ {all} × {}", face(period));
        let words = periods.map_or_else(to_come, |periods| say!(cx.text, "clock-periods-left", count = periods));
        ui.label(RichText::new(words).small().weak());
    }
}

pub(crate) fn turn_ui(ui: &mut Ui, cx: &Cx, host: &Host<impl Hosted>) {
    let session = host.table().session();
    let colour = session.game().to_move();
    let seats = &session.conditions().seats;

    let turn = match host.is_persons_turn() {
        _ if host.is_stuck() => say!(cx.text, "turn-paused"),
        true if session.lone_person().is_some() => say!(cx.text, "turn-yours", colour = colour.name()),
        true if seats[colour].len() > 1 => {
            say!(cx.text, "turn-of-seat", colour = colour.name(), number = session.next_seat(colour) + 1)
        }
        true => say!(cx.text, "turn-of", colour = colour.name()),
        false => say!(cx.text, "turn-thinking", colour = colour.name()),
    };
    widgets::announce(&widgets::prose(ui, widgets::strong(turn, 20.0)));
}

/// Whose turn it is, and what they need to know.
pub(crate) fn status_ui(ui: &mut Ui, cx: &Cx, host: &Host, board: &BoardView) {
    let table = host.table();
    turn_ui(ui, cx, host);
    if let Some(status) = words::status(&cx.text, table.view()) {
        widgets::soft(ui, status);
    }
    if board.is_pending() {
        widgets::remark(ui, Tone::Neutral, say!(cx.text, "press-again"));
    } else if let Some((passer, Move::Pass)) = table.game().position().last_move() {
        let ends = table.game().rules().options().ends_by_score() && table.game().position().has_passed(passer);
        widgets::remark(
            ui,
            Tone::Neutral,
            say!(cx.text, if ends { "passed-once" } else { "passed" }, colour = passer.name()),
        );
    }
}

pub(crate) fn outcome_ui(ui: &mut Ui, cx: &Cx, outcome: &Outcome) {
    let (headline, reason) = words::outcome(&cx.text, outcome);
    ui.horizontal(|ui| {
        if let Some(winner) = outcome.winner {
            widgets::stone(ui, winner, 30.0);
        }
        widgets::announce(&ui.heading(headline));
    });
    widgets::prose(ui, reason);
}

/// Asks, while `is_asking`, whether a person means to resign. Returns the side once they have said so.
pub(crate) fn resignation_ui(ui: &Ui, cx: &Cx, is_asking: &mut bool, session: &Session<impl Game>) -> Option<Colour> {
    let resigner = session.resigner().filter(|_| *is_asking)?;
    let question = say!(cx.text, "resign-question", colour = resigner.name());
    let answer = widgets::confirm(ui, &cx.text, question, say!(cx.text, "resign-confirm"));
    *is_asking = answer.is_none();
    answer?.then_some(resigner)
}

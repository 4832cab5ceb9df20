//! What somebody is shown of a room, and what they may do in it.

use std::time::Duration;

use ponnuki_rules::{Colour, Count, Game, PerColour, Phase};
use serde::{Deserialize, Serialize};

use super::timing::Stopwatch;
use super::{Actor, Room, Setback, Ticket};
use crate::{Clock, Conditions, Picture, SeatId};

/// A room as the viewer sees it. The viewer is one seat, several that share a screen, or an onlooker with none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// To send with a move.
    pub ticket: Ticket,
    /// Who plays, and how strictly.
    pub conditions: Conditions,
    /// How far the game has got.
    pub phase: Phase,
    /// The board. What a variant hides is shown once play has ended.
    pub picture: Picture,
    /// The count, once there is one.
    pub count: Option<Count>,
    /// What went wrong last.
    pub setback: Option<Setback>,
    /// Who is to move, if anybody is.
    pub to_move: Option<SeatId>,
    /// The viewer's seat that may move now.
    pub mover: Option<SeatId>,
    /// The viewer's seat that may resign. Of several, it is one on the side whose turn it is.
    pub resigner: Option<SeatId>,
    /// Who may undo for the viewer. Of several seats, it is the last to have moved.
    pub undoer: Option<Actor>,
    /// One of the viewer's seats on each side that it has, or the host if only computers play. They give the commands
    /// of the count.
    pub voices: Vec<Actor>,
    /// Whether the computer is taking everybody's turns, if that can be asked for.
    pub playing_out: Option<bool>,
    clocks: PerColour<Option<Clock>>,
    /// The side whose time `this_turn` measures.
    timed: Colour,
    this_turn: Stopwatch,
}

impl View {
    /// What a side's clock shows, as [`Clock::reading`] gives it.
    pub fn reading(&self, colour: Colour, now: Duration) -> Option<(Duration, Option<u32>)> {
        let spent = if colour == self.timed { self.this_turn.elapsed(now) } else { Duration::ZERO };
        Some(self.clocks[colour]?.reading(spent))
    }

    /// Whether time is being charged to the side to move.
    pub fn is_clock_running(&self) -> bool {
        self.clocks[self.timed].is_some() && self.this_turn.running_since.is_some()
    }

    /// Whether a computer has failed, so that the game waits for the host.
    pub fn is_stuck(&self) -> bool {
        matches!(self.setback, Some(Setback::Computer(_)))
    }
}

impl Room {
    /// What the people in `seats` are shown. It runs the variant's `view` hook.
    pub fn view(&self, seats: &[SeatId]) -> View {
        let people = self.conditions.people();
        let own: Vec<SeatId> = people.iter().copied().filter(|person| seats.contains(person)).collect();
        let turn = self.game().to_move();
        let sides = [turn, turn.opponent()].map(|side| own.iter().copied().find(|seat| seat.colour == side));
        let host = people.is_empty().then_some(Actor::Host);
        let voices: Vec<Actor> = sides.iter().flatten().copied().map(Actor::Seat).chain(host).collect();
        let undoer = match self.ending {
            Some(_) => voices.first().copied(),
            None => {
                let movers = self.movers();
                let last_own = movers.iter().copied().rfind(|mover| own.contains(mover));
                last_own.map(Actor::Seat).or(host.filter(|_| !movers.is_empty()))
            }
        };
        let shown = self.phase().is_play().then(|| self.game().picture()).transpose();
        let setback = self.setback.clone().or(shown.clone().err().map(Setback::Script));
        View {
            ticket: self.ticket,
            conditions: self.conditions.clone(),
            phase: self.phase().clone(),
            picture: shown.unwrap_or_default().unwrap_or_else(|| self.game().picture_with(Default::default())),
            count: self.count.clone(),
            setback,
            to_move: self.seat_to_move(),
            mover: self.seat_to_move().filter(|mover| own.contains(mover) && !self.is_playing_out),
            resigner: sides[0].or(sides[1]).filter(|_| self.phase().outcome().is_none()),
            undoer,
            playing_out: (self.is_playing_out || self.can_play_out()).then_some(self.is_playing_out),
            voices,
            clocks: PerColour::from_fn(|colour| self.clock(colour)),
            timed: turn,
            this_turn: self.this_turn,
        }
    }
}

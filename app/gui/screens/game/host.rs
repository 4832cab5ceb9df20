//! Runs a table off the drawing thread: its moves, its saving, its clocks and its computer players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use eframe::egui::Context;
use ponnuki_play::{Action, Player, PlayerError, Seat, Table, Ticket, finisher};
use ponnuki_records::{GameInfo, Record};
use ponnuki_rules::{Colour, Game, GoGame, Move, PerColour, PlayError, Point};

use crate::gui::context::{Cx, Services};
use crate::gui::jobs::{Jobs, Task, Worker, finished};
use crate::gui::words;
use crate::storage::games::GameFile;
use crate::text::{Text, Trouble};

/// The least time that the computer takes, so that its reply is seen as one.
const REPLY_MILLISECONDS: u64 = 450;

type Shared = Arc<Mutex<Box<dyn Player<GoGame>>>>;

#[derive(Clone)]
struct State {
    table: Table,
    /// Why the last thing that was tried did not happen, and where.
    trouble: Option<Trouble>,
    refused: Option<Point>,
    /// Whether a computer could not move, so that the game waits for a person's choice.
    is_stuck: bool,
    save_failure: Option<Trouble>,
}

pub(super) struct Host {
    worker: Worker<State>,
    jobs: Jobs,
    players: HashMap<(Colour, usize, String), Shared>,
    /// A player that takes every computer's turn in place of its seat's own.
    stand_in: Option<Shared>,
    thinking: Option<Task<Result<Action<Move>, PlayerError>>>,
    /// The state that the computer was last asked about, and whether as part of playing out.
    asked: Option<(Ticket, bool)>,
    /// Whether the computer is taking everybody's turns.
    pub(super) is_playing_out: bool,
}

/// A table as a record, with its players named in the present language.
pub(super) fn record(text: &Text, table: &Table, date: Option<&str>) -> Record {
    let seats = &table.session().conditions().seats;
    let team = |colour| seats[colour].iter().map(|seat| words::seat(text, seat)).collect::<Vec<_>>().join(" & ");
    let mut info = GameInfo::default();
    (info.names, info.date) = (PerColour::from_fn(|colour| Some(team(colour))), date.map(str::to_owned));
    table.to_record(info)
}

impl Host {
    pub(super) fn new(services: &Services, table: Table, file: Option<GameFile>, warning: Option<Trouble>) -> Self {
        let text = services.text.clone();
        let fingerprint = |table: &Table| (table.session().ticket(), table.count().map(|count| count.dead));
        let mut saved = fingerprint(&table);
        let save = move |state: &mut State| {
            if let Some(file) = file.as_ref().filter(|_| saved != fingerprint(&state.table)) {
                saved = fingerprint(&state.table);
                state.save_failure = file.save(&record(&text, &state.table, Some(&file.date))).err();
            }
        };
        let state = State { table, trouble: warning, refused: None, is_stuck: false, save_failure: None };
        Self {
            worker: services.jobs.worker(state, save),
            jobs: services.jobs.clone(),
            players: HashMap::new(),
            stand_in: None,
            thinking: None,
            asked: None,
            is_playing_out: false,
        }
    }

    pub(super) fn with_stand_in(mut self, player: Box<dyn Player<GoGame>>) -> Self {
        self.stand_in = Some(Arc::new(Mutex::new(player)));
        self
    }

    pub(super) fn table(&self) -> &Table {
        &self.worker.latest().table
    }

    pub(super) fn troubles(&self) -> impl Iterator<Item = &Trouble> {
        self.worker.latest().trouble.iter().chain(&self.worker.latest().save_failure)
    }

    pub(super) fn refused(&self) -> Option<Point> {
        self.worker.latest().refused
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.worker.latest().is_stuck
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        self.table().session().seat_to_move() == Some(&Seat::Person) && !self.is_playing_out
    }

    /// Changes the table, and shows why if that fails.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Table) -> Result<(), PlayError> + Send + 'static) {
        self.send(None, change);
    }

    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Table) + Send + 'static) {
        self.change(|table| {
            change(table);
            Ok(())
        });
    }

    pub(super) fn undo(&mut self) {
        self.is_playing_out = false;
        self.change(|table| table.undo(Instant::now()));
    }

    /// Makes a person's move, unless the game has moved on from what they were looking at.
    pub(super) fn play(&mut self, played: Move) {
        let (ticket, now) = (self.table().session().ticket(), Instant::now());
        self.send(played.point(), move |table| table.answer(ticket, Action::Move(played), now));
    }

    fn send(
        &mut self,
        point: Option<Point>,
        change: impl FnOnce(&mut Table) -> Result<(), PlayError> + Send + 'static,
    ) {
        self.asked = self.asked.filter(|_| !self.is_stuck());
        self.worker.send(move |state| {
            let result = change(&mut state.table);
            state.refused = point.filter(|_| matches!(result, Err(PlayError::Refused(_))));
            // Nobody loses on time for a script's mistake.
            state.table.tick(!matches!(result, Err(PlayError::Fault(_))), Instant::now());
            (state.trouble, state.is_stuck) = (result.err().map(Trouble::from), false);
        });
    }

    pub(super) fn set_running(&mut self, running: bool) {
        (self.thinking, self.asked) = (None, self.asked.filter(|_| self.is_stuck()));
        self.worker.send(move |state| state.table.tick(running && !state.is_stuck, Instant::now()));
    }

    /// Takes in what has happened, and sets going whatever is next. Call it once a frame.
    pub(super) fn drive(&mut self, context: &Context, cx: &mut Cx) {
        self.worker.poll();
        if let (Some(answer), Some((ticket, _))) = (finished(&mut self.thinking), self.asked) {
            self.worker.send(move |state| {
                let now = Instant::now();
                let result =
                    answer.map_err(Trouble::from).and_then(|action| Ok(state.table.answer(ticket, action, now)?));
                state.is_stuck = result.is_err() && state.table.session().ticket() == ticket;
                (state.trouble, state.refused) = (result.err().filter(|_| state.is_stuck), None);
                state.table.tick(!state.is_stuck, now);
            });
        }
        if !self.worker.is_current() {
            return;
        }
        let session = self.worker.latest().table.session();
        self.is_playing_out &= session.phase().is_play() && !self.is_stuck();
        let (question, time_left) = ((session.ticket(), self.is_playing_out), session.time_left(Instant::now()));
        if self.asked != Some(question) && !self.is_stuck() {
            (self.asked, self.thinking) = (Some(question), self.think(cx));
        }
        match time_left {
            Some(Duration::ZERO) => self.worker.send(|state| state.table.tick(true, Instant::now())),
            // The face changes at each whole second.
            Some(left) => context
                .request_repaint_after(Duration::from_nanos(left.subsec_nanos().into()) + Duration::from_millis(20)),
            None => {}
        }
    }

    /// Asks the computer that is to move, if one is.
    fn think(&mut self, cx: &mut Cx) -> Option<Task<Result<Action<Move>, PlayerError>>> {
        let table = &self.worker.latest().table;
        let (colour, shared) = (table.game().to_move(), |player| Arc::new(Mutex::new(player)));
        let (player, pause) = match table.session().seat_to_move()? {
            _ if self.is_playing_out => (shared(finisher(cx.seed())), cx.pause(60)),
            Seat::Person => return None,
            Seat::Computer(opponent) => {
                let seat = (colour, table.session().next_seat(colour), opponent.to_string());
                let own = || self.players.entry(seat).or_insert_with(|| shared(opponent.player(cx.seed()))).clone();
                (self.stand_in.clone().unwrap_or_else(own), cx.pause(REPLY_MILLISECONDS))
            }
        };
        let situation = table.situation();
        Some(self.jobs.spawn(move |stop| {
            let began = Instant::now();
            let answer = player.lock().unwrap_or_else(PoisonError::into_inner).choose(&situation, stop);
            std::thread::sleep(pause.min(situation.time.unwrap_or(pause)).saturating_sub(began.elapsed()));
            answer
        }))
    }
}

impl Drop for Host {
    /// An engine can take a moment to leave, which the drawing thread must not wait for.
    fn drop(&mut self) {
        let players = std::mem::take(&mut self.players);
        self.jobs.spawn(move |_| drop(players));
    }
}

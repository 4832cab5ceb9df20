//! Runs a table off the drawing thread: its moves, its saving, its clocks and its computer players.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use eframe::egui::Context;
use ponnuki_play::{Action, Conditions, Player, PlayerError, Resources, Seat, Table, Tabletop, Ticket, finisher};
use ponnuki_records::{GameInfo, Record};
use ponnuki_rules::{Colour, Game, GoGame, PerColour, PlayError, PointSet};
use web_time::Instant;

use crate::gui::context::{Cx, Services};
use crate::gui::jobs::{Jobs, Task, Worker, finished};
use crate::gui::words;
use crate::storage::games::GameFile;
use crate::text::{Text, Trouble};

/// The least time that the computer takes, so that its reply is seen as one.
const REPLY_MILLISECONDS: u64 = 450;

/// What a host needs of a table, beyond playing on it.
pub(crate) trait Hosted: Tabletop {
    /// What its file holds.
    fn file_text(&self, text: &Text, date: &str) -> String;

    /// The stones that are marked dead, which can change while the session does not.
    fn marked(&self) -> Option<PointSet> {
        None
    }

    /// A player that plays the game out for both sides, if there can be one.
    fn finisher(_seed: u64) -> Option<Box<dyn Player<Self::Game>>> {
        None
    }
}

impl Hosted for Table {
    fn file_text(&self, text: &Text, date: &str) -> String {
        record(text, self, Some(date)).to_sgf()
    }

    fn marked(&self) -> Option<PointSet> {
        self.count().map(|count| count.dead)
    }

    fn finisher(seed: u64) -> Option<Box<dyn Player<GoGame>>> {
        Some(finisher(seed))
    }
}

type Move<T> = <<T as Tabletop>::Game as Game>::Move;
type Shared<T> = Arc<Mutex<Box<dyn Player<<T as Tabletop>::Game>>>>;
type Thinking<T> = Task<Result<Action<Move<T>>, PlayerError>>;

#[derive(Clone)]
struct State<T: Hosted> {
    table: T,
    /// Why the last thing that was tried did not happen, and the move if it was refused.
    trouble: Option<Trouble>,
    refused: Option<Move<T>>,
    /// Whether a computer could not move, so that the game waits for a person's choice.
    is_stuck: bool,
    save_failure: Option<Trouble>,
}

pub(crate) struct Host<T: Hosted = Table> {
    worker: Worker<State<T>>,
    jobs: Jobs,
    players: HashMap<(Colour, usize, String), Shared<T>>,
    /// A player that takes every computer's turn in place of its seat's own.
    stand_in: Option<Shared<T>>,
    thinking: Option<Thinking<T>>,
    /// The state that the computer was last asked about, and whether as part of playing out.
    asked: Option<(Ticket, bool)>,
    /// Whether the computer is taking everybody's turns.
    pub(crate) is_playing_out: bool,
    /// Whether the computer is asked not to resign.
    pub(crate) plays_to_the_end: bool,
}

/// Each side's players, in the present language.
pub(crate) fn names(text: &Text, conditions: &Conditions) -> PerColour<Option<String>> {
    let team = |colour| conditions.seats[colour].iter().map(|seat| words::seat(text, seat)).collect::<Vec<_>>();
    PerColour::from_fn(|colour| Some(team(colour).join(" & ")))
}

/// A table as a record.
pub(crate) fn record(text: &Text, table: &Table, date: Option<&str>) -> Record {
    let mut info = GameInfo::default();
    info.names = names(text, table.session().conditions());
    info.date = date.map(str::to_owned);
    table.to_record(info)
}

impl<T: Hosted> Host<T> {
    pub(crate) fn new(services: &Services, table: T, file: Option<GameFile>, warning: Option<Trouble>) -> Self {
        let text = services.text.clone();
        let fingerprint = |table: &T| (table.session().ticket(), table.marked());
        let mut saved = fingerprint(&table);
        let save = move |state: &mut State<T>| {
            if let Some(file) = file.as_ref().filter(|_| saved != fingerprint(&state.table)) {
                saved = fingerprint(&state.table);
                state.save_failure = file.save(&state.table.file_text(&text, &file.date)).err();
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
            plays_to_the_end: false,
        }
    }

    pub(crate) fn with_stand_in(mut self, player: Box<dyn Player<T::Game>>) -> Self {
        self.stand_in = Some(Arc::new(Mutex::new(player)));
        self
    }

    pub(crate) fn table(&self) -> &T {
        &self.worker.latest().table
    }

    pub(crate) fn troubles(&self) -> impl Iterator<Item = &Trouble> {
        self.worker.latest().trouble.iter().chain(&self.worker.latest().save_failure)
    }

    pub(crate) fn refused(&self) -> Option<Move<T>> {
        self.worker.latest().refused
    }

    pub(crate) fn is_stuck(&self) -> bool {
        self.worker.latest().is_stuck
    }

    pub(crate) fn is_persons_turn(&self) -> bool {
        self.table().session().seat_to_move() == Some(&Seat::Person) && !self.is_playing_out
    }

    /// Changes the table, and shows why if that fails.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut T) -> Result<(), PlayError> + Send + 'static) {
        self.send(None, change);
    }

    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut T) + Send + 'static) {
        self.change(|table| {
            change(table);
            Ok(())
        });
    }

    pub(crate) fn undo(&mut self) {
        self.is_playing_out = false;
        self.change(|table| table.undo(Instant::now()));
    }

    /// Makes a person's move, unless the game has moved on from what they were looking at.
    pub(crate) fn play(&mut self, played: Move<T>) {
        let ticket = self.table().session().ticket();
        let now = Instant::now();
        self.send(Some(played), move |table| table.answer(ticket, Action::Move(played), now));
    }

    fn send(&mut self, played: Option<Move<T>>, change: impl FnOnce(&mut T) -> Result<(), PlayError> + Send + 'static) {
        self.asked = self.asked.filter(|_| !self.is_stuck());
        self.worker.send(move |state| {
            let result = change(&mut state.table);
            state.refused = played.filter(|_| matches!(result, Err(PlayError::Refused(_))));
            // Nobody loses on time for a script's mistake.
            state.table.tick(!matches!(result, Err(PlayError::Fault(_))), Instant::now());
            state.trouble = result.err().map(Trouble::from);
            state.is_stuck = false;
        });
    }

    pub(crate) fn set_running(&mut self, running: bool) {
        (self.thinking, self.asked) = (None, self.asked.filter(|_| self.is_stuck()));
        self.worker.send(move |state| state.table.tick(running && !state.is_stuck, Instant::now()));
    }

    /// Takes in what has happened, and sets going whatever is next. Call it once a frame.
    pub(crate) fn drive(&mut self, context: &Context, cx: &mut Cx) {
        self.worker.poll();
        if let (Some(answer), Some((ticket, _))) = (finished(&mut self.thinking), self.asked) {
            self.worker.send(move |state| {
                let now = Instant::now();
                let result =
                    answer.map_err(Trouble::from).and_then(|action| Ok(state.table.answer(ticket, action, now)?));
                state.is_stuck = result.is_err() && state.table.session().ticket() == ticket;
                state.trouble = result.err().filter(|_| state.is_stuck);
                state.refused = None;
                state.table.tick(!state.is_stuck, now);
            });
        }
        if !self.worker.is_current() {
            return;
        }
        let session = self.worker.latest().table.session();
        self.is_playing_out &= session.phase().is_play() && !self.is_stuck();
        let question = (session.ticket(), self.is_playing_out);
        let time_left = session.time_left(Instant::now());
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
    fn think(&mut self, cx: &mut Cx) -> Option<Thinking<T>> {
        let table = &self.worker.latest().table;
        let colour = table.session().game().to_move();
        let shared = |player| Arc::new(Mutex::new(player));
        let (player, pause) = match table.session().seat_to_move()? {
            _ if self.is_playing_out => (shared(T::finisher(cx.seed())?), cx.pause(60)),
            Seat::Person => return None,
            Seat::Computer(opponent) => {
                let seat = (colour, table.session().next_seat(colour), opponent.to_string());
                let own = || {
                    self.players
                        .entry(seat)
                        .or_insert_with(|| shared(T::player(opponent, cx.seed(), &Resources::default())))
                        .clone()
                };
                (self.stand_in.clone().unwrap_or_else(own), cx.pause(REPLY_MILLISECONDS))
            }
        };
        let mut situation = table.situation();
        situation.plays_to_the_end = self.plays_to_the_end;
        Some(self.jobs.spawn(move |stop| {
            let began = Instant::now();
            let answer = player.lock().unwrap_or_else(PoisonError::into_inner).choose(&situation, stop);
            std::thread::sleep(pause.min(situation.time.unwrap_or(pause)).saturating_sub(began.elapsed()));
            answer
        }))
    }
}

impl<T: Hosted> Drop for Host<T> {
    /// An engine can take a moment to leave, which the drawing thread must not wait for.
    fn drop(&mut self) {
        let players = std::mem::take(&mut self.players);
        self.jobs.spawn(move |_| drop(players));
    }
}

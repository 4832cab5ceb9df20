//! Who sits where, whose turn it is, the clocks, and undo, for any game.

use std::time::{Duration, Instant};

use ponnuki_rules::{Colour, Game, Outcome, PerColour, Phase, PlayError, Reason, Refusal, Rules};

use crate::{Action, Clock, Opponent, Situation, TimeControl};

/// Who takes a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at this computer.
    Person,
    /// A program.
    Computer(Opponent),
}

/// Who plays, and how strictly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conditions {
    /// Each side's players, who take its turns in rotation. A side with none is played by a person.
    pub seats: PerColour<Vec<Seat>>,
    /// The clocks' setting, if there are clocks.
    pub time: Option<TimeControl>,
    /// Whether trying an illegal move loses.
    pub illegal_move_loses: bool,
}

impl Conditions {
    /// The most players that a side can have.
    pub const MOST_SEATS: usize = 4;

    /// The same players under the tournament conditions of `rules`, if they have any.
    #[must_use]
    pub fn in_tournament(mut self, rules: &Rules) -> Self {
        if let Some(tournament) = rules.options().tournament {
            self.time = tournament.move_limit.map(TimeControl::PerMove);
            self.illegal_move_loses = tournament.illegal_move_loses;
        }
        self
    }

    /// Whether players may be helped. Partners do not confer, and nobody is helped in a tournament.
    pub fn allows_help(&self) -> bool {
        !self.illegal_move_loses && self.seats.black.len().max(self.seats.white.len()) == 1
    }
}

/// Two people, and no clocks.
impl Default for Conditions {
    fn default() -> Self {
        Self { seats: PerColour::from_fn(|_| vec![Seat::Person]), time: None, illegal_move_loses: false }
    }
}

/// A turn that has been taken.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn<M> {
    /// By which side.
    pub colour: Colour,
    /// The move.
    pub played: M,
    /// That side's clock afterwards.
    pub clock: Option<Clock>,
}

/// Names one state of a session, so that an answer that comes after an undo or a resignation can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

/// A game in progress. The clocks stand still until [`Self::set_running`] starts them.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    start: G,
    game: G,
    turns: Vec<Turn<G::Move>>,
    conditions: Conditions,
    /// An end that the moves alone do not give: a resignation, a forfeit or an agreed count.
    ending: Option<Phase>,
    /// The time that this turn had taken when the clocks last stood still, and when they were started.
    spent: Duration,
    running_since: Option<Instant>,
    ticket: Ticket,
}

impl<G: Game> Session<G> {
    /// Sits the players down at a game.
    pub fn new(game: G, mut conditions: Conditions) -> Self {
        for colour in Colour::BOTH {
            let seats = &mut conditions.seats[colour];
            seats.resize(seats.len().clamp(1, Conditions::MOST_SEATS), Seat::Person);
        }
        Self {
            start: game.clone(),
            game,
            turns: Vec::new(),
            conditions,
            ending: None,
            spent: Duration::ZERO,
            running_since: None,
            ticket: Ticket(0),
        }
    }

    /// The game as it began.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The game as it stands. Its own phase knows nothing of resignation, clocks or an agreed count.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How far the game has got.
    pub fn phase(&self) -> &Phase {
        self.ending.as_ref().unwrap_or(self.game.phase())
    }

    /// The turns so far.
    pub fn turns(&self) -> &[Turn<G::Move>] {
        &self.turns
    }

    /// Who plays, and how strictly.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// Changes whenever the game does.
    pub fn ticket(&self) -> Ticket {
        self.ticket
    }

    /// Which of a side's seats takes its next turn.
    pub fn next_seat(&self, colour: Colour) -> usize {
        self.turns.iter().filter(|turn| turn.colour == colour).count() % self.conditions.seats[colour].len()
    }

    /// Who is to move, if anybody is.
    pub fn seat_to_move(&self) -> Option<&Seat> {
        let colour = self.game.to_move();
        self.phase().is_play().then(|| &self.conditions.seats[colour][self.next_seat(colour)])
    }

    /// Puts somebody else in the seat that is to move, as when an engine has died.
    pub fn replace_seat_to_move(&mut self, seat: Seat) {
        let colour = self.game.to_move();
        let index = self.next_seat(colour);
        self.conditions.seats[colour][index] = seat;
        self.ticket.0 += 1;
    }

    /// The side that a person who resigns now resigns for: the one to move, unless only the other has a person.
    pub fn resigner(&self) -> Option<Colour> {
        let sides = [self.game.to_move(), self.game.to_move().opponent()];
        sides.into_iter().find(|&side| self.conditions.seats[side].contains(&Seat::Person))
    }

    /// The side of the only person who is playing, if there is just one.
    pub fn lone_person(&self) -> Option<Colour> {
        let seats =
            Colour::BOTH.into_iter().flat_map(|side| self.conditions.seats[side].iter().map(move |seat| (side, seat)));
        let mut people = seats.filter(|(_, seat)| **seat == Seat::Person).map(|(side, _)| side);
        people.next().filter(|_| people.next().is_none())
    }

    /// A side's clock at the start of its turn.
    pub fn clock(&self, colour: Colour) -> Option<Clock> {
        let last = self.turns.iter().rev().filter(|turn| turn.colour == colour).find_map(|turn| turn.clock);
        self.conditions.time.map(|control| last.unwrap_or(Clock::new(control)))
    }

    /// How long a side has been thinking about this turn.
    pub fn spent(&self, colour: Colour, now: Instant) -> Duration {
        let running = self.running_since.filter(|_| self.phase().is_play());
        let spent = self.spent + running.map_or(Duration::ZERO, |since| now.saturating_duration_since(since));
        if colour == self.game.to_move() { spent } else { Duration::ZERO }
    }

    /// Starts or pauses the clocks.
    pub fn set_running(&mut self, running: bool, now: Instant) {
        self.spent = self.spent(self.game.to_move(), now);
        self.running_since = running.then_some(now);
    }

    /// How long it is until the side to move loses on time, if a clock is running.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        let colour = self.game.to_move();
        let clock = self.clock(colour).filter(|_| self.running_since.is_some() && self.phase().is_play())?;
        Some(clock.allowance().saturating_sub(self.spent(colour, now)))
    }

    /// Ends the game if the side to move has run out of time.
    pub(crate) fn check_time(&mut self, now: Instant) {
        if self.time_left(now) == Some(Duration::ZERO) {
            self.set_running(true, now);
            self.end(Outcome::win(self.game.to_move().opponent(), Reason::Time));
        }
    }

    /// What the player to move may know. `turns_left` is a guess at how many more turns that side will take.
    pub fn situation(&self, turns_left: u32) -> Situation<G> {
        Situation {
            start: self.start.clone(),
            moves: self.turns.iter().map(|turn| (turn.colour, turn.played)).collect(),
            game: self.game.clone(),
            time: self.clock(self.game.to_move()).map(|clock| clock.thinking_time(turns_left)),
            clears_dead: false,
            plays_to_the_end: false,
        }
    }

    /// Takes the turn of the side to move.
    ///
    /// # Errors
    /// If the move is illegal or a script fails. Nothing changes, unless an illegal move loses or time had run out.
    pub fn act(&mut self, action: Action<G::Move>, now: Instant) -> Result<(), PlayError> {
        self.check_time(now);
        if !self.phase().is_play() {
            return Err(Refusal::NotInPlay.into());
        }
        let colour = self.game.to_move();
        let Action::Move(played) = action else {
            self.resign(colour);
            return Ok(());
        };
        let clock = self.clock(colour).and_then(|clock| clock.after(self.spent(colour, now)));
        let result = self.replay(played, clock);
        match &result {
            Ok(()) => self.restart_turn(now),
            Err(PlayError::Refused(_)) if self.conditions.illegal_move_loses => {
                self.end(Outcome::win(colour.opponent(), Reason::IllegalMove));
            }
            Err(_) => {}
        }
        result
    }

    /// Takes a turn from the past, playing on first if the game was being counted.
    pub(crate) fn replay(&mut self, played: G::Move, clock: Option<Clock>) -> Result<(), PlayError> {
        self.game.resume();
        let colour = self.game.to_move();
        self.game.play(played)?;
        self.turns.push(Turn { colour, played, clock });
        self.ticket.0 += 1;
        Ok(())
    }

    /// Gives up the game for a side, at any time before it is over.
    pub fn resign(&mut self, colour: Colour) {
        self.end(Outcome::win(colour.opponent(), Reason::Resignation));
    }

    /// Ends a game that is not over yet.
    pub(crate) fn end(&mut self, outcome: Outcome) {
        if self.phase().outcome().is_none() {
            self.ending = Some(Phase::Over(outcome));
            self.ticket.0 += 1;
        }
    }

    /// Leaves the count to play on.
    pub fn resume(&mut self, now: Instant) {
        if *self.phase() == Phase::Counting {
            self.game.resume();
            self.restart_turn(now);
        }
    }

    /// Whether [`Self::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.ending.is_some() || self.turns_after_undo().is_some()
    }

    /// Takes back a resignation, forfeit or count; or else the last turn that a person took, and all since.
    /// Where only computers play, it takes back one turn.
    ///
    /// # Errors
    /// If a script will not play the earlier moves again. Nothing changes.
    pub fn undo(&mut self, now: Instant) -> Result<(), PlayError> {
        if let Some(kept) = self.turns_after_undo().filter(|_| self.ending.is_none()) {
            let mut game = self.start.clone();
            for turn in &self.turns[..kept] {
                game.resume();
                game.play(turn.played)?;
            }
            game.resume();
            self.game = game;
            self.turns.truncate(kept);
        }
        self.ending = None;
        self.restart_turn(now);
        Ok(())
    }

    fn turns_after_undo(&self) -> Option<usize> {
        if self.resigner().is_none() {
            return self.turns.len().checked_sub(1);
        }
        let mut seats = PerColour::from_fn(|colour| self.conditions.seats[colour].iter().cycle());
        let by_person =
            self.turns.iter().enumerate().filter(|(_, turn)| seats[turn.colour].next() == Some(&Seat::Person));
        by_person.fold(None, |_, (index, _)| Some(index))
    }

    fn restart_turn(&mut self, now: Instant) {
        self.spent = Duration::ZERO;
        self.running_since = self.running_since.map(|_| now);
        self.ticket.0 += 1;
    }
}

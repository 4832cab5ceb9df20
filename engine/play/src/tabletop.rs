//! What matches and screens need of a game in progress, with or without a grid.

use std::time::Instant;

use ponnuki_rules::{Game, GoGame, Move, PlayError};

use crate::{Action, Opponent, Player, Resources, Session, Situation, Table, Ticket};

/// A [`Session`], with whatever its kind of game keeps beside it: a [`Table`] or a [`BeachTable`](crate::BeachTable).
pub trait Tabletop: Clone + Send + 'static {
    /// The kind of game.
    type Game: Game;

    /// The seats, clocks and turns.
    fn session(&self) -> &Session<Self::Game>;

    /// What the player to move may know.
    fn situation(&self) -> Situation<Self::Game>;

    /// Takes the turn of the side to move, unless the game has changed since `ticket` was taken.
    ///
    /// # Errors
    /// As [`Session::act`].
    fn answer(
        &mut self,
        ticket: Ticket,
        action: Action<<Self::Game as Game>::Move>,
        now: Instant,
    ) -> Result<(), PlayError>;

    /// Takes back what [`Session::undo`] does.
    ///
    /// # Errors
    /// If the variant's script fails.
    fn undo(&mut self, now: Instant) -> Result<(), PlayError>;

    /// Starts or pauses the clocks, and ends the game if time has run out.
    fn tick(&mut self, running: bool, now: Instant);

    /// A player of this game, as [`Opponent::player_with`] makes one.
    fn player(opponent: &Opponent, seed: u64, resources: &Resources) -> Box<dyn Player<Self::Game>>;
}

impl Tabletop for Table {
    type Game = GoGame;

    fn session(&self) -> &Session<GoGame> {
        self.session()
    }

    fn situation(&self) -> Situation<GoGame> {
        self.situation()
    }

    fn answer(&mut self, ticket: Ticket, action: Action<Move>, now: Instant) -> Result<(), PlayError> {
        self.answer(ticket, action, now)
    }

    fn undo(&mut self, now: Instant) -> Result<(), PlayError> {
        self.undo(now)
    }

    fn tick(&mut self, running: bool, now: Instant) {
        self.tick(running, now);
    }

    fn player(opponent: &Opponent, seed: u64, resources: &Resources) -> Box<dyn Player<GoGame>> {
        opponent.player_with(seed, resources)
    }
}

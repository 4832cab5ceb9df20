//! A game of Beach Go in progress, and its computer players.

mod record;

use std::time::Instant;

use ponnuki_beach::{BeachGame, BeachMove, BeachRules};
use ponnuki_rules::{Colour, Fault, PlayError, Rng};
use ponnuki_search::beach::{BeachBot, random_drop};
use ponnuki_search::{Budget, Level, Stop, finish};

pub use self::record::BeachRecord;
use crate::{
    Action, Conditions, Opponent, Player, PlayerError, Resources, Session, Setup, Situation, Tabletop, Ticket,
};

impl Setup {
    /// The first position of a variant with no grid.
    ///
    /// # Errors
    /// If the variant has a grid, or the choices do not suit it.
    pub fn beach_game(&self) -> Result<BeachGame, Fault> {
        let rules = self.variant.beach_rules(&self.choices)?;
        let with_komi = |komi| BeachRules::clone(&rules).with_komi(komi).into();
        Ok(BeachGame::new(self.start.komi.map_or_else(|| rules.clone(), with_komi), self.start.seed))
    }
}

/// A [`Session`] of a game with no grid.
#[derive(Clone, Debug)]
pub struct BeachTable {
    /// The id of its variant. That is only a name for it, as the game holds all of its own rules.
    variant: String,
    seed: u64,
    session: Session<BeachGame>,
}

impl BeachTable {
    /// Begins a game.
    ///
    /// # Errors
    /// As [`Setup::beach_game`].
    pub fn new(setup: &Setup, conditions: Conditions) -> Result<Self, Fault> {
        let session = Session::new(setup.beach_game()?, conditions);
        Ok(Self { variant: setup.variant.id().to_owned(), seed: setup.start.seed, session })
    }

    /// The same rules on an empty surface, with another deal.
    #[must_use]
    pub fn again(&self, seed: u64, conditions: Conditions) -> Self {
        let game = BeachGame::new(self.game().rules().clone(), seed);
        Self { variant: self.variant.clone(), seed, session: Session::new(game, conditions) }
    }

    /// The same game after only so many of its turns, with no clocks, for these players to go on with.
    ///
    /// # Errors
    /// None for a table that was played or read here, whose moves are all legal.
    pub fn up_to(&self, turns: usize, conditions: Conditions) -> Result<Self, PlayError> {
        let mut session = Session::new(self.session.start().clone(), conditions);
        self.session.turns().iter().take(turns).try_for_each(|turn| session.replay(turn.played, None))?;
        Ok(Self { variant: self.variant.clone(), seed: self.seed, session })
    }

    /// The id of its variant.
    pub fn variant(&self) -> &str {
        &self.variant
    }

    /// What its deal follows from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game as it stands.
    pub fn game(&self) -> &BeachGame {
        self.session.game()
    }

    /// Gives up the game for a side, at any time before it is over.
    pub fn resign(&mut self, colour: Colour) {
        self.session.resign(colour);
    }
}

impl Tabletop for BeachTable {
    type Game = BeachGame;

    fn session(&self) -> &Session<BeachGame> {
        &self.session
    }

    fn situation(&self) -> Situation<BeachGame> {
        let game = self.game();
        self.session.situation(game.rules().capacity().saturating_sub(game.stones().len() as u32) / 2 + 10)
    }

    fn answer(&mut self, ticket: Ticket, action: Action<BeachMove>, now: Instant) -> Result<(), PlayError> {
        if ticket == self.session.ticket() { self.session.act(action, now) } else { Ok(()) }
    }

    fn undo(&mut self, now: Instant) -> Result<(), PlayError> {
        self.session.undo(now)
    }

    fn tick(&mut self, running: bool, now: Instant) {
        self.session.check_time(now);
        self.session.set_running(running, now);
    }

    /// Any opponent that [cannot play without a grid](Opponent::plays_without_grid) is replaced by the tree search.
    fn player(opponent: &Opponent, seed: u64, resources: &Resources) -> Box<dyn Player<BeachGame>> {
        match opponent {
            Opponent::Level(level) => Box::new(Searcher(BeachBot::at_level(*level, seed), level.budget())),
            Opponent::Random => Box::new(Randomiser(Rng::new(seed))),
            _ => Box::new(Searcher(
                BeachBot::new(seed),
                resources.budget.unwrap_or(Level::STRONGEST_BY_PLAYOUTS.budget()),
            )),
        }
    }
}

struct Searcher(BeachBot, Budget);

impl Player<BeachGame> for Searcher {
    fn choose(&mut self, situation: &Situation<BeachGame>, stop: &Stop) -> Result<Action<BeachMove>, PlayerError> {
        Ok(Action::Move(finish(self.0.choose(&situation.game, self.1.within(situation.time), stop))?))
    }
}

struct Randomiser(Rng);

impl Player<BeachGame> for Randomiser {
    fn choose(&mut self, situation: &Situation<BeachGame>, _: &Stop) -> Result<Action<BeachMove>, PlayerError> {
        Ok(Action::Move(random_drop(&situation.game, &mut self.0)))
    }
}

//! What a driver lends to slow work, and the computer players that are made from it.

use std::time::Duration;

use ponnuki_rules::{Message, PointSet, Rng};
use ponnuki_search::agents::AgentBot;
use ponnuki_search::beach::{BeachBot, random_drop};
use ponnuki_search::{Analyst, Bot, Budget, Evaluator, Level, Stop, Threads, random_move};

use crate::{Action, AnyGame, Brief, Choosing, EngineSpec, Opponent, Player, PlayerError, Situation};

/// The visits of the search at full strength, when it has a network and no budget.
const USUAL_VISITS: u32 = 400;
/// The visits of the teacher, who searches only for a last move before passing.
const TEACHER_VISITS: u32 = 16;
const PLAYOUTS_IN_PLAYING_OUT: u32 = 500;
const PLAYOUTS_IN_ATTACK: u32 = 3000;

/// Makes a player of another program, from its seed and the time that it may think with no clock.
type Programs = fn(&Opponent, u64, Option<Duration>) -> Option<Box<dyn Player>>;

/// Another program that says how positions stand, and the way to make an analyst of it.
type OutsideAnalyst = (EngineSpec, fn(&EngineSpec) -> Box<dyn Analyst>);

/// What slow work is given to think with.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    /// For each move. A level keeps its own budget, and so does GNU Go; agents and other programs heed only one of time.
    pub budget: Option<Budget>,
    /// The threads to spend it on.
    pub threads: Threads,
    /// For everything but the levels, which always have the built-in network.
    pub evaluator: Evaluator,
    /// The way to other programs, where the driver has one.
    pub programs: Option<Programs>,
    /// A program that takes the place of our own search in a review.
    pub analyst: Option<OutsideAnalyst>,
}

impl Resources {
    /// A player of this kind. No program is started until it must move.
    pub fn player(&self, opponent: &Opponent, seed: u64) -> Box<dyn Player> {
        let usual = Level::STRONGEST_BY_PLAYOUTS.budget();
        let time = self.budget.and_then(Budget::time_limit);
        let evaluator = self.evaluator.clone();
        let searcher = |bot, beach_bot, budget: Budget| {
            Box::new(Searcher { bot, beach_bot, budget: budget.on_threads(self.threads) })
        };
        match opponent {
            Opponent::Level(level) => {
                searcher(Bot::at_level(*level, seed), BeachBot::at_level(*level, seed), level.budget())
            }
            Opponent::Mcts => {
                let budget = self.budget.unwrap_or(usual.or_visits(USUAL_VISITS));
                searcher(Bot::new(seed).with_evaluator(evaluator), BeachBot::new(seed), budget)
            }
            Opponent::Teacher => {
                let budget = usual.or_visits(TEACHER_VISITS);
                searcher(Bot::teaching(seed).with_evaluator(evaluator), BeachBot::new(seed), budget)
            }
            Opponent::Random => Box::new(RandomPlayer(Rng::new(seed))),
            Opponent::Agent(agent) => Box::new(AgentPlayer { agent: AgentBot::new(*agent, seed), time }),
            program => self.programs.and_then(|hire| hire(program, seed, time)).unwrap_or_else(|| Box::new(Absent)),
        }
    }

    /// The player for a brief, which is `opponent` unless the brief calls for a specialist.
    pub(crate) fn player_for(&self, brief: Brief, opponent: &Opponent, seed: u64) -> Box<dyn Player> {
        let specialist = |focus: Option<PointSet>, playouts| {
            let bot = focus.into_iter().fold(Bot::new(seed), Bot::focused_on);
            Box::new(Searcher { bot, beach_bot: BeachBot::new(seed), budget: Budget::playouts(playouts) })
        };
        match brief {
            Brief::PlayOut => specialist(None, PLAYOUTS_IN_PLAYING_OUT),
            Brief::Attack(area) => specialist(Some(area), PLAYOUTS_IN_ATTACK),
            _ => self.player(opponent, seed),
        }
    }
}

struct Searcher {
    bot: Bot,
    beach_bot: BeachBot,
    budget: Budget,
}

impl Player for Searcher {
    fn choose<'a>(&'a mut self, situation: &'a Situation, stop: &'a Stop) -> Choosing<'a> {
        Box::pin(async move {
            let budget = self.budget.within(situation.time);
            let game = match &situation.line.game {
                AnyGame::Points(game) => game,
                AnyGame::Beach(game) => {
                    return Ok(Action::Move(self.beach_bot.choose(game, budget, stop).await?.into()));
                }
            };
            self.bot.set_clears_dead(situation.brief == Brief::ClearDead);
            let chosen = self.bot.choose(game, budget, stop).await?;
            let resigns = situation.brief == Brief::Usual && !stop.is_raised() && self.bot.would_resign()?;
            Ok(if resigns { Action::Resign } else { Action::Move(chosen.into()) })
        })
    }
}

struct RandomPlayer(Rng);

impl Player for RandomPlayer {
    fn choose<'a>(&'a mut self, situation: &'a Situation, _: &'a Stop) -> Choosing<'a> {
        Box::pin(async move {
            Ok(Action::Move(match &situation.line.game {
                AnyGame::Points(game) => random_move(game, &mut self.0)?.into(),
                AnyGame::Beach(game) => random_drop(game, &mut self.0).into(),
            }))
        })
    }
}

struct AgentPlayer {
    agent: AgentBot,
    /// How long it may think where there is no clock.
    time: Option<Duration>,
}

impl Player for AgentPlayer {
    fn choose<'a>(&'a mut self, situation: &'a Situation, stop: &'a Stop) -> Choosing<'a> {
        Box::pin(async move {
            let game = situation.line.game.points().ok_or(PlayerError::Engine(Message::new("error-needs-grid")))?;
            let time = self.time.into_iter().chain(situation.time).min();
            Ok(Action::Move(self.agent.choose(game, time, stop).await?.into()))
        })
    }
}

/// Another program, where the driver cannot run one.
struct Absent;

impl Player for Absent {
    fn choose<'a>(&'a mut self, _: &'a Situation, _: &'a Stop) -> Choosing<'a> {
        Box::pin(async { Err(PlayerError::NoGnuGo) })
    }
}

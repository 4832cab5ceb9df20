//! The computer players, by name.

use std::fmt;
use std::time::Duration;

use ponnuki_rules::{GoGame, Move, Rng, Rules};
use ponnuki_search::agents::{Agent, AgentBot};
use ponnuki_search::{Bot, Budget, Evaluator, Level, Stop, Threads, finish, random_move};

use crate::gtp::EnginePlayer;
use crate::two_files::FilesPlayer;
use crate::{Action, Player, PlayerError, Situation, gnugo};

/// The visits of the search at full strength, when it has a network and no budget.
const USUAL_VISITS: u32 = 400;
/// Those of the teacher, who searches only for a last move before passing.
const TEACHER_VISITS: u32 = 16;

/// What a computer player is given to think with.
#[derive(Clone, Debug, Default)]
pub struct Resources {
    /// For each move. A level keeps its own budget, and so does GNU Go; agents and other programs heed only one of time.
    pub budget: Option<Budget>,
    /// The threads to spend it on.
    pub threads: Threads,
    /// For the search at full strength and the teacher. A level always has the built-in network.
    pub evaluator: Evaluator,
}

/// Another program that speaks GTP.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineSpec {
    /// What the user calls it.
    pub name: String,
    /// The program and its arguments, split as a shell would split them. No shell runs it.
    pub command: String,
}

/// A kind of computer player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The tree search, held back to a level.
    Level(Level),
    /// The tree search at full strength.
    Mcts,
    /// An opponent that keeps the game close, and leaves chances to find.
    Teacher,
    /// Random legal moves.
    Random,
    /// One of the simple agents that Little Go is played against.
    Agent(Agent),
    /// GNU Go, if it is installed.
    GnuGo,
    /// Any other engine.
    Engine(EngineSpec),
    /// An agent that reads `input.txt` and writes `output.txt`.
    Files(EngineSpec),
}

impl Opponent {
    /// Reads a player's name as the command line takes it, such as `level-2`, `gnugo` or `gtp:COMMAND`.
    pub fn parse(name: &str) -> Option<Self> {
        if let Some((protocol @ ("gtp" | "files"), command)) = name.trim().split_once(':') {
            let program = command.split_whitespace().next()?;
            let name = program.rsplit(['/', '\\']).next()?.trim_matches(['"', '\'']).to_owned();
            let spec = EngineSpec { name, command: command.to_owned() };
            return Some(if protocol == "gtp" { Self::Engine(spec) } else { Self::Files(spec) });
        }
        match name.trim().to_lowercase().as_str() {
            "mcts" => Some(Self::Mcts),
            "teacher" => Some(Self::Teacher),
            "random" => Some(Self::Random),
            "gnugo" => Some(Self::GnuGo),
            other => match other.strip_prefix("level-") {
                Some(number) => Level::new(number.parse().ok()?).map(Self::Level),
                None => Agent::parse(other).map(Self::Agent),
            },
        }
    }

    /// Whether it knows these rules. Other programs play only ordinary Go on a square board.
    pub fn can_play(&self, rules: &Rules) -> bool {
        match self {
            Self::Teacher => Evaluator::network_fits(rules),
            Self::GnuGo => gnugo::can_play(rules),
            Self::Engine(_) => EnginePlayer::can_play(rules),
            Self::Files(_) => rules.topology().is_grid(),
            _ => true,
        }
    }

    /// Whether it is worth offering under these rules: it can play them, and is not a level that only a network sets apart.
    pub fn suits(&self, rules: &Rules) -> bool {
        match self {
            Self::Level(level) => *level <= Level::strongest_for(rules),
            _ => self.can_play(rules),
        }
    }

    /// The same for a variant that has no grid.
    pub fn suits_no_grid(&self) -> bool {
        match self {
            Self::Level(level) => *level <= Level::STRONGEST_BY_PLAYOUTS,
            _ => self.plays_without_grid(),
        }
    }

    /// Whether it can play a variant that has no grid.
    pub fn plays_without_grid(&self) -> bool {
        matches!(self, Self::Level(_) | Self::Mcts | Self::Random)
    }

    /// A player of this kind. No program is started until it must move.
    pub fn player(&self, seed: u64) -> Box<dyn Player<GoGame>> {
        self.player_with(seed, &Resources::default())
    }

    /// As [`Self::player`], with other resources than the usual ones.
    pub fn player_with(&self, seed: u64, resources: &Resources) -> Box<dyn Player<GoGame>> {
        let budget = resources.budget;
        let threads = resources.threads;
        let usual = Level::STRONGEST_BY_PLAYOUTS.budget();
        let evaluator = resources.evaluator.clone();
        let searcher =
            |bot, budget: Budget| Box::new(Searcher { bot, budget: budget.on_threads(threads), may_resign: true });
        match self {
            Self::Level(level) => searcher(Bot::at_level(*level, seed), level.budget()),
            Self::Mcts => {
                searcher(Bot::new(seed).with_evaluator(evaluator), budget.unwrap_or(usual.or_visits(USUAL_VISITS)))
            }
            Self::Teacher => searcher(Bot::teaching(seed).with_evaluator(evaluator), usual.or_visits(TEACHER_VISITS)),
            Self::Random => Box::new(Randomiser(Rng::new(seed))),
            Self::Agent(agent) => {
                Box::new(TimedAgent(AgentBot::new(*agent, seed), budget.and_then(Budget::time_limit)))
            }
            Self::GnuGo => Box::new(EnginePlayer::new(gnugo::NAME, move |rules| gnugo::command(rules, seed))),
            Self::Engine(spec) => {
                let engine = spec.clone();
                Box::new(
                    EnginePlayer::new(&spec.name, move |_| engine.words()).within(budget.and_then(Budget::time_limit)),
                )
            }
            Self::Files(agent) => Box::new(FilesPlayer::new(agent.clone())),
        }
    }
}

/// A player that takes both sides' turns in a game that is being played out, quickly and to the very end.
pub fn finisher(seed: u64) -> Box<dyn Player<GoGame>> {
    const PLAYOUTS: u32 = 500;
    Box::new(Searcher { bot: Bot::new(seed), budget: Budget::playouts(PLAYOUTS), may_resign: false })
}

/// Its name on the command line. An engine is shown by its name and not its command, which must never be saved in a
/// file that others may open.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level-{}", level.number()),
            Self::Mcts => f.write_str("mcts"),
            Self::Teacher => f.write_str("teacher"),
            Self::Random => f.write_str("random"),
            Self::Agent(agent) => agent.fmt(f),
            Self::GnuGo => f.write_str("gnugo"),
            Self::Engine(spec) | Self::Files(spec) => write!(f, "engine:{}", spec.name),
        }
    }
}

pub(crate) struct Searcher {
    pub(crate) bot: Bot,
    pub(crate) budget: Budget,
    pub(crate) may_resign: bool,
}

impl Player<GoGame> for Searcher {
    fn choose(&mut self, situation: &Situation<GoGame>, stop: &Stop) -> Result<Action<Move>, PlayerError> {
        self.bot.set_clears_dead(situation.clears_dead);
        let chosen = finish(self.bot.choose(&situation.game, self.budget.within(situation.time), stop))?;
        let may_resign = self.may_resign && !situation.clears_dead && !situation.plays_to_the_end;
        let resigns = may_resign && !stop.is_raised() && self.bot.would_resign()?;
        Ok(if resigns { Action::Resign } else { Action::Move(chosen) })
    }
}

struct Randomiser(Rng);

impl Player<GoGame> for Randomiser {
    fn choose(&mut self, situation: &Situation<GoGame>, _: &Stop) -> Result<Action<Move>, PlayerError> {
        Ok(Action::Move(random_move(&situation.game, &mut self.0)?))
    }
}

/// An agent, and how long it may think where there is no clock.
struct TimedAgent(AgentBot, Option<Duration>);

impl Player<GoGame> for TimedAgent {
    fn choose(&mut self, situation: &Situation<GoGame>, stop: &Stop) -> Result<Action<Move>, PlayerError> {
        let time = self.1.into_iter().chain(situation.time).min();
        Ok(Action::Move(finish(self.0.choose(&situation.game, time, stop))?))
    }
}

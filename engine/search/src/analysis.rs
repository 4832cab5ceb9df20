//! How a position stands, in terms that can be compared from one position to the next.

use ponnuki_rules::{Colour, Fault, Game, GoGame, Move, Outcome, Rng};

use crate::policy::{Ending, point_scale};
use crate::{Budget, GoPolicy, Outlook, Search, Stop};

/// The playouts that find roughly how the score stands, so that the search can measure from there.
const BEARINGS: u32 = 24;
/// A line is followed while its moves have had this many playouts.
const LINE_VISITS: u32 = 12;
/// Another move is about as good as the best if it had this share of its playouts, and comes this near in value.
const RIVAL_SHARE: f32 = 0.25;
const RIVAL_VALUE: f32 = 0.015;

/// A position, and how it arose.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// The game as it began.
    pub start: &'a GoGame,
    /// The moves since.
    pub moves: &'a [(Colour, Move)],
    /// The game as it stands.
    pub game: &'a GoGame,
}

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to see whether a move may be a mistake. Every position of a game gets this.
    Survey,
    /// Enough to say that it is one.
    Close,
}

/// How a position stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// Black's chance of winning, from 0 to 1.
    pub black_chance: f32,
    /// Black's expected lead in points, in a game that is won by score.
    pub black_lead: Option<f64>,
    /// For each point, from 1 if Black will hold it to −1 if White will. It is empty if nothing is known.
    pub ownership: Vec<f32>,
    /// The best move and any that are about as good. There are none once the game is over.
    pub best: Vec<Move>,
    /// What is expected to follow the best move.
    pub line: Vec<Move>,
}

impl Assessment {
    /// An assessment that says nothing yet but who is ahead.
    pub fn new(black_chance: f32, black_lead: Option<f64>) -> Self {
        Self { black_chance, black_lead, ownership: Vec::new(), best: Vec::new(), line: Vec::new() }
    }

    /// That of a game that is over.
    pub fn of_outcome(outcome: &Outcome) -> Self {
        let ending = Ending::of(outcome);
        Self::new(ending.black_share(), if let Ending::Lead(lead) = ending { Some(lead) } else { None })
    }

    /// The chance that `colour` wins.
    pub fn chance(&self, colour: Colour) -> f32 {
        if colour == Colour::Black { self.black_chance } else { 1.0 - self.black_chance }
    }
}

/// Something that can assess positions: the tree search, or another program.
pub trait Analyst: Send {
    /// Assesses a game that is in play. When stopped it may answer with less care.
    ///
    /// # Errors
    /// If the variant's script fails, or the other program does.
    fn assess(&mut self, subject: Subject, effort: Effort, stop: &Stop) -> Result<Assessment, Fault>;
}

/// The tree search as an analyst. Its answer follows from its seed and the position, whatever it was asked before.
#[derive(Clone, Copy, Debug)]
pub struct SearchAnalyst {
    seed: u64,
}

impl SearchAnalyst {
    /// An analyst whose answers follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }
}

impl Analyst for SearchAnalyst {
    fn assess(&mut self, subject: Subject, effort: Effort, stop: &Stop) -> Result<Assessment, Fault> {
        let (game, colour, topology) = (subject.game, subject.game.to_move(), subject.game.topology());
        let playouts = match effort {
            Effort::Survey => (120_000 / topology.point_count() as u32).clamp(500, 1500),
            Effort::Close => (200_000 / topology.point_count() as u32).clamp(1500, 2400),
        };
        let mut rng = Rng::new(self.seed ^ game.board().hash() ^ u64::from(playouts));
        // A search that only wants to win cannot tell one move from another in a game that is decided.
        let par = Outlook::estimate(game, colour, BEARINGS, &mut rng)?.lead(Colour::Black);
        let policy = par.into_iter().fold(GoPolicy::new(game).watching(), GoPolicy::for_points);
        let mut search = Search::new(game, policy, rng.next_u64())?;
        search.run(Budget::playouts(playouts).in_full(), stop)?;

        let (verdicts, outlook) = (search.verdicts(), search.policy().outlook());
        let Some((best, outlook)) = verdicts.first().zip(outlook) else { return Ok(Assessment::new(0.5, None)) };
        let for_black = if colour == Colour::Black { best.value } else { 1.0 - best.value };
        let rivals = verdicts.iter().filter(|other| match best.winner {
            Some(winner) => other.winner == Some(colour) || (winner != colour && other.played == best.played),
            None => other.visits as f32 >= RIVAL_SHARE * best.visits as f32 && other.value >= best.value - RIVAL_VALUE,
        });
        Ok(Assessment {
            black_chance: if par.is_some() { outlook.chance(Colour::Black) } else { for_black },
            black_lead: par.map(|par| par + f64::from((for_black - 0.5) * point_scale(topology))),
            ownership: if par.is_some() { outlook.ownership() } else { Vec::new() },
            best: rivals.map(|rival| rival.played).take(3).collect(),
            line: search.line_after(best.played, LINE_VISITS),
        })
    }
}

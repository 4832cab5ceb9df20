//! Things that can be read off a board, to be shown, asked for or claimed.

use ponnuki_rules::{Board, Colour, Fault, Game, GoGame, Message, Move, PlayError, Point, PointSet, Refusal};

use crate::diagram::{Names, side};
use crate::finding::Found;
use crate::race::Figure;

/// A set of points, or a number, that follows from the position.
#[derive(Clone, Debug)]
pub(crate) enum Query {
    Points(PointSet),
    Liberties(Point),
    Shared(Point, Point),
    Chain(Point),
    Chains(Colour),
    Atari(Colour),
    Forbidden(Colour),
    Eyes(Colour),
    FalseEyes(Colour),
    Territory(Colour),
    Neutral,
    Dead,
    Prisoners(Colour),
    Score(Colour),
    Race(Figure),
}

impl Query {
    pub(crate) fn parse(words: &[&str], names: Names) -> Result<Self, Message> {
        if let Some(figure) = Figure::parse(words, names)? {
            return Ok(Self::Race(figure));
        }
        let unknown = || Message::new("error-lesson-query").with("phrase", words.join(" "));
        Ok(match *words {
            ["liberties" | "liberty", stone] => Self::Liberties(names.point(stone)?),
            ["shared", "liberties", one, other] => Self::Shared(names.point(one)?, names.point(other)?),
            ["chain" | "stones" | "stone", stone] => Self::Chain(names.point(stone)?),
            ["neutral"] | ["neutral", "points"] => Self::Neutral,
            ["dead"] | ["dead", "stones"] => Self::Dead,
            [colour, ref rest @ ..] if let Some(colour) = side(colour) => match rest {
                ["chains" | "chain"] => Self::Chains(colour),
                ["atari"] | ["stones", "atari"] => Self::Atari(colour),
                ["forbidden"] | ["forbidden", "points"] => Self::Forbidden(colour),
                ["eyes" | "eye"] => Self::Eyes(colour),
                ["false", "eyes"] => Self::FalseEyes(colour),
                ["territory"] => Self::Territory(colour),
                ["prisoners" | "prisoner"] => Self::Prisoners(colour),
                ["score"] => Self::Score(colour),
                _ => return Err(unknown()),
            },
            [first, ..] if first.len() <= 3 => Self::Points(names.points(words)?),
            _ => return Err(unknown()),
        })
    }

    /// Whether the answer is a set of points that a learner could press.
    pub(crate) fn is_set(&self) -> bool {
        match self {
            Self::Chains(_) | Self::Prisoners(_) | Self::Score(_) => false,
            Self::Race(figure) => figure.is_set(),
            _ => true,
        }
    }

    /// The points on which the query needs a stone.
    pub(crate) fn stones(&self) -> Vec<Point> {
        match *self {
            Self::Liberties(stone) | Self::Chain(stone) => vec![stone],
            Self::Shared(one, other) => vec![one, other],
            Self::Race(ref figure) => figure.stones(),
            _ => Vec::new(),
        }
    }

    /// Fails if the query is about a race that the formula does not apply to. Such a query finds nothing.
    pub(crate) fn require_race(&self, game: &GoGame) -> Result<(), Message> {
        if let Self::Race(figure) = self {
            figure.find(game)?;
        }
        Ok(())
    }

    pub(crate) fn find(&self, game: &GoGame, dead: &PointSet) -> Result<Found, Fault> {
        let board = game.board();
        let dead: PointSet = dead.iter().filter(|&point| board.stone(point).is_some()).collect();
        let empties = || board.empties().iter().copied();
        let points = match *self {
            Self::Points(points) => points,
            Self::Liberties(stone) => board.liberties(stone),
            Self::Shared(one, other) => {
                let others = board.liberties(other);
                board.liberties(one).iter().filter(|&point| others.contains(point)).collect()
            }
            Self::Chain(stone) => board.chain(stone).collect(),
            Self::Chains(colour) => board.stones(colour).map(|stone| board.chain_head(stone)).collect(),
            Self::Atari(colour) => board.stones(colour).filter(|&stone| board.atari(stone).is_some()).collect(),
            Self::Forbidden(colour) => forbidden(game, colour)?,
            Self::Eyes(colour) => empties().filter(|&point| eye(board, point) == Some((colour, true))).collect(),
            Self::FalseEyes(colour) => empties().filter(|&point| eye(board, point) == Some((colour, false))).collect(),
            Self::Territory(colour) => game.count(&dead)?.territory[colour],
            Self::Neutral => {
                let owned = game.count(&dead)?.survey.surrounded;
                empties().filter(|&point| !owned.black.contains(point) && !owned.white.contains(point)).collect()
            }
            Self::Dead => dead,
            Self::Race(ref figure) => return Ok(figure.find(game).unwrap_or_default()),
            Self::Prisoners(colour) => {
                return Ok(Found { number: game.position().prisoners()[colour].into(), ..Found::default() });
            }
            Self::Score(colour) => {
                let count = game.count(&dead)?;
                return Ok(Found { points: count.territory[colour], number: count.totals()[colour] });
            }
        };
        Ok(Found { points, number: points.len() as f64 })
    }

    /// What to tell a learner who got it wrong, unless only the author can know.
    pub(crate) fn explanation(&self) -> Option<Message> {
        Some(Message::new(match self {
            Self::Points(_) | Self::Dead | Self::Prisoners(_) | Self::Score(_) => return None,
            Self::Liberties(_) => "teach-explain-liberties",
            Self::Shared(..) => "teach-explain-shared",
            Self::Chain(_) | Self::Chains(_) => "teach-explain-chain",
            Self::Atari(_) => "teach-explain-atari",
            Self::Forbidden(_) => "teach-explain-forbidden",
            Self::Eyes(_) | Self::FalseEyes(_) => "teach-explain-eyes",
            Self::Territory(_) => "teach-explain-territory",
            Self::Neutral => "teach-explain-neutral",
            Self::Race(figure) => figure.explanation(),
        }))
    }
}

fn forbidden(game: &GoGame, colour: Colour) -> Result<PointSet, Fault> {
    let mut game = game.clone();
    let mut points = PointSet::default();
    game.set_to_move(colour);
    for &point in game.board().empties() {
        match game.check(Move::Place(point)) {
            Ok(()) | Err(PlayError::Refused(Refusal::NotInPlay)) => {}
            Err(PlayError::Refused(_)) => points.extend([point]),
            Err(PlayError::Fault(fault)) => return Err(fault),
        }
    }
    Ok(points)
}

/// Whose one-point eye this is, and whether it is real by the rule of the diagonals: the opponent may hold one of
/// four, and none at the edge.
pub(crate) fn eye(board: &Board, point: Point) -> Option<(Colour, bool)> {
    let topology = board.topology();
    let neighbours = topology.neighbours(point);
    let owner = board.stone(*neighbours.first()?)?;
    let is_ringed = board.stone(point).is_none() && neighbours.iter().all(|&next| board.stone(next) == Some(owner));
    let held = topology.diagonals(point).filter(|&corner| board.stone(corner) == Some(owner.opponent())).count();
    is_ringed.then(|| (owner, held <= usize::from(topology.diagonals(point).count() == 4)))
}

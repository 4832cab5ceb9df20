//! What a lesson can ask and claim about a capturing race, all of it counted by [`ponnuki_search::race`].

use ponnuki_rules::{Board, Game, GoGame, Message, Point};
use ponnuki_search::race::{Group, Liberty, Race, RaceError, Winner, race};

use crate::diagram::Names;
use crate::finding::{Finding, Found};

/// The groups of a race, as a page's `race` names them.
pub(crate) fn groups(words: &[&str], names: Names, game: &GoGame) -> Result<Vec<Point>, Message> {
    let stones: Vec<Point> = names.points(words)?;
    names.require_stones(game.board(), &stones)?;
    race(game.position(), &stones)?;
    Ok(stones)
}

/// The two sides of a race, each named by a stone of every group.
#[derive(Clone, Debug)]
struct Sides {
    ours: Vec<Point>,
    theirs: Vec<Point>,
}

impl Sides {
    fn parse(ours: &[&str], theirs: &[&str], names: Names) -> Result<Self, Message> {
        Ok(Self { ours: names.points(ours)?, theirs: names.points(theirs)? })
    }

    fn stones(&self) -> Vec<Point> {
        [&self.ours[..], &self.theirs].concat()
    }

    /// The race, and the group that was named first.
    fn count(&self, game: &GoGame) -> Result<(Race, Group), RaceError> {
        let race = race(game.position(), &self.stones())?;
        let subject = *race.groups.first().ok_or(RaceError::Sides)?;
        let is_ours = |&stone: &Point| game.board().stone(stone) == Some(subject.colour);
        if self.ours.iter().all(is_ours) && !self.theirs.iter().any(is_ours) {
            Ok((race, subject))
        } else {
            Err(RaceError::Sides)
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Term {
    Outside,
    Eye,
    Exclusive,
    Shared,
    Delta,
    Fill,
}

/// One figure of a race: a kind of liberty of the group named first, or a term of the formula.
#[derive(Clone, Debug)]
pub(crate) struct Figure {
    term: Term,
    sides: Sides,
}

impl Figure {
    /// Reads a phrase such as `outside liberties of A against B`, unless it is about something else.
    pub(crate) fn parse(words: &[&str], names: Names) -> Result<Option<Self>, Message> {
        let (term, rest) = match words {
            ["outside", "liberties", rest @ ..] => (Term::Outside, rest),
            ["eye", "liberties", rest @ ..] => (Term::Eye, rest),
            ["exclusive", "liberties", rest @ ..] => (Term::Exclusive, rest),
            ["shared", "liberties", rest @ ..] => (Term::Shared, rest),
            ["delta", rest @ ..] => (Term::Delta, rest),
            ["fill", rest @ ..] => (Term::Fill, rest),
            _ => return Ok(None),
        };
        let Some(at) = rest.iter().position(|&word| word == "against") else { return Ok(None) };
        Ok(Some(Self { term, sides: Sides::parse(&rest[..at], &rest[at + 1..], names)? }))
    }

    pub(crate) fn is_set(&self) -> bool {
        !matches!(self.term, Term::Delta | Term::Fill)
    }

    pub(crate) fn stones(&self) -> Vec<Point> {
        self.sides.stones()
    }

    /// The figure, and the points behind it. A big eye is worth more liberties than it has points.
    pub(crate) fn find(&self, game: &GoGame) -> Result<Found, RaceError> {
        let (race, group) = self.sides.count(game)?;
        let outside = Liberty::Outside(group.colour);
        let eye = Liberty::Eye(group.colour);
        let (kinds, number): (&[Liberty], f64) = match self.term {
            Term::Outside => (&[outside], group.outside as f64),
            Term::Eye => (&[eye], group.eye_liberties as f64),
            Term::Exclusive => (&[outside, eye], group.exclusive() as f64),
            Term::Shared => (&[Liberty::Shared], group.shared as f64),
            Term::Delta => (&[], race.delta.into()),
            Term::Fill => (&[], race.fill.into()),
        };
        let own = |&&(point, kind): &&(Point, Liberty)| kinds.contains(&kind) && has(game.board(), &group, point, kind);
        Ok(Found { points: race.liberties.iter().filter(own).map(|&(point, _)| point).collect(), number })
    }

    /// The key of what to tell a learner who got it wrong.
    pub(crate) fn explanation(&self) -> &'static str {
        match self.term {
            Term::Outside => "teach-explain-outside",
            Term::Eye => "teach-explain-eye-liberties",
            Term::Exclusive => "teach-explain-exclusive",
            Term::Shared => "teach-explain-shared",
            Term::Delta => "teach-explain-delta",
            Term::Fill => "teach-explain-fill",
        }
    }
}

/// Whether a liberty of the race is `group`'s. A point in the middle of an eye need not touch the chain.
fn has(board: &Board, group: &Group, point: Point, kind: Liberty) -> bool {
    let liberties = board.liberties(group.stone);
    let space = match kind {
        Liberty::Eye(owner) => board.flood(point, |next| board.stone(next) != Some(owner)),
        _ => vec![point],
    };
    space.into_iter().any(|next| liberties.contains(next))
}

#[derive(Clone, Copy, Debug)]
enum Verb {
    Attacks,
    Beats,
    Ties,
}

/// A claim about who attacks in a race, or how it ends when the side to move goes first.
#[derive(Clone, Debug)]
pub(crate) struct Contest {
    verb: Verb,
    sides: Sides,
}

impl Contest {
    /// Reads a phrase such as `A beats B`, unless it is about something else.
    pub(crate) fn parse(words: &[&str], names: Names) -> Result<Option<Self>, Message> {
        let verb = |(at, word): (usize, &&str)| match *word {
            "attacks" | "attack" => Some((at, Verb::Attacks)),
            "beats" | "beat" => Some((at, Verb::Beats)),
            "ties" | "tie" => Some((at, Verb::Ties)),
            _ => None,
        };
        let Some((at, verb)) = words.iter().enumerate().find_map(verb) else { return Ok(None) };
        Ok(Some(Self { verb, sides: Sides::parse(&words[..at], &words[at + 1..], names)? }))
    }

    pub(crate) fn stones(&self) -> Vec<Point> {
        self.sides.stones()
    }

    pub(crate) fn test(&self, game: &GoGame) -> Finding {
        let (race, group) = match self.sides.count(game) {
            Ok(counted) => counted,
            Err(error) => return Finding::Void(error.into()),
        };
        let winner = race.first[game.to_move()];
        Finding::from(match self.verb {
            Verb::Attacks => race.attacker == group.colour,
            Verb::Beats => winner == Winner::Side(group.colour),
            Verb::Ties => winner == Winner::Seki,
        })
    }
}

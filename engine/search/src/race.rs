//! Works out a capturing race by counting liberties, with Martin Müller's formula (1999).
//!
//! ```
//! use ponnuki_rules::{Board, Colour, GoGame, Options, Rules, Start};
//! use ponnuki_search::race::{Winner, race};
//!
//! let board = Board::from_diagram("........\n........\nOOOOXXXX\nO.XXOO.X")?;
//! let points = ["C1", "E1"].map(|name| board.topology().parse(name).unwrap());
//! let game = GoGame::new(Rules::new(board, Options::default(), None), &Start::default())?;
//!
//! let race = race(game.position(), &points)?;
//! assert_eq!((race.delta, race.fill), (0, 0));
//! assert_eq!(race.first[Colour::White], Winner::Side(Colour::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod counts;
mod error;
mod survey;

use ponnuki_rules::{Colour, PerColour, Point, Position};
use serde::{Deserialize, Serialize};

pub use error::RaceError;

/// What an eye of 1 to 7 points is worth in liberties.
const EYE_LIBERTIES: [usize; 7] = [1, 2, 3, 5, 8, 12, 17];

/// A race, counted and decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    /// The groups, in the order given.
    pub groups: Vec<Group>,
    /// Every liberty and empty eye point, row by row.
    pub liberties: Vec<(Point, Liberty)>,
    /// The side that has to fill the shared liberties.
    pub attacker: Colour,
    /// Δ: the attacker's exclusive liberties less the defender's. Of several groups, the one in most danger counts.
    pub delta: i32,
    /// F: how many shared liberties the attacker must fill.
    pub fill: i32,
    /// The outcome when each side moves first.
    pub first: PerColour<Winner>,
    /// Whether the outcome is not the one that comparing Δ with F suggests. It happens only with several groups.
    pub is_exception: bool,
}

/// One chain in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// The stone that was given for it.
    pub stone: Point,
    /// Its colour.
    pub colour: Colour,
    /// How many liberties are neither shared nor in its eye.
    pub outside: usize,
    /// How many liberties it shares with the other side.
    pub shared: usize,
    /// Its eye status.
    pub eye: Eye,
    /// What its eye is worth, less the enemy stones in it.
    pub eye_liberties: usize,
    /// The points of its eye, and the enemy stones on them.
    eye_shape: (usize, usize),
}

impl Group {
    /// E: its outside and eye liberties together.
    pub fn exclusive(&self) -> usize {
        self.outside + self.eye_liberties
    }
}

/// A group's eye status, from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Eye {
    /// It has no eye.
    None,
    /// One to three points, which are all alike.
    Small,
    /// So many points, from four to seven.
    Big(usize),
}

/// The kind of a liberty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Liberty {
    /// Only this side has it, and it is not in an eye.
    Outside(Colour),
    /// It is in this side's eye.
    Eye(Colour),
    /// Both sides have it.
    Shared,
}

/// How a race ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    /// This side captures a group.
    Side(Colour),
    /// Neither can.
    Seki,
}

impl Winner {
    /// `black`, `white` or `seki`, as JSON spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Side(colour) => colour.name(),
            Self::Seki => "seki",
        }
    }
}

/// Works out the race between the chains at `points`: two, or one against several.
///
/// # Errors
/// If they are not such a race, or its liberties are not the plain ones that the formula is about.
pub fn race(position: &Position, points: &[Point]) -> Result<Race, RaceError> {
    let (groups, liberties) = survey::survey(position, points)?;
    let balance = |first| Balance::new(&groups, first);
    let by_formula = PerColour::from_fn(|first| balance(first).winner(first));
    let first = if groups.len() == 2 { by_formula } else { counts::play_out(&groups)? };
    let Balance { attacker, delta, fill, .. } = balance(position.to_move());
    let succeeds = |outcomes: PerColour<Winner>| Colour::BOTH.map(|side| outcomes[side] == Winner::Side(attacker));
    Ok(Race { is_exception: succeeds(first) != succeeds(by_formula), groups, liberties, attacker, delta, fill, first })
}

/// The terms of the formula.
struct Balance {
    attacker: Colour,
    delta: i32,
    fill: i32,
    failure_is_seki: bool,
}

impl Balance {
    fn new(groups: &[Group], to_move: Colour) -> Self {
        let side = |colour| groups.iter().filter(move |group| group.colour == colour);
        let claim = |colour| {
            // With equal eyes, several groups must attack, as each is weaker than all together.
            let eye = side(colour).map(|group| group.eye).min();
            (std::cmp::Reverse(eye), side(colour).count(), side(colour).map(Group::exclusive).min(), colour == to_move)
        };
        let attacker = if claim(Colour::Black) > claim(Colour::White) { Colour::Black } else { Colour::White };
        let terms = |ours: &Group, theirs: &Group| {
            // Against an eyeless group, the last shared liberty is the one that captures it.
            let fill = theirs.shared - usize::from(theirs.eye == Eye::None && ours.shared.min(theirs.shared) > 0);
            Self {
                attacker,
                delta: ours.exclusive() as i32 - theirs.exclusive() as i32,
                fill: fill as i32,
                failure_is_seki: ours.eye == theirs.eye && fill > 0,
            }
        };
        let margin = |terms: &Self| (terms.delta - terms.fill, terms.delta);
        let against = |theirs| side(attacker).map(|ours| terms(ours, theirs)).min_by_key(margin);
        let even = Self { attacker, delta: 0, fill: 0, failure_is_seki: false };
        side(attacker.opponent()).filter_map(against).max_by_key(margin).unwrap_or(even)
    }

    fn winner(&self, first: Colour) -> Winner {
        if self.delta + i32::from(first == self.attacker) > self.fill {
            Winner::Side(self.attacker)
        } else if self.failure_is_seki {
            Winner::Seki
        } else {
            Winner::Side(self.attacker.opponent())
        }
    }
}

//! "Why is this dead?": a side game in which the player tries to save a group from the computer.

use std::time::Instant;

use ponnuki_rules::{Colour, Fault, GoGame, Move, PerColour, Point, PointSet, Start, unconditional_life};
use ponnuki_search::{Bot, Budget};

use crate::opponent::Searcher;
use crate::{Conditions, Opponent, Player, Seat, Setup, Table};

const PLAYOUTS: u32 = 3000;

/// How an attempt to save a group has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TrialVerdict {
    /// It is still going on.
    Open,
    /// The stones came off.
    Captured,
    /// They can no longer be captured, or the computer gave up.
    Saved,
}

/// A group on trial.
#[derive(Clone, Debug)]
pub struct Trial {
    owner: Colour,
    group: PointSet,
    area: PointSet,
}

impl Trial {
    /// Puts the dead group at `point` on trial. Its owner moves first, at a new table; `counted` does not change.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn begin(counted: &Table, point: Point) -> Result<Option<(Self, Table)>, Fault> {
        let board = counted.game().board();
        let (Some(owner), Some(count)) = (board.stone(point), counted.count().filter(|it| it.dead.contains(point)))
        else {
            return Ok(None);
        };
        let group = counted.group(point);
        let inside = board.flood(point, |next| board.stone(next).is_none() || count.dead.contains(next));
        // The attacker may have to mend the surrounding wall from outside.
        let wall = inside.iter().flat_map(|&next| board.topology().neighbours(next));
        let area = wall.flat_map(|&stone| board.liberties(stone).iter()).chain(inside.iter().copied()).collect();

        // Komi is set so that the attacker wins only by keeping the group dead, however the real game stands.
        let position = counted.game().position();
        let komi = position.komi() + count.margin() + owner.sign() * (group.len() as f64 + 0.5);
        let start = Start {
            komi: Some(komi),
            prisoners: position.prisoners(),
            earlier_handicap: position.handicap() as u16,
            seed: counted.setup.start.seed,
            ..Start::from_board(board, owner)
        };
        let seat = |colour| if colour == owner { Seat::Person } else { Seat::Computer(Opponent::Mcts) };
        let conditions = Conditions { seats: PerColour::from_fn(|colour| vec![seat(colour)]), ..Conditions::default() };
        let mut table = Table::new(Setup { start, ..counted.setup.clone() }, conditions)?;
        table.play_on(Instant::now())?;
        Ok(Some((Self { owner, group, area }, table)))
    }

    /// The side whose stones they are.
    pub fn owner(&self) -> Colour {
        self.owner
    }

    /// The stones on trial.
    pub fn group(&self) -> PointSet {
        self.group
    }

    /// The player who tries to capture them.
    pub fn attacker(&self, seed: u64) -> Box<dyn Player<GoGame>> {
        Box::new(Searcher {
            bot: Bot::new(seed).focused_on(self.area),
            budget: Budget::playouts(PLAYOUTS),
            may_resign: false,
        })
    }

    /// How it stands at the trial's table.
    pub fn verdict(&self, table: &Table) -> TrialVerdict {
        let board = table.game().board();
        let replayed = |stone| table.session().turns().iter().any(|turn| turn.played == Move::Place(stone));
        let left: Vec<Point> =
            self.group.iter().filter(|&stone| board.stone(stone) == Some(self.owner) && !replayed(stone)).collect();
        let safe = unconditional_life(board, self.owner);
        if left.is_empty() {
            TrialVerdict::Captured
        } else if left.iter().any(|&stone| safe.contains(stone)) || !table.session().phase().is_play() {
            TrialVerdict::Saved
        } else {
            TrialVerdict::Open
        }
    }
}

//! "Why is this dead?": a side game in which the player tries to save a group from the computer.

use ponnuki_rules::{Colour, Fault, Game, Point, PointSet, Start, unconditional_life};

use crate::{AnyMove, Brief, Conditions, Line, Opponent, Room, Setup};

/// How an attempt to save a group has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Trial {
    /// Puts the dead group at `point` on trial. Its owner moves first, in a new room; `counted` does not change.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn begin(counted: &Room, point: Point) -> Result<Option<(Self, Room)>, Fault> {
        let count = counted.count().filter(|count| count.dead.contains(point));
        let (Some(game), Some(setup), Some(count)) = (counted.game().points(), counted.line().opening.setup(), count)
        else {
            return Ok(None);
        };
        let board = game.board();
        let owner = board.stone(point).expect("only stones are dead");
        let group = counted.group(point);
        let inside = board.flood(point, |next| board.stone(next).is_none() || count.dead.contains(next));
        // The attacker may have to mend the surrounding wall from outside.
        let wall = inside.iter().flat_map(|&next| board.topology().neighbours(next));
        let area = wall.flat_map(|&stone| board.liberties(stone).iter()).chain(inside.iter().copied()).collect();

        // Komi is set so that the attacker wins only by keeping the group dead, however the real game stands.
        let position = game.position();
        let komi = position.komi() + count.margin() + owner.sign() * (group.len() as f64 + 0.5);
        let start = Start {
            komi: Some(komi),
            prisoners: position.prisoners(),
            earlier_handicap: position.handicap() as u16,
            seed: setup.start.seed,
            ..Start::from_board(board, owner)
        };
        let mut line = Line::new(Setup { start, ..setup.clone() })?;
        line.game.resume();
        let conditions = Conditions { brief: Brief::Attack(area), ..Conditions::against(Opponent::Mcts, owner) };
        Ok(Some((Self { owner, group }, Room::new(line, conditions)?)))
    }

    /// The side whose stones they are.
    pub fn owner(&self) -> Colour {
        self.owner
    }

    /// The stones on trial.
    pub fn group(&self) -> PointSet {
        self.group
    }

    /// How it stands in the trial's room.
    pub fn verdict(&self, room: &Room) -> TrialVerdict {
        let board = room.game().points().expect("a trial is played on points").board();
        let replayed = |stone| room.line().moves.iter().any(|&(_, played)| played == AnyMove::Place(stone));
        let left: Vec<Point> =
            self.group.iter().filter(|&stone| board.stone(stone) == Some(self.owner) && !replayed(stone)).collect();
        let safe = unconditional_life(board, self.owner);
        if left.is_empty() {
            TrialVerdict::Captured
        } else if left.iter().any(|&stone| safe.contains(stone)) || !room.phase().is_play() {
            TrialVerdict::Saved
        } else {
            TrialVerdict::Open
        }
    }
}

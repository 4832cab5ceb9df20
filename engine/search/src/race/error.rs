//! Why the formula does not apply.

use std::fmt;

use ponnuki_rules::Message;

/// Why some stones are not a race that counting can decide. Each string is the name of the point at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RaceError {
    /// A point is empty, or belongs to some larger board.
    NoStone,
    /// It takes one chain of one colour, and one or more of the other.
    Sides,
    /// This chain neither touches an opponent in the race nor shares a liberty with one.
    Apart(String),
    /// This chain has two eyes.
    TwoEyes(String),
    /// This chain's eye could be made into two, or into a seki.
    EyeSpace(String),
    /// This chain's big eye is in a corner, where it is worth fewer liberties.
    CornerEye(String),
    /// This chain is in atari around a nearly filled eye.
    FilledEye(String),
    /// There is a ko here.
    Ko(String),
    /// This liberty cannot be filled without an approach move.
    Approach(String),
    /// A stone here would gain liberties or connect.
    Escape(String),
    /// This surrounding chain might be captured.
    WeakWall(String),
    /// There are too many groups and liberties to work through.
    TooLarge,
}

impl From<RaceError> for Message {
    fn from(error: RaceError) -> Self {
        let (key, point) = match error {
            RaceError::NoStone => return Self::new("race-no-stone"),
            RaceError::Sides => return Self::new("race-sides"),
            RaceError::TooLarge => return Self::new("race-too-large"),
            RaceError::Apart(point) => ("race-apart", point),
            RaceError::TwoEyes(point) => ("race-two-eyes", point),
            RaceError::EyeSpace(point) => ("race-eye-space", point),
            RaceError::CornerEye(point) => ("race-corner-eye", point),
            RaceError::FilledEye(point) => ("race-filled-eye", point),
            RaceError::Ko(point) => ("race-ko", point),
            RaceError::Approach(point) => ("race-approach", point),
            RaceError::Escape(point) => ("race-escape", point),
            RaceError::WeakWall(point) => ("race-weak-wall", point),
        };
        Self::new(key).with("point", point)
    }
}

impl fmt::Display for RaceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for RaceError {}

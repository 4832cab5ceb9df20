//! The two sides.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A side, or the colour of a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The side that moves first.
    Black,
    /// The side that receives komi.
    White,
}

impl Colour {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other side.
    #[inline]
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// `black` or `white`, as files, scripts and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    /// Reads a colour's name or initial, in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        Self::BOTH
            .into_iter()
            .find(|colour| text.eq_ignore_ascii_case(colour.name()) || text.eq_ignore_ascii_case(&colour.name()[..1]))
    }

    /// Turns a margin in Black's favour into one in this side's favour.
    #[inline]
    pub fn sign(self) -> f64 {
        match self {
            Self::Black => 1.0,
            Self::White => -1.0,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerColour<T> {
    /// Black's value.
    pub black: T,
    /// White's value.
    pub white: T,
}

impl<T> PerColour<T> {
    /// Asks `value` for each side's value, Black's first.
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { black: value(Colour::Black), white: value(Colour::White) }
    }
}

impl<T> Index<Colour> for PerColour<T> {
    type Output = T;

    #[inline]
    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::Black => &self.black,
            Colour::White => &self.white,
        }
    }
}

impl<T> IndexMut<Colour> for PerColour<T> {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::Black => &mut self.black,
            Colour::White => &mut self.white,
        }
    }
}

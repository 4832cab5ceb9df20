//! A whole game as the task of a page.

use ponnuki_play::{Conditions, Opening, Opponent, Setup};
use ponnuki_rules::{Colour, Message, Start};
use ponnuki_script::{Catalogue, Choices};
use ponnuki_search::Level;
use serde::{Deserialize, Serialize};

/// The game that a page asks the learner to win. The application plays it, and reports the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The variant's id.
    pub variant: String,
    /// Its size and parameter values.
    pub choices: Choices,
    /// Komi, handicap stones, and the page's diagram if it has one.
    pub start: Start,
    /// The learner's side.
    pub colour: Colour,
    /// The opponent's level.
    pub level: u8,
}

impl Challenge {
    /// How to begin the game, and who plays it.
    ///
    /// # Errors
    /// If the catalogue no longer has the variant.
    pub fn game(&self, catalogue: &Catalogue, seed: u64) -> Result<(Opening, Conditions), Message> {
        let gone = || Message::new("warning-variant-gone").with("variant", self.variant.as_str());
        let variant = catalogue.get(&self.variant).ok_or_else(gone)?.clone();
        let level = Level::new(self.level).unwrap_or(Level::STRONGEST);
        let setup = Setup { variant, choices: self.choices.clone(), start: Start { seed, ..self.start.clone() } };
        Ok((setup.into(), Conditions::against(Opponent::Level(level), self.colour)))
    }
}

//! Five ways to count a finished game by moving and numbering its stones, as people do at a real board.
//!
//! Each way works on a `Demonstration`, which records a [`Frame`] after each step. None looks at a [`Count`](crate::Count):
//! the result is whatever the steps leave.

mod area;
mod blocks;
mod demonstration;
mod territory;

use crate::{Colour, Fault, GoGame, Message, PerColour, Point, PointSet, Scoring};
use demonstration::Demonstration;

/// A way to count.
///
/// ```
/// use ponnuki_rules::{Board, GoGame, Options, PointSet, Rules, Start, Way};
///
/// let board = Board::from_diagram(&". . X O .\n".repeat(5))?;
/// let game = GoGame::new(Rules::new(board, Options::default(), None), &Start::default())?;
/// let frames = Way::Pairs.frames(&game, &PointSet::default())?;
/// let score = frames.last().expect("every count has a result").figures;
/// assert_eq!(score.black - score.white, 5.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Way {
    /// Prisoners fill their own side's territory, and stones shift until the territories are easy blocks.
    Rearranging,
    /// Black's points are counted row by row, as in New Zealand, and White has the rest.
    PointByPoint,
    /// Each side fills its area from a fixed supply of stones, as under Ing's rules.
    FillIn,
    /// The board is filled, and the stones come off one black and one white at a time.
    Pairs,
    /// The players fill their territory turn by turn and compare prisoners, as Gilder proposed.
    PrisonersOnly,
}

/// One step of a count, complete in itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// What stands on each point, by [`Point::index`]. It need not be a legal position.
    pub stones: Vec<Option<Colour>>,
    /// The points that this step is about.
    pub highlight: PointSet,
    /// Numbers to write on points.
    pub labels: Vec<(Point, usize)>,
    /// Each side's running figure.
    pub figures: PerColour<f64>,
    /// What the figures are, such as prisoners held.
    pub figures_name: Message,
    /// What has just been done, and why.
    pub caption: Message,
}

impl Way {
    /// Every way, in the order to offer them.
    pub const ALL: &[Self] = &[Self::Rearranging, Self::PointByPoint, Self::FillIn, Self::Pairs, Self::PrisonersOnly];

    /// What it is called.
    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Rearranging => "way-rearranging",
            Self::PointByPoint => "way-point-by-point",
            Self::FillIn => "way-fill-in",
            Self::Pairs => "way-pairs",
            Self::PrisonersOnly => "way-prisoners-only",
        })
    }

    /// How it goes, in one line.
    pub fn summary(self) -> Message {
        Message::new(match self {
            Self::Rearranging => "way-rearranging-summary",
            Self::PointByPoint => "way-point-by-point-summary",
            Self::FillIn => "way-fill-in-summary",
            Self::Pairs => "way-pairs-summary",
            Self::PrisonersOnly => "way-prisoners-only-summary",
        })
    }

    /// The scoring whose margin it reaches, whatever the game's own.
    pub fn scoring(self) -> Scoring {
        match self {
            Self::Rearranging | Self::PrisonersOnly => Scoring::Territory,
            Self::PointByPoint | Self::FillIn | Self::Pairs => Scoring::Area,
        }
    }

    /// Counts `game`, in which the stones in `dead` are dead.
    ///
    /// The first frame shows the board as the game left it. In the last, Black's figure less White's is the margin,
    /// after komi, a script's own lines and, by area, handicap compensation. Only a grid is rearranged into blocks.
    ///
    /// # Errors
    /// If the variant's script fails.
    pub fn frames(self, game: &GoGame, dead: &PointSet) -> Result<Vec<Frame>, Fault> {
        let mut demo = Demonstration::prepare(game, dead, self.scoring());
        match self {
            Self::Rearranging => territory::rearrange(&mut demo),
            Self::PointByPoint => area::point_by_point(&mut demo),
            Self::FillIn => area::fill_in(&mut demo),
            Self::Pairs => area::pairs(&mut demo),
            Self::PrisonersOnly => territory::prisoners_only(&mut demo),
        }
        demo.finish()
    }
}

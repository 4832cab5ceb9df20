//! What the screen draws for a page in progress, and what it can ask for.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_rules::{Board, Colour, Message, PerColour, Point, PointSet, Refusal};

use crate::{Challenge, Shape};

/// Something that the learner does. One that the page's [`Controls`] do not offer is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Presses a point, to play there or to select it.
    Press(Point),
    /// Passes.
    Pass,
    /// Answers with a number.
    Number(u32),
    /// Picks one of [`Controls::choices`], counted from 0.
    Choose(usize),
    /// Answers with the selected points.
    Submit,
    /// Shows the next move of a sequence.
    Forward,
    /// Takes back a move of a sequence.
    Back,
    /// Asks for the next hint.
    Hint,
    /// Takes back a move that failed, or else starts the page again.
    TryAgain,
    /// Gives up, and asks to be shown.
    ShowSolution,
    /// Reports the end of the page's game.
    GameOver {
        /// Whether the learner won.
        won: bool,
    },
}

/// A sentence or two for the application to put into the learner's language.
#[derive(Clone, Debug, PartialEq)]
pub enum Words {
    /// An author's message key, or else the text itself.
    Text(Arc<str>),
    /// One of this crate's messages.
    Message(Message),
    /// Why the rules do not allow the move at [`View::refused`].
    Refusal(Refusal),
}

impl From<Message> for Words {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// How feedback should look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// It only informs.
    #[default]
    Neutral,
    /// The learner was right.
    Right,
    /// The learner was wrong.
    Wrong,
}

/// The answer to what the learner last did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feedback {
    /// How it should look.
    pub tone: Tone,
    /// What it says, in order. There is at least one item.
    pub words: Vec<Words>,
}

/// What a press on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pressing {
    /// Nothing.
    #[default]
    Off,
    /// It places a stone of this colour.
    Stone(Colour),
    /// It selects a point, or lets it go.
    Select,
}

/// What to offer now. Each flag stands for the [`Intent`] of the same name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// What a press on the board does.
    pub press: Pressing,
    /// A way to pass.
    pub pass: bool,
    /// A way to give a number. It holds the largest to offer, which is the answer or more.
    pub number: Option<u32>,
    /// The message keys or texts of the answers to choose from.
    pub choices: Vec<Arc<str>>,
    /// A way to hand in the selected points.
    pub submit: bool,
    /// A step forward.
    pub forward: bool,
    /// A step back.
    pub back: bool,
    /// A hint.
    pub hint: bool,
    /// Another try.
    pub try_again: bool,
    /// The solution.
    pub show_solution: bool,
    /// A game to play, whose end is reported by [`Intent::GameOver`].
    pub game: Option<Challenge>,
}

/// All that there is to draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// The stones.
    pub board: Board,
    /// Whose move it is, on a page where moves are made.
    pub to_move: Option<Colour>,
    /// How many stones each side holds.
    pub prisoners: PerColour<u32>,
    /// The stone that was placed last.
    pub last_move: Option<Point>,
    /// Letters, and the numbers of a sequence. No point has both a label and a mark.
    pub labels: BTreeMap<Point, String>,
    /// Shapes.
    pub marks: BTreeMap<Point, Shape>,
    /// Points to draw attention to, such as liberties or the area of a hint.
    pub highlights: PointSet,
    /// The points that the learner has selected.
    pub selected: PointSet,
    /// Where a move has just been refused, and whose it was.
    pub refused: Option<(Colour, Point)>,
    /// The page's message key or text or, for a page with none, its problem's task.
    pub text: Words,
    /// The answer to what the learner last did.
    pub feedback: Option<Feedback>,
    /// For a sequence, how many steps are shown and how many there are.
    pub step: Option<(usize, usize)>,
    /// What to offer.
    pub controls: Controls,
    /// Whether moves are waiting for [`Flow::advance`](crate::Flow::advance).
    pub is_waiting: bool,
    /// Whether the page has been completed. It stays so if the learner goes through it again.
    pub is_done: bool,
}

//! The coach: reviews a game, names its mistakes, and helps during play.
//!
//! Start reading at [`review`]. An [`Analyst`](ponnuki_search::Analyst) says what each move cost. The solver, or
//! a network's ownership, says which [`Idea`] a move overlooked, and that is told only if it accounts for the cost.
//! `docs/coach.md` has the method.
//!
//! ```
//! use ponnuki_rules::{Board, Colour, GoGame, Options, Rules, Start};
//! use ponnuki_search::{Evaluator, SearchAnalyst, Stop};
//! use ponnuki_teach::coach::{Idea, Story, review};
//!
//! let board = Board::from_diagram("..XO...\n..XO...\n..XOOOO\n..X.XXX\n..XOOOO\n..XO...\n..XO...")?;
//! let start = GoGame::new(Rules::new(board, Options::default(), None), &Start::default())?;
//! let corner = start.topology().parse_move("A7").expect("a point of this board");
//! let story = Story::new(start, [(Colour::Black, corner)])?;
//!
//! let review = review(&story, vec![Box::new(SearchAnalyst::new(&Evaluator::default(), 1))], &Stop::default(), &|_| {})?;
//! assert_eq!(review.moments[0].idea, Idea::IgnoredAtari);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod annotate;
mod examiner;
mod idea;
mod intuition;
mod ladder;
mod moment;
mod oversights;
mod retry;
mod review;
mod story;
mod strategy;

pub use advice::{Hint, hint, warning};
pub use annotate::annotate;
pub use idea::Idea;
pub use ladder::Ladder;
pub use moment::{Cost, Moment};
pub use review::{Progress, Review, review};
pub use story::Story;

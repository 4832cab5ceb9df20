//! Playouts and tree search for any variant, through its rules.
//!
//! Start reading at [`Search`], the tree search for any [`Game`](ponnuki_rules::Game). [`GoPolicy`] is what it knows
//! about games on points, and [`Bot`] adds the manners of an opponent. In ordinary Go an [`Evaluator`] asks a network in
//! place of playouts, and `network_search.rs` searches with that.
//!
//! ```
//! use ponnuki_rules::{Game, GoGame, Options, Rules, Start, Topology};
//! use ponnuki_search::{Bot, Budget, Stop};
//!
//! let mut game = GoGame::new(Rules::native(Topology::grid(9, 9)?, Options::default()), &Start::default())?;
//! let chosen = Bot::new(7).choose(&game, Budget::playouts(200), &Stop::default())?;
//! game.play(chosen)?;
//! assert_eq!(game.board().empties().len(), 80);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
pub mod beach;
mod bot;
mod budget;
pub mod dead;
mod evaluator;
mod eyes;
pub mod field;
mod level;
mod light;
mod manners;
mod network_search;
mod outlook;
mod patterns;
mod playout;
mod policy;
mod priors;
pub mod race;
pub mod solve;
mod steps;
mod tactics;
mod tree;

pub use analysis::{Analyst, Assessment, Choice, Effort, SearchAnalyst, Subject};
pub use bot::{Bot, random_move};
pub use budget::Budget;
pub use evaluator::{Evaluation, Evaluator};
pub use level::{Level, Rank};
pub use light::LightPlayouts;
pub use outlook::Outlook;
pub use policy::GoPolicy;
pub use steps::{Share, Stop, Threads, end_step, finish};
pub use tree::{Candidate, Policy, Search, Trace, Verdict};
#[doc(hidden)]
pub use {playout::HabitTrainer, priors::features};

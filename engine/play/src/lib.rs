//! A game in progress, with no window: seats, clocks, undo, counting, saving, and GTP in both directions.
//!
//! Start reading at [`Session`], which suits any [`Game`](ponnuki_rules::Game). A [`Table`] adds what games on points
//! need, a [`BeachTable`] is for those with no grid, and a [`Study`] walks through a record. Nothing here reads the time: it is passed in.
//!
//! ```
//! use std::time::Instant;
//! use ponnuki_play::{Action, Conditions, Session};
//! use ponnuki_rules::{Colour, GoGame, Move, Options, Rules, Start, Topology};
//!
//! let game = GoGame::new(Rules::native(Topology::grid(9, 9)?, Options::default()), &Start::default())?;
//! let mut session = Session::new(game, Conditions::default());
//! session.act(Action::Move(Move::Pass), Instant::now())?;
//! session.act(Action::Resign, Instant::now())?;
//! assert_eq!(session.phase().outcome().and_then(|outcome| outcome.winner), Some(Colour::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beach;
mod clock;
mod cpu;
mod gnugo;
pub mod gtp;
mod line;
mod opponent;
mod player;
mod saved;
mod series;
mod session;
mod study;
mod table;
mod tabletop;
mod trial;
mod two_files;

pub use beach::{BeachRecord, BeachTable};
pub use clock::{Clock, TimeControl};
pub use gnugo::find_gnugo;
pub use line::{Line, RecordRules};
pub use opponent::{EngineSpec, Opponent, Resources, finisher};
pub use player::{Action, Player, PlayerError, Situation};
pub use series::{Played, Series, Tally};
pub use session::{Conditions, Seat, Session, Ticket, Turn};
pub use study::Study;
pub use table::{Setup, Table};
pub use tabletop::Tabletop;
pub use trial::{Trial, TrialVerdict};
pub use two_files::AgentInput;

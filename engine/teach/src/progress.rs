//! What a learner has done, and what to do next.
//!
//! Start reading at [`Learner`]. Nothing here reads a clock: every time is passed in, as Unix seconds.
//! `docs/progress.md` describes the schemes and the file.
//!
//! ```
//! use ponnuki_content::Source;
//! use ponnuki_search::Stop;
//! use ponnuki_teach::problems::{Bank, Theme, generate};
//! use ponnuki_teach::progress::{Event, Learner};
//!
//! let bank = Bank::new(generate(Theme::CaptureInOne, 7, &Stop::default()).take(2));
//! let (mut learner, now) = (Learner::new("Aki"), 1_800_000_000);
//! let pick = learner.pick(&bank, None, now, 1).expect("the bank has problems");
//! learner.apply(&Event::attempt(&pick.problem, false, now));
//! assert_eq!(learner.reviews_due(&bank, None, now), 1);
//!
//! let file = learner.to_string();
//! assert_eq!(Learner::parse(&Source::decode("aki.toml", file.as_bytes())?)?, learner);
//! # Ok::<(), ponnuki_rules::Fault>(())
//! ```

mod event;
mod file;
mod games;
mod glicko;
mod learner;
mod lessons;
mod memory;
mod mistakes;
mod practice;
mod ratings;

pub use event::Event;
pub use games::{GameResult, Rung, Suggestion};
pub use glicko::Rating;
pub use learner::Learner;
pub use mistakes::Mistake;
pub use practice::Pick;
pub use ratings::Strength;

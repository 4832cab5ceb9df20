//! Loads a variant's folder, its `variant.toml` and any `rules.lua`, into [`Rules`](ponnuki_rules::Rules).
//!
//! Start reading at [`Catalogue`]. Scripts run in a sandbox, in one Lua state for each thread.
//!
//! ```
//! use ponnuki_rules::{Game, GoGame, Move, Start};
//! use ponnuki_content::Folder;
//! use ponnuki_script::{Catalogue, Choices};
//!
//! let mut folder = Folder::new("first-to-pass");
//! folder.add("variant.toml", b"format = 1\nboard = { size = 5 }");
//! folder.add("rules.lua", br#"
//!     local variant = ...
//!     variant.after({ pass = true }, function(game, move)
//!       game:win(move.opponent, "The first to pass loses.")
//!     end)
//! "#);
//! let catalogue = Catalogue::new([folder]);
//! let rules = catalogue.get("first-to-pass").expect("it loads").rules(&Choices::default())?;
//!
//! let mut game = GoGame::new(rules, &Start::default())?;
//! game.play(Move::Pass)?;
//! assert_eq!(game.phase().outcome().map(ToString::to_string).as_deref(), Some("W+"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod beach;
mod catalogue;
mod layout;
mod lua;
mod manifest;
mod options;
mod param;
pub mod reference;
mod rule_names;
mod sending;
mod variant;

pub use catalogue::Catalogue;
pub use lua::{Console, Printed};
pub use param::{Param, ParamKind, ParamValue};
pub use rule_names::NamedRules;
pub use variant::{Choices, Variant};

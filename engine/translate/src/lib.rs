//! Translating Fluent files without knowing Fluent.
//!
//! Start reading at [`Translation`], which sets a language's messages beside the English. A message is edited as
//! [`Forms`], a plain sentence for each plural form or other case, and an [`Edit`] writes it back into its file.
//!
//! ```
//! use std::sync::Arc;
//!
//! use ponnuki_content::Source;
//! use ponnuki_translate::{Document, Language, Ledger, Locale, State, Translation};
//!
//! let file = Source::decode("en/game.ftl", b"moves = { $count ->\n [one] One move\n *[other] { $count } moves\n }")?;
//! let english = Locale { built_in: vec![Arc::new(Document::parse("game", &file))], ..Locale::new(Language::english()) };
//! let polish = Locale::new(Language::parse("pl_PL.UTF-8").expect("a tag"));
//! let translation = Translation::new(polish, &english, &[], &Ledger::default(), |_| true);
//!
//! let row = &translation.rows()[0];
//! let mut forms = translation.forms_to_edit(row);
//! for (form, text) in forms.iter_mut().zip(["{ $count } ruch", "{ $count } ruchy", "{ $count } ruchów", "{ $count } ruchu"]) {
//!     form.text = text.to_owned();
//! }
//! assert_eq!(translation.check(row, &forms), []);
//! let saved = translation.edit(row, &forms, State::Translated).apply(None)?;
//! assert!(saved.contains("[few] { $count } ruchy"));
//! # Ok::<(), ponnuki_rules::Fault>(())
//! ```

mod document;
mod english;
mod export;
mod forms;
mod language;
mod ledger;
mod mark;
mod plurals;
mod saving;
mod translation;

pub use document::{Document, Edit};
pub use english::{Change, difference};
pub use forms::{Case, Form, Forms};
pub use language::Language;
pub use ledger::Ledger;
pub use mark::State;
pub use plurals::{PLURAL_FUNCTION, Plural, with_plural_calls};
pub use translation::{Finding, Locale, Row, Severity, Translation};

//! Using the app by keyboard, by screen reader, with large text, and in other scripts.

mod keyboard;
mod looks;
mod scripts;
pub(crate) mod tour;

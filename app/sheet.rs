//! A worksheet in the user's language.

use ponnuki_teach::problems::{Theme, choose_for_worksheet, worksheet};

use crate::content;
use crate::text::Text;

/// A worksheet of up to `count` problems, drawn from those nearest to `rating` and put in order of difficulty.
pub(crate) fn html(text: &Text, theme: Option<Theme>, rating: u16, count: usize, seed: u64) -> String {
    let chosen = choose_for_worksheet(content::problems(theme), rating, count, seed);
    worksheet(&chosen, &text.language(), |message| text.say(message))
}

//! Choosing the problems of a worksheet, and writing it in the user's language.

use ponnuki_rules::Rng;
use ponnuki_teach::problems::{Problem, Theme, worksheet};

use crate::content;
use crate::text::Text;

/// A worksheet of up to `count` problems, drawn from those nearest to `rating` and put in order of difficulty.
pub(crate) fn html(text: &Text, theme: Option<Theme>, rating: u16, count: usize, seed: u64) -> String {
    /// How many problems are considered for each one that is printed.
    const CHOICE: usize = 6;
    let mut nearest: Vec<&Problem> = content::problems(theme).iter().collect();
    nearest.sort_by_key(|problem| problem.rating().abs_diff(rating));
    nearest.truncate(count.saturating_mul(CHOICE));
    let mut rng = Rng::new(seed);
    let mut chosen = Vec::new();
    while chosen.len() < count && !nearest.is_empty() {
        chosen.push(nearest.swap_remove(rng.below(nearest.len())).turned(rng.below(8) as u8, false));
    }
    chosen.sort_by_key(Problem::rating);
    worksheet(&chosen, &text.language(), |message| text.say(message))
}

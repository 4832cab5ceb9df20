//! Breaking text into lines by the rules of Japanese, Chinese and Korean (JIS X 4051; Unicode's annex 14).
//!
//! egui will begin a line with a small kana, or end one with an opening bracket. Such a break is moved back here.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Galley, Ui, WidgetText};

const NEVER_FIRST: &str = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶーヽヾゝゞ々〻・〜～、。，．：；？！％…—）］｝〕〉》」』】〙〗”’)]},.:;?!%";
const NEVER_LAST: &str = "（［｛〔〈《「『【〘〖“‘([{";

/// Whether it belongs to a script that is written without spaces.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}')
}

fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣')
}

fn may_break(before: char, after: char) -> bool {
    let is_forbidden = NEVER_LAST.contains(before) || NEVER_FIRST.contains(after) || is_hangul(after);
    before == ' ' || ((is_unspaced(before) || is_unspaced(after)) && !is_forbidden)
}

/// Lays out text of one style in lines no wider than `width`, and in no more than `most_rows` of them.
pub(crate) fn wrap(ui: &Ui, text: impl Into<WidgetText>, width: f32, most_rows: usize) -> Arc<Galley> {
    let mut job = Arc::unwrap_or_clone(text.into().into_layout_job(ui.style(), Default::default(), ui.text_valign()));
    job.wrap.max_width = width;
    job.wrap.max_rows = most_rows;
    let plain = ui.painter().layout_job(job);
    if plain.job.sections.len() != 1 || !plain.text().contains(is_unspaced) {
        return plain;
    }
    let mut galley = plain.clone();
    let mut broken_rows = Vec::new();
    while let Some((row, at)) = better_break(&galley) {
        let mut job = LayoutJob::clone(&galley.job);
        job.text.insert(at, '\n');
        job.sections[0].byte_range.end += 1;
        galley = ui.painter().layout_job(job);
        broken_rows.push(row);
    }
    if !broken_rows.is_empty() {
        // To a screen reader, and to whoever copies it, it is still the text that was given.
        let mended = Arc::make_mut(&mut galley);
        mended.job = plain.job.clone();
        for row in broken_rows {
            mended.rows[row].ends_with_newline = false;
        }
    }
    galley
}

/// The first row that ends where it may not, and the last byte of the text within it where it may.
fn better_break(galley: &Galley) -> Option<(usize, usize)> {
    let characters: Vec<(usize, char)> = galley.text().char_indices().collect();
    let mut start = 0;
    let is_good = |&at: &usize| characters.get(at).is_none_or(|&(_, after)| may_break(characters[at - 1].1, after));
    for (index, row) in galley.rows.iter().enumerate().take(galley.rows.len().saturating_sub(1)) {
        let end = start + row.glyphs.len();
        if !row.ends_with_newline
            && let Some(at) = (start + 1..=end).rfind(is_good).filter(|&at| at < end)
        {
            return Some((index, characters.get(at)?.0));
        }
        start = end + usize::from(row.ends_with_newline);
    }
    None
}

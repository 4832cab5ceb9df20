//! Colours for Lua and TOML. It only cuts text into pieces, so text that is half typed does no harm.

use eframe::egui::text::{LayoutJob, TextFormat};

use crate::gui::theme::{self, Palette};

const KEYWORDS: &str = "and break do else elseif end for function if in local not or repeat return then until while";
const OURS: [&str; 3] = ["variant", "game", "move"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Lua,
    Toml,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Comment,
    Text,
    Constant,
    Keyword,
}

pub(super) fn colour(text: &str, language: Language, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (piece, kind) in pieces(text, language).chain([("", Kind::Plain)]) {
        let ink = match kind {
            Kind::Plain => palette.ink,
            Kind::Comment => palette.soft_ink,
            Kind::Text => palette.accent,
            Kind::Constant => palette.constant,
            Kind::Keyword => palette.keyword,
        };
        job.append(piece, 0.0, TextFormat::simple(theme::code(), ink));
    }
    job
}

fn pieces(text: &str, language: Language) -> impl Iterator<Item = (&str, Kind)> {
    let mut rest = text;
    let mut starts_line = true;
    std::iter::from_fn(move || {
        let (length, kind) = first_piece(rest, language, starts_line)?;
        let piece;
        (piece, rest) = rest.split_at(length);
        starts_line = piece == "\n" || (starts_line && piece.trim().is_empty());
        Some((piece, kind))
    })
}

fn first_piece(text: &str, language: Language, starts_line: bool) -> Option<(usize, Kind)> {
    let first = text.chars().next()?;
    let up_to = |end: char| text.find(end).unwrap_or(text.len());
    let (brackets, comment): (&[_], _) = match language {
        Language::Lua => (&[("--[[", "]]", Kind::Comment), ("[[", "]]", Kind::Text)], "--"),
        Language::Toml => (&[("\"\"\"", "\"\"\"", Kind::Text), ("'''", "'''", Kind::Text)], "#"),
    };
    if let Some(&(open, close, kind)) = brackets.iter().find(|(open, ..)| text.starts_with(open)) {
        return Some((text[open.len()..].find(close).map_or(text.len(), |at| open.len() + at + close.len()), kind));
    }
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_' || (c == '-' && language == Language::Toml);
    Some(match first {
        _ if text.starts_with(comment) => (up_to('\n'), Kind::Comment),
        '"' | '\'' => {
            let mut is_escaped = false;
            let mut closes = |c: char| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = c == '\\';
                    c == first
                }
            };
            let line = &text[..up_to('\n')];
            (line.char_indices().skip(1).find(|&(_, c)| closes(c)).map_or(line.len(), |(at, _)| at + 1), Kind::Text)
        }
        '[' if language == Language::Toml && starts_line => (up_to('\n').min(up_to('#')), Kind::Keyword),
        _ if is_in_word(first) => {
            let word = &text[..text.find(|c| !is_in_word(c)).unwrap_or(text.len())];
            let is_number = word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
            let is_keyword = KEYWORDS.split(' ').chain(OURS).any(|known| known == word);
            let kind = match language {
                _ if is_number || ["true", "false", "nil"].contains(&word) => Kind::Constant,
                Language::Lua if is_keyword => Kind::Keyword,
                _ => Kind::Plain,
            };
            (word.len(), kind)
        }
        _ => (first.len_utf8(), Kind::Plain),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_where_its_meaning_changes_and_none_is_lost() {
        let lua = "if x == 1 then return \"a\\\"--碁\" end -- 'note\n[[open";
        let toml = "[board] # it\nmap = '''\n# .\n'''\noffer = [-9]";
        for (text, language, expected) in [
            (
                lua,
                Language::Lua,
                "if:Keyword 1:Constant then:Keyword return:Keyword \"a\\\"--碁\":Text end:Keyword -- 'note:Comment [[open:Text",
            ),
            (toml, Language::Toml, "[board] :Keyword # it:Comment '''\n# .\n''':Text -9:Constant"),
        ] {
            let special = pieces(text, language).filter(|(_, kind)| *kind != Kind::Plain);
            assert_eq!(
                special.map(|(piece, kind)| format!("{piece}:{kind:?}")).collect::<Vec<_>>().join(" "),
                expected
            );
            for (end, _) in text.char_indices() {
                assert_eq!(pieces(&text[..end], language).map(|(piece, _)| piece).collect::<String>(), text[..end]);
            }
        }
    }
}

//! Changes to a manifest's text that leave the rest of it, comments included, as its author wrote it.

use std::ops::Range;

use ponnuki_content::document::normalise;
use ponnuki_rules::{Diagram, Shape, Spot};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Text as a string that TOML and Lua both read back unchanged, apart from control characters.
pub(crate) fn quote(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// As [`quote`] for TOML, with a line of the file for each line of the text.
pub(crate) fn quote_lines(text: &str) -> String {
    if !text.contains('\n') {
        return quote(text);
    }
    let bare = |line: &str| quote(line).strip_prefix('"').and_then(|it| it.strip_suffix('"')).map(str::to_owned);
    format!("\"\"\"\n{}\n\"\"\"", text.lines().filter_map(bare).collect::<Vec<_>>().join("\n"))
}

/// The whole lines that a key and all its contents stand on, in order. None if the text is not TOML.
fn lines_of(text: &str, key: &str) -> Option<Vec<Range<usize>>> {
    fn gather(key: Range<usize>, value: &Spanned<DeValue>, spans: &mut Vec<Range<usize>>) {
        match value.get_ref() {
            DeValue::Table(table) => {
                spans.extend([key, value.span()]);
                table.iter().for_each(|(key, value)| gather(key.span(), value, spans));
            }
            _ => spans.push(key.start..value.span().end),
        }
    }
    let root = DeTable::parse(text).ok()?;
    let mut spans = Vec::new();
    let named = root.get_ref().iter().filter(|(name, _)| normalise(name.get_ref()) == key);
    named.for_each(|(name, value)| gather(name.span(), value, &mut spans));
    for span in &mut spans {
        span.start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        span.end = text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1);
    }
    spans.sort_by_key(|span| span.start);
    Some(spans)
}

/// The text without a key, and where the key began.
fn cut(text: &str, key: &str) -> Option<(String, Option<usize>)> {
    let spans = lines_of(text, key)?;
    let mut kept = String::new();
    let mut from = 0;
    for span in &spans {
        kept += text.get(from..span.start).unwrap_or_default();
        from = from.max(span.end);
    }
    Some((kept + &text[from..], spans.first().map(|span| span.start)))
}

/// Gives a key at the top of a manifest a value, written as TOML, or takes it out.
pub(crate) fn set(text: &str, key: &str, value: Option<&str>) -> Option<String> {
    let (mut text, at) = cut(text, key)?;
    if let Some(value) = value {
        text.insert_str(at.unwrap_or(0), &format!("{key} = {value}\n"));
    }
    Some(text)
}

/// A manifest whose `[board]` is this one, and whose start stones are the diagram's. A plain board is given by its size,
/// so that players can still choose another. None if the text is not TOML.
pub fn with_board(manifest: &str, shape: Shape, diagram: &Diagram) -> Option<String> {
    let size @ (width, height) = diagram.size();
    let mut table = format!("[board]\nshape = {}\n", quote(shape.name()));
    let plain = Diagram::from_fn(size, |x, y| if shape.covers(size, x, y) { Spot::Empty } else { Spot::Hole });
    table += &match diagram.to_string() {
        map if map != plain.to_string() => format!("map = \"\"\"\n{map}\"\"\"\n"),
        _ if width == height => format!("size = {width}\n"),
        _ => format!("width = {width}\nheight = {height}\n"),
    };
    let (text, _) = cut(manifest, "start")?;
    let has_heading =
        lines_of(&text, "board")?.first().is_some_and(|it| text[it.start..].trim_start().starts_with('['));
    let (mut text, at) = cut(&text, "board")?;
    match at.filter(|_| has_heading) {
        Some(at) => text.insert_str(at, &table),
        None => text = format!("{}\n\n{table}", text.trim_end()).trim_start().to_owned(),
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_replaces_the_old_one_however_that_was_written() {
        let diagram = Diagram::parse("X.\n.#").unwrap();
        let table = "[board]\nshape = \"grid\"\nmap = \"\"\"\nX .\n. #\n\"\"\"\n";
        for (before, after) in [
            ("# Mine\nkomi = 1\n", format!("# Mine\nkomi = 1\n\n{table}")),
            ("Board = { size = 5 }\nkomi = 1", format!("komi = 1\n\n{table}")),
            ("board.size = 5\nkomi = 1\nboard.offer = [\n5,\n]\n", format!("komi = 1\n\n{table}")),
            (
                "[board]\nmap = '''\n..\n..'''\n\n# Advice\n[hints]\nkeep-eyes = true\n[start]\nblack = [\n'A1']",
                format!("{table}\n# Advice\n[hints]\nkeep-eyes = true\n"),
            ),
        ] {
            assert_eq!(with_board(before, Shape::Grid, &diagram), Some(after));
        }
        assert_eq!(with_board("komi = ", Shape::Grid, &diagram), None);
        let plain = with_board("", Shape::Torus, &Diagram::parse("...\n...").unwrap());
        assert_eq!(plain.unwrap(), "[board]\nshape = \"torus\"\nwidth = 3\nheight = 2\n");
    }
}

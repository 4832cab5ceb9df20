//! Changes to a manifest's text that leave the rest of it, comments included, as its author wrote it.

use ponnuki_content::document::normalise;
use ponnuki_rules::{Diagram, Shape, Spot};
use toml_edit::{Decor, DocumentMut, Item, RawString, Table, Value};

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

/// The lines of comment that stand above a key, and above any key inside it.
fn comments_on(key: &Decor, item: &Item) -> String {
    let mut comments = comments_in(key);
    if let Some(table) = item.as_table() {
        comments += &comments_in(table.decor());
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            comments += &comments_on(key.leaf_decor(), item);
        }
    }
    comments
}

fn prefix(decor: &Decor) -> &str {
    decor.prefix().and_then(RawString::as_str).unwrap_or_default()
}

fn comments_in(decor: &Decor) -> String {
    prefix(decor).split_inclusive('\n').filter(|line| line.contains('#')).collect()
}

/// Takes out the keys that `is_unwanted`, and leaves their comments above the next value. Returns those that none follows.
fn remove(table: &mut Table, is_unwanted: impl Fn(&str) -> bool) -> String {
    let mut comments = String::new();
    for (mut key, item) in table.iter_mut() {
        if is_unwanted(&normalise(key.get())) {
            comments += &comments_on(key.leaf_decor(), item);
        } else if item.is_value() && !comments.is_empty() {
            let joined = std::mem::take(&mut comments) + prefix(key.leaf_decor());
            key.leaf_decor_mut().set_prefix(joined);
        }
    }
    table.retain(|key, _| !is_unwanted(&normalise(key)));
    comments
}

/// The item of a key, however that is spelt.
fn find<'a>(table: &'a mut Table, key: &str) -> Option<&'a mut Item> {
    table.iter_mut().find(|(name, _)| normalise(name.get()) == key).map(|(_, item)| item)
}

/// Gives a key a value, in the place and with the comments that it has.
fn put(table: &mut Table, key: &str, mut value: Value) {
    match find(table, key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => table[key] = value.into(),
    }
}

/// Gives keys at the top of a manifest a text each, or takes out those that have none. None if it is not TOML.
pub(crate) fn with_texts(manifest: &str, texts: &[(&str, Option<String>)]) -> Option<String> {
    let mut document: DocumentMut = manifest.parse().ok()?;
    let comments = remove(&mut document, |key| texts.contains(&(key, None)));
    for (key, text) in texts {
        if let Some(text) = text {
            // Several lines look best with the closing quotes on a line of their own.
            let ending = if text.contains('\n') { "\n" } else { "" };
            put(&mut document, key, format!("{text}{ending}").into());
        }
    }
    Some(document.to_string() + &comments)
}

/// A manifest whose `[board]` is this one, and whose start stones are the diagram's. A plain board is given by its size,
/// so that players can still choose another. None if the text is not TOML.
pub fn with_board(manifest: &str, shape: Shape, diagram: &Diagram) -> Option<String> {
    let size @ (width, height) = diagram.size();
    let plain = Diagram::from_fn(size, |x, y| if shape.covers(size, x, y) { Spot::Empty } else { Spot::Hole });
    let mut values: Vec<(&str, Value)> = vec![("shape", shape.name().into())];
    match diagram.to_string() {
        map if map != plain.to_string() => values.push(("map", map.into())),
        _ if width == height => values.push(("size", (width as i64).into())),
        _ => values.extend([("width", (width as i64).into()), ("height", (height as i64).into())]),
    }

    let mut document: DocumentMut = manifest.parse().ok()?;
    let has_heading = find(&mut document, "board").is_some_and(|it| it.as_table().is_some_and(|it| !it.is_dotted()));
    let mut comments = remove(&mut document, |key| key == "start" || (key == "board" && !has_heading));
    if !has_heading {
        document["board"] = toml_edit::table();
    }
    let board = find(&mut document, "board")?.as_table_mut()?;
    comments += &remove(board, |key| values.iter().all(|(kept, _)| *kept != key));
    for (key, value) in values {
        put(board, key, value);
    }
    if !comments.is_empty() {
        let joined = if has_heading { prefix(board.decor()) } else { "\n" }.to_owned() + &comments;
        board.decor_mut().set_prefix(joined);
    }
    Some(document.to_string())
}

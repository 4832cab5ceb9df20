//! Prints what is read from each record file, or with `--svg` draws the first one's final position.
//!
//! `cargo run -p ponnuki-records --example describe -- [--svg] FILE...`

use std::error::Error;
use std::io::{self, Write};

use ponnuki_records::{Picture, Reader};

fn main() -> Result<(), Box<dyn Error>> {
    let mut paths = std::env::args_os().skip(1).peekable();
    let wants_picture = paths.next_if(|argument| argument == "--svg").is_some();
    let mut out = io::stdout().lock();
    for path in paths {
        let collection = Reader::new().open(path)?;
        let record = collection.first();
        let summary = record.summary();
        for warning in collection.warnings().iter().chain(&summary.warnings) {
            eprintln!("{warning}");
        }
        if wants_picture {
            let last = summary.end.last_move.and_then(|(_, played)| played.point());
            let marks = record.marks(record.end());
            return Ok(write!(
                out,
                "{}",
                Picture::new(&summary.end.board).coordinates(true).last_move(last).marks(&marks)
            )?);
        }
        writeln!(
            out,
            "{:?}, {} moves, {:?}\n{}",
            collection.format(),
            summary.end.move_number,
            summary.stones,
            record.to_sgf()
        )?;
    }
    Ok(())
}

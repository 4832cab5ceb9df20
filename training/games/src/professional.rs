//! Professional games, which give natural positions to begin from.

use std::error::Error;
use std::path::Path;

use ponnuki_records::Reader;
use ponnuki_rules::{Colour, Move, Start};
use walkdir::WalkDir;

/// One file in this many is set aside, for measuring.
const SET_ASIDE: usize = 20;

/// The main line of a game on 19×19.
pub(crate) struct ProfessionalGame {
    pub(crate) start: Start,
    pub(crate) moves: Vec<(Colour, Move)>,
}

/// Every game under `folder` that is of use, and not set aside.
pub(crate) fn read_all(folder: &Path) -> Result<Vec<ProfessionalGame>, Box<dyn Error>> {
    let mut games = Vec::new();
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    for (index, entry) in entries.iter().filter(|entry| entry.file_type().is_file()).enumerate() {
        if index % SET_ASIDE != 0 {
            games.extend(read(&std::fs::read(entry.path())?));
        }
    }
    if games.is_empty() {
        return Err(format!("{} has no record of a game on 19×19", folder.display()).into());
    }
    Ok(games)
}

/// The game in a file, unless the file holds none that is of use.
fn read(bytes: &[u8]) -> Option<ProfessionalGame> {
    let record = Reader::new().read(bytes).ok()?.into_first();
    let root = record.state(record.root());
    let moves: Vec<_> = record.main_line().skip(1).filter_map(|node| record.played(node)).collect();
    let is_full_size = (record.topology().width(), record.topology().height()) == (19, 19);
    (is_full_size && moves.len() >= 50)
        .then(|| ProfessionalGame { start: Start::from_board(&root.board, root.to_move), moves })
}

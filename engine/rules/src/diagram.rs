//! Positions drawn as text.

use crate::{Board, BoardError, Colour, Message, Topology};

/// Why a diagram cannot be read. Lines count from 0 at the start of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// A character stands for nothing.
    #[error("line {line}: {symbol:?} is not X, O or a dot")]
    Symbol {
        /// Where.
        line: usize,
        /// The character.
        symbol: char,
    },
    /// A row is longer or shorter than the first.
    #[error("line {line} has {found} points, not {expected}")]
    Ragged {
        /// Where.
        line: usize,
        /// The length of this row.
        found: usize,
        /// The length of the first.
        expected: usize,
    },
    /// The board is too small or too large.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl DiagramError {
    /// The line of the text that is wrong, from 0.
    pub fn line(&self) -> usize {
        match *self {
            Self::Symbol { line, .. } | Self::Ragged { line, .. } => line,
            Self::Board(_) => 0,
        }
    }
}

impl From<DiagramError> for Message {
    fn from(error: DiagramError) -> Self {
        match error {
            DiagramError::Symbol { symbol, .. } => Self::new("error-diagram-symbol").with("symbol", symbol.to_string()),
            DiagramError::Ragged { found, expected, .. } => {
                Self::new("error-diagram-ragged").with("found", found).with("expected", expected)
            }
            DiagramError::Board(error) => error.into(),
        }
    }
}

impl Board {
    /// Reads rows from the top: `X` is Black, `O` is White, and `.` or `+` is empty.
    /// Letter case, spaces and blank lines do not matter.
    ///
    /// # Errors
    /// If the text holds any other character, or is not a rectangle of a playable size.
    pub fn from_diagram(text: &str) -> Result<Self, DiagramError> {
        let mut rows: Vec<Vec<Option<Colour>>> = Vec::new();
        for (line, row) in text.lines().enumerate().filter(|(_, row)| !row.trim().is_empty()) {
            let stone = |symbol: char| match symbol {
                'X' | 'x' => Ok(Some(Colour::Black)),
                'O' | 'o' => Ok(Some(Colour::White)),
                '.' | '+' => Ok(None),
                _ => Err(DiagramError::Symbol { line, symbol }),
            };
            let row: Vec<_> = row.chars().filter(|c| !c.is_whitespace()).map(stone).collect::<Result<_, _>>()?;
            if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                return Err(DiagramError::Ragged { line, found: row.len(), expected: first.len() });
            }
            rows.push(row);
        }
        let mut board = Self::new(Topology::grid(rows.first().map_or(0, Vec::len), rows.len())?);
        for (point, stone) in board.topology().points().zip(rows.into_iter().flatten()) {
            board.set(point, stone);
        }
        Ok(board)
    }
}

//! What a list says about a saved game.

use ponnuki_play::{BeachRecord, Table};
use ponnuki_records::GameInfo;

use crate::gui::context::Cx;
use crate::storage::games::Saved;
use crate::text::say;

pub(crate) struct Entry {
    variant: Option<String>,
    pub(crate) info: GameInfo,
    size: (usize, usize),
    moves: usize,
}

impl Entry {
    pub(crate) fn of(saved: &Saved) -> Self {
        let record = match saved {
            Saved::OnPoints(record) => record,
            Saved::Gridless(record) => return Self::gridless(record),
        };
        let moves = record.main_line().filter(|&node| record.played(node).is_some()).count();
        let size = (record.topology().width(), record.topology().height());
        Self { variant: Table::variant_of(record), info: record.info(), size, moves }
    }

    fn gridless(record: &BeachRecord) -> Self {
        let mut info = GameInfo::default();
        info.result = record.result().map(str::to_owned);
        info.date = record.date().map(str::to_owned);
        info.names = record.names().clone();
        Self {
            variant: Some(record.variant().to_owned()),
            info,
            size: (record.size(), record.size()),
            moves: record.move_count(),
        }
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.variant.is_some() && self.info.result.is_none()
    }

    pub(crate) fn title(&self, cx: &Cx) -> String {
        let id = self.variant.as_deref().unwrap_or(ponnuki_script::Catalogue::DEFAULT);
        let name = cx.text.lookup(cx.library.catalogue.get(id).map_or(id, |variant| variant.name()));
        say!(cx.text, "saved-game", game = name, width = self.size.0, height = self.size.1, moves = self.moves)
    }
}

//! What a list says about a saved game.

use ponnuki_play::SavedGame;
use ponnuki_records::GameInfo;

use crate::gui::context::Cx;
use crate::text::say;

pub(crate) struct Entry {
    variant: Option<String>,
    pub(crate) info: GameInfo,
    size: (usize, usize),
    moves: usize,
}

impl Entry {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        Self { variant: saved.variant(), info: saved.info(), size: saved.size(), moves: saved.move_count() }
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

//! An opened file of games on points, which can be edited.

use std::path::Path;
use std::sync::Arc;

use ponnuki_content::Store;
use ponnuki_play::{RecordRules, Study};
use ponnuki_records::{Collection, GameInfo, Mark, NodeId, Record};
use ponnuki_rules::{Colour, Fault, Message, Move, Point};

use super::tree::Tree;
use crate::gui::library::Library;
use crate::picture;
use crate::storage::games::GameFile;
use crate::text::Trouble;

/// A file's games, and the one that is being studied. It is cheap to copy.
#[derive(Clone)]
pub(super) struct SgfFile {
    library: Arc<Library>,
    pub(super) encoding: &'static str,
    /// Every game of the file. The one being studied is brought up to date when it is left or saved.
    pub(super) collection: Arc<Collection>,
    pub(super) titles: Arc<[String]>,
    others_are_edited: bool,
    pub(super) index: usize,
    pub(super) study: Study,
    pub(super) tree: Tree,
}

fn study(library: &Library, record: &Record) -> Result<Study, Fault> {
    Study::new(record.clone(), RecordRules::find(record, &library.catalogue)?)
}

impl SgfFile {
    pub(super) fn new(library: Arc<Library>, collection: Collection) -> Result<Self, Fault> {
        let title = |record: &Record| {
            let names = record.info().names;
            [names.black, names.white].map(|name| name.unwrap_or("?".into())).join(" – ")
        };
        let study = study(&library, collection.first())?;
        Ok(Self {
            encoding: collection.encoding(),
            titles: collection.games().iter().map(title).collect(),
            others_are_edited: false,
            collection: Arc::new(collection),
            index: 0,
            tree: Tree::of(study.record()),
            study,
            library,
        })
    }

    /// The facts of the game being studied, and the doubts about it.
    pub(super) fn describe(&self) -> (GameInfo, Vec<Message>) {
        let summary = self.study.record().summary();
        let mut warnings = [self.collection.warnings(), self.study.rules().warnings()].concat();
        // Plain capturing cannot judge the moves of a variant.
        if self.study.line().game.rules().is_ordinary() {
            warnings.extend(summary.warnings);
        }
        (summary.info, warnings)
    }

    /// The nodes from the root to the one that is shown.
    fn path(&self) -> &[NodeId] {
        &self.study.branch()[..=self.study.step()]
    }

    /// How many moves lead to the position that is shown, and the last of them.
    pub(super) fn moves(&self) -> (usize, Option<(Colour, Move)>) {
        let mut moves = self.path().iter().filter_map(|&node| self.study.record().played(node));
        // A variant may have moved the last stone, and then the game knows better than the record where it is.
        (moves.clone().count(), self.study.line().game.position().last_move().or(moves.next_back()))
    }

    /// How many moves of the main line lead to the position that is shown, or to where its variation branches off.
    pub(super) fn moves_along_main_line(&self) -> usize {
        let record = self.study.record();
        let shared = record.main_line().zip(self.path()).take_while(|(main, shown)| main == *shown);
        shared.filter(|&(node, _)| record.played(node).is_some()).count()
    }

    pub(super) fn comment(&self) -> String {
        self.study.record().comment(self.study.node()).unwrap_or_default()
    }

    pub(super) fn marks(&self) -> Vec<(Point, Mark)> {
        let mut marks = self.study.record().marks(self.study.node());
        marks.retain(|(point, _)| point.index() < self.study.line().game.topology().point_count());
        marks
    }

    pub(super) fn is_edited(&self) -> bool {
        self.others_are_edited || self.study.is_edited()
    }

    fn keep_edits(&mut self) {
        self.others_are_edited = self.is_edited();
        if self.study.is_edited() {
            Arc::make_mut(&mut self.collection).games_mut()[self.index].clone_from(self.study.record());
        }
    }

    pub(super) fn switch_game(&mut self, index: usize) -> Result<(), Fault> {
        self.keep_edits();
        self.study = study(&self.library, &self.collection.games()[index])?;
        self.index = index;
        Ok(())
    }

    pub(super) fn save(&mut self, store: &Store, path: &Path) -> Result<(), Trouble> {
        self.keep_edits();
        GameFile::overwrite(store, path, &self.collection.to_sgf())?;
        self.others_are_edited = false;
        self.study.mark_saved();
        Ok(())
    }

    /// Writes a picture of the position that is shown.
    pub(super) fn export(&self, store: &Store, path: &Path) -> Result<(), Trouble> {
        let last = self.moves().1.and_then(|(_, played)| played.point());
        Ok(store.write(path, &picture::encode(path, self.study.line().game.board(), last, &self.marks())?)?)
    }
}

//! An opened file of records, as the viewer's worker holds it.

use std::path::Path;
use std::sync::Arc;

use ponnuki_content::Store;
use ponnuki_play::{RecordRules, Study};
use ponnuki_records::{Collection, GameInfo, Mark, Reader, Record};
use ponnuki_rules::hooks::View;
use ponnuki_rules::{Colour, Fault, Message, Move, Point};
use ponnuki_teach::Tone;

use super::tree::Tree;
use crate::gui::library::Library;
use crate::route::RecordSource;
use crate::text::Trouble;
use crate::{picture, storage};

/// All that the viewer draws. It is cheap to copy.
#[derive(Clone)]
pub(super) struct Document {
    store: Store,
    library: Arc<Library>,
    pub(super) source: RecordSource,
    pub(super) encoding: &'static str,
    /// Every game of the file. The one being studied is brought up to date when it is left or saved.
    pub(super) collection: Arc<Collection>,
    pub(super) titles: Arc<[String]>,
    others_are_edited: bool,
    file_warnings: Vec<Message>,

    pub(super) index: usize,
    pub(super) study: Study,
    pub(super) info: GameInfo,
    pub(super) warnings: Vec<Message>,
    pub(super) tree: Tree,
    pub(super) last_move: Option<(Colour, Move)>,
    pub(super) move_number: usize,
    /// How the variant draws the position.
    pub(super) view: View,
    pub(super) remark: Option<(Tone, Trouble)>,
}

fn study(library: &Library, record: &Record) -> Result<Study, Fault> {
    Study::new(record.clone(), RecordRules::find(record, &library.catalogue)?)
}

impl Document {
    pub(super) fn open(
        store: Store,
        library: Arc<Library>,
        source: RecordSource,
        encoding: Option<&str>,
    ) -> Result<Self, Trouble> {
        let collection = match &source {
            RecordSource::File(path) => storage::records::open(&store, path, encoding)?,
            RecordSource::Pasted(text) => {
                Reader::new().encoding("UTF-8").read(text.as_bytes()).map_err(Message::from)?
            }
        };
        let title = |record: &Record| {
            let names = record.info().names;
            [names.black, names.white].map(|name| name.unwrap_or("?".into())).join(" – ")
        };
        let study = study(&library, collection.first())?;
        let mut document = Self {
            store,
            source,
            encoding: collection.encoding(),
            titles: collection.games().iter().map(title).collect(),
            others_are_edited: false,
            file_warnings: collection.warnings().to_vec(),
            collection: Arc::new(collection),
            index: 0,
            info: GameInfo::default(),
            warnings: Vec::new(),
            tree: Tree::of(study.record()),
            last_move: None,
            move_number: 0,
            view: View::default(),
            remark: None,
            study,
            library,
        };
        document.describe();
        document.refresh();
        Ok(document)
    }

    fn describe(&mut self) {
        let summary = self.study.record().summary();
        self.warnings = [&self.file_warnings, self.study.rules().warnings()].concat();
        // Plain capturing cannot judge the moves of a variant.
        if self.study.line().game.rules().is_ordinary() {
            self.warnings.extend(summary.warnings);
        }
        self.info = summary.info;
    }

    /// Works out again whatever follows from the study.
    pub(super) fn refresh(&mut self) {
        let record = self.study.record();
        let path = &self.study.branch()[..=self.study.step()];
        if !self.tree.is_of(record) {
            self.tree = Tree::of(record);
        }
        let mut moves = path.iter().filter_map(|&node| record.played(node));
        self.move_number = moves.clone().count();
        // A variant may have moved the last stone, and then the game knows better than the record where it is.
        let game = &self.study.line().game;
        self.last_move = game.position().last_move().or(moves.next_back());
        self.view = game.rules().view(game.position()).unwrap_or_else(|fault| {
            self.remark = Some((Tone::Wrong, fault.into()));
            View::default()
        });
    }

    /// How many moves of the main line lead to the position that is shown, or to where its variation branches off.
    pub(super) fn moves_along_main_line(&self) -> usize {
        let record = self.study.record();
        let path = &self.study.branch()[..=self.study.step()];
        let shared = record.main_line().zip(path).take_while(|(main, shown)| main == *shown);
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

    /// The name to suggest for a file, without its extension.
    pub(super) fn stem(&self) -> String {
        match &self.source {
            RecordSource::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            RecordSource::Pasted(_) => "ponnuki".to_owned(),
        }
    }

    fn keep_edits(&mut self) {
        self.others_are_edited = self.is_edited();
        if self.study.is_edited() {
            Arc::make_mut(&mut self.collection).games_mut()[self.index].clone_from(self.study.record());
        }
    }

    pub(super) fn switch_game(&mut self, index: usize) {
        self.keep_edits();
        match study(&self.library, &self.collection.games()[index]) {
            Ok(study) => {
                self.study = study;
                self.index = index;
                self.remark = None;
                self.describe();
            }
            Err(fault) => self.remark = Some((Tone::Wrong, fault.into())),
        }
    }

    pub(super) fn save(&mut self, path: &Path) {
        self.keep_edits();
        let written = storage::games::GameFile::overwrite(&self.store, path, &self.collection.to_sgf());
        if written.is_ok() {
            self.others_are_edited = false;
            self.study.mark_saved();
        }
        self.report(path, written);
    }

    pub(super) fn export(&mut self, path: &Path) {
        let last = self.last_move.and_then(|(_, played)| played.point());
        let picture = picture::encode(path, self.study.line().game.board(), last, &self.marks());
        self.report(path, picture.and_then(|bytes| Ok(self.store.write(path, &bytes)?)));
    }

    fn report(&mut self, path: &Path, written: Result<(), Trouble>) {
        let wrote = Message::new("wrote-file").with("file", path.display().to_string());
        self.remark = Some(written.map_or_else(|trouble| (Tone::Wrong, trouble), |()| (Tone::Right, wrote.into())));
    }
}

//! Where in the app each message is seen, and the order in which to translate them.

use std::collections::HashMap;
use std::sync::Arc;

use ponnuki_teach::requests::PageSource;
use ponnuki_teach::{Course, Lesson};
use ponnuki_translate::Row;

use crate::text::{Text, say};

/// The English files whose messages a learner meets first. The lessons follow, and then all the others.
const FIRST_FILES: [&str; 7] = ["glossary", "app", "learn", "game", "variants", "teach", "problems"];
/// The English files whose messages few people meet.
const LAST_FILES: [&str; 5] = ["workshop", "desk", "records", "errors", "cli"];

/// A page of the course, by the numbers of its lesson and of itself, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PageId {
    lesson: usize,
    pub(super) page: usize,
}

pub(super) struct Places {
    /// Every lesson, with its chapter's title.
    lessons: Vec<(Arc<Lesson>, String)>,
    /// The first page that shows each key. Titles count as being on the first page.
    pages: HashMap<String, PageId>,
}

impl Places {
    pub(super) fn of(course: &Course) -> Self {
        let mut lessons = Vec::new();
        let mut pages = HashMap::new();
        for chapter in course.chapters() {
            let mut titles: Vec<&str> = [chapter.title()].into_iter().chain(chapter.summary()).collect();
            for lesson in chapter.lessons() {
                let id = |page| PageId { lesson: lessons.len(), page };
                pages.extend(titles.drain(..).chain([lesson.title()]).map(|key| (key.to_owned(), id(0))));
                for (index, page) in lesson.pages().iter().enumerate() {
                    for key in page.texts() {
                        pages.entry(key.to_owned()).or_insert(id(index));
                    }
                }
                lessons.push((Arc::new(lesson.clone()), chapter.title().to_owned()));
            }
        }
        Self { lessons, pages }
    }

    /// The page that a message belongs to. Those that every lesson can use belong to none.
    pub(super) fn page_of(&self, row: &Row) -> Option<PageId> {
        self.pages.get(&row.key).copied().filter(|_| !FIRST_FILES.contains(&row.file.as_str()))
    }

    pub(super) fn lesson(&self, id: PageId) -> &Lesson {
        &self.lessons[id.lesson].0
    }

    pub(super) fn page(&self, id: PageId) -> PageSource {
        PageSource::Lesson(self.lessons[id.lesson].0.clone(), id.page)
    }

    /// The key by which a message is sorted into the order of the list.
    pub(super) fn rank(&self, row: &Row) -> impl Ord + use<> {
        let among = |files: &[&str]| files.iter().position(|file| *file == row.file);
        let first = among(&FIRST_FILES).unwrap_or(FIRST_FILES.len());
        let page = self.page_of(row);
        (row.key != "language-name", first, page.is_none(), page, among(&LAST_FILES))
    }

    /// The name of the chapter, or of the part of the app, that a message's file is for.
    pub(super) fn part(&self, text: &Text, row: &Row) -> String {
        match self.page_of(row) {
            Some(id) => say!(text, "desk-chapter", title = text.lookup(&self.lessons[id.lesson].1)),
            None => say!(text, "desk-part", file = row.file.as_str()),
        }
    }

    /// The name of the lesson, or of the screen, within that part.
    pub(super) fn section(&self, text: &Text, row: &Row) -> String {
        match self.page_of(row) {
            Some(id) => text.lookup(self.lesson(id).title()),
            None => split_heading(row).0.to_owned(),
        }
    }
}

/// The first words of the heading over a message, which name its section, and the rest, which are a note.
pub(super) fn split_heading(row: &Row) -> (&str, &str) {
    row.heading.split_once(". ").unwrap_or((row.heading.trim_end_matches('.'), ""))
}

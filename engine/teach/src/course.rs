//! Chapters and their lessons, loaded from folders.

use std::collections::BTreeMap;
use std::sync::Arc;

use ponnuki_content::document::{Fields, Value};
use ponnuki_content::{Folder, Source};
use ponnuki_rules::{Fault, Message};
use ponnuki_script::{Catalogue, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Page;
use crate::coach::Idea;
use crate::page_ids::PageIds;
use crate::setting::{RulesCache, Setting};
use crate::words::text;

const FORMAT: i64 = 2;
/// What has no `order` comes after everything that is shipped.
const LAST: i64 = 1_000_000;

/// The lessons that load, in the order in which to take them, and the mistakes in those that do not.
#[derive(Clone, Debug, Default)]
pub struct Course {
    chapters: Vec<Chapter>,
    faults: Vec<Fault>,
}

/// The lessons of one folder, or of several with the same name.
#[derive(Clone, Debug)]
pub struct Chapter {
    title: Arc<str>,
    summary: Option<Arc<str>>,
    order: i64,
    lessons: Vec<Lesson>,
}

/// The pages of one file. There is at least one.
#[derive(Clone, Debug)]
pub struct Lesson {
    id: String,
    chapter: String,
    title: Arc<str>,
    order: i64,
    /// The mistakes that it teaches a learner to avoid.
    ideas: Vec<Idea>,
    pages: Vec<Arc<Page>>,
    pub(crate) page_ids: PageIds,
    /// Its file, and the variants that it names, from which it can be read again.
    source: Arc<Source>,
    variants: Vec<Arc<Variant>>,
}

impl Course {
    /// Loads one folder a chapter. It proves nothing, so it is quick: see [`Self::check`].
    ///
    /// A later folder is laid over an earlier one of the same name, lesson by lesson. A broken lesson hides nothing.
    pub fn new(folders: impl IntoIterator<Item = Folder>, catalogue: &Catalogue) -> Self {
        let mut chapters = BTreeMap::new();
        let mut faults = Vec::new();
        let mut lessons: BTreeMap<String, Lesson> = BTreeMap::new();
        let mut cache = RulesCache::new(catalogue.variants());
        for folder in folders {
            let id = folder.name();
            let chapter = chapters.entry(id.to_owned()).or_insert_with(|| Chapter::untitled(id));
            for (name, source) in folder.files("toml") {
                let read = |source: &Source| match lessons.get(name) {
                    _ if name == "chapter" => chapter.describe(source),
                    Some(other) if other.chapter != id => {
                        let cause = Message::new("error-lesson-id-taken").with("chapter", other.chapter.as_str());
                        Err(Fault::new(source.path(), None, cause))
                    }
                    _ => Lesson::read(name, id, source, &mut cache)
                        .map(|lesson| drop(lessons.insert(name.to_owned(), lesson))),
                };
                faults.extend(source.and_then(read).err());
            }
        }
        let mut lessons: Vec<Lesson> = lessons.into_values().collect();
        lessons.sort_by_key(|lesson| lesson.order);
        for lesson in lessons {
            chapters.entry(lesson.chapter.clone()).and_modify(|chapter| chapter.lessons.push(lesson));
        }
        let mut chapters: Vec<Chapter> = chapters.into_values().filter(|chapter| !chapter.lessons.is_empty()).collect();
        chapters.sort_by_key(|chapter| chapter.order);
        Self { chapters, faults }
    }

    /// The chapters that have a lesson.
    pub fn chapters(&self) -> &[Chapter] {
        &self.chapters
    }

    /// Every lesson, chapter by chapter.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    /// The lesson with this id, in any letter case.
    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        let id = id.trim().to_lowercase();
        self.lessons().find(|lesson| lesson.id == id)
    }

    /// The lesson that follows the one with this id.
    pub fn lesson_after(&self, id: &str) -> Option<&Lesson> {
        self.lessons().skip_while(|lesson| lesson.id != id).nth(1)
    }

    /// The lesson that the coach recommends for a mistake. A user's own come last, and so are preferred.
    pub fn lesson_for(&self, idea: Idea) -> Option<&Lesson> {
        self.lessons().filter(|lesson| lesson.ideas.contains(&idea)).last()
    }

    /// What is wrong with each file that did not load.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The faults of loading, and then all that [`Page::check`] finds. This runs the solver, and can take a while.
    pub fn check(&self) -> Vec<Fault> {
        let pages = self.lessons().flat_map(Lesson::pages);
        self.faults.iter().cloned().chain(pages.flat_map(|page| page.check().faults)).collect()
    }

    /// Every message key or text that the course can show, some of them more than once.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let chapters = self.chapters.iter().flat_map(|chapter| [chapter.title()].into_iter().chain(chapter.summary()));
        let pages = self.lessons().flat_map(Lesson::pages).flat_map(|page| page.texts());
        chapters.chain(self.lessons().map(Lesson::title)).chain(pages)
    }
}

fn order(value: &Value) -> Result<i64, Fault> {
    value.integer(-LAST..=LAST)
}

impl Chapter {
    fn untitled(id: &str) -> Self {
        Self { title: id.into(), summary: None, order: LAST, lessons: Vec::new() }
    }

    fn describe(&mut self, source: &Source) -> Result<(), Fault> {
        let mut table = Fields::parse(source, FORMAT)?;
        table.update("title", &mut self.title, text)?;
        table.update("summary", &mut self.summary, |value| text(value).map(Some))?;
        table.update("order", &mut self.order, order)?;
        table.finish()
    }

    /// A message key or text that names it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A message key or text that says what it teaches.
    pub fn summary(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    /// Its lessons, in order.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }
}

impl Lesson {
    fn read(id: &str, chapter: &str, source: &Source, cache: &mut RulesCache) -> Result<Self, Fault> {
        let mut table = Fields::parse(source, FORMAT)?;
        let mut lesson = Self {
            id: id.to_owned(),
            chapter: chapter.to_owned(),
            title: id.into(),
            order: LAST,
            ideas: Vec::new(),
            pages: Vec::new(),
            page_ids: PageIds::default(),
            source: Arc::new(source.clone()),
            variants: Vec::new(),
        };
        table.update("title", &mut lesson.title, text)?;
        table.update("order", &mut lesson.order, order)?;
        let ideas: Vec<_> = Idea::ALL.iter().map(|&idea| (idea.id(), idea)).collect();
        for idea in table.take("ideas").map(Value::list).unwrap_or_default() {
            lesson.ideas.push(idea.choice(&ideas)?);
        }
        let setting = Setting::default().overridden(&mut table, cache)?;
        let pages = table.require("page")?;
        let numbered = table.take("numbered");
        table.finish()?;
        let empty = pages.fault(Message::new("error-missing-key").with("key", "page"));
        let pages = pages.list();
        lesson.page_ids = PageIds::read(&pages, numbered)?;
        for page in pages {
            lesson.pages.push(Arc::new(Page::read(page, &setting, cache)?));
        }
        lesson.variants = std::mem::take(&mut cache.used);
        if lesson.pages.is_empty() { Err(empty) } else { Ok(lesson) }
    }

    /// The name of its file without `.toml`, in lower case. No other lesson has it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The id of its chapter.
    pub fn chapter(&self) -> &str {
        &self.chapter
    }

    /// A message key or text that names it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Its pages, in order.
    pub fn pages(&self) -> &[Arc<Page>] {
        &self.pages
    }

    /// The id by which progress knows a page, counted from 0.
    pub fn page_id(&self, page: usize) -> Option<&str> {
        self.page_ids.id(page)
    }

    /// The page, counted from 0, that had this id in some version of the lesson.
    pub fn find_page(&self, id: &str) -> Option<usize> {
        self.page_ids.find(id)
    }

    /// Whether to offer to count a race on a page: if the lesson has come as far as races, and the page shows none.
    pub fn offers_race_count(&self, page: usize) -> bool {
        self.pages.iter().any(|page| page.shows_race()) && !self.pages[page].shows_race()
    }
}

/// A lesson is sent as its file, and read again where it arrives.
impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&self.id, &self.chapter, &self.source, &self.variants).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lesson {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (id, chapter, source, variants) = <(String, String, Source, Vec<Arc<Variant>>)>::deserialize(deserializer)?;
        Self::read(&id, &chapter, &source, &mut RulesCache::new(&variants)).map_err(de::Error::custom)
    }
}

/// The text of a commented lesson for a teacher to start from. It passes [`Course::check`] as it is.
pub fn starter_lesson(title: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => " ".to_owned(),
        _ => letter.to_string(),
    };
    let starter = include_str!("starter.toml");
    if title.trim().is_empty() {
        return starter.to_owned();
    }
    starter.replacen("My lesson", &title.chars().map(escape).collect::<String>(), 1)
}

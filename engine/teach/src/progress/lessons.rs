//! What a map of the course asks about a learner.

use super::Learner;
use crate::{Course, Lesson};

impl Learner {
    /// Whether a page, counted from 0, has been completed.
    pub fn is_page_done(&self, lesson: &Lesson, page: usize) -> bool {
        self.lessons.get(lesson.id()).is_some_and(|studied| studied.pages.contains(&page))
    }

    /// How many of the pages that the lesson now has are done.
    pub fn pages_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(lesson.id()).map_or(0, |studied| studied.pages.range(..lesson.page_count()).count())
    }

    /// Whether every page is done.
    pub fn is_finished(&self, lesson: &Lesson) -> bool {
        self.pages_done(lesson) == lesson.page_count()
    }

    /// The page at which to open a lesson: the first that is not done, or 0 if all are.
    pub fn resume_page(&self, lesson: &Lesson) -> usize {
        (0..lesson.page_count()).find(|&page| !self.is_page_done(lesson, page)).unwrap_or(0)
    }

    /// The lesson to take next, unless all are finished.
    ///
    /// That is the one most recently left unfinished; or else the first unfinished one after the one most recently
    /// finished; or else the first unfinished one.
    pub fn next_lesson<'a>(&self, course: &'a Course) -> Option<&'a Lesson> {
        let lessons: Vec<&Lesson> = course.lessons().collect();
        let latest = |finished: bool| {
            let begun = lessons.iter().enumerate().filter(|(_, lesson)| self.pages_done(lesson) > 0);
            let alike = begun.filter(|(_, lesson)| self.is_finished(lesson) == finished);
            let last = alike.max_by_key(|(_, lesson)| self.lessons.get(lesson.id()).map(|studied| studied.time));
            last.map(|(index, _)| index)
        };
        let (before, onward) = lessons.split_at(latest(false).or_else(|| latest(true)).unwrap_or(0));
        onward.iter().chain(before).copied().find(|lesson| !self.is_finished(lesson))
    }
}

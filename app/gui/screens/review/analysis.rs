//! The coach's work on other threads, and what has come of it so far.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use ponnuki_play::EngineSpec;
use ponnuki_rules::{Colour, Fault};
use ponnuki_search::{Assessment, Evaluator};
use ponnuki_teach::coach::{self, Idea, Moment, Progress, Review, Story};
use ponnuki_teach::progress::Mistake;

use crate::gui::context::{Services, now};
use crate::gui::jobs::{Task, finished};
use crate::reviewing;
use crate::text::Trouble;

/// How many of one side's mistakes in a game become problems. More would crowd out the rest of practice.
const MOST_PROBLEMS: usize = 4;
/// How many are kept besides, so that one long game does not decide which idea is said to recur.
const MOST_MISTAKES: usize = 6;

struct Findings {
    review: Review,
    /// The mistakes that have names, as a learner's progress keeps them.
    mistakes: Vec<(Colour, Mistake)>,
}

pub(super) struct Analysis {
    task: Option<Task<Result<Findings, Fault>>>,
    was_stopped: bool,
    news: Receiver<(f32, Option<(usize, Assessment)>)>,
    share: f32,
    assessments: Vec<Option<Assessment>>,
    result: Option<Result<Findings, Trouble>>,
}

fn mistakes(story: &Story, review: &Review) -> Result<Vec<(Colour, Mistake)>, Fault> {
    let game =
        format!("{:016x}", story.positions().iter().fold(0, |id: u64, it| id.rotate_left(1) ^ it.board().hash()));
    let is_named = |it: &&Moment| !it.is_good && it.repeats.is_none() && it.idea != Idea::BetterMove;
    let mut named: Vec<_> = review.moments.iter().filter(is_named).collect();
    named.sort_by(|a, b| b.cost.chance.total_cmp(&a.cost.chance));
    let mut mistakes: Vec<(Colour, Mistake)> = Vec::new();
    for moment in named {
        let own = mistakes.iter().filter(|(colour, _)| *colour == moment.colour).map(|(_, mistake)| mistake);
        let problems = own.clone().filter(|mistake| mistake.has_problem()).count();
        let problem = if problems < MOST_PROBLEMS { moment.problem(&story.positions()[moment.index])? } else { None };
        if problem.is_some() || own.count() < MOST_MISTAKES {
            mistakes.push((moment.colour, Mistake::new(&game, moment.index + 1, moment.idea, problem.as_ref(), now())));
        }
    }
    Ok(mistakes)
}

impl Analysis {
    pub(super) fn start(services: &Services, story: &Arc<Story>, engine: Option<EngineSpec>) -> Self {
        let ((sender, news), assessments) = (mpsc::channel(), vec![None; story.positions().len()]);
        let (story, context) = (story.clone(), services.jobs.context());
        let task = services.jobs.spawn(move |stop| {
            let report = |Progress { share, assessed, .. }: Progress| {
                // Nobody is listening once the screen has gone.
                drop(sender.send((share, assessed.map(|(index, found)| (index, found.clone())))));
                context.request_repaint();
            };
            let review =
                coach::review(&story, reviewing::analysts(engine.as_ref(), &Evaluator::default(), 0), stop, &report)?;
            Ok(Findings { mistakes: mistakes(&story, &review)?, review })
        });
        Self { task: Some(task), was_stopped: false, news, share: 0.0, assessments, result: None }
    }

    /// Takes in the news, and says whether the review has just ended. Call it once a frame.
    pub(super) fn poll(&mut self) -> bool {
        let result = finished(&mut self.task);
        for (share, assessed) in self.news.try_iter() {
            self.share = self.share.max(share);
            assessed.into_iter().for_each(|(index, found)| self.assessments[index] = Some(found));
        }
        result.map(|result| self.result = Some(result.map_err(Trouble::from))).is_some()
    }

    /// Ends the work early. What it has finished is kept.
    pub(super) fn stop(&mut self) {
        self.was_stopped = true;
        self.task.iter().for_each(Task::stop);
    }

    pub(super) fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// How much is done, while the work goes on.
    pub(super) fn progress(&self) -> Option<f32> {
        self.task.as_ref().map(|_| self.share)
    }

    pub(super) fn assessments(&self) -> &[Option<Assessment>] {
        &self.assessments
    }

    pub(super) fn review(&self) -> Option<&Review> {
        Some(&self.result.as_ref()?.as_ref().ok()?.review)
    }

    pub(super) fn trouble(&self) -> Option<&Trouble> {
        self.result.as_ref()?.as_ref().err()
    }

    pub(super) fn mistakes(&self, side: Colour) -> impl Iterator<Item = &Mistake> {
        let all = self.result.iter().flatten().flat_map(|findings| &findings.mistakes);
        all.filter(move |(colour, _)| *colour == side).map(|(_, mistake)| mistake)
    }
}

//! The coach's work on other threads, and what has come of it so far.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use ponnuki_play::EngineSpec;
use ponnuki_rules::{Colour, Fault, Message};
use ponnuki_search::{Analyst, Assessment, Evaluator};
use ponnuki_teach::coach::{self, Idea, Moment, Progress, Review, Story};
use ponnuki_teach::progress::Mistake;

use crate::gui::context::{Services, now};
use crate::gui::jobs::{Task, finished};
use crate::gui::networks::{LoadedNetwork, NetworkFile};
use crate::reviewing;
use crate::text::Trouble;

/// How many of one side's mistakes in a game become problems. More would crowd out the rest of practice.
const MOST_PROBLEMS: usize = 4;
/// How many are kept besides, so that one long game does not decide which idea is said to recur.
const MOST_MISTAKES: usize = 6;

/// Who is asked how positions stand.
#[derive(Clone, PartialEq)]
pub(super) enum Judge {
    Engine(EngineSpec),
    Network(NetworkFile),
    BuiltIn,
    Playouts,
}

/// Who answered.
#[derive(Clone)]
pub(super) struct Credit {
    pub(super) words: Message,
    /// Why that was not the chosen network.
    pub(super) trouble: Option<Trouble>,
}

impl Judge {
    /// The judge of a game when no other program is.
    pub(super) fn own(services: &Services, story: &Story) -> Self {
        if Evaluator::network_fits(story.positions()[0].rules()) {
            services.chosen_network().map_or(Self::BuiltIn, Self::Network)
        } else {
            Self::Playouts
        }
    }

    /// The built-in network stands in for one that cannot be read.
    fn analysts(&self, network: &LoadedNetwork) -> (Vec<Box<dyn Analyst>>, Credit) {
        let mut evaluator = Evaluator::default();
        let mut engine = None;
        let mut credit = Credit { words: Message::new("review-by-built-in"), trouble: None };
        match self {
            Self::Engine(spec) => {
                credit.words = Message::new("review-by").with("name", spec.name.as_str());
                engine = Some(spec);
            }
            Self::Network(file) => match network.open(file) {
                Ok(chosen) => {
                    credit.words = Message::new("review-by").with("name", chosen.network().name());
                    evaluator = chosen;
                }
                Err(trouble) => credit.trouble = Some(trouble),
            },
            Self::BuiltIn => {}
            Self::Playouts => credit.words = Message::new("review-by-playouts"),
        }
        (reviewing::analysts(engine, &evaluator, 0), credit)
    }
}

enum News {
    Begun(Credit),
    Advanced { share: f32, assessed: Option<(usize, Assessment)> },
}

struct Findings {
    review: Review,
    /// The mistakes that have names, as a learner's progress keeps them.
    mistakes: Vec<(Colour, Mistake)>,
}

#[derive(Default)]
pub(super) struct Analysis {
    task: Option<Task<Result<Findings, Fault>>>,
    was_stopped: bool,
    news: Option<Receiver<News>>,
    credit: Option<Credit>,
    notice: Option<Trouble>,
    share: f32,
    assessments: Vec<Option<Assessment>>,
    result: Option<Result<Findings, Trouble>>,
    /// The id of the learner whose progress has the mistakes, and the side that they played.
    pub(super) noted: Option<(String, Colour)>,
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
    pub(super) fn start(services: &Services, story: &Arc<Story>, judge: Judge) -> Self {
        let (sender, news) = mpsc::channel();
        let assessments = vec![None; story.positions().len()];
        let story = story.clone();
        let context = services.jobs.context();
        let network = services.network.clone();
        let task = services.jobs.spawn(move |stop| {
            let tell = |news| {
                // Nobody is listening once the review has been dropped.
                drop(sender.send(news));
                context.request_repaint();
            };
            let (analysts, credit) = judge.analysts(&network);
            tell(News::Begun(credit));
            let report = |Progress { share, assessed, .. }: Progress| {
                tell(News::Advanced { share, assessed: assessed.map(|(index, found)| (index, found.clone())) });
            };
            let review = coach::review(&story, analysts, stop, &report)?;
            Ok(Findings { mistakes: mistakes(&story, &review)?, review })
        });
        Self { task: Some(task), news: Some(news), assessments, ..Self::default() }
    }

    /// Takes in the news. Call it once a frame.
    pub(super) fn poll(&mut self) {
        let result = finished(&mut self.task);
        for news in self.news.iter().flat_map(Receiver::try_iter) {
            match news {
                News::Begun(credit) => {
                    self.notice = credit.trouble.clone();
                    self.credit = Some(credit);
                }
                News::Advanced { share, assessed } => {
                    self.share = self.share.max(share);
                    if let Some((index, found)) = assessed {
                        self.assessments[index] = Some(found);
                    }
                }
            }
        }
        if let Some(result) = result {
            self.result = Some(result.map_err(Trouble::from));
        }
    }

    /// Whether it is whole, or will be.
    pub(super) fn is_worth_keeping(&self) -> bool {
        !self.was_stopped && self.trouble().is_none()
    }

    /// What is wrong with the chosen network, the first time that this is asked.
    pub(super) fn take_notice(&mut self) -> Option<Trouble> {
        self.notice.take()
    }

    pub(super) fn credit(&self) -> Option<&Credit> {
        self.credit.as_ref()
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
        // The finished review has made them agree with the costs of its mistakes.
        self.review().map_or(&self.assessments, |review| &review.assessments)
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

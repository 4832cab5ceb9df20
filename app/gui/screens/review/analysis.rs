//! The coach's work on other threads, and what has come of it so far.

use std::sync::Arc;

use ponnuki_play::{EngineSpec, Resources};
use ponnuki_rules::{Colour, Message};
use ponnuki_search::{Assessment, Evaluator};
use ponnuki_teach::coach::{Replay, Review};
use ponnuki_teach::progress::Mistake;
use ponnuki_teach::requests::{Findings, ReviewGame};

use crate::gui::context::{Services, now};
use crate::gui::jobs::{Answering, Task, finished};
use crate::gui::networks::{LoadedNetwork, NetworkFile};
use crate::text::Trouble;
use crate::threads::all_threads;

/// Who is asked how positions stand.
#[derive(Clone, PartialEq)]
pub(super) enum ReviewerChoice {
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

impl ReviewerChoice {
    /// The reviewer of a game when no other program is.
    pub(super) fn own(services: &Services, replay: &Replay) -> Self {
        if Evaluator::network_fits(replay.start().rules()) {
            services.chosen_network().map_or(Self::BuiltIn, Self::Network)
        } else {
            Self::Playouts
        }
    }

    /// The built-in network stands in for one that cannot be read.
    fn open(&self, network: &LoadedNetwork) -> (Resources, Credit) {
        let mut resources = Resources { threads: all_threads(), ..Resources::default() };
        let mut credit = Credit { words: Message::new("review-by-built-in"), trouble: None };
        match self {
            Self::Engine(spec) => {
                credit.words = Message::new("review-by").with("name", spec.name.as_str());
                resources.analyst = Some((spec.clone(), ponnuki_gtp::analyst));
            }
            Self::Network(file) => match network.open(file) {
                Ok(chosen) => {
                    credit.words = Message::new("review-by").with("name", chosen.network().name());
                    resources.evaluator = chosen;
                }
                Err(trouble) => credit.trouble = Some(trouble),
            },
            Self::BuiltIn => {}
            Self::Playouts => credit.words = Message::new("review-by-playouts"),
        }
        (resources, credit)
    }
}

#[derive(Default)]
pub(super) struct Analysis {
    /// The reviewer is opened first, which for a chosen network means reading its file.
    opening: Option<Task<(Credit, Answering<ReviewGame>)>>,
    task: Option<Answering<ReviewGame>>,
    was_stopped: bool,
    credit: Option<Credit>,
    notice: Option<Trouble>,
    share: f32,
    assessments: Vec<Option<Assessment>>,
    result: Option<Result<Findings, Trouble>>,
    /// The id of the learner whose progress has the mistakes, and the side that they played.
    pub(super) noted: Option<(String, Colour)>,
}

impl Analysis {
    pub(super) fn start(services: &Services, replay: &Arc<Replay>, reviewer: ReviewerChoice) -> Self {
        let request = ReviewGame { replay: replay.clone(), seed: 0, keep_at: Some(now()) };
        let network = services.network.clone();
        let jobs = services.jobs.clone();
        let opening = services.jobs.spawn(move |_| {
            let (resources, credit) = reviewer.open(&network);
            (credit, jobs.ask(request, resources))
        });
        Self { opening: Some(opening), assessments: vec![None; replay.positions().len()], ..Self::default() }
    }

    /// Takes in the news. Call it once a frame.
    pub(super) fn poll(&mut self) {
        if let Some((credit, task)) = finished(&mut self.opening) {
            if self.was_stopped {
                task.stop();
            }
            self.task = Some(task);
            self.notice = credit.trouble.clone();
            self.credit = Some(credit);
        }
        for news in self.task.iter().flat_map(Task::progress) {
            self.share = self.share.max(news.share);
            if let Some((index, found)) = news.assessed {
                self.assessments[index] = Some(found);
            }
        }
        if let Some(result) = finished(&mut self.task) {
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
        if let Some(task) = &self.task {
            task.stop();
        }
    }

    pub(super) fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// How much is done, while the work goes on.
    pub(super) fn progress(&self) -> Option<f32> {
        self.result.is_none().then_some(self.share)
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

    pub(super) fn mistakes(&self, side: Colour) -> &[Mistake] {
        if let Some(Ok(findings)) = &self.result { &findings.mistakes[side] } else { &[] }
    }
}

//! Slow work as data. A thread runs it on the desktop, and a Web Worker in a browser.

use ponnuki_search::{Stop, finish};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Resources;

/// A question that takes long to answer.
pub trait Request: Serialize + DeserializeOwned + Send + 'static {
    /// What stays with the worker from one request of a series to the next, such as a search tree.
    type Memory: Default + 'static;
    /// What it reports on the way.
    type Progress: Serialize + DeserializeOwned + Send + 'static;
    /// What it comes to.
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// Does the work, one [step](ponnuki_search::end_step) at each poll. It is cancelled by dropping it, or asked to
    /// end soon through the job's signal.
    fn run(self, memory: &mut Self::Memory, job: &Job<Self::Progress>) -> impl Future<Output = Self::Answer>;

    /// Does all of the work on the calling thread, and reports nothing.
    fn answer(self, resources: &Resources) -> Self::Answer {
        finish(self.run(&mut Self::Memory::default(), &Job::new(resources.clone(), Stop::default(), drop)))
    }
}

/// The driver's side of a running request.
pub struct Job<P> {
    /// What the work may use.
    pub resources: Resources,
    /// Raised when the work should end.
    pub stop: Stop,
    report: Box<dyn Fn(P) + Send + Sync>,
}

impl<P> Job<P> {
    /// A job whose progress goes to `report`.
    pub fn new(resources: Resources, stop: Stop, report: impl Fn(P) + Send + Sync + 'static) -> Self {
        Self { resources, stop, report: Box::new(report) }
    }

    /// Tells the driver how far the work has got.
    pub fn report(&self, progress: P) {
        (self.report)(progress);
    }
}

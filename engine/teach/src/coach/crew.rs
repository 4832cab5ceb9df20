//! Shares the work of a review among analysts, and tells how far it has got.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ponnuki_rules::Fault;
use ponnuki_search::{Analyst, Assessment, Effort, Stop, Threads, end_step, finish};
use serde::{Deserialize, Serialize};

use super::replay::{Replay, assess};

/// News from a review that is under way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewNews {
    /// How much is done, from 0 to 1.
    pub share: f32,
    /// The position that has just been assessed, as the number of moves before it.
    pub assessed: Option<(usize, Assessment)>,
}

pub(super) struct Crew<'a> {
    pub(super) analysts: &'a mut [Box<dyn Analyst>],
    pub(super) threads: Threads,
    pub(super) stop: &'a Stop,
    pub(super) report: &'a (dyn Fn(ReviewNews) + Sync),
    /// The share of the review that earlier stages have done.
    pub(super) done: f32,
}

impl Crew<'_> {
    /// Assesses the positions at `indices`, which brings the review up to the share `until`.
    pub(super) async fn assess(
        &mut self,
        replay: &Replay,
        indices: &[usize],
        effort: Effort,
        until: f32,
        assessments: &mut [Option<Assessment>],
    ) -> Result<(), Fault> {
        let stop = self.stop;
        let work = async |analyst: &mut dyn Analyst, task: usize| {
            assess(analyst, replay.subject(indices[task]), effort, stop).await
        };
        let news = |task: usize, found: &Assessment| Some((indices[task], found.clone()));
        for (task, found) in self.share_out(indices.len(), until, work, news).await? {
            assessments[indices[task]] = Some(found);
        }
        Ok(())
    }

    /// Does `count` tasks, which brings the review up to the share `until`, and gives each result with its task's number.
    /// A task that is stopped before its end has none. `assessed` says what news there is in a result.
    pub(super) async fn share_out<T: Send>(
        &mut self,
        count: usize,
        until: f32,
        work: impl AsyncFn(&mut dyn Analyst, usize) -> Result<T, Fault> + Sync,
        assessed: impl Fn(usize, &T) -> Option<(usize, Assessment)> + Sync,
    ) -> Result<Vec<(usize, T)>, Fault> {
        let from = std::mem::replace(&mut self.done, until);
        let Self { stop, report, .. } = *self;
        let begun = AtomicUsize::new(0);
        let ended = AtomicUsize::new(0);
        let take_tasks = async |analyst: &mut dyn Analyst| {
            let mut results = Vec::new();
            while let Some(task) = Some(begun.fetch_add(1, Relaxed)).filter(|&task| task < count && !stop.is_raised()) {
                // One failure ends the work of all.
                let result = work(analyst, task).await.inspect_err(|_| begun.store(count, Relaxed))?;
                if !stop.is_raised() {
                    let done = (ended.fetch_add(1, Relaxed) + 1) as f32 / count as f32;
                    report(ReviewNews { share: from + done * (until - from), assessed: assessed(task, &result) });
                    results.push((task, result));
                }
                end_step().await;
            }
            Ok::<_, Fault>(results)
        };
        let shares = match &mut *self.analysts {
            [only] => vec![take_tasks(only.as_mut()).await],
            // Lent threads run a whole stage as one step, so that none waits for another. `stop` still ends it.
            several => self.threads.map(several, |analyst| finish(take_tasks(analyst.as_mut()))),
        };
        let mut results = Vec::new();
        for share in shares {
            results.extend(share?);
        }
        Ok(results)
    }
}

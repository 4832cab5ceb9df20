//! Work done off the drawing thread. Whatever finishes asks for a frame, so nothing is drawn while waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use eframe::egui::Context;
use ponnuki_search::Stop;

/// Starts work, and knows whether any is under way.
#[derive(Clone)]
pub(crate) struct Jobs {
    context: Context,
    running: Arc<AtomicUsize>,
    begun: Arc<AtomicUsize>,
    has_panicked: Arc<AtomicBool>,
}

/// Counts as running until it is dropped, even by a panic.
struct Running(Jobs);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.has_panicked.fetch_or(thread::panicking(), Ordering::SeqCst);
        self.0.context.request_repaint();
        self.0.running.fetch_sub(1, Ordering::SeqCst);
    }
}

impl Jobs {
    pub(crate) fn new(context: &Context) -> Self {
        Self { context: context.clone(), running: Arc::default(), begun: Arc::default(), has_panicked: Arc::default() }
    }

    /// For work that asks for frames while it runs.
    pub(crate) fn context(&self) -> Context {
        self.context.clone()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }

    /// How many pieces of work there have been.
    pub(crate) fn begun(&self) -> usize {
        self.begun.load(Ordering::SeqCst)
    }

    /// Whether any work has panicked since this was last asked. Whatever waits for that work would wait for ever.
    pub(crate) fn take_panic(&self) -> bool {
        self.has_panicked.swap(false, Ordering::SeqCst)
    }

    fn begin(&self) -> Running {
        self.begun.fetch_add(1, Ordering::SeqCst);
        self.running.fetch_add(1, Ordering::SeqCst);
        Running(self.clone())
    }

    pub(crate) fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Task<T> {
        let (sender, answer) = mpsc::channel();
        let stop = Stop::default();
        let running = self.begin();
        let signal = stop.clone();
        thread::spawn(move || {
            // If the task was dropped, its answer is dropped here.
            drop(sender.send(work(&signal)));
            drop(running);
        });
        Task { answer, stop }
    }

    /// Gives `state` a thread of its own. `after_each` runs there after every change.
    pub(crate) fn worker<S: Clone + Send + 'static>(
        &self,
        mut state: S,
        mut after_each: impl FnMut(&mut S) + Send + 'static,
    ) -> Worker<S> {
        let (changes, queue) = mpsc::channel::<(Option<Change<S>>, Running)>();
        let (publish, updates) = mpsc::channel();
        let worker = Worker { jobs: self.clone(), changes, updates, latest: state.clone(), waiting: 0 };

        thread::spawn(move || {
            for (change, _running) in queue {
                // Dropping is work too: it lets go of files.
                let Some(change) = change else { return drop((state, after_each)) };
                change(&mut state);
                after_each(&mut state);
                drop(publish.send(state.clone()));
            }
        });
        worker
    }
}

/// One piece of work. Dropping it tells the work to stop, and drops a late answer.
pub(crate) struct Task<T> {
    answer: Receiver<T>,
    stop: Stop,
}

impl<T> Task<T> {
    /// Tells the work to stop, and still takes its answer.
    pub(crate) fn stop(&self) {
        self.stop.raise();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Takes the answer of a task that has finished, and empties its place.
pub(crate) fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    task.as_ref()?.answer.try_recv().ok().inspect(|_| *task = None)
}

type Change<S> = Box<dyn FnOnce(&mut S) + Send>;

/// State that is changed on another thread, in order, and a copy of it to draw. Changes outlive the worker.
pub(crate) struct Worker<S> {
    jobs: Jobs,
    /// No change means that the worker has been dropped.
    changes: Sender<(Option<Change<S>>, Running)>,
    updates: Receiver<S>,
    latest: S,
    waiting: usize,
}

impl<S> Worker<S> {
    pub(crate) fn send(&mut self, change: impl FnOnce(&mut S) + Send + 'static) {
        self.waiting += usize::from(self.changes.send((Some(Box::new(change)), self.jobs.begin())).is_ok());
    }

    /// Takes in what has changed, and says whether anything has. Call it once a frame, before drawing.
    pub(crate) fn poll(&mut self) -> bool {
        let before = self.waiting;
        for update in self.updates.try_iter() {
            self.latest = update;
            self.waiting -= 1;
        }
        self.waiting != before
    }

    /// Whether the copy has every change that was sent.
    pub(crate) fn is_current(&self) -> bool {
        self.waiting == 0
    }

    pub(crate) fn latest(&self) -> &S {
        &self.latest
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        drop(self.changes.send((None, self.jobs.begin())));
    }
}

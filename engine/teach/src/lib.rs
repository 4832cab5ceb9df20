//! Go lessons, problems and a learner's progress.

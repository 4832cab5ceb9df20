//! When a failed problem comes back: FSRS-5 (the Free Spaced Repetition Scheduler) with its default weights.
//!
//! Of its four grades, a clean solution is "good" and anything else is "again".

use std::ops::RangeInclusive;

const W: [f64; 19] = [
    0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046, 1.54575, 0.1192, 1.01925, 1.9395, 0.11, 0.29605,
    2.2698, 0.2315, 2.9898, 0.51655, 0.6621,
];
const AGAIN: f64 = 1.0;
const GOOD: f64 = 3.0;
const EASY: f64 = 4.0;
const DAY: u64 = 24 * 60 * 60;
/// People do not practise at the same minute each day, so a day's interval is over this much early.
const SLACK: u64 = DAY / 3;
/// A problem whose interval would be this many days or more does not come back.
const RETIRED: u64 = 30;
pub(super) const STABILITIES: RangeInclusive<f64> = 0.01..=36_500.0;
pub(super) const DIFFICULTIES: RangeInclusive<f64> = 1.0..=10.0;

/// How well a problem that was once failed is known. Of two, the later is the greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Recall {
    /// The time of the last attempt.
    pub(super) time: u64,
    /// Whether that one succeeded.
    pub(super) solved: bool,
    /// The days after which the chance of solving it has fallen to 90%.
    pub(super) stability: f64,
    pub(super) difficulty: f64,
}

impl Recall {
    /// After the first failure.
    pub(super) fn new(time: u64) -> Self {
        Self::rounded(time, false, W[0], first_difficulty(AGAIN))
    }

    /// Two decimals keep the file short, and what is in memory equal to what is read back.
    fn rounded(time: u64, solved: bool, stability: f64, difficulty: f64) -> Self {
        let round = |value: f64, to: RangeInclusive<f64>| (value.clamp(*to.start(), *to.end()) * 100.0).round() / 100.0;
        Self { time, solved, stability: round(stability, STABILITIES), difficulty: round(difficulty, DIFFICULTIES) }
    }

    /// After a further attempt.
    pub(super) fn after(self, solved: bool, time: u64) -> Self {
        let Self { stability, difficulty, .. } = self;
        let grade = if solved { GOOD } else { AGAIN };
        let days = (time.saturating_sub(self.time) + SLACK) / DAY;
        let forgotten = 1.0 - (1.0 + 19.0 / 81.0 * days as f64 / stability).powf(-0.5);
        let next = if days == 0 {
            stability * (W[17] * (grade - GOOD + W[18])).exp()
        } else if solved {
            stability * (1.0 + W[8].exp() * (11.0 - difficulty) * stability.powf(-W[9]) * (W[10] * forgotten).exp_m1())
        } else {
            let left = W[11] * difficulty.powf(-W[12]) * ((stability + 1.0).powf(W[13]) - 1.0);
            (left * (W[14] * forgotten).exp()).min(stability / (W[17] * W[18]).exp())
        };
        let moved = difficulty - W[6] * (grade - GOOD) * (10.0 - difficulty) / 9.0;
        Self::rounded(time, solved, next, W[7] * first_difficulty(EASY) + (1.0 - W[7]) * moved)
    }

    /// From when the problem should be shown again, unless it has retired. After a failure that is any time.
    pub(super) fn due(self) -> Option<u64> {
        let days = (self.stability.round() as u64).max(1);
        if self.solved { (days < RETIRED).then(|| self.time + days * DAY - SLACK) } else { Some(0) }
    }
}

fn first_difficulty(grade: f64) -> f64 {
    W[4] - (W[5] * (grade - 1.0)).exp_m1()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_reference_scheduler() {
        // The days waited and the result, then the stability and difficulty that py-fsrs 5.1.3 gives.
        let reviews = [
            (0, true, 0.57, 7.18),
            (1, true, 2.48, 7.16),
            (2, true, 6.02, 7.14),
            (6, true, 15.44, 7.12),
            (15, true, 36.63, 7.10),
            (100, false, 4.95, 8.02),
            (0, false, 2.48, 8.64),
            (0, true, 3.49, 8.61),
        ];
        let mut recall = Recall::new(0);
        for (days, solved, stability, difficulty) in reviews {
            recall = recall.after(solved, recall.time + days * DAY);
            assert!((recall.stability / stability - 1.0).abs() < 0.02, "{recall:?}");
            assert!((recall.difficulty - difficulty).abs() < 0.02, "{recall:?}");
        }
    }
}

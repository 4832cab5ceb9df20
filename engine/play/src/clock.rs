//! Time controls, and one side's clock.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The longest time that a clock can be set to: 1,000 hours.
const LONGEST_SECONDS: f64 = 3.6e6;

/// How much time each side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeControl {
    /// So long for each move.
    PerMove(Duration),
    /// So long for the whole game.
    Absolute(Duration),
    /// Main time, and then periods. A period is used up only by a move that overruns it.
    ByoYomi {
        /// The main time.
        main: Duration,
        /// The length of a period.
        period: Duration,
        /// How many periods there are.
        periods: u32,
    },
    /// Main time that grows with each move.
    Fischer {
        /// The time to begin with.
        main: Duration,
        /// What each move adds.
        increment: Duration,
    },
}

/// Reads a number of seconds that a clock could show.
pub fn parse_seconds(text: &str) -> Option<Duration> {
    text.trim().parse().ok().filter(|seconds| (0.0..=LONGEST_SECONDS).contains(seconds)).map(Duration::from_secs_f64)
}

impl TimeControl {
    /// Reads what [`fmt::Display`] writes.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["per-move", limit] => Self::PerMove(parse_seconds(limit)?),
            ["absolute", main] => Self::Absolute(parse_seconds(main)?),
            ["byo-yomi", main, period, periods] => Self::ByoYomi {
                main: parse_seconds(main)?,
                period: parse_seconds(period)?,
                periods: periods.parse::<u16>().ok()?.into(),
            },
            ["fischer", main, increment] => {
                Self::Fischer { main: parse_seconds(main)?, increment: parse_seconds(increment)? }
            }
            _ => return None,
        })
    }

    /// What follows the main time, as other programs write it in SGF.
    pub(crate) fn overtime(self) -> Option<String> {
        match self.parts() {
            (_, period, periods @ 1.., _) => Some(format!("{periods}x{} byo-yomi", period.as_secs_f64())),
            (.., increment) => (!increment.is_zero()).then(|| format!("{} fischer", increment.as_secs_f64())),
        }
    }

    /// Every control as main time, a period, the number of periods, and an increment.
    pub(crate) fn parts(self) -> (Duration, Duration, u32, Duration) {
        let none = Duration::ZERO;
        match self {
            Self::PerMove(limit) => (none, limit, 1, none),
            Self::Absolute(main) => (main, none, 0, none),
            Self::ByoYomi { main, period, periods } => (main, period, periods, none),
            Self::Fischer { main, increment } => (main, none, 0, increment),
        }
    }
}

/// The kind and its figures in seconds, such as `byo-yomi 600 30 5`.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (main, period, periods, increment) = self.parts();
        let [main, period, increment] = [main, period, increment].map(|time| time.as_secs_f64());
        match self {
            Self::PerMove(_) => write!(f, "per-move {period}"),
            Self::Absolute(_) => write!(f, "absolute {main}"),
            Self::ByoYomi { .. } => write!(f, "byo-yomi {main} {period} {periods}"),
            Self::Fischer { .. } => write!(f, "fischer {main} {increment}"),
        }
    }
}

/// One side's time at the start of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    pub(crate) main: Duration,
    pub(crate) periods: u32,
}

impl Clock {
    /// A full clock.
    pub(crate) fn new(control: TimeControl) -> Self {
        let (main, _, periods, _) = control.parts();
        Self { control, main, periods }
    }

    /// How long the turn can take before the game is lost.
    pub fn allowance(&self) -> Duration {
        self.main + self.control.parts().1 * self.periods
    }

    /// What the clock shows after `spent` of the turn: the main time left or, once that is gone, the time left in
    /// this period and the periods left, this one included.
    pub(crate) fn reading(&self, spent: Duration) -> (Duration, Option<u32>) {
        let period = self.control.parts().1;
        if spent < self.main || period.is_zero() {
            return (self.main.saturating_sub(spent), None);
        }
        let left = self.allowance().saturating_sub(spent);
        let periods = left.as_nanos().div_ceil(period.as_nanos()) as u32;
        (left - period * periods.saturating_sub(1), Some(periods))
    }

    /// The clock after a turn that took `spent`, unless that was too long.
    pub(crate) fn after(&self, spent: Duration) -> Option<Self> {
        let periods = self.reading(spent).1.map_or(self.periods, |left| left.max(1));
        let main = self.main.saturating_sub(spent) + self.control.parts().3;
        (spent <= self.allowance()).then_some(Self { main, periods, ..*self })
    }

    /// How long a computer should think, if it may have `turns` more to take.
    pub(crate) fn thinking_time(&self, turns: u32) -> Duration {
        let (_, period, _, increment) = self.control.parts();
        let renewed = if self.periods > 0 { period } else { increment };
        (self.main / turns.max(1) + renewed).min(self.allowance()).mul_f32(0.7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clock(text: &str) -> Clock {
        let control = TimeControl::parse(text).unwrap();
        assert_eq!(control.to_string(), text);
        Clock::new(control)
    }

    fn after(text: &str, turns: &[u64]) -> Option<(u64, Option<u32>)> {
        let end = turns.iter().try_fold(clock(text), |clock, &spent| clock.after(Duration::from_secs(spent)))?;
        let (left, periods) = end.reading(Duration::ZERO);
        Some((left.as_secs(), periods))
    }

    #[test]
    fn each_control_charges_turns_in_its_own_way() {
        assert_eq!(after("per-move 10", &[9, 10, 9]), Some((10, Some(1))));
        assert_eq!(after("per-move 10", &[11]), None);
        assert_eq!(after("absolute 60", &[20, 30]), Some((10, None)));
        assert_eq!(after("absolute 60", &[20, 41]), None);
        assert_eq!(after("fischer 60 5", &[20, 1]), Some((49, None)));
        assert_eq!(after("fischer 60 5", &[61]), None);
        assert_eq!(after("byo-yomi 60 10 3", &[69, 9, 9]), Some((10, Some(3))));
        assert_eq!(after("byo-yomi 60 10 3", &[71, 15]), Some((10, Some(1))));
        assert_eq!(after("byo-yomi 60 10 3", &[71, 21]), None);
    }

    #[test]
    fn a_period_counts_down_on_the_face() {
        assert_eq!(clock("byo-yomi 5 10 3").reading(Duration::from_secs(18)), (Duration::from_secs(7), Some(2)));
    }

    #[test]
    fn nonsense_is_no_time_control() {
        for text in ["", "absolute", "absolute -1", "absolute inf", "absolute NaN", "byo-yomi 1 1 99999999"] {
            assert_eq!(TimeControl::parse(text), None);
        }
    }
}

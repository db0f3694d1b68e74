//! How much time each player has for a game.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimeControl {
    pub base: Duration,
    /// Added after each turn.
    pub increment: Duration,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is minutes and the seconds added after each move, such as 5+3, up to 600+600; the minutes cannot be 0"
)]
pub(crate) struct NotATimeControl;

impl FromStr for TimeControl {
    type Err = NotATimeControl;

    /// In whole seconds, as a person's clock shows them.
    fn from_str(text: &str) -> Result<Self, NotATimeControl> {
        Self::parse_rounded(text, Duration::from_secs(1))
    }
}

impl TimeControl {
    /// Both times are rounded to a multiple of `tick`.
    pub(crate) fn parse_rounded(text: &str, tick: Duration) -> Result<Self, NotATimeControl> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let time = |text: &str, unit: f64| {
            let count =
                text.trim().parse::<f64>().ok().filter(|count| (0.0..=600.0).contains(count))?;
            Some(tick * (count * unit / tick.as_secs_f64()).round() as u32)
        };
        let base = time(minutes, 60.0).filter(|base| !base.is_zero());
        let control = base.zip(time(seconds, 1.0));
        control.map(|(base, increment)| Self { base, increment }).ok_or(NotATimeControl)
    }
}

/// Such as `5+3`. Three decimals of a minute are enough to give the same seconds back.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.base.as_secs_f64() / 0.06).round() / 1e3;
        write!(f, "{minutes}+{}", self.increment.as_secs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_seconds_is_written_and_read_back() {
        for seconds in (1..4_000).chain([36_000]) {
            let control =
                TimeControl { base: Duration::from_secs(seconds), increment: Duration::ZERO };
            assert_eq!(control.to_string().parse(), Ok(control));
        }
        assert_eq!(" 0.5 + 2".parse::<TimeControl>().unwrap().to_string(), "0.5+2");
    }

    #[test]
    fn what_no_clock_could_show_is_refused() {
        for text in ["", "0", "0.001+5", "-1+0", "5+", "5+-1", "nan", "inf+1", "601", "5+3+1"] {
            assert_eq!(text.parse::<TimeControl>(), Err(NotATimeControl), "{text}");
        }
    }
}

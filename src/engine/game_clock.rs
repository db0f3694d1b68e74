//! How long a level may think in a game with clocks.

use std::time::Duration;

use super::{Pace, Request};
use crate::rules::{Level, Series};

/// Kept back from the search, since the clock also runs while a move waits for a frame or a server.
const RESERVE: Duration = Duration::from_secs(5);

/// How much of its clock the seat to act can spend. `None` if there is no clock.
#[cfg(feature = "gui")]
pub(crate) fn time_for_move(series: &Series) -> Option<Duration> {
    pace(series).map(Pace::fixed_time)
}

fn pace(series: &Series) -> Option<Pace> {
    let (round, increment) = (series.round(), series.setup().clock?.increment);
    Some(Pace::of_clock(round.time_left(round.to_act()?)?.saturating_sub(RESERVE), increment))
}

impl Request {
    /// Cuts the search short if the clock cannot spare the `usual` time for a move.
    pub(crate) fn keep_to_clock(&mut self, series: &Series, usual: Duration) {
        // The other levels move at once, but for an opening they search too.
        let takes_time = self.level == Level::EXPERT || series.round().phase().is_some();
        if let Some(pace) = pace(series).filter(|pace| takes_time && pace.usual < usual) {
            self.limits.set_pace(pace.at_most(usual));
            self.limits.are_binding = true;
        }
    }
}

//! The clocks of a round, which follow from the time that each step took.

use std::time::Duration;

use super::Round;
use crate::rules::{Outcome, SeatId, TimeControl};

impl Round {
    /// Takes what [`Self::times`] gave. Any that are missing are zero.
    pub(crate) fn with_times(mut self, times: impl IntoIterator<Item = Duration>) -> Self {
        self.times.iter_mut().zip(times).for_each(|(time, taken)| *time = taken);
        self
    }

    pub(crate) fn times(&self) -> &[Duration] {
        &self.times
    }

    pub(crate) fn is_lost_on_time(&self) -> bool {
        let last = self.last_step();
        self.game.final_outcome() == Outcome::Ongoing
            && self.time_left_at(last, self.actor(last)) == Some(Duration::ZERO)
    }

    /// `None` with no clock.
    pub(crate) fn time_left(&self, seat: SeatId) -> Option<Duration> {
        self.time_left_at(self.step(), seat)
    }

    /// Uses up the time of whoever is to act after the last step.
    pub(crate) fn run_out_of_time(&mut self) {
        let last = self.last_step();
        self.spend(self.time_left_at(last, self.actor(last)).unwrap_or_default());
    }

    /// Takes `time` off the clock of whoever is to act after the last step.
    pub(in crate::rules) fn spend(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].saturating_add(time);
    }

    /// Refunds whatever was spent on the current step beyond `time`, in whole milliseconds as
    /// files have it.
    pub(in crate::rules) fn charge_only(&mut self, time: Duration) {
        let last = self.last_step();
        self.times[last] = self.times[last].min(Duration::from_millis(time.as_millis() as u64));
    }

    /// Several steps in a row are one turn, and earn one increment.
    fn time_left_at(&self, step: usize, seat: SeatId) -> Option<Duration> {
        let TimeControl { base, increment } = self.clock?;
        let counted = if step == self.last_step() { step + 1 } else { step };
        let own_steps = (0..counted).filter(|&index| self.actor(index) == seat);
        Some(own_steps.fold(base, |left, index| {
            let ends_turn = index < step && self.actor(index + 1) != seat;
            left.saturating_sub(self.times[index])
                + if ends_turn { increment } else { Duration::ZERO }
        }))
    }
}

//! Time management under the manager's limits.

use std::time::Duration;

use crate::engine::Pace;

/// When the manager names no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(3);
/// Bounds on the safety margin for the pipe, the last nodes and scheduling delays.
const MIN_MARGIN: Duration = Duration::from_millis(8);
const MAX_MARGIN: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    /// Zero means as fast as possible.
    pub per_turn: Option<Duration>,
    pub per_game: Option<Duration>,
    pub increment: Duration,
    /// The manager's last `time_left`, minus the time used since.
    left: Option<Duration>,
    /// No move has been made since the manager sent `time_left`.
    is_left_fresh: bool,
    /// The manager has said that a game has no limit, so `time_left` means nothing.
    pub is_unlimited: bool,
}

impl Clock {
    /// With `has_other_limit` (nodes or depth), [`DEFAULT_TURN`] does not apply.
    pub(super) fn time_for_move(&self, has_other_limit: bool) -> Option<Duration> {
        let share = self.game_pace().map(Pace::fixed_time);
        let usual = (!has_other_limit).then_some(DEFAULT_TURN);
        let allowed = self.per_turn.into_iter().chain(share).min().or(usual)?;
        Some(less_margin(allowed))
    }

    /// `None` if the game has no limit, so that time saved is of no use later.
    pub(super) fn pace(&self) -> Option<Pace> {
        let Pace { usual, most } =
            self.game_pace()?.at_most(self.per_turn.unwrap_or(Duration::MAX));
        Some(Pace { usual: less_margin(usual), most: less_margin(most) })
    }

    fn game_pace(&self) -> Option<Pace> {
        let left = self.left.or(self.per_game).filter(|_| !self.is_unlimited)?;
        Some(Pace::of_clock(left, self.increment))
    }

    pub(super) const fn set_left(&mut self, left: Option<Duration>) {
        (self.left, self.is_left_fresh) = (left, true);
    }

    /// Forgets the last game's clock. A `time_left` that no move has used is for the new game:
    /// Yixin-Board sends it just before `START`.
    pub(super) fn start_game(&mut self) {
        self.left = self.left.filter(|_| self.is_left_fresh);
    }

    pub(super) fn spend(&mut self, time: Duration) {
        self.is_left_fresh = false;
        self.left = self.left.or(self.per_game).map(|left| left.saturating_sub(time));
    }
}

fn less_margin(time: Duration) -> Duration {
    time.saturating_sub((time / 40).clamp(MIN_MARGIN, MAX_MARGIN))
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(millis: u64) -> Option<Duration> {
        Some(Duration::from_millis(millis))
    }

    #[test]
    fn a_turn_is_used_nearly_whole_unless_the_game_runs_short() {
        let mut clock = Clock { per_turn: ms(1_000), ..Clock::default() };
        assert_eq!(clock.time_for_move(false), ms(975));
        clock.left = ms(1_400);
        assert_eq!(clock.time_for_move(false), ms(92));
        clock.is_unlimited = true;
        assert_eq!(clock.time_for_move(false), ms(975));
        clock.per_turn = ms(0);
        assert_eq!(clock.time_for_move(false), ms(0));
        assert_eq!(Clock::default().time_for_move(true), None);
    }

    #[test]
    fn a_new_game_keeps_a_time_left_that_no_move_has_used() {
        let mut clock = Clock { per_game: ms(140_000), ..Clock::default() };
        clock.set_left(ms(1_400));
        clock.start_game();
        clock.start_game();
        assert_eq!(clock.time_for_move(false), ms(92));
        clock.spend(Duration::from_millis(92));
        clock.start_game();
        assert_eq!(clock.time_for_move(false), ms(9_750));
    }

    #[test]
    fn a_hard_move_may_take_longer_but_never_past_the_turn_or_the_game() {
        let mut clock = Clock { per_turn: ms(1_000), ..Clock::default() };
        assert_eq!(clock.pace(), None);
        clock.left = ms(7_000);
        assert_eq!(clock.pace().map(|pace| pace.most), ms(975));
        for _ in 0..512 {
            clock.spend(clock.pace().unwrap().most);
        }
        assert!(clock.left > ms(20));
    }

    #[test]
    fn a_game_with_no_word_of_the_time_left_never_runs_out() {
        let mut clock = Clock { per_game: ms(10_000), ..Clock::default() };
        for _ in 0..512 {
            clock.spend(clock.time_for_move(false).unwrap());
        }
        assert!(clock.left > ms(50));
    }
}

//! A round robin: every contestant plays a short match against every other.

mod journal;
mod ratings;
mod table;

#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;

pub(crate) use journal::Journal;
pub(crate) use table::{Row, Table, Tally};

use super::{Conditions, Contestant, Ending, MatchGame, Side};
use crate::parallel::in_parallel;
use crate::protocol::BotFault;
use crate::rules::Player;

pub(crate) struct Tournament {
    pub contestants: Vec<Contestant>,
    pub conditions: Conditions,
    pub games_per_pairing: usize,
}

/// A contestant's place in [`Tournament::contestants`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entrant(pub usize);

/// A game of the schedule.
#[derive(Debug)]
pub(crate) struct Fixture {
    /// By side.
    pub entrants: [Entrant; 2],
    /// As in [`MatchGame`]. It decides the opening and the sides.
    pub number: usize,
    /// A fault is kept as its text, which is all that a [`Journal`] can bring back.
    pub played: Option<MatchGame<String>>,
}

impl Fixture {
    pub(crate) const fn entrant_playing(&self, player: Player) -> Entrant {
        self.entrants[Side::playing(player, self.number) as usize]
    }
}

impl Tournament {
    /// Every pairing plays its first game before any plays its second, so that the table is fair
    /// all along.
    pub(crate) fn schedule(&self) -> Vec<Fixture> {
        let count = self.contestants.len();
        let pairs = (1..count).flat_map(|gap| (gap..count).map(move |b| (b - gap, b)));
        // With an odd number of games, side A is X once more. Each is A about half the time.
        let pairings = pairs.map(|(a, b)| if (a + b) % 2 == 1 { [a, b] } else { [b, a] });
        // Each pairing has openings of its own, so that the ranking does not rest on a few.
        let numbers_each = self.games_per_pairing.next_multiple_of(2);
        let round = |round| {
            pairings.clone().enumerate().map(move |(index, pairing)| Fixture {
                entrants: pairing.map(Entrant),
                number: index * numbers_each + round,
                played: None,
            })
        };
        (0..self.games_per_pairing).flat_map(round).collect()
    }

    /// Plays the games of `schedule` that have not been played. `log` and `report` are given a
    /// game's place in it, and `report` is called after each game.
    pub(crate) fn run(
        &self,
        schedule: &mut [Fixture],
        games_at_once: NonZeroUsize,
        log: &(dyn Fn(usize, Side, &str) + Sync),
        mut report: impl FnMut(usize, &Fixture),
    ) {
        let waiting = schedule.iter().enumerate().filter(|(_, it)| it.played.is_none());
        let waiting = Vec::from_iter(waiting.map(|(place, it)| (place, it.entrants, it.number)));
        let play = |job: usize| {
            let (place, entrants, number) = waiting[job];
            let contestants = entrants.map(|Entrant(index)| &self.contestants[index]);
            (place, self.conditions.play(number, contestants, &|side, line| log(place, side, line)))
        };
        let collect = |(place, played_game): (usize, MatchGame)| {
            // A shutdown signals the bots too, and that is no fault of theirs.
            let is_stopped = self.conditions.stop.is_raised();
            if is_stopped || matches!(played_game.ending, Ending::Forfeited(_, BotFault::Stopped)) {
                return Err(());
            }
            schedule[place].played = Some(played_game.with_fault_as_text());
            report(place, &schedule[place]);
            Ok(())
        };
        let _ = in_parallel(waiting.len(), games_at_once, play, collect);
    }
}

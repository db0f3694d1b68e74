//! A match: pairs of games between two contestants.

use std::num::NonZeroUsize;

use super::{Contestant, Ending, MatchGame, Openings, Side, Sprt, Standings};
use crate::engine::{Seed, StopFlag};
use crate::parallel::in_parallel;
use crate::protocol::{BotFault, LaunchError, MoveLimits};

pub(crate) struct Match<'a> {
    /// By side.
    pub contestants: [Contestant; 2],
    pub openings: Openings,
    /// By side. With a clock, the match runs it.
    pub limits: [MoveLimits; 2],
    pub games: usize,
    /// A game is drawn once it has this many moves, the opening's included.
    pub max_moves: usize,
    pub games_at_once: NonZeroUsize,
    pub sprt: Option<Sprt>,
    pub seed: Seed,
    /// Ends the match early. Games under way are dropped.
    pub stop: StopFlag,
    /// Gets each game's number, and the protocol lines of its outside engines.
    pub log: &'a (dyn Fn(usize, Side, &str) + Sync),
}

/// A contestant's program cannot be started at all. That is an error, not a forfeit.
#[derive(Debug)]
pub(crate) struct MatchError {
    pub side: Side,
    pub cause: LaunchError,
}

impl Match<'_> {
    /// `report` is called after each game.
    pub(crate) fn run(
        &self,
        mut report: impl FnMut(&MatchGame, &Standings),
    ) -> Result<Standings, MatchError> {
        let (mut standings, mut error) = (Standings::default(), None);
        let collect = |played_game: MatchGame| {
            match played_game.ending {
                Ending::Forfeited(_, BotFault::Stopped) => {}
                Ending::Forfeited(side, BotFault::Launch(cause)) if standings.is_empty() => {
                    error = Some(MatchError { side, cause });
                }
                _ => {
                    standings.add(&played_game);
                    report(&played_game, &standings);
                }
            }
            let result =
                self.sprt.and_then(|sprt| sprt.result(standings.estimate_of_whole_pairs()?));
            if error.is_some() || result.is_some() || standings.has_only_forfeits() {
                self.stop.raise();
            }
            if self.stop.is_raised() { Err(()) } else { Ok(()) }
        };
        let _ = in_parallel(self.games, self.games_at_once, |number| self.play(number), collect);
        error.map_or(Ok(standings), Err)
    }
}

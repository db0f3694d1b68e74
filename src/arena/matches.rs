//! A match: pairs of games between two contestants.

use std::num::NonZeroUsize;

use super::{Conditions, Contestant, Ending, Forfeits, MatchGame, Side, Sprt, Standings};
use crate::parallel::in_parallel;
use crate::protocol::{BotFault, LaunchError};

/// A match is given up after this many forfeits, if no game has been played out.
const MAX_FORFEITS_AT_START: u32 = 10;

pub(crate) struct Match<'a> {
    /// By side.
    pub contestants: [Contestant; 2],
    pub conditions: Conditions,
    pub games: usize,
    pub games_at_once: NonZeroUsize,
    pub forfeits: Forfeits,
    pub sprt: Option<Sprt>,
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
        let (mut standings, mut error) = (Standings::new(self.forfeits), None);
        let (stop, contestants) = (&self.conditions.stop, self.contestants.each_ref());
        let play = |number| {
            self.conditions.play(number, contestants, &|side, line| (self.log)(number, side, line))
        };
        let collect = |played_game: MatchGame| {
            let is_first = standings.played_out + standings.forfeited() == 0;
            match played_game.ending {
                Ending::Forfeited(_, BotFault::Stopped) => {}
                Ending::Forfeited(side, BotFault::Launch(cause)) if is_first => {
                    error = Some(MatchError { side, cause });
                }
                _ => {
                    standings.add(&played_game);
                    report(&played_game, &standings);
                }
            }
            let result =
                self.sprt.and_then(|sprt| sprt.result(standings.estimate_of_whole_pairs()?));
            let is_hopeless =
                standings.played_out == 0 && standings.forfeited() >= MAX_FORFEITS_AT_START;
            if error.is_some() || result.is_some() || is_hopeless {
                stop.raise();
            }
            if stop.is_raised() { Err(()) } else { Ok(()) }
        };
        let _ = in_parallel(self.games, self.games_at_once, play, collect);
        error.map_or(Ok(standings), Err)
    }
}

//! A match: pairs of games between two contestants.

use std::io;
use std::num::NonZeroUsize;

use super::{Bout, Contestant, Ending, Openings, SequentialTest, Side, Standings};
use crate::engine::{Seed, StopFlag};
use crate::parallel::in_parallel;
use crate::protocol::{BotFault, Terms};

pub(crate) struct Match<'a> {
    /// By side.
    pub contestants: [Contestant; 2],
    pub openings: Openings,
    pub terms: Terms,
    pub games: usize,
    /// A game is drawn once it has this many moves, the opening's included.
    pub most_moves: usize,
    pub games_at_once: NonZeroUsize,
    pub test: Option<SequentialTest>,
    pub seed: Seed,
    /// Ends the match early. Games under way are dropped.
    pub stop: StopFlag,
    /// Hears the protocol lines of each game's outside engines.
    pub log: &'a (dyn Fn(usize, Side, &str) + Sync),
}

/// A contestant's program cannot be run at all, which no forfeit would describe.
#[derive(Debug)]
pub(crate) struct MatchError {
    pub side: Side,
    pub cause: io::Error,
}

impl Match<'_> {
    /// `report` is called after each game.
    pub(crate) fn run(
        &self,
        mut report: impl FnMut(&Bout, &Standings),
    ) -> Result<Standings, MatchError> {
        let (mut standings, mut error) = (Standings::default(), None);
        let collect = |bout: Bout| {
            match bout.ending {
                Ending::Forfeited(_, BotFault::Stopped) => {}
                Ending::Forfeited(side, BotFault::Launch(cause)) if standings.is_empty() => {
                    error = Some(MatchError { side, cause });
                }
                _ => {
                    standings.add(&bout);
                    report(&bout, &standings);
                }
            }
            let finding =
                self.test.and_then(|test| test.finding(standings.estimate_of_whole_pairs()?));
            if error.is_some() || finding.is_some() || standings.is_hopeless() {
                self.stop.raise();
            }
            if self.stop.is_raised() { Err(()) } else { Ok(()) }
        };
        let _ = in_parallel(self.games, self.games_at_once, |number| self.play(number), collect);
        error.map_or(Ok(standings), Err)
    }
}

//! The results of a match so far, as side A sees them.

use std::collections::BTreeMap;

use super::match_game::TimeUsed;
use super::statistics::{Pair, ScoreEstimate};
use super::{Ending, MatchGame, Side};

#[derive(Debug, Default)]
pub(crate) struct Standings {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// By side. A forfeit says nothing about strength, so it is left out of the other figures.
    pub forfeits: [u32; 2],
    /// By side.
    pub time: [TimeUsed; 2],
    pairs: BTreeMap<usize, Pair>,
}

impl Standings {
    pub(super) fn add(&mut self, played_game: &MatchGame) {
        let (count, points) = match played_game.ending {
            Ending::Won(Side::A) => (&mut self.wins, 1.0),
            Ending::Drawn => (&mut self.draws, 0.5),
            Ending::Won(Side::B) => (&mut self.losses, 0.0),
            Ending::Forfeited(side, _) => return self.forfeits[side as usize] += 1,
        };
        *count += 1;
        let pair = self.pairs.entry(played_game.number / 2).or_default();
        *pair = Pair { games: pair.games + 1.0, points: pair.points + points };
        self.time.iter_mut().zip(played_game.time).for_each(|(time, more)| time.add(more));
    }

    /// The games that were played out.
    pub(crate) const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games() == 0 && self.forfeits == [0; 2]
    }

    /// For the SPRT. Short games finish first, so counting half-finished pairs would bias it.
    pub(crate) fn estimate_of_whole_pairs(&self) -> Option<ScoreEstimate> {
        ScoreEstimate::of(self.pairs.values().copied().filter(|pair| pair.games == 2.0))
    }

    /// Ten or more games have been forfeited, and none played out.
    pub(crate) fn has_only_forfeits(&self) -> bool {
        self.games() == 0 && self.forfeits.iter().sum::<u32>() >= 10
    }

    /// `None` until a game has been played out.
    pub(crate) fn estimate(&self) -> Option<ScoreEstimate> {
        ScoreEstimate::of(self.pairs.values().copied())
    }
}

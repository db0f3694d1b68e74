//! The results of a match so far, as side A sees them.

use std::collections::BTreeMap;

use super::bout::TimeUsed;
use super::statistics::{Estimate, Pair};
use super::{Bout, Ending, Side};

#[derive(Debug, Default)]
pub(crate) struct Standings {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// By side. A forfeit says nothing of strength, so it is left out of all the rest.
    pub forfeits: [u32; 2],
    /// By side.
    pub time: [TimeUsed; 2],
    pairs: BTreeMap<usize, Pair>,
}

impl Standings {
    pub(super) fn add(&mut self, bout: &Bout) {
        let (count, points) = match bout.ending {
            Ending::Won(Side::A) => (&mut self.wins, 1.0),
            Ending::Drawn => (&mut self.draws, 0.5),
            Ending::Won(Side::B) => (&mut self.losses, 0.0),
            Ending::Forfeited(side, _) => return self.forfeits[side as usize] += 1,
        };
        *count += 1;
        let pair = self.pairs.entry(bout.number / 2).or_default();
        *pair = Pair { games: pair.games + 1.0, points: pair.points + points };
        self.time.iter_mut().zip(bout.time).for_each(|(time, more)| time.add(more));
    }

    /// The games that were played out.
    pub(crate) const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn is_empty(&self) -> bool {
        self.games() == 0 && self.forfeits == [0; 2]
    }

    /// Short games finish first, so a test that may stop a match looks only at whole pairs.
    pub(crate) fn estimate_of_whole_pairs(&self) -> Option<Estimate> {
        Estimate::of(self.pairs.values().copied().filter(|pair| pair.games == 2.0))
    }

    /// Nothing but forfeits so far, and enough of them to expect no better.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.games() == 0 && self.forfeits.iter().sum::<u32>() >= 10
    }

    /// `None` until a game has been played out.
    pub(crate) fn estimate(&self) -> Option<Estimate> {
        Estimate::of(self.pairs.values().copied())
    }
}

//! The results of a match so far, as side A sees them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::{FxHashMap, FxHashSet};

use super::match_game::TimeUsed;
use super::statistics::{Pair, Sample, ScoreEstimate};
use super::{Ending, MatchGame, Side};

/// What a forfeit does to the score.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Forfeits {
    /// For measuring an engine, whose crashes say nothing about its strength.
    #[default]
    LeftOut,
    AreLosses,
}

/// Adding a game and asking for a figure take constant time.
#[derive(Debug, Default)]
pub(crate) struct Standings {
    pub scoring: Forfeits,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// By side.
    pub forfeits: [u32; 2],
    /// By side.
    pub time: [TimeUsed; 2],
    /// The games that no side forfeited.
    pub played_out: u32,
    all_pairs: Sample,
    whole_pairs: Sample,
    /// The pairs with one game counted, by opening.
    half_pairs: FxHashMap<usize, Pair>,
    /// A hash of each counted game's sides and moves.
    distinct: FxHashSet<u64>,
}

impl Standings {
    pub(crate) fn new(scoring: Forfeits) -> Self {
        Self { scoring, ..Self::default() }
    }

    pub(super) fn add<F>(&mut self, played_game: &MatchGame<F>) {
        match played_game.ending {
            Ending::Forfeited(side, _) => {
                self.forfeits[side as usize] += 1;
                if self.scoring == Forfeits::LeftOut {
                    return;
                }
            }
            _ => self.played_out += 1,
        }
        let (count, points) = match played_game.ending.winner() {
            Some(Side::A) => (&mut self.wins, 1.0),
            None => (&mut self.draws, 0.5),
            Some(Side::B) => (&mut self.losses, 0.0),
        };
        *count += 1;
        self.add_to_pair(played_game.number / 2, points);
        self.time.iter_mut().zip(played_game.time).for_each(|(time, more)| time.add(more));
        let identity = (played_game.number % 2, played_game.game.played());
        self.distinct.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(identity));
    }

    fn add_to_pair(&mut self, opening: usize, points: f64) {
        let mut pair = Pair { games: 1.0, points };
        if let Some(half) = self.half_pairs.remove(&opening) {
            pair = Pair { games: 2.0, points: half.points + points };
            self.all_pairs.remove(half);
            self.whole_pairs.add(pair);
        } else {
            self.half_pairs.insert(opening, pair);
        }
        self.all_pairs.add(pair);
    }

    /// The games that count for the score.
    pub(crate) const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Those of [`Self::games`] that differ in their moves, or in who was X.
    pub(crate) fn distinct_games(&self) -> u32 {
        self.distinct.len() as u32
    }

    pub(crate) fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    pub(crate) const fn forfeited(&self) -> u32 {
        self.forfeits[0] + self.forfeits[1]
    }

    /// `None` until a game has been counted.
    pub(crate) fn estimate(&self) -> Option<ScoreEstimate> {
        self.all_pairs.estimate(self.distinct_share())
    }

    /// For the SPRT. Short games finish first, so counting half-finished pairs would bias it.
    pub(crate) fn estimate_of_whole_pairs(&self) -> Option<ScoreEstimate> {
        self.whole_pairs.estimate(self.distinct_share())
    }

    fn distinct_share(&self) -> f64 {
        f64::from(self.distinct_games()) / f64::from(self.games())
    }
}

//! Score, Elo and their margins. The unit is a pair of games from one opening, since an opening
//! that favours one colour makes its two results anything but independent.

use std::fmt;
use std::ops::RangeInclusive;

/// Standard deviations that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// The games that were played out from one opening.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pair {
    pub games: f64,
    pub points: f64,
}

/// A difference in rating. It is infinite for a score of nothing or of everything.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Elo(pub f64);

impl Elo {
    pub(crate) fn of_score(score: f64) -> Self {
        Self(400.0 * (score / (1.0 - score)).log10())
    }

    fn score(self) -> f64 {
        1.0 / (1.0 + 10f64.powf(-self.0 / 400.0))
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns a negative zero into a positive one.
        write!(f, "{:+}", self.0.round() + 0.0)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Estimate {
    /// The share of the points, from 0 to 1.
    pub score: f64,
    /// The variance of `score`.
    variance: f64,
}

impl Estimate {
    pub(crate) fn of(pairs: impl Iterator<Item = Pair> + Clone) -> Option<Self> {
        let games: f64 = pairs.clone().map(|pair| pair.games).sum();
        let score = pairs.clone().map(|pair| pair.points).sum::<f64>() / games;
        let squared_error = |pair: Pair| (pair.points - score * pair.games).powi(2);
        // One imagined pair, half won and half lost, so that a run of equal results is no certainty.
        let doubt = [0.0, 2.0].map(|points| squared_error(Pair { games: 2.0, points }) / 2.0);
        let variance = pairs.map(squared_error).chain(doubt).sum::<f64>() / games.powi(2);
        (games > 0.0).then_some(Self { score, variance })
    }

    /// The true score is within this much of [`Self::score`], 95 times in 100.
    pub(crate) fn margin(self) -> f64 {
        (Z_95 * self.variance.sqrt()).min(1.0)
    }

    pub(crate) fn elo_range(self) -> RangeInclusive<Elo> {
        let elo = |score: f64| Elo::of_score(score.clamp(0.0, 1.0));
        elo(self.score - self.margin())..=elo(self.score + self.margin())
    }
}

/// Wald's test of whether A's lead is `low` or `high`, wrong one time in twenty either way.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SequentialTest {
    pub low: Elo,
    pub high: Elo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Finding {
    Low,
    High,
}

impl SequentialTest {
    /// The logarithm of 95 to 5.
    pub(crate) const BOUND: f64 = 2.944_439;

    /// The logarithm of how much likelier the results are under `high` than under `low`.
    pub(crate) fn log_ratio(self, estimate: Estimate) -> f64 {
        let misfit = |elo: Elo| (estimate.score - elo.score()).powi(2) / (2.0 * estimate.variance);
        misfit(self.low) - misfit(self.high)
    }

    pub(crate) fn finding(self, estimate: Estimate) -> Option<Finding> {
        let ratio = self.log_ratio(estimate);
        (ratio.abs() >= Self::BOUND).then_some(if ratio > 0.0 {
            Finding::High
        } else {
            Finding::Low
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt};

    use super::*;
    use crate::engine::Seed;

    fn pair(lead: Elo, rng: &mut impl Rng) -> Pair {
        Pair { games: 2.0, points: (0..2).map(|_| f64::from(rng.random_bool(lead.score()))).sum() }
    }

    #[test]
    fn scores_have_their_known_ratings() {
        let elo = |score| Elo::of_score(score).to_string();
        assert_eq!([0.5, 0.75, 0.3, 1.0].map(elo), ["+0", "+191", "-147", "+inf"]);
    }

    #[test]
    fn the_margin_holds_the_truth_95_times_in_100() {
        let (mut rng, truth) = (Seed(1).rng(), Elo(80.0));
        let holds = |_: &u32| {
            let pairs: Vec<Pair> = (0..100).map(|_| pair(truth, &mut rng)).collect();
            Estimate::of(pairs.into_iter()).unwrap().elo_range().contains(&truth)
        };
        assert!((1_870..1_935).contains(&(0..2_000).filter(holds).count()));
    }

    #[test]
    fn openings_that_decide_the_game_leave_almost_no_margin() {
        let estimate = Estimate::of([Pair { games: 2.0, points: 1.0 }; 50].into_iter()).unwrap();
        assert!(estimate.score == 0.5 && (0.01..0.03).contains(&estimate.margin()));
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty() {
        let (mut rng, test) = (Seed(2).rng(), SequentialTest { low: Elo(0.0), high: Elo(60.0) });
        for (truth, wrong) in [(test.low, Finding::High), (test.high, Finding::Low)] {
            let mut run = || {
                let mut pairs = Vec::new();
                std::iter::repeat(()).find_map(|()| {
                    pairs.push(pair(truth, &mut rng));
                    test.finding(Estimate::of(pairs.iter().copied())?)
                })
            };
            let errors = (0..500).filter(|_| run() == Some(wrong)).count();
            assert!((5..40).contains(&errors), "{errors} errors");
        }
    }
}

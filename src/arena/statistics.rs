//! Score, Elo, their margins, and the SPRT. One sample is a pair of games from one opening, since
//! an opening that favours one colour makes its two results correlated.

use std::fmt;
use std::ops::RangeInclusive;

/// Standard deviations that hold 95% of a normal distribution.
pub(super) const Z_95: f64 = 1.959_964;

/// The games that were played out from one opening.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pair {
    pub games: f64,
    pub points: f64,
}

/// Running sums over pairs. They are multiples of a quarter, so they are exact in any order.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sample {
    games: f64,
    points: f64,
    games_squared: f64,
    points_squared: f64,
    games_times_points: f64,
}

impl Sample {
    pub(super) fn add(&mut self, pair: Pair) {
        self.add_times(pair, 1.0);
    }

    pub(super) fn remove(&mut self, pair: Pair) {
        self.add_times(pair, -1.0);
    }

    fn add_times(&mut self, Pair { games, points }: Pair, times: f64) {
        self.games += times * games;
        self.points += times * points;
        self.games_squared += times * games * games;
        self.points_squared += times * points * points;
        self.games_times_points += times * games * points;
    }

    /// The margin is that of a sample `distinct_share` times the size, since a repeated game is no
    /// new evidence.
    pub(super) fn estimate(self, distinct_share: f64) -> Option<ScoreEstimate> {
        let score = self.points / self.games;
        let squared_errors = self.points_squared - 2.0 * score * self.games_times_points
            + score * score * self.games_squared;
        // A prior of one pair, half won and half lost, so that equal results keep some variance.
        let prior = 2.0 * (score.powi(2) + (1.0 - score).powi(2));
        let variance =
            (distinct_share * squared_errors + prior) / (distinct_share * self.games).powi(2);
        (self.games > 0.0).then_some(ScoreEstimate { score, variance })
    }
}

/// A difference in rating. It is infinite for a score of 0% or 100%.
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
pub(crate) struct ScoreEstimate {
    /// The share of the points, from 0 to 1.
    pub score: f64,
    /// The variance of `score`.
    variance: f64,
}

impl ScoreEstimate {
    /// For games that all differ.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn of(pairs: impl Iterator<Item = Pair>) -> Option<Self> {
        let mut sample = Sample::default();
        pairs.for_each(|pair| sample.add(pair));
        sample.estimate(1.0)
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

/// A sequential probability ratio test (SPRT) of whether A's lead is `low` (H0) or `high` (H1),
/// with a 5% error rate either way.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sprt {
    pub low: Elo,
    pub high: Elo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SprtResult {
    AcceptH0,
    AcceptH1,
}

impl Sprt {
    /// ln(95 / 5). The test ends when the log-likelihood ratio is this far from zero.
    pub(crate) const BOUND: f64 = 2.944_439;

    /// The log-likelihood ratio (LLR) of `high` against `low`, by a normal approximation.
    pub(crate) fn log_likelihood_ratio(self, estimate: ScoreEstimate) -> f64 {
        let neg_log_likelihood =
            |elo: Elo| (estimate.score - elo.score()).powi(2) / (2.0 * estimate.variance);
        neg_log_likelihood(self.low) - neg_log_likelihood(self.high)
    }

    pub(crate) fn result(self, estimate: ScoreEstimate) -> Option<SprtResult> {
        let ratio = self.log_likelihood_ratio(estimate);
        (ratio.abs() >= Self::BOUND).then_some(if ratio > 0.0 {
            SprtResult::AcceptH1
        } else {
            SprtResult::AcceptH0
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
            ScoreEstimate::of(pairs.into_iter()).unwrap().elo_range().contains(&truth)
        };
        assert!((1_870..1_935).contains(&(0..2_000).filter(holds).count()));
    }

    #[test]
    fn openings_that_decide_the_game_leave_almost_no_margin() {
        let estimate =
            ScoreEstimate::of([Pair { games: 2.0, points: 1.0 }; 50].into_iter()).unwrap();
        assert!(estimate.score == 0.5 && (0.01..0.03).contains(&estimate.margin()));
    }

    #[test]
    fn the_sprt_errs_about_one_time_in_twenty() {
        let (mut rng, sprt) = (Seed(2).rng(), Sprt { low: Elo(0.0), high: Elo(60.0) });
        for (truth, wrong) in [(sprt.low, SprtResult::AcceptH1), (sprt.high, SprtResult::AcceptH0)]
        {
            let mut run = || {
                let mut pairs = Vec::new();
                std::iter::repeat(()).find_map(|()| {
                    pairs.push(pair(truth, &mut rng));
                    sprt.result(ScoreEstimate::of(pairs.iter().copied())?)
                })
            };
            let errors = (0..500).filter(|_| run() == Some(wrong)).count();
            assert!((5..40).contains(&errors), "{errors} errors");
        }
    }
}

//! Elo ratings from a crosstable, by the Bradley–Terry model. A draw is half a win.
//!
//! A normal prior keeps the rating of a perfect score finite, and makes the mean rating 0. The
//! margins come from the curvature at the best fit (Laplace's approximation).

use std::f64::consts::LN_10;

use crate::arena::Elo;
use crate::arena::statistics::Z_95;

/// The model works in natural logarithms of the odds.
const ELO_PER_UNIT: f64 = 400.0 / LN_10;
/// A standard deviation of 600 Elo, as in a class with both broken bots and good ones.
const PRIOR_VARIANCE: f64 = (600.0 / ELO_PER_UNIT) * (600.0 / ELO_PER_UNIT);
const MAX_STEPS: usize = 200;
/// Newton's method can overshoot while it is far from the answer.
const MAX_STEP: f64 = 1.0;
const PRECISION: f64 = 1e-9;

/// The games between two players, who are numbered from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Encounter {
    pub players: [usize; 2],
    pub games: f64,
    /// The first player's.
    pub points: f64,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Rating {
    pub elo: Elo,
    /// The true rating is within this much of `elo`, 95 times in 100.
    pub margin: Elo,
}

type Matrix = Vec<Vec<f64>>;

pub(super) fn rate(players: usize, encounters: &[Encounter]) -> Vec<Rating> {
    let mut strengths = vec![0.0; players];
    for _ in 0..MAX_STEPS {
        let gradient = gradient(&strengths, encounters);
        let step = inverse(information(&strengths, encounters)).into_iter();
        let step = Vec::from_iter(step.map(|row| dot(&row, &gradient)));
        let longest = step.iter().fold(0.0, |longest, it| it.abs().max(longest));
        let share = (MAX_STEP / longest).min(1.0);
        strengths.iter_mut().zip(step).for_each(|(strength, step)| *strength += share * step);
        if longest < PRECISION {
            break;
        }
    }
    let covariance = inverse(information(&strengths, encounters));
    // No game says anything about the mean, and ratings are relative to it.
    let of_mean = PRIOR_VARIANCE / players as f64;
    let rating = |(player, strength): (usize, f64)| Rating {
        elo: Elo(ELO_PER_UNIT * strength),
        margin: Elo(ELO_PER_UNIT * Z_95 * (covariance[player][player] - of_mean).max(0.0).sqrt()),
    };
    strengths.into_iter().enumerate().map(rating).collect()
}

fn expected_score(strengths: &[f64], [a, b]: [usize; 2]) -> f64 {
    1.0 / (1.0 + (strengths[b] - strengths[a]).exp())
}

/// Of the log-posterior.
fn gradient(strengths: &[f64], encounters: &[Encounter]) -> Vec<f64> {
    let mut gradient = Vec::from_iter(strengths.iter().map(|it| -it / PRIOR_VARIANCE));
    for &Encounter { players, games, points, .. } in encounters {
        let surprise = points - games * expected_score(strengths, players);
        gradient[players[0]] += surprise;
        gradient[players[1]] -= surprise;
    }
    gradient
}

/// The Fisher information, with the prior's.
fn information(strengths: &[f64], encounters: &[Encounter]) -> Matrix {
    let mut matrix = vec![vec![0.0; strengths.len()]; strengths.len()];
    matrix.iter_mut().enumerate().for_each(|(player, row)| row[player] = 1.0 / PRIOR_VARIANCE);
    for encounter in encounters {
        let ([a, b], score) = (encounter.players, expected_score(strengths, encounter.players));
        let weight = encounter.games * score * (1.0 - score);
        for (row, col, sign) in [(a, a, 1.0), (b, b, 1.0), (a, b, -1.0), (b, a, -1.0)] {
            matrix[row][col] += sign * weight;
        }
    }
    matrix
}

/// Gauss–Jordan elimination in place. A positive definite matrix needs no pivoting.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        pivot_row.iter_mut().for_each(|it| *it /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(it, above)| *it -= factor * above);
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::Seed;

    #[test]
    fn two_players_share_the_lead_that_their_score_means() {
        let Rating { elo, margin } =
            rate(2, &[Encounter { players: [0, 1], games: 10_000.0, points: 7_500.0 }])[0];
        assert!((2.0 * elo.0 - Elo::of_score(0.75).0).abs() < 0.1, "{elo}");
        assert!((3.8..4.1).contains(&margin.0), "{margin}");
    }

    #[test]
    fn perfect_scores_are_finite_and_in_order() {
        let pairs = (0..40).flat_map(|b| (0..b).map(move |a| [a, b]));
        let won = |players| Encounter { players, games: 500.0, points: 500.0 };
        let ratings = rate(40, &Vec::from_iter(pairs.map(won)));
        assert!(ratings.is_sorted_by(|better, worse| better.elo > worse.elo));
        assert!(ratings.iter().all(|it| it.margin.0.is_finite()));
        assert!((ratings[0].elo.0 + ratings[39].elo.0).abs() < 1e-3);
    }

    #[test]
    fn the_margin_holds_the_truth_95_times_in_100() {
        let mut rng = Seed(3).rng();
        let truth = Vec::from_iter((0..10).map(|player| (f64::from(player) - 4.5) * 0.5));
        let mut held = 0;
        for _ in 0..200 {
            let pairs = (0..10).flat_map(|b| (0..b).map(move |a| [a, b]));
            let encounters = Vec::from_iter(pairs.map(|players| {
                let win = |_| f64::from(rng.random_bool(expected_score(&truth, players)));
                Encounter { players, games: 4.0, points: (0..4).map(win).sum() }
            }));
            let holds = |(it, truth): &(Rating, &f64)| {
                (it.elo.0 - ELO_PER_UNIT * **truth).abs() <= it.margin.0
            };
            held += rate(10, &encounters).into_iter().zip(&truth).filter(holds).count();
        }
        assert!((1_860..1_950).contains(&held), "{held} of 2000");
    }
}

//! Fits the coach's winning chances to the results of the engine's games against itself.

use rand::RngExt;

use super::openings;
use crate::coach::{Effort, GRAPH_NODES, WinRateModel, estimate};
use crate::engine::{Seed, StopFlag};
use crate::rules::Variant;

/// A search's score, and the result that the side to move went on to get.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sample {
    points: f64,
    result: f64,
}

/// The samples whose predicted result lies in one range.
pub(crate) struct Band {
    pub samples: usize,
    pub predicted: f64,
    pub scored: f64,
}

/// One game from a random opening, searched as a review searches it.
pub(crate) fn samples(variant: Variant, seed: Seed) -> Vec<Sample> {
    let (mut rng, effort) = (seed.rng(), Effort::full(StopFlag::default()));
    // Unbalanced openings supply the samples with large scores.
    let mut game = openings::cluster(variant, &mut rng);
    game = game.after(rng.random_range(game.played().len() / 2..=game.played().len()));
    let mut seen = Vec::new();
    while let Some((player, found)) = game.to_move().zip(estimate(&game, GRAPH_NODES, &effort))
        && game.play(found.line[0]).is_ok()
    {
        seen.extend(found.score.points().map(|points| (player, f64::from(points))));
    }
    let result = |player| game.outcome().winner().map_or(0.5, |winner| f64::from(winner == player));
    seen.into_iter().map(|(player, points)| Sample { points, result: result(player) }).collect()
}

/// Logistic regression, by Newton's method.
pub(crate) fn fit(samples: &[Sample]) -> WinRateModel {
    const STEPS: usize = 30;
    let (mut slope, mut offset) = (0.0, 0.0);
    for _ in 0..STEPS {
        // The gradient, and the Hessian with a little ridge so that it can always be inverted.
        let (mut by_slope, mut by_offset, mut xx, mut x1, mut ones) = (0.0, 0.0, 1e-6, 0.0, 1e-6);
        for &Sample { points, result } in samples {
            let share = 1.0 / (1.0 + f64::exp(-(slope * points + offset)));
            let weight = share * (1.0 - share);
            (by_slope, by_offset) =
                (by_slope + (result - share) * points, by_offset + result - share);
            (xx, x1, ones) = (xx + weight * points * points, x1 + weight * points, ones + weight);
        }
        let determinant = xx * ones - x1 * x1;
        slope += (ones * by_slope - x1 * by_offset) / determinant;
        offset += (xx * by_offset - x1 * by_slope) / determinant;
    }
    WinRateModel { tempo: offset / slope, scale: slope.recip() }
}

/// How well `curve` predicts the samples, in `count` bands of equal width.
pub(crate) fn bands(samples: &[Sample], curve: WinRateModel, count: usize) -> Vec<Band> {
    let band = |place: usize| {
        let shares = samples.iter().map(|sample| (curve.share(sample.points), sample.result));
        let inside: Vec<_> = shares
            .filter(|(share, _)| ((share * count as f64) as usize).min(count - 1) == place)
            .collect();
        let mean =
            |of: fn(&(f64, f64)) -> f64| inside.iter().map(of).sum::<f64>() / inside.len() as f64;
        Band { samples: inside.len(), predicted: mean(|it| it.0), scored: mean(|it| it.1) }
    };
    (0..count).map(band).filter(|band| band.samples > 0).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_curve_that_the_results_were_drawn_from() {
        let (truth, mut rng) = (WinRateModel { tempo: 40.0, scale: 250.0 }, Seed(1).rng());
        let draw = |_| {
            let points = rng.random_range(-800.0..800.0);
            Sample { points, result: f64::from(rng.random_bool(truth.share(points))) }
        };
        let samples: Vec<Sample> = (0..50_000).map(draw).collect();
        let fitted = fit(&samples);
        assert!(
            (fitted.tempo - 40.0).abs() < 10.0 && (fitted.scale - 250.0).abs() < 10.0,
            "{fitted:?}"
        );
        assert!(
            bands(&samples, fitted, 5)
                .iter()
                .all(|band| (band.predicted - band.scored).abs() < 0.02)
        );
    }
}

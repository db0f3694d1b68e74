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

/// The curve of least log loss, by compass search from `best`.
pub(crate) fn fit(samples: &[Sample], mut best: WinRateModel) -> WinRateModel {
    let loss = |curve: WinRateModel| -> f64 {
        let surprise = |&Sample { points, result }| {
            let share = curve.share(points).clamp(1e-4, 1.0 - 1e-4);
            -result * share.ln() - (1.0 - result) * (1.0 - share).ln()
        };
        samples.iter().map(surprise).sum()
    };
    let (mut least, mut step) = (loss(best), best.scale / 2.0);
    while step > best.scale / 500.0 {
        let neighbours = [step, -step].into_iter().flat_map(|step| {
            [
                WinRateModel { tempo: best.tempo + step, ..best },
                WinRateModel { margin: (best.margin + step).abs(), ..best },
                WinRateModel { scale: (best.scale + step).max(1.0), ..best },
            ]
        });
        match neighbours.map(|curve| (loss(curve), curve)).find(|&(loss, _)| loss < least) {
            Some(better) => (least, best) = better,
            None => step /= 2.0,
        }
    }
    best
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
        let (truth, mut rng) =
            (WinRateModel { tempo: 40.0, margin: 200.0, scale: 100.0 }, Seed(1).rng());
        let draw = |_| {
            let points = rng.random_range(-800.0..800.0);
            Sample { points, result: f64::from(rng.random_bool(truth.share(points))) }
        };
        let samples: Vec<Sample> = (0..50_000).map(draw).collect();
        let fitted = fit(&samples, WinRateModel { tempo: 0.0, margin: 0.0, scale: 300.0 });
        let errors = [fitted.tempo - 40.0, fitted.margin - 200.0, fitted.scale - 100.0];
        assert!(errors.iter().all(|error| error.abs() < 10.0), "{fitted:?}");
        assert!(
            bands(&samples, fitted, 5)
                .iter()
                .all(|band| (band.predicted - band.scored).abs() < 0.02)
        );
    }
}

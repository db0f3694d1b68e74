//! Gradient descent with Adam, on a model whose weights are sums of parameters.

use rand::seq::SliceRandom;

use super::ties::{Tie, Ties};
use crate::engine::Seed;
use crate::engine::five::weights::Feature;

const BATCH: usize = 2_048;
const FIRST_RATE: f32 = 0.01;
/// The pull of every parameter towards zero, against the loss summed over all lessons.
const PRIOR: f32 = 8.0;

pub(super) trait Lesson {
    /// The loss in nats. Its gradient with respect to `weights` is added to `gradient`.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

/// Mean losses, in nats.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Report {
    pub lessons: usize,
    pub taught: f32,
    pub held_back: f32,
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    gradient: f32,
    mean: f32,
    mean_square: f32,
}

/// The weight of each feature, in nats.
pub(super) fn fit<L: Lesson>(
    ties: &Ties,
    taught: &[L],
    held_back: &[L],
    epochs: u32,
) -> (Vec<f32>, Report) {
    let mut parameters = vec![Parameter::default(); ties.parameters()];
    let (mut order, mut rng): (Vec<&L>, _) = (taught.iter().collect(), Seed(0).rng());
    let (mut step, steps) = (0, epochs as usize * taught.len().div_ceil(BATCH));
    for _ in 0..epochs {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            let (weights, mut gradient) = (weights(ties, &parameters), vec![0.0; Feature::COUNT]);
            batch.iter().for_each(|lesson| _ = lesson.learn(&weights, &mut gradient));
            for &Tie { feature, parameter, factor } in &ties.all {
                parameters[parameter].gradient += factor * gradient[feature] / BATCH as f32;
            }
            let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32).powi(2);
            parameters.iter_mut().for_each(|it| it.descend(rate, PRIOR / taught.len() as f32));
            step += 1;
        }
    }
    let weights = weights(ties, &parameters);
    let mean_loss = |lessons: &[L]| {
        let mut unused = vec![0.0; Feature::COUNT];
        let losses = lessons.iter().map(|lesson| f64::from(lesson.learn(&weights, &mut unused)));
        (losses.sum::<f64>() / lessons.len() as f64) as f32
    };
    let report = Report {
        lessons: taught.len(),
        taught: mean_loss(taught),
        held_back: mean_loss(held_back),
    };
    (weights, report)
}

fn weights(ties: &Ties, parameters: &[Parameter]) -> Vec<f32> {
    let mut weights = vec![0.0; Feature::COUNT];
    for tie in &ties.all {
        weights[tie.feature] += tie.factor * parameters[tie.parameter].value;
    }
    weights
}

impl Parameter {
    fn descend(&mut self, rate: f32, decay: f32) {
        // The tiny constant keeps idle parameters out of the slow subnormal numbers.
        let gradient = std::mem::take(&mut self.gradient) + decay * self.value + 1e-15;
        self.mean += 0.1 * (gradient - self.mean);
        self.mean_square += 0.01 * (gradient * gradient - self.mean_square);
        self.value -= rate * self.mean / (self.mean_square.sqrt() + 1e-5);
    }
}

//! Gradient descent with Adam, on a model whose weights are sums of parameters.

use rand::seq::SliceRandom;

use super::factoriser::{Factoriser, Term};
use crate::engine::Seed;
use crate::engine::five::weights::Feature;

const BATCH: usize = 2_048;
const INITIAL_LEARNING_RATE: f32 = 0.01;
/// The strength of L2 regularisation, relative to the loss summed over all examples.
const L2_PENALTY: f32 = 8.0;

pub(super) trait Example {
    /// Returns the loss in nats, and adds its gradient with respect to `weights` to `gradient`.
    fn loss_and_gradient(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

/// Mean losses, in nats.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Report {
    pub examples: usize,
    pub train: f32,
    pub validation: f32,
}

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    gradient: f32,
    mean: f32,
    mean_square: f32,
}

/// The weight of each feature, in nats.
pub(super) fn fit<L: Example>(
    factoriser: &Factoriser,
    train: &[L],
    validation: &[L],
    epochs: u32,
) -> (Vec<f32>, Report) {
    let mut parameters = vec![Parameter::default(); factoriser.parameters()];
    let (mut order, mut rng): (Vec<&L>, _) = (train.iter().collect(), Seed(0).rng());
    let (mut step, steps) = (0, epochs as usize * train.len().div_ceil(BATCH));
    for _ in 0..epochs {
        order.shuffle(&mut rng);
        for batch in order.chunks(BATCH) {
            let (weights, mut gradient) =
                (weights(factoriser, &parameters), vec![0.0; Feature::COUNT]);
            batch.iter().for_each(|example| _ = example.loss_and_gradient(&weights, &mut gradient));
            for &Term { feature, parameter, factor } in &factoriser.all {
                parameters[parameter].gradient += factor * gradient[feature] / BATCH as f32;
            }
            let rate = INITIAL_LEARNING_RATE * (1.0 - step as f32 / steps as f32).powi(2);
            parameters.iter_mut().for_each(|it| it.descend(rate, L2_PENALTY / train.len() as f32));
            step += 1;
        }
    }
    let weights = weights(factoriser, &parameters);
    let mean_loss = |examples: &[L]| {
        let mut unused = vec![0.0; Feature::COUNT];
        let losses = examples
            .iter()
            .map(|example| f64::from(example.loss_and_gradient(&weights, &mut unused)));
        (losses.sum::<f64>() / examples.len() as f64) as f32
    };
    let report = Report {
        examples: train.len(),
        train: mean_loss(train),
        validation: mean_loss(validation),
    };
    (weights, report)
}

fn weights(factoriser: &Factoriser, parameters: &[Parameter]) -> Vec<f32> {
    let mut weights = vec![0.0; Feature::COUNT];
    for term in &factoriser.all {
        weights[term.feature] += term.factor * parameters[term.parameter].value;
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

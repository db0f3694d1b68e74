//! The NNUE's forward and backward passes in floating point.

use super::super::labels::logistic_loss;
use super::examples::Example;
use super::float_network::{CEILING, Head, Row, add_scaled, backward, clipped, dot, forward};
use crate::engine::five::nnue::input::Input;
use crate::engine::five::nnue::{CHANNELS, HALF, HIDDEN, ONE, ROW_ONE};

/// The accumulator is the sum of the activations times this.
const ACCUMULATOR_SCALE: f32 = ROW_ONE as f32 / ONE as f32;

/// The weight of the policy loss, relative to the value loss.
pub(super) const POLICY_WEIGHT: f32 = 0.25;

/// The weight of the sharpness loss, likewise.
pub(super) const SHARPNESS_WEIGHT: f32 = 2.0;
/// At a winning probability `p`, a usual search changes it with a variance of this times
/// `p * (1 - p)`.
const USUAL_VARIANCE: f32 = 0.08;

/// A network, or the gradient of one.
pub(super) struct Model {
    pub rows: Box<[Row; Input::ROOM]>,
    pub head: Box<Head>,
}

/// The activations and outputs of one forward pass.
pub(super) struct ForwardPass {
    activations: Vec<[f32; CHANNELS]>,
    accumulator: [f32; CHANNELS],
    hidden: [f32; HIDDEN],
    value_hidden: [f32; HIDDEN],
    policy: [f32; CHANNELS],
    /// The value, as the log-odds of winning.
    pub logit: f32,
    pub sharpness: f32,
    /// The policy: each move's probability of being best.
    pub probabilities: Vec<f32>,
}

impl Default for ForwardPass {
    fn default() -> Self {
        let (wide, narrow) = ([0.0; CHANNELS], [0.0; HIDDEN]);
        let (activations, probabilities) = (Vec::new(), Vec::new());
        Self {
            activations,
            accumulator: wide,
            hidden: narrow,
            value_hidden: narrow,
            policy: wide,
            logit: 0.0,
            sharpness: 0.0,
            probabilities,
        }
    }
}

impl Model {
    pub(super) fn zero() -> Self {
        Self { rows: bytemuck::zeroed_box(), head: bytemuck::zeroed_box() }
    }

    #[inline(always)]
    pub(super) fn forward(&self, example: Example, pass: &mut ForwardPass) {
        let (head, state, mut accumulator) = (&*self.head, example.state as usize, [0.0; CHANNELS]);
        pass.activations.clear();
        for inputs in example.squares {
            let mut sums = [[0.0; HALF]; 2];
            for input in inputs {
                add_scaled(&mut sums[0], 1.0, &self.rows[input.index()].0);
                add_scaled(&mut sums[1], 1.0, &self.rows[input.flipped().index()].0);
            }
            let activation = clipped(bytemuck::cast(sums), CEILING);
            add_scaled(&mut accumulator, ACCUMULATOR_SCALE, &activation);
            pass.activations.push(activation);
        }
        pass.accumulator = accumulator;
        pass.hidden = clipped(
            forward(&head.hidden, &head.hidden_bias[example.bucket as usize], &accumulator),
            f32::MAX,
        );
        pass.value_hidden =
            clipped(forward(&head.value_hidden, &head.value_hidden_bias, &pass.hidden), f32::MAX);
        pass.logit = dot(&pass.value_hidden, &head.value) + head.value_bias;
        pass.sharpness = dot(&pass.value_hidden, &head.sharpness) + head.sharpness_bias;
        pass.policy = forward(&head.policy[state], &head.policy_bias[state], &pass.hidden);

        pass.probabilities.clear();
        for (activation, distances) in pass.activations.iter().zip(example.moves) {
            let distance_bias = |perspective: usize| {
                distances[perspective]
                    .map_or(0.0, |it| head.distance_biases[state][perspective][it.index()])
            };
            pass.probabilities
                .push(dot(activation, &pass.policy) + distance_bias(0) + distance_bias(1));
        }
        softmax(&mut pass.probabilities);
    }

    /// Backpropagation. `pass` must come from [`Self::forward`] on the same `example`.
    #[inline(always)]
    pub(super) fn add_gradient(&self, example: Example, pass: &ForwardPass, gradient: &mut Self) {
        let (head, state, sums) = (&*self.head, example.state as usize, &mut *gradient.head);
        let logit_grad = |place: usize| {
            pass.probabilities
                .get(place)
                .map_or(0.0, |share| POLICY_WEIGHT * (share - f32::from(place == 0)))
        };
        let mut policy_grad = [0.0; CHANNELS];
        for (place, (activation, distances)) in
            pass.activations.iter().zip(example.moves).enumerate()
        {
            add_scaled(&mut policy_grad, logit_grad(place), activation);
            for (distance_biases, distance) in sums.distance_biases[state].iter_mut().zip(distances)
            {
                if let Some(distance) = distance {
                    distance_biases[distance.index()] += logit_grad(place);
                }
            }
        }
        let policy = (&mut sums.policy[state], &mut sums.policy_bias[state]);
        let mut hidden_grad = backward(&head.policy[state], &pass.hidden, &policy_grad, policy);

        let value_grad = example.chance.map_or(0.0, |chance| logistic_loss(pass.logit, chance).1);
        sums.value_bias += value_grad;
        add_scaled(&mut sums.value, value_grad, &pass.value_hidden);
        let sharpness_grad = example.chance.map_or(0.0, |_| {
            SHARPNESS_WEIGHT * sharpness_loss(pass.sharpness, pass.logit, example.searched).1
        });
        sums.sharpness_bias += sharpness_grad;
        add_scaled(&mut sums.sharpness, sharpness_grad, &pass.value_hidden);
        let value_hidden_grad = std::array::from_fn(|at| {
            let grad = value_grad * head.value[at] + sharpness_grad * head.sharpness[at];
            if pass.value_hidden[at] > 0.0 { grad } else { 0.0 }
        });
        let value_hidden = (&mut sums.value_hidden, &mut sums.value_hidden_bias);
        add_scaled(
            &mut hidden_grad,
            1.0,
            &backward(&head.value_hidden, &pass.hidden, &value_hidden_grad, value_hidden),
        );

        let hidden = (&mut sums.hidden, &mut sums.hidden_bias[example.bucket as usize]);
        let mut shared_grad = [0.0; CHANNELS];
        add_scaled(
            &mut shared_grad,
            ACCUMULATOR_SCALE,
            &backward(&head.hidden, &pass.accumulator, &hidden_grad, hidden),
        );

        let rows = &mut *gradient.rows;
        for (place, (inputs, activation)) in
            example.squares.iter().zip(&pass.activations).enumerate()
        {
            let mut grad = shared_grad;
            add_scaled(&mut grad, logit_grad(place), &pass.policy);
            for (grad, &number) in grad.iter_mut().zip(activation) {
                *grad = if (number > 0.0) & (number < CEILING) { *grad } else { 0.0 };
            }
            let [own, other]: [[f32; HALF]; 2] = bytemuck::cast(grad);
            for input in inputs {
                add_scaled(&mut rows[input.index()].0, 1.0, &own);
                add_scaled(&mut rows[input.flipped().index()].0, 1.0, &other);
            }
        }
    }
}

/// The Poisson loss of the predicted variance against the squared change that the search made, and
/// its derivative by `sharpness`. The value's `logit` counts as a constant.
pub(super) fn sharpness_loss(sharpness: f32, logit: f32, searched: f32) -> (f32, f32) {
    let chance = 1.0 / (1.0 + (-logit).exp());
    let variance = USUAL_VARIANCE * chance * (1.0 - chance) * sharpness.min(4.0).exp();
    let squared_change = (searched - chance).powi(2);
    (variance - squared_change * sharpness, variance - squared_change)
}

#[inline(always)]
fn softmax(logits: &mut [f32]) {
    // The floor keeps the probabilities out of the slow subnormal numbers.
    const FLOOR: f32 = -20.0;
    let most = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).max(FLOOR).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
}

/// The mean of some losses, in nats.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: f64,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Losses {
    pub value: Mean,
    pub policy: Mean,
}

impl Mean {
    pub(crate) fn get(self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    fn add(&mut self, loss: Option<f32>) {
        self.sum += loss.map_or(0.0, f64::from);
        self.count += f64::from(loss.is_some());
    }
}

impl Losses {
    pub(super) fn add(&mut self, example: Example, pass: &ForwardPass) {
        self.value.add(example.chance.map(|chance| logistic_loss(pass.logit, chance).0));
        self.policy.add(pass.probabilities.first().map(|share| -share.ln()));
    }
}

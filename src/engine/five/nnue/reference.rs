//! A scalar, non-incremental NNUE, which the tests compare the fast one with.

use super::file::Contents;
use super::{CHANNELS, Evaluation, HALF, HIDDEN, ONE, ROW_ONE, Sharpness};
use crate::engine::Score;
use crate::engine::five::distance::DistanceClass;
use crate::engine::five::linear::{Logit, MAX_POINTS};
use crate::engine::five::weights::{POLICY_SCALE, ThreatState, WeightBucket};
use crate::engine::five::{Position, Square};

type Matrix = Vec<Vec<i16>>;

pub(super) struct Reference {
    rows: Vec<[i8; HALF]>,
    hidden: Matrix,
    hidden_bias: Matrix,
    value_hidden: Matrix,
    value_hidden_bias: Matrix,
    value: Matrix,
    value_bias: Matrix,
    policy: [Matrix; 2],
    policy_bias: Matrix,
    distance_biases: [Matrix; 2],
    sharpness: Matrix,
    sharpness_bias: Matrix,
}

impl Reference {
    pub(super) fn new(contents: Contents) -> Self {
        let mut head = contents.head();
        let mut matrix =
            |rows, columns| (0..rows).map(|_| head.by_ref().take(columns).collect()).collect();
        Self {
            rows: contents.rows().collect(),
            hidden: matrix(CHANNELS, HIDDEN),
            hidden_bias: matrix(WeightBucket::ALL.len(), HIDDEN),
            value_hidden: matrix(HIDDEN, HIDDEN),
            value_hidden_bias: matrix(1, HIDDEN),
            value: matrix(1, HIDDEN),
            value_bias: matrix(1, 1),
            policy: ThreatState::BOTH.map(|_| matrix(HIDDEN, CHANNELS)),
            policy_bias: matrix(2, CHANNELS),
            distance_biases: ThreatState::BOTH.map(|_| matrix(2, DistanceClass::COUNT)),
            sharpness: matrix(1, HIDDEN),
            sharpness_bias: matrix(1, 1),
        }
    }

    pub(super) fn evaluate(&self, position: &Position) -> Evaluation {
        let value_hidden =
            layer(&self.value_hidden, &self.value_hidden_bias[0], &self.hidden(position), 0);
        let output = |weights: &Matrix, bias: &Matrix| {
            dot(value_hidden.iter().copied(), &weights[0]) / ONE + i32::from(bias[0][0])
        };
        let points = output(&self.value, &self.value_bias) * Score::POINTS_PER_NAT / ONE;
        Evaluation {
            score: Score::estimate(points.clamp(-MAX_POINTS, MAX_POINTS)),
            sharpness: Sharpness::of_output(output(&self.sharpness, &self.sharpness_bias)),
        }
    }

    /// The policy logit of each open square.
    pub(super) fn logits(&self, position: &Position, state: ThreatState) -> Vec<(Square, Logit)> {
        let state = state as usize;
        let policy =
            layer(&self.policy[state], &self.policy_bias[state], &self.hidden(position), i16::MIN);
        let logit = |square| {
            let distance_biases =
                position.perspectives().into_iter().filter_map(|(role, perspective)| {
                    let distance = DistanceClass::between(position.last_move(role)?, square);
                    Some(
                        i32::from(
                            self.distance_biases[state][perspective as usize][distance.index()],
                        ) * POLICY_SCALE
                            / ONE,
                    )
                });
            let by_pattern = dot(self.activation(position, square), &policy);
            by_pattern.div_euclid(ONE * ROW_ONE / POLICY_SCALE) + distance_biases.sum::<i32>()
        };
        position.open().iter().map(|square| (square, logit(square))).collect()
    }

    fn activation(&self, position: &Position, square: Square) -> [i16; CHANNELS] {
        let (inputs, views) = (position.inputs(square), position.perspectives());
        std::array::from_fn(|channel| {
            let (role, _) = views[channel / HALF];
            let terms = inputs.map(|input| self.rows[input.seen_by(role).index()][channel % HALF]);
            let pairs = terms.chunks(2).map(|pair| pair[0].saturating_add(pair[1]));
            pairs.fold(0, i8::saturating_add).max(0).into()
        })
    }

    fn hidden(&self, position: &Position) -> Vec<i16> {
        let mut accumulator = [0u16; CHANNELS];
        for square in position.open().iter() {
            for (sum, number) in accumulator.iter_mut().zip(self.activation(position, square)) {
                *sum = sum.wrapping_add_signed(number);
            }
        }
        let accumulator = accumulator.map(|sum| i16::try_from(sum).unwrap_or(i16::MAX));
        layer(
            &self.hidden,
            &self.hidden_bias[position.bucket(position.to_move()) as usize],
            &accumulator,
            0,
        )
    }
}

fn dot(one: impl IntoIterator<Item = i16>, other: &[i16]) -> i32 {
    let products =
        one.into_iter().zip(other).map(|(one, &other)| i32::from(one) * i32::from(other));
    products.fold(0, i32::wrapping_add)
}

fn layer(weights: &Matrix, bias: &[i16], inputs: &[i16], floor: i16) -> Vec<i16> {
    let output = |(place, &bias): (usize, &i16)| {
        let sum = dot(weights.iter().map(|row| row[place]), inputs);
        let scaled = sum.wrapping_add(ONE / 2).div_euclid(ONE);
        (scaled.clamp(i16::MIN.into(), i16::MAX.into()) as i16).saturating_add(bias).max(floor)
    };
    bias.iter().enumerate().map(output).collect()
}

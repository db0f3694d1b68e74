//! The state of training: the parameters, and the AdamW optimiser that updates them.

use rand::{Rng, RngExt};

use super::super::fingerprint::Fingerprint;
use super::factoriser::Factoriser;
use super::float_network::{Head, Row};
use super::model::Model;
use crate::engine::five::nnue::file::{self, Contents};
use crate::engine::five::nnue::input::Input;
use crate::engine::five::nnue::{ONE, ROW_ONE};

const MAGIC: &[u8] = b"inarow checkpoint 1";

/// The peak learning rates of the head and of the rows' parameters.
const LEARNING_RATES: [f32; 2] = [0.005, 0.01];
/// AdamW's weight decay.
const DECAY: f32 = 0.02;

/// Every trainable parameter.
#[derive(Clone)]
pub(super) struct Parameters {
    pub head: Box<Head>,
    pub of_rows: Vec<Row>,
}

impl Parameters {
    pub(super) fn zero() -> Self {
        Self {
            head: bytemuck::zeroed_box(),
            of_rows: vec![Row::ZERO; Factoriser::shared().parameters()],
        }
    }

    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut new = Self::zero();
        let mut scatter =
            |numbers: &mut [f32], most: f32| numbers.fill_with(|| rng.random_range(-most..most));
        scatter(bytemuck::cast_slice_mut(&mut new.of_rows), 0.05);
        scatter(new.head.hidden.as_flattened_mut(), 0.2);
        scatter(new.head.value_hidden.as_flattened_mut(), 0.3);
        scatter(&mut new.head.value, 0.2);
        scatter(new.head.policy.as_flattened_mut().as_flattened_mut(), 0.05);
        scatter(new.head.policy_bias.as_flattened_mut(), 0.3);
        // Or some units would start below zero for every input, and never learn.
        new.head.hidden_bias.as_flattened_mut().fill(0.2);
        new.head.value_hidden_bias.fill(0.1);
        new
    }

    pub(super) fn of_network(network: Contents) -> Self {
        let mut new = Self::zero();
        for (index, row) in network.rows().enumerate() {
            let row = Row(row.map(|number| f32::from(number) / ROW_ONE as f32));
            Factoriser::shared().add_to_own_parameter(index, &row, &mut new.of_rows);
        }
        for (number, stored) in new.head.numbers_mut().iter_mut().zip(network.head()) {
            *number = f32::from(stored) / ONE as f32;
        }
        new
    }

    /// Computes `model` from the parameters. Rows are quantised as in play, so training adapts to
    /// that.
    #[inline(always)]
    pub(super) fn build(&self, model: &mut Model) {
        *model.head = *self.head;
        for (index, row) in model.rows.iter_mut().enumerate() {
            *row = Factoriser::shared().row(index, &self.of_rows).rounded();
        }
    }

    /// Sets `self` to the parameters' gradient, given the model's, and zeroes the model's.
    #[inline(always)]
    pub(super) fn collect(&mut self, gradient: &mut Model) {
        *self.head = std::mem::replace(&mut gradient.head, bytemuck::Zeroable::zeroed());
        self.of_rows.fill(Row::ZERO);
        for (index, row) in gradient.rows.iter_mut().enumerate() {
            if *row != Row::ZERO {
                Factoriser::shared().backpropagate(
                    index,
                    &std::mem::replace(row, Row::ZERO),
                    &mut self.of_rows,
                );
            }
        }
    }

    pub(super) fn parts(&self) -> [&[f32]; 2] {
        [self.head.numbers(), bytemuck::cast_slice(&self.of_rows)]
    }

    fn parts_mut(&mut self) -> [&mut [f32]; 2] {
        [self.head.numbers_mut(), bytemuck::cast_slice_mut(&mut self.of_rows)]
    }
}

/// Its file is [`MAGIC`] and then each field, little-endian.
pub(crate) struct Checkpoint {
    /// A hash of the games, the arguments and the initial parameters.
    pub(super) fingerprint: Fingerprint,
    epochs: u32,
    pub(super) epochs_done: u32,
    pub(super) values: Parameters,
    /// Adam's running means of the gradient and of its square.
    means: Parameters,
    mean_squares: Parameters,
}

impl Checkpoint {
    pub(super) fn new(fingerprint: Fingerprint, epochs: u32, values: Parameters) -> Self {
        let zero = Parameters::zero();
        Self {
            fingerprint,
            epochs,
            epochs_done: 0,
            values,
            means: zero.clone(),
            mean_squares: zero,
        }
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.epochs_done >= self.epochs
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let counts = [self.epochs, self.epochs_done].map(u32::to_le_bytes);
        let mut bytes = [MAGIC, &self.fingerprint.0.to_le_bytes(), counts.as_flattened()].concat();
        for part in
            [&self.values, &self.means, &self.mean_squares].into_iter().flat_map(Parameters::parts)
        {
            bytes.extend(part.iter().flat_map(|number| number.to_le_bytes()));
        }
        bytes
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&fingerprint, bytes) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (&epochs, bytes) = bytes.split_first_chunk()?;
        let (&epochs_done, bytes) = bytes.split_first_chunk()?;
        let (numbers, []) = bytes.as_chunks() else { return None };
        let mut numbers = numbers.iter().copied().map(f32::from_le_bytes);
        let mut all = [(); 3].map(|()| Parameters::zero());
        for number in all.iter_mut().flat_map(Parameters::parts_mut).flatten() {
            *number = numbers.next().filter(|number| number.is_finite())?;
        }
        let [values, means, mean_squares] = all;
        numbers.next().is_none().then_some(Self {
            fingerprint: Fingerprint(u64::from_le_bytes(fingerprint)),
            epochs: u32::from_le_bytes(epochs),
            epochs_done: u32::from_le_bytes(epochs_done),
            values,
            means,
            mean_squares,
        })
    }

    /// The contents of a network's file.
    pub(crate) fn quantised(&self) -> Vec<u8> {
        let mut model = Model::zero();
        self.values.build(&mut model);
        let rows = model.rows[..Input::COUNT].iter().flat_map(|row| row.0);
        file::write(
            rows.map(|number| (number * ROW_ONE as f32) as i8),
            model.head.numbers().iter().map(|number| (number * ONE as f32).round() as i16),
        )
    }

    /// One AdamW step, for a `gradient` summed over `examples`. `rate_scale` is at most 1.
    #[inline(always)]
    pub(super) fn descend(&mut self, gradient: &Parameters, examples: usize, rate_scale: f32) {
        let moments = self.means.parts_mut().into_iter().zip(self.mean_squares.parts_mut());
        let parts = self.values.parts_mut().into_iter().zip(gradient.parts()).zip(moments);
        for (((values, sums), (means, mean_squares)), rate) in parts.zip(LEARNING_RATES) {
            let (rate, share) = (rate * rate_scale, (examples as f32).recip());
            for ((value, sum), (mean, mean_square)) in
                values.iter_mut().zip(sums).zip(means.iter_mut().zip(mean_squares))
            {
                // The tiny constant keeps idle parameters out of the slow subnormal numbers.
                let grad = sum * share + 1e-15;
                *mean += 0.1 * (grad - *mean);
                *mean_square += 0.004 * (grad * grad - *mean_square);
                *value -= rate * (*mean / (mean_square.sqrt() + 1e-6) + DECAY * *value);
            }
        }
    }
}

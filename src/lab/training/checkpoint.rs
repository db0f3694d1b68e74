//! All that training has learnt so far, and the descent that improves on it.

use rand::{Rng, RngExt};

use super::super::fingerprint::Fingerprint;
use super::model::Model;
use super::numbers::{Head, Row};
use super::ties::Ties;
use crate::engine::five::network::file::{self, Contents};
use crate::engine::five::network::input::Input;
use crate::engine::five::network::{ONE, ROW_ONE};

const MAGIC: &[u8] = b"inarow checkpoint 1";

/// The greatest steps of the head and of the rows' parameters.
const RATES: [f32; 2] = [0.005, 0.01];
/// The pull of every parameter towards zero, for each unit of rate.
const DECAY: f32 = 0.02;

/// A number for each thing that is learnt.
#[derive(Clone)]
pub(super) struct Parameters {
    pub head: Box<Head>,
    pub of_rows: Vec<Row>,
}

impl Parameters {
    pub(super) fn zero() -> Self {
        Self { head: bytemuck::zeroed_box(), of_rows: vec![Row::ZERO; Ties::shared().parameters()] }
    }

    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut new = Self::zero();
        let mut scatter =
            |numbers: &mut [f32], most: f32| numbers.fill_with(|| rng.random_range(-most..most));
        scatter(bytemuck::cast_slice_mut(&mut new.of_rows), 0.05);
        scatter(new.head.gist.as_flattened_mut(), 0.2);
        scatter(new.head.verdict.as_flattened_mut(), 0.3);
        scatter(&mut new.head.worth, 0.2);
        scatter(new.head.taste.as_flattened_mut().as_flattened_mut(), 0.05);
        scatter(new.head.taste_bias.as_flattened_mut(), 0.3);
        // Or some units would start below zero for every input, and never learn.
        new.head.gist_bias.as_flattened_mut().fill(0.2);
        new.head.verdict_bias.fill(0.1);
        new
    }

    pub(super) fn of_network(network: Contents) -> Self {
        let mut new = Self::zero();
        for (index, row) in network.rows().enumerate() {
            let row = Row(row.map(|number| f32::from(number) / ROW_ONE as f32));
            Ties::shared().imprint(index, &row, &mut new.of_rows);
        }
        for (number, stored) in new.head.numbers_mut().iter_mut().zip(network.head()) {
            *number = f32::from(stored) / ONE as f32;
        }
        new
    }

    /// The rows are rounded as they will be in play, so that training makes up for it.
    #[inline(always)]
    pub(super) fn build(&self, model: &mut Model) {
        *model.head = *self.head;
        for (index, row) in model.rows.iter_mut().enumerate() {
            *row = Ties::shared().row(index, &self.of_rows).rounded();
        }
    }

    /// Takes over the `gradient` of a model, and leaves that at zero.
    #[inline(always)]
    pub(super) fn collect(&mut self, gradient: &mut Model) {
        *self.head = std::mem::replace(&mut gradient.head, bytemuck::Zeroable::zeroed());
        self.of_rows.fill(Row::ZERO);
        for (index, row) in gradient.rows.iter_mut().enumerate() {
            if *row != Row::ZERO {
                Ties::shared().share_out(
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
    /// Stands for the games, the arguments and the starting point.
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

    /// One step of AdamW down a `gradient` that is summed over `examples`. `pace` is at most 1.
    #[inline(always)]
    pub(super) fn descend(&mut self, gradient: &Parameters, examples: usize, pace: f32) {
        let moments = self.means.parts_mut().into_iter().zip(self.mean_squares.parts_mut());
        let parts = self.values.parts_mut().into_iter().zip(gradient.parts()).zip(moments);
        for (((values, sums), (means, mean_squares)), rate) in parts.zip(RATES) {
            let (rate, share) = (rate * pace, (examples as f32).recip());
            for ((value, sum), (mean, mean_square)) in
                values.iter_mut().zip(sums).zip(means.iter_mut().zip(mean_squares))
            {
                // The tiny constant keeps idle parameters out of the slow subnormal numbers.
                let slope = sum * share + 1e-15;
                *mean += 0.1 * (slope - *mean);
                *mean_square += 0.004 * (slope * slope - *mean_square);
                *value -= rate * (*mean / (mean_square.sqrt() + 1e-6) + DECAY * *value);
            }
        }
    }
}

//! One example's way through the network, and its gradient's way back.

use super::super::teaching::surprise;
use super::examples::Example;
use super::numbers::{CEILING, Head, Row, add_scaled, backward, clipped, dot, forward};
use crate::engine::five::network::input::Input;
use crate::engine::five::network::{CHANNELS, HALF, HIDDEN, ONE, ROW_ONE};

/// The share of the activations' sum that makes the pool.
const POOL_SCALE: f32 = ROW_ONE as f32 / ONE as f32;

/// How much a move's loss counts beside a position's.
pub(super) const PROMISE_WEIGHT: f32 = 0.25;

/// A network, or the gradient of one.
pub(super) struct Model {
    pub rows: Box<[Row; Input::ROOM]>,
    pub head: Box<Head>,
}

/// What the network made of an example.
pub(super) struct Pass {
    activations: Vec<[f32; CHANNELS]>,
    pool: [f32; CHANNELS],
    gist: [f32; HIDDEN],
    verdict: [f32; HIDDEN],
    taste: [f32; CHANNELS],
    /// In nats.
    pub lead: f32,
    /// Each move's chance of being best.
    pub shares: Vec<f32>,
}

impl Default for Pass {
    fn default() -> Self {
        let (wide, narrow) = ([0.0; CHANNELS], [0.0; HIDDEN]);
        let (activations, shares) = (Vec::new(), Vec::new());
        Self {
            activations,
            pool: wide,
            gist: narrow,
            verdict: narrow,
            taste: wide,
            lead: 0.0,
            shares,
        }
    }
}

impl Model {
    pub(super) fn zero() -> Self {
        Self { rows: bytemuck::zeroed_box(), head: bytemuck::zeroed_box() }
    }

    #[inline(always)]
    pub(super) fn judge(&self, example: Example, pass: &mut Pass) {
        let (head, mood, mut pool) = (&*self.head, example.mood as usize, [0.0; CHANNELS]);
        pass.activations.clear();
        for inputs in example.squares {
            let mut sums = [[0.0; HALF]; 2];
            for input in inputs {
                add_scaled(&mut sums[0], 1.0, &self.rows[input.index()].0);
                add_scaled(&mut sums[1], 1.0, &self.rows[input.twin().index()].0);
            }
            let activation = clipped(bytemuck::cast(sums), CEILING);
            add_scaled(&mut pool, POOL_SCALE, &activation);
            pass.activations.push(activation);
        }
        pass.pool = pool;
        pass.gist =
            clipped(forward(&head.gist, &head.gist_bias[example.camp as usize], &pool), f32::MAX);
        pass.verdict = clipped(forward(&head.verdict, &head.verdict_bias, &pass.gist), f32::MAX);
        pass.lead = dot(&pass.verdict, &head.worth) + head.worth_bias;
        pass.taste = forward(&head.taste[mood], &head.taste_bias[mood], &pass.gist);

        pass.shares.clear();
        for (activation, follows) in pass.activations.iter().zip(example.moves) {
            let pull =
                |turn: usize| follows[turn].map_or(0.0, |it| head.pulls[mood][turn][it.index()]);
            pass.shares.push(dot(activation, &pass.taste) + pull(0) + pull(1));
        }
        soft_max(&mut pass.shares);
    }

    /// `pass` must be what [`Self::judge`] made of `example`.
    #[inline(always)]
    pub(super) fn add_gradient(&self, example: Example, pass: &Pass, gradient: &mut Self) {
        let (head, mood, sums) = (&*self.head, example.mood as usize, &mut *gradient.head);
        let promise_slope = |place: usize| {
            pass.shares
                .get(place)
                .map_or(0.0, |share| PROMISE_WEIGHT * (share - f32::from(place == 0)))
        };
        let mut taste_slope = [0.0; CHANNELS];
        for (place, (activation, follows)) in pass.activations.iter().zip(example.moves).enumerate()
        {
            add_scaled(&mut taste_slope, promise_slope(place), activation);
            for (pulls, nearness) in sums.pulls[mood].iter_mut().zip(follows) {
                if let Some(nearness) = nearness {
                    pulls[nearness.index()] += promise_slope(place);
                }
            }
        }
        let taste = (&mut sums.taste[mood], &mut sums.taste_bias[mood]);
        let mut gist_slope = backward(&head.taste[mood], &pass.gist, &taste_slope, taste);

        let lead_slope = example.chance.map_or(0.0, |chance| surprise(pass.lead, chance).1);
        sums.worth_bias += lead_slope;
        add_scaled(&mut sums.worth, lead_slope, &pass.verdict);
        let verdict_slope = std::array::from_fn(|at| {
            if pass.verdict[at] > 0.0 { lead_slope * head.worth[at] } else { 0.0 }
        });
        let verdict = (&mut sums.verdict, &mut sums.verdict_bias);
        add_scaled(
            &mut gist_slope,
            1.0,
            &backward(&head.verdict, &pass.gist, &verdict_slope, verdict),
        );

        let gist = (&mut sums.gist, &mut sums.gist_bias[example.camp as usize]);
        let mut shared_slope = [0.0; CHANNELS];
        add_scaled(
            &mut shared_slope,
            POOL_SCALE,
            &backward(&head.gist, &pass.pool, &gist_slope, gist),
        );

        let rows = &mut *gradient.rows;
        for (place, (inputs, activation)) in
            example.squares.iter().zip(&pass.activations).enumerate()
        {
            let mut slope = shared_slope;
            add_scaled(&mut slope, promise_slope(place), &pass.taste);
            for (slope, &number) in slope.iter_mut().zip(activation) {
                *slope = if (number > 0.0) & (number < CEILING) { *slope } else { 0.0 };
            }
            let [own, other]: [[f32; HALF]; 2] = bytemuck::cast(slope);
            for input in inputs {
                add_scaled(&mut rows[input.index()].0, 1.0, &own);
                add_scaled(&mut rows[input.twin().index()].0, 1.0, &other);
            }
        }
    }
}

#[inline(always)]
fn soft_max(promises: &mut [f32]) {
    // The floor keeps the shares out of the slow subnormal numbers.
    const FLOOR: f32 = -20.0;
    let most = promises.iter().copied().fold(f32::MIN, f32::max);
    promises.iter_mut().for_each(|promise| *promise = (*promise - most).max(FLOOR).exp());
    let total: f32 = promises.iter().sum();
    promises.iter_mut().for_each(|odds| *odds /= total);
}

/// The mean of some losses, in nats.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Mean {
    sum: f64,
    count: f64,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Losses {
    pub worth: Mean,
    pub promise: Mean,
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
    pub(super) fn add(&mut self, example: Example, pass: &Pass) {
        self.worth.add(example.chance.map(|chance| surprise(pass.lead, chance).0));
        self.promise.add(pass.shares.first().map(|share| -share.ln()));
    }
}

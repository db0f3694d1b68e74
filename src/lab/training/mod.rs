//! Trains the NNUE on self-play.
//!
//! The loop is written by hand: nearly all of its work is adding up rows that are looked up, a few
//! hundred for each position, which the tensor libraries do slowly on a processor.

mod checkpoint;
mod examples;
mod factoriser;
mod float_network;
mod model;

#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::fingerprint::Fingerprint;
use super::labels::is_validation;
use super::{PlayedGame, UnplayableGame};
use crate::engine::Seed;
use crate::engine::five::nnue::file::Contents;
pub(crate) use checkpoint::Checkpoint;
use checkpoint::Parameters;
use examples::{Example, Examples};
pub(crate) use model::Losses;
use model::{ForwardPass, Model};

/// The games whose positions are shuffled together. All at once would take gigabytes.
const GAMES_AT_ONCE: usize = 2_000;
const BATCH: usize = 2_048;
/// The share of the training over which the learning rate rises. Then it falls linearly to zero.
const WARM_UP: f32 = 0.03;

pub(crate) struct Plan<'a> {
    train: Vec<&'a PlayedGame>,
    validation: Vec<&'a PlayedGame>,
    epochs: NonZeroU32,
    /// The peak learning rate, as a share of the one for a new network.
    rate: f32,
    seed: Seed,
}

impl<'a> Plan<'a> {
    /// `None` if no game is left to learn from.
    pub(crate) fn new(games: &'a [PlayedGame], epochs: NonZeroU32, seed: Seed) -> Option<Self> {
        let mut plan = Self { train: Vec::new(), validation: Vec::new(), epochs, rate: 1.0, seed };
        for (number, game) in games.iter().enumerate() {
            if is_validation(number) { &mut plan.validation } else { &mut plan.train }.push(game);
        }
        (!plan.train.is_empty()).then_some(plan)
    }

    pub(crate) fn at_rate(self, rate: f32) -> Self {
        Self { rate, ..self }
    }

    fn fingerprint(&self, start: &Parameters) -> Fingerprint {
        let text = |game| serde_json::to_vec(game).expect("a game is plain data");
        Fingerprint::BLANK
            .and(self.epochs.get().to_le_bytes())
            .and(self.rate.to_le_bytes())
            .and(self.seed.0.to_le_bytes())
            .and(start.parts().into_iter().flatten().flat_map(|number| number.to_le_bytes()))
            .and(self.train.iter().flat_map(text))
    }
}

pub(crate) struct Report {
    /// From 1.
    pub epoch: u32,
    pub train: Losses,
    pub validation: Losses,
}

pub(crate) struct Training<'a> {
    plan: Plan<'a>,
    checkpoint: Checkpoint,
}

/// The buffers that the steps of one epoch reuse.
struct Workspace {
    model: Model,
    pass: ForwardPass,
    model_gradient: Model,
    gradient: Parameters,
    losses: Losses,
}

impl<'a> Training<'a> {
    pub(crate) fn new(plan: Plan<'a>, from: Option<Contents>) -> Self {
        let start = match from {
            Some(network) => Parameters::of_network(network),
            None => Parameters::random(&mut plan.seed.rng()),
        };
        Self {
            checkpoint: Checkpoint::new(plan.fingerprint(&start), plan.epochs.get(), start),
            plan,
        }
    }

    /// Resumes from `checkpoint` if it comes from the same plan, and returns whether it does.
    #[must_use]
    pub(crate) fn resume(&mut self, checkpoint: Checkpoint) -> bool {
        let is_ours = checkpoint.fingerprint == self.checkpoint.fingerprint;
        if is_ours {
            self.checkpoint = checkpoint;
        }
        is_ours
    }

    pub(crate) const fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    pub(crate) fn games_left(&self) -> usize {
        self.plan.epochs.get().saturating_sub(self.checkpoint.epochs_done) as usize
            * self.plan.train.len()
    }

    /// `None` once all epochs are done. `advance` is called with each count of games trained on.
    pub(crate) fn run_epoch(
        &mut self,
        advance: impl Fn(usize),
    ) -> Result<Option<Report>, UnplayableGame> {
        if self.games_left() == 0 {
            return Ok(None);
        }
        let (epoch, epochs) = (self.checkpoint.epochs_done, self.plan.epochs.get());
        let mut rng = Seed(self.plan.seed.rng().random::<u64>() ^ u64::from(epoch)).rng();
        let (mut games, mut examples, mut workspace) =
            (self.plan.train.clone(), Examples::default(), Workspace::new());
        games.shuffle(&mut rng);
        let chunks = games.len().div_ceil(GAMES_AT_ONCE);
        for (chunk, games) in games.chunks(games.len().div_ceil(chunks)).enumerate() {
            examples.load(games)?;
            examples.shuffle(&mut rng);
            let examples = Vec::from_iter(examples.iter());
            let batches = examples.len().div_ceil(BATCH);
            for number in 0..batches {
                let batch = &examples
                    [number * examples.len() / batches..(number + 1) * examples.len() / batches];
                let chunks_done = chunk as f32 + (number as f32 + 0.5) / batches as f32;
                let done = (epoch as f32 + chunks_done / chunks as f32) / epochs as f32;
                let rate_scale = self.plan.rate * (1.0 - done) * (done / WARM_UP).min(1.0);
                dispatch!(Level::new(), _ => workspace.step(&mut self.checkpoint, batch, rate_scale));
            }
            advance(games.len());
        }
        self.checkpoint.epochs_done += 1;
        let train = std::mem::take(&mut workspace.losses);
        for games in self.plan.validation.chunks(GAMES_AT_ONCE) {
            examples.load(games)?;
            dispatch!(Level::new(), _ => workspace.measure(&self.checkpoint, &examples));
        }
        Ok(Some(Report { epoch: epoch + 1, train, validation: workspace.losses }))
    }
}

impl Workspace {
    fn new() -> Self {
        Self {
            model: Model::zero(),
            pass: ForwardPass::default(),
            model_gradient: Model::zero(),
            gradient: Parameters::zero(),
            losses: Losses::default(),
        }
    }

    #[inline(always)]
    fn step(&mut self, checkpoint: &mut Checkpoint, batch: &[Example], rate_scale: f32) {
        checkpoint.values.build(&mut self.model);
        for &example in batch {
            self.model.forward(example, &mut self.pass);
            self.losses.add(example, &self.pass);
            self.model.add_gradient(example, &self.pass, &mut self.model_gradient);
        }
        self.gradient.collect(&mut self.model_gradient);
        checkpoint.descend(&self.gradient, batch.len(), rate_scale);
    }

    #[inline(always)]
    fn measure(&mut self, checkpoint: &Checkpoint, examples: &Examples) {
        checkpoint.values.build(&mut self.model);
        for example in examples.iter() {
            self.model.forward(example, &mut self.pass);
            self.losses.add(example, &self.pass);
        }
    }
}

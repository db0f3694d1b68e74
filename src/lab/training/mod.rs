//! Trains the network on self-play.
//!
//! The loop is written by hand: nearly all of its work is adding up rows that are looked up, a few
//! hundred for each position, which the tensor libraries do slowly on a processor.

mod checkpoint;
mod examples;
mod model;
mod numbers;
mod ties;

#[cfg(test)]
mod tests;

use std::num::NonZeroU32;

use fearless_simd::{Level, dispatch};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::fingerprint::Fingerprint;
use super::teaching::is_held_back;
use super::{PlayedGame, UnplayableGame};
use crate::engine::Seed;
use crate::engine::five::network::file::Contents;
pub(crate) use checkpoint::Checkpoint;
use checkpoint::Parameters;
use examples::{Example, Examples};
pub(crate) use model::Losses;
use model::{Model, Pass};

/// The games whose positions are shuffled together. All at once would take gigabytes.
const GAMES_AT_ONCE: usize = 2_000;
const BATCH: usize = 2_048;
/// The share of the training over which the pace rises. Then it falls evenly to nothing.
const WARM_UP: f32 = 0.03;

pub(crate) struct Plan<'a> {
    taught: Vec<&'a PlayedGame>,
    held_back: Vec<&'a PlayedGame>,
    epochs: NonZeroU32,
    seed: Seed,
}

impl<'a> Plan<'a> {
    /// `None` if no game is left to learn from.
    pub(crate) fn new(games: &'a [PlayedGame], epochs: NonZeroU32, seed: Seed) -> Option<Self> {
        let mut plan = Self { taught: Vec::new(), held_back: Vec::new(), epochs, seed };
        for (number, game) in games.iter().enumerate() {
            if is_held_back(number) { &mut plan.held_back } else { &mut plan.taught }.push(game);
        }
        (!plan.taught.is_empty()).then_some(plan)
    }

    fn fingerprint(&self, start: &Parameters) -> Fingerprint {
        let text = |game| serde_json::to_vec(game).expect("a game is plain data");
        Fingerprint::BLANK
            .and(self.epochs.get().to_le_bytes())
            .and(self.seed.0.to_le_bytes())
            .and(start.parts().into_iter().flatten().flat_map(|number| number.to_le_bytes()))
            .and(self.taught.iter().flat_map(text))
    }
}

pub(crate) struct Report {
    /// From 1.
    pub epoch: u32,
    pub taught: Losses,
    pub held_back: Losses,
}

pub(crate) struct Training<'a> {
    plan: Plan<'a>,
    checkpoint: Checkpoint,
}

/// The room that the steps of one epoch work in.
struct Bench {
    model: Model,
    pass: Pass,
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

    /// Goes on from `checkpoint` if that comes from the same plan, and says whether it does.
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
            * self.plan.taught.len()
    }

    /// `None` once all epochs are done. `advance` hears how many more games have been learnt from.
    pub(crate) fn run_epoch(
        &mut self,
        advance: impl Fn(usize),
    ) -> Result<Option<Report>, UnplayableGame> {
        if self.games_left() == 0 {
            return Ok(None);
        }
        let (epoch, epochs) = (self.checkpoint.epochs_done, self.plan.epochs.get());
        let mut rng = Seed(self.plan.seed.rng().random::<u64>() ^ u64::from(epoch)).rng();
        let (mut games, mut examples, mut bench) =
            (self.plan.taught.clone(), Examples::default(), Bench::new());
        games.shuffle(&mut rng);
        let lots = games.len().div_ceil(GAMES_AT_ONCE);
        for (lot, games) in games.chunks(games.len().div_ceil(lots)).enumerate() {
            examples.draw(games)?;
            examples.shuffle(&mut rng);
            let examples = Vec::from_iter(examples.iter());
            let batches = examples.len().div_ceil(BATCH);
            for number in 0..batches {
                let batch = &examples
                    [number * examples.len() / batches..(number + 1) * examples.len() / batches];
                let lots_done = lot as f32 + (number as f32 + 0.5) / batches as f32;
                let done = (epoch as f32 + lots_done / lots as f32) / epochs as f32;
                let pace = (1.0 - done) * (done / WARM_UP).min(1.0);
                dispatch!(Level::new(), _ => bench.step(&mut self.checkpoint, batch, pace));
            }
            advance(games.len());
        }
        self.checkpoint.epochs_done += 1;
        let taught = std::mem::take(&mut bench.losses);
        for games in self.plan.held_back.chunks(GAMES_AT_ONCE) {
            examples.draw(games)?;
            dispatch!(Level::new(), _ => bench.measure(&self.checkpoint, &examples));
        }
        Ok(Some(Report { epoch: epoch + 1, taught, held_back: bench.losses }))
    }
}

impl Bench {
    fn new() -> Self {
        Self {
            model: Model::zero(),
            pass: Pass::default(),
            model_gradient: Model::zero(),
            gradient: Parameters::zero(),
            losses: Losses::default(),
        }
    }

    #[inline(always)]
    fn step(&mut self, checkpoint: &mut Checkpoint, batch: &[Example], pace: f32) {
        checkpoint.values.build(&mut self.model);
        for &example in batch {
            self.model.judge(example, &mut self.pass);
            self.losses.add(example, &self.pass);
            self.model.add_gradient(example, &self.pass, &mut self.model_gradient);
        }
        self.gradient.collect(&mut self.model_gradient);
        checkpoint.descend(&self.gradient, batch.len(), pace);
    }

    #[inline(always)]
    fn measure(&mut self, checkpoint: &Checkpoint, examples: &Examples) {
        checkpoint.values.build(&mut self.model);
        for example in examples.iter() {
            self.model.judge(example, &mut self.pass);
            self.losses.add(example, &self.pass);
        }
    }
}

//! `lab train`, `quantise`, `gate` and `verdict`: from self-play games to a tested network.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroU32;
use std::path::PathBuf;

use super::batch::Shard;
use super::files;
use crate::arena::{Elo, Pair, ScoreEstimate};
use crate::cli::failure::Failure;
use crate::cli::output::print;
use crate::cli::progress;
use crate::engine::Seed;
use crate::engine::five::nnue::file::Contents;
use crate::lab::gate::{self, PlayedPair};
use crate::lab::training::{Checkpoint, Losses, Plan, Training};

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Train {
    /// Files that `self-play` wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The checkpoint, written after each pass. If it is there already, training goes on from it
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Start from this network, and not from random numbers
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value = "4")]
    epochs: NonZeroU32,
    /// For the random numbers and the order of the games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Quantise {
    /// A file that `train` wrote
    checkpoint: PathBuf,
    /// The network file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct Gate {
    #[command(flatten)]
    shard: Shard,
    /// The challenger
    #[arg(long, value_name = "FILE")]
    network: PathBuf,
    /// The network to beat, if not the built-in one
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

const CHECKPOINT: &str = "a checkpoint of `lab train`";

impl Train {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let games = files::games(&self.games)?;
        let plan = Plan::new(&games, self.epochs, Seed(self.seed)).ok_or(Failure::TooFewGames)?;
        let mut training = match &self.from {
            Some(path) => files::with_network(path, |network| Training::new(plan, Some(network)))?,
            None => Training::new(plan, None),
        };
        if self.out.is_file()
            && !training.resume(files::read(&self.out, CHECKPOINT, Checkpoint::from_bytes)?)
        {
            let cause = io::Error::other("it was begun with other games or arguments");
            return Err(Failure::Write { path: self.out.clone(), cause });
        }
        let bar = progress::bar(training.games_left());
        // Before the first pass too, so that a file that cannot be written shows at once.
        files::write(&self.out, &training.checkpoint().to_bytes())?;
        while let Some(report) = training.run_epoch(|games| bar.inc(games as u64))? {
            files::write(&self.out, &training.checkpoint().to_bytes())?;
            let losses = |Losses { value, policy }| {
                format!("value {:.4}, policy {:.4}", value.get(), policy.get())
            };
            let (epoch, train, validation) =
                (report.epoch, losses(report.train), losses(report.validation));
            bar.suspend(|| {
                print(&format!("pass {epoch}: {train}; on games held back {validation}"))
            })?;
        }
        Ok(())
    }
}

impl Quantise {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let checkpoint = files::read(&self.checkpoint, CHECKPOINT, Checkpoint::from_bytes)?;
        files::refuse_to_overwrite(std::slice::from_ref(&self.checkpoint), &self.out)?;
        if !checkpoint.is_finished() {
            let cause = io::Error::other("its training is unfinished; run `lab train` again");
            return Err(Failure::File { path: self.checkpoint.clone(), cause });
        }
        files::write(&self.out, &checkpoint.quantised())
    }
}

impl Gate {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let gate = files::with_network(&self.network, |challenger| {
            let against =
                |champion: Contents| gate::Gate::new(challenger, champion, self.shard.batch.nodes);
            match &self.against {
                Some(path) => files::with_network(path, against),
                None => Ok(against(Contents::built_in())),
            }
        })??;
        self.shard.fill(|seed| files::json_line(&gate.pair(seed)))
    }
}

pub(super) fn verdict(paths: &[PathBuf]) -> Result<(), Failure> {
    let pairs = files::merge(paths, PlayedPair::check)?;
    if pairs.iter().any(|pair| !pair.has_terms_of(&pairs[0])) {
        return Err(Failure::MixedGates);
    }
    let mut by_game = BTreeMap::<_, Vec<_>>::new();
    for pair in &pairs {
        by_game.entry(pair.game_name()).or_default().push(pair.result());
    }
    for (name, results) in &by_game {
        print_row(name, results)?;
    }
    let all = print_row("All", &Vec::from_iter(pairs.iter().map(PlayedPair::result)))?;
    all.filter(|all| all.score - all.margin() > 0.5).map(|_| ()).ok_or(Failure::Gate)
}

fn print_row(name: &str, results: &[Pair]) -> Result<Option<ScoreEstimate>, Failure> {
    let Some(estimate) = ScoreEstimate::of(results.iter().copied()) else { return Ok(None) };
    let (games, elo) = (2 * results.len(), Elo::of_score(estimate.score));
    let (score, margin) = (100.0 * estimate.score, 100.0 * estimate.margin());
    print(&format!("{name:<16} {games:>6} games  {score:.1}% ± {margin:.1}  {elo} Elo"))?;
    Ok(Some(estimate))
}

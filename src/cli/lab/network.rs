//! `lab train`, `quantise`, `gate` and `verdict`: from self-play games to a tested network.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use super::batch::Shard;
use super::files;
use super::kept_games::KeptGames;
use crate::arena::{Elo, Pair, ScoreEstimate, Sprt};
use crate::cli::failure::Failure;
use crate::cli::match_results::describe_test;
use crate::cli::output::print;
use crate::cli::progress;
use crate::engine::Seed;
use crate::engine::five::nnue::file::Contents;
use crate::lab::gate::{self, Entrant, PlayedPair};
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
    /// The learning rate, in per cent of the one that suits a new network
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u8).range(0..=100))]
    rate: u8,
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
    /// The challenger's network, if not the built-in one. Give this, --tuning or both
    #[arg(long, value_name = "FILE", required_unless_present = "tuning")]
    network: Option<PathBuf>,
    /// The challenger's search parameters, likewise
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// The network to beat, if not the built-in one
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The search parameters to beat, likewise
    #[arg(long, value_name = "FILE")]
    against_tuning: Option<PathBuf>,
    #[command(flatten)]
    kept: KeptGames,
}

/// The SPRT whose state `verdict` reports.
const GAIN: Sprt = Sprt { low: Elo(0.0), high: Elo(15.0) };

const CHECKPOINT: &str = "a checkpoint of `lab train`";

impl Train {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let games = files::games(&self.games)?;
        let plan = Plan::new(&games, self.epochs, Seed(self.seed)).ok_or(Failure::TooFewGames)?;
        let plan = plan.at_rate(f32::from(self.rate) / 100.0);
        let from = self.from.as_deref().map(files::contents).transpose()?;
        let mut training = Training::new(plan, from);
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
        let challenger = entrant(self.network.as_deref(), self.tuning.as_deref())?;
        let champion = entrant(self.against.as_deref(), self.against_tuning.as_deref())?;
        let gate = gate::Gate::new(challenger, champion, self.shard.batch.nodes);
        let mut file = self.kept.open(self.shard.out.as_deref())?;
        let play = |seed| {
            let (pair, games) = gate.pair(seed);
            (files::json_line(&pair), games)
        };
        self.shard.fill_and_keep(play, |games| file.add(&games))
    }
}

fn entrant(network: Option<&Path>, tuning: Option<&Path>) -> Result<Entrant<'static>, Failure> {
    let network = network.map_or(Ok(Contents::built_in()), files::contents)?;
    Ok(Entrant { network, tuning: files::tuning(tuning)? })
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
    let results = Vec::from_iter(pairs.iter().map(PlayedPair::result));
    if let Some(all) = ScoreEstimate::of(results.iter().copied()) {
        print(&format!("{:<16} {}", "SPRT", describe_test(GAIN, all)))?;
    }
    let all = print_row("All", &results)?;
    all.filter(|all| all.score - all.margin() > 0.5).map(|_| ()).ok_or(Failure::Gate)
}

fn print_row(name: &str, results: &[Pair]) -> Result<Option<ScoreEstimate>, Failure> {
    let Some(estimate) = ScoreEstimate::of(results.iter().copied()) else { return Ok(None) };
    let (games, elo) = (2 * results.len(), Elo::of_score(estimate.score));
    let (score, margin) = (100.0 * estimate.score, 100.0 * estimate.margin());
    print(&format!("{name:<16} {games:>6} games  {score:.1}% ± {margin:.1}  {elo} Elo"))?;
    Ok(Some(estimate))
}

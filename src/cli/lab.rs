//! `inarow lab`: self-play, and fitting the engine's weights to it.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use rand::RngExt;

use super::options::GameOptions;
use super::{Failure, print, progress, show};
use crate::arena::in_parallel;
use crate::engine::Seed;
use crate::engine::five::Engine;
use crate::engine::five::weights::{Feature, Weights};
use crate::lab::{self, PlayedGame, SelfPlay};

#[derive(Debug, Subcommand)]
pub(super) enum LabCommand {
    /// Print games of the engine against itself, one JSON object a line
    SelfPlay {
        #[command(flatten)]
        batch: Batch,
        /// Play with these weights, and not the built-in ones
        #[arg(long, value_name = "FILE")]
        weights: Option<PathBuf>,
        /// Play with every weight zero, as the first generation does
        #[arg(long, conflicts_with = "weights")]
        blank: bool,
    },
    /// Fit the weights to self-play games
    Fit {
        /// Files that `self-play` printed
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The weights file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Passes over the games
        #[arg(long, default_value_t = 8)]
        epochs: u32,
    },
    /// Print balanced openings, for `match --openings`
    Openings {
        #[command(flatten)]
        batch: Batch,
        #[command(flatten)]
        options: GameOptions,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct Batch {
    /// How many to make
    count: usize,
    /// Nodes for each search
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Batches with different seeds can be joined
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many to make at once
    #[arg(long, default_value = "1")]
    jobs: NonZeroUsize,
}

pub(super) fn run(command: &LabCommand) -> Result<(), Failure> {
    match command {
        LabCommand::SelfPlay { batch, weights, blank } => {
            let weights = match weights {
                Some(path) => read_weights(path)?,
                None if *blank => {
                    Box::leak(Box::new(Weights::from_bytes(&[0; 2 * Feature::COUNT])))
                }
                None => Weights::built_in(),
            };
            let self_play = SelfPlay { weights, nodes: batch.nodes };
            batch.print_each(|seed| serde_json::to_string(&self_play.game(seed)?).ok())
        }
        LabCommand::Fit { games, out, epochs } => fit(games, out, *epochs),
        LabCommand::Openings { batch, options } => {
            let variant = options.variant()?;
            if !variant.is_five_in_a_row() {
                return Err(Failure::Usage("openings are made only for five in a row".into()));
            }
            batch.print_each(|seed| {
                let mut engine = Engine::default();
                let game =
                    lab::openings::balanced(variant, &mut engine, batch.nodes, &mut seed.rng());
                Some(show::names(game.played(), &game).concat())
            })
        }
    }
}

impl Batch {
    fn print_each(&self, make: impl Fn(Seed) -> Option<String> + Sync) -> Result<(), Failure> {
        let (first, bar) = (Seed(self.seed).rng().random::<u64>(), progress::bar(self.count));
        let make = |number| make(Seed(first.wrapping_add(number as u64)));
        in_parallel(self.count, self.jobs, make, |line| {
            bar.inc(1);
            line.map_or(Ok(()), |line| print(&line))
        })
    }
}

fn read_weights(path: &Path) -> Result<&'static Weights, Failure> {
    let failure = |cause| Failure::File { path: path.to_owned(), cause };
    let bytes = fs::read(path).map_err(failure)?;
    let bytes =
        bytes.as_array().ok_or_else(|| failure(io::Error::other("it is not a weights file")))?;
    Ok(Box::leak(Box::new(Weights::from_bytes(bytes))))
}

fn fit(paths: &[PathBuf], out: &Path, epochs: u32) -> Result<(), Failure> {
    let mut games = Vec::new();
    for path in paths {
        let failure = |cause| Failure::File { path: path.clone(), cause };
        let file = BufReader::new(File::open(path).map_err(failure)?);
        for game in serde_json::Deserializer::from_reader(file).into_iter::<PlayedGame>() {
            games.push(game.map_err(|cause| failure(cause.into()))?);
        }
    }
    let fitted = lab::fit(&games, epochs)?;
    fs::write(out, fitted.bytes).map_err(|cause| Failure::Write { path: out.to_owned(), cause })?;
    [("worth", fitted.worth), ("promise", fitted.promise)].iter().try_for_each(|(name, report)| {
        print(&format!(
            "{name}: {} positions, loss {:.4}, on games held back {:.4}",
            report.lessons, report.taught, report.held_back
        ))
    })
}

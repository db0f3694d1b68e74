//! `inarow lab`: self-play, and the weights, openings, puzzles and curves that are made from it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Subcommand;
use rand::RngExt;

use super::options::GameOptions;
use super::{Failure, print, progress, show};
use crate::coach::{self, Curve, Puzzle};
use crate::engine::Seed;
use crate::engine::five::Engine;
use crate::engine::five::weights::{Feature, Weights};
use crate::lab::{self, PlayedGame, SelfPlay, calibration};
use crate::parallel::in_parallel;
use crate::rules::Variant;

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
    /// Print the openings that the game offers in Swap2 and starts from, as many for each rule
    Book {
        #[command(flatten)]
        batch: Batch,
    },
    /// Print proven puzzles, as many of each length from win in 2 to win in 10
    Puzzles {
        #[command(flatten)]
        batch: Batch,
    },
    /// Fit the coach's winning chances to self-play, and check the built-in curve against it
    Calibrate {
        /// How many games to play
        count: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// How many to play at once
        #[arg(long, default_value = "1")]
        jobs: NonZeroUsize,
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
        LabCommand::Book { batch } => book(batch),
        LabCommand::Puzzles { batch } => puzzles(batch),
        &LabCommand::Calibrate { count, seed, jobs, ref options } => {
            calibrate(&Batch { count, nodes: coach::GRAPH_NODES, seed, jobs }, options.variant()?)
        }
    }
}

impl Batch {
    /// `make` gets each number below the count, with its seed.
    fn for_each<T: Send>(
        &self,
        make: impl Fn(usize, Seed) -> T + Sync,
        mut collect: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (first, bar) = (Seed(self.seed).rng().random::<u64>(), progress::bar(self.count));
        let make = |number| make(number, Seed(first.wrapping_add(number as u64)));
        in_parallel(self.count, self.jobs, make, |made| {
            bar.inc(1);
            collect(made)
        })
    }

    fn print_each(&self, make: impl Fn(Seed) -> Option<String> + Sync) -> Result<(), Failure> {
        self.for_each(|_, seed| make(seed), |line| line.map_or(Ok(()), |line| print(&line)))
    }
}

fn book(batch: &Batch) -> Result<(), Failure> {
    let mut lines = BTreeSet::new();
    let make = |number, seed| lab::book::entry(number, batch.nodes, seed);
    batch.for_each(make, |line| {
        lines.insert(line);
        Ok(())
    })?;
    lines.iter().try_for_each(|line| print(line))
}

/// Shortest first, and within a length the emptiest board first.
fn puzzles(batch: &Batch) -> Result<(), Failure> {
    let (lengths, mut found) = (Vec::from_iter(Puzzle::BUILT_IN_MOVES), BTreeSet::new());
    let make = |number, seed| {
        let moves = lengths[number % lengths.len()];
        (moves, lab::puzzles::find(moves, batch.nodes, seed))
    };
    batch.for_each(make, |(moves, text)| {
        found.insert((moves, text.len(), text));
        Ok(())
    })?;
    found.iter().try_for_each(|(.., text)| print(text))
}

fn calibrate(batch: &Batch, variant: Variant) -> Result<(), Failure> {
    const BANDS: usize = 7;
    let mut samples = Vec::new();
    batch.for_each(
        |_, seed| calibration::samples(variant, seed),
        |game| {
            samples.extend(game);
            Ok(())
        },
    )?;
    let Curve { tempo, scale } = calibration::fit(&samples);
    print(&format!(
        "{} positions fit a tempo of {tempo:.0} and a scale of {scale:.0}",
        samples.len()
    ))?;
    calibration::bands(&samples, Curve::of(variant), BANDS).iter().try_for_each(|band| {
        let (predicted, scored) = (100.0 * band.predicted, 100.0 * band.scored);
        print(&format!(
            "built-in curve {predicted:.0}%, scored {scored:.0}%, {} positions",
            band.samples
        ))
    })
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

//! `inarow lab`: self-play, and the weights, network, openings, puzzles and curves that are made
//! from it.

mod batch;
mod files;
mod kept_games;
mod network;
mod tune;

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Subcommand;

use crate::cli::failure::Failure;
use crate::cli::options::{GameOptions, RuleName};
use crate::cli::output::print;
use crate::cli::show;
use crate::coach::{self, Puzzle, WinRateModel};
use crate::engine::five::Engine;
use crate::engine::five::nnue::Network;
use crate::engine::five::weights::{Feature, Weights};
use crate::lab::{self, SelfPlay, calibration};
use crate::rules::{Rule, Variant};
use batch::{Batch, Shard};

#[derive(Debug, Subcommand)]
pub(super) enum LabCommand {
    /// Print games of the engine against itself, one JSON object a line
    SelfPlay {
        #[command(flatten)]
        shard: Shard,
        /// Play with this network, and not the built-in one
        #[arg(long, value_name = "FILE")]
        network: Option<PathBuf>,
        /// Play with these linear weights, and no network
        #[arg(long, value_name = "FILE", conflicts_with = "network")]
        weights: Option<PathBuf>,
        /// Play with every weight zero and no network, as the first generation does
        #[arg(long, conflicts_with_all = ["network", "weights"])]
        blank: bool,
        /// Search with these parameters, and not the built-in ones
        #[arg(long, value_name = "FILE")]
        tuning: Option<PathBuf>,
    },
    /// Tune the search's parameters, with so many pairs of games
    Tune(tune::Tune),
    /// Train a network on self-play games
    Train(network::Train),
    /// Turn a trained network into the integers that the engine plays with
    Quantise(network::Quantise),
    /// Print the results of one network or tuning against another, a pair of games a line
    Gate(network::Gate),
    /// Add up what `gate` printed. It fails unless the challenger is shown to be stronger
    Verdict {
        /// Files that `gate` wrote
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
    /// Fit the linear weights to self-play games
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
        shard: Shard,
        #[command(flatten)]
        options: GameOptions,
    },
    /// Print the openings that the game offers in Swap2 and starts from, as many for each rule
    Book {
        #[command(flatten)]
        batch: Batch,
        /// Make them all for this rule
        #[arg(long, ignore_case = true)]
        rule: Option<RuleName>,
    },
    /// Print proven puzzles, as many of each length from win in 2 to win in 10
    Puzzles {
        #[command(flatten)]
        batch: Batch,
        /// Print defences instead, against a win in 2 to a win in 4
        #[arg(long)]
        defences: bool,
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

pub(super) fn run(command: &LabCommand) -> Result<(), Failure> {
    match command {
        LabCommand::SelfPlay { shard, network, weights, blank, tuning } => {
            let (weights, network) = match (weights, network) {
                (Some(path), _) => (files::weights(path)?, None),
                (_, Some(path)) => (Weights::built_in(), Some(files::network(path)?)),
                _ if *blank => {
                    (&*Box::leak(Box::new(Weights::from_bytes(&[0; 2 * Feature::COUNT]))), None)
                }
                _ => (Weights::built_in(), Some(Network::built_in())),
            };
            let tuning = files::tuning(tuning.as_deref())?;
            let self_play = SelfPlay { weights, network, tuning, nodes: shard.batch.nodes };
            shard.fill(|seed| files::json_line(&self_play.game(seed)))
        }
        LabCommand::Tune(tune) => tune.run(),
        LabCommand::Train(train) => train.run(),
        LabCommand::Quantise(quantise) => quantise.run(),
        LabCommand::Gate(gate) => gate.run(),
        LabCommand::Verdict { results } => network::verdict(results),
        LabCommand::Fit { games, out, epochs } => fit(games, out, *epochs),
        LabCommand::Openings { shard, options } => {
            let variant = options.variant()?;
            if !variant.is_five_in_a_row() {
                return Err(Failure::Usage("openings are made only for five in a row".into()));
            }
            shard.fill(|seed| {
                let mut engine = Engine::default();
                let game = lab::openings::balanced(
                    variant,
                    &mut engine,
                    shard.batch.nodes,
                    &mut seed.rng(),
                );
                show::move_names(&game).concat()
            })
        }
        LabCommand::Book { batch, rule: None } => book(batch, &Rule::OFFERED),
        &LabCommand::Book { ref batch, rule: Some(rule) } => book(batch, &[rule.into()]),
        LabCommand::Puzzles { batch, defences } => puzzles(batch, *defences),
        &LabCommand::Calibrate { count, seed, jobs, ref options } => {
            calibrate(&Batch { count, nodes: coach::GRAPH_NODES, seed, jobs }, options.variant()?)
        }
    }
}

fn book(batch: &Batch, rules: &[Rule]) -> Result<(), Failure> {
    let mut lines = BTreeSet::new();
    let make = |number, seed| lab::book::entry(rules, number, batch.nodes, seed);
    batch.for_each(make, |line| {
        lines.insert(line);
        Ok(())
    })?;
    lines.iter().try_for_each(|line| print(line))
}

/// Shortest first, and within a length the emptiest board first.
fn puzzles(batch: &Batch, are_defences: bool) -> Result<(), Failure> {
    let (lengths, mut found) = (
        Vec::from_iter(if are_defences { 2..=4 } else { Puzzle::BUILT_IN_MOVES }),
        BTreeSet::new(),
    );
    let make = |number, seed| {
        let moves = lengths[number % lengths.len()];
        (moves, lab::puzzles::find(moves, are_defences, batch.nodes, seed))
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
    let curve = WinRateModel::of(variant);
    let WinRateModel { tempo, margin, scale } = calibration::fit(&samples, curve);
    print(&format!(
        "{} positions fit a tempo of {tempo:.0}, a margin of {margin:.0} and a scale of {scale:.0}",
        samples.len()
    ))?;
    calibration::bands(&samples, curve, BANDS).iter().try_for_each(|band| {
        let (predicted, scored) = (100.0 * band.predicted, 100.0 * band.scored);
        print(&format!(
            "built-in curve {predicted:.1}%, scored {scored:.1}%, {} positions",
            band.samples
        ))
    })
}

fn fit(paths: &[PathBuf], out: &Path, epochs: u32) -> Result<(), Failure> {
    files::refuse_to_overwrite(paths, out)?;
    let games = files::games(paths)?;
    // The first game is kept for validation.
    if games.len() < 2 {
        return Err(Failure::TooFewGames);
    }
    let fitted = lab::fitting::fit(&games, epochs)?;
    files::write(out, &fitted.bytes)?;
    [("value", fitted.value), ("policy", fitted.policy)].iter().try_for_each(|(name, report)| {
        print(&format!(
            "{name}: {} positions, loss {:.4}, on games held back {:.4}",
            report.examples, report.train, report.validation
        ))
    })
}

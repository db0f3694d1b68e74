//! `inarow bench`: the engine's speed.

use std::num::NonZeroUsize;

use super::failure::Failure;
use super::options::{GameOptions, parse_threads};
use crate::engine::{Ply, bench};

#[derive(Debug, clap::Args)]
pub(super) struct BenchArgs {
    /// How deep to search each position
    #[arg(long, value_name = "N", default_value_t = bench::DEPTH, value_parser = clap::value_parser!(u16).range(1..))]
    depth: Ply,
    /// With more than one, the node count varies from run to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    threads: NonZeroUsize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

pub(super) fn run(args: &BenchArgs) -> Result<String, Failure> {
    let Some(measured) = bench::run(args.options.variant()?, args.depth, args.threads) else {
        return Err(Failure::Usage("the bench needs five in a row, on 15x15 or more".into()));
    };
    Ok(match args.json {
        true => measured.json(),
        false => {
            format!("{} nodes\n{} nodes a second", measured.nodes, measured.nodes_per_second())
        }
    })
}

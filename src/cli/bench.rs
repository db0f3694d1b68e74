//! `inarow bench`: a fixed search of fixed positions. The node count changes only when play does.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde_json::json;

use super::failure::Failure;
use super::options::{GameOptions, parse_threads};
use crate::engine::{self, Bytes, Limits, Ply, Request, Seed};
use crate::record;
use crate::rules::Level;

/// Early positions, in the middle and near a corner. They are legal under every rule.
const POSITIONS: [&str; 4] = ["h8i9j8i8i7", "h8h9j9i9i8g8", "c3d5f4e6", "h8i7k9j6h6h7"];

const MEMORY: Bytes = Bytes::mebi(16);

#[derive(Debug, clap::Args)]
pub(super) struct BenchArgs {
    /// How deep to search each position
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..))]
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
    let variant = args.options.variant()?;
    if !variant.is_five_in_a_row() || variant.size().rows().min(variant.size().cols()) < 15 {
        return Err(Failure::Usage("the bench needs five in a row, on 15x15 or more".into()));
    }
    let limits = Limits { depth: Some(args.depth), memory: Some(MEMORY), ..Limits::default() };
    let request = Request { limits, threads: args.threads, ..Request::new(Level::EXPERT, Seed(0)) };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for moves in POSITIONS {
        let game = record::typed_game(moves, variant)?;
        if let Some(analysis) = engine::choose_move(&game, &request).and_then(|it| it.analysis) {
            (nodes, time) = (nodes + analysis.nodes, time + analysis.elapsed);
        }
    }
    let speed = (nodes as f64 / time.as_secs_f64()) as u64;
    Ok(if args.json {
        json!({ "nodes": nodes, "ms": time.as_millis(), "nodes_per_second": speed }).to_string()
    } else {
        format!("{nodes} nodes\n{speed} nodes a second")
    })
}

//! The options that `match` and `tournament` share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::failure::Failure;
use super::options::{parse_count, parse_threads};
use super::position;
use super::signals::stop_on_signals;
use crate::arena::{Conditions, Openings};
use crate::engine::Seed;
use crate::protocol::MoveLimits;
use crate::rules::{Opening, TimeControl, Variant};

const DEFAULT_TIME: Duration = Duration::from_millis(200);
/// With only a node limit, this time limit just catches an engine that hangs.
const TIME_FOR_NODES: Duration = Duration::from_secs(30);
/// The protocol has no word for a move without a limit, so it gets a day.
const TIME_WITH_CLOCK: Duration = Duration::from_secs(24 * 60 * 60);
/// In milliseconds.
pub(super) const DEFAULT_TOLERANCE: u32 = 1_000;
const RANDOM_OPENINGS: &str = "random";

#[derive(Debug, clap::Args)]
pub(super) struct PlayOptions {
    /// The word balanced, for our own set; random, for one or two moves near the centre; a file (or - for standard input) with an opening on each line, as moves (h8i9) or Gomocup's offsets (0,0, 1,-1); or an SGF or .psq
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Milliseconds a move, for expert and outside engines [default: 200, or with --clock no limit]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Minutes a game for each side, and seconds added after each move, such as 1+0.5. A side that runs out forfeits
    #[arg(long, value_name = "MIN+SEC", value_parser = |text: &str| TimeControl::parse_rounded(text, Duration::from_millis(1)))]
    clock: Option<TimeControl>,
    /// Positions a move, for expert and outside engines
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Threads for each of them
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    pub threads: NonZeroUsize,
    /// An outside engine forfeits if it answers this many milliseconds late [default: 1000, or 5000 in a tournament of tic-tac-toe]
    #[arg(long, value_name = "MS")]
    tolerance: Option<u32>,
    /// Call a game drawn after this many moves
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_moves: Option<NonZeroUsize>,
    /// Write each game's moves, and all that outside engines hear and say, to this file
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Save the games in this file, as SGF
    #[arg(long, value_name = "FILE")]
    pub sgf: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

impl PlayOptions {
    /// From here on, Ctrl+C raises their stop flag.
    pub(super) fn conditions(
        &self,
        variant: Variant,
        seed: Seed,
        default_tolerance: u32,
    ) -> Result<Conditions, Failure> {
        let default_time = match (self.clock, self.nodes) {
            (Some(_), _) => TIME_WITH_CLOCK,
            (None, Some(_)) => TIME_FOR_NODES,
            (None, None) => DEFAULT_TIME,
        };
        let limits = MoveLimits {
            time: self.time.map_or(default_time, Duration::from_millis),
            tolerance: Duration::from_millis(self.tolerance.unwrap_or(default_tolerance).into()),
            nodes: self.nodes,
            threads: self.threads,
            clock: self.clock,
        };
        Ok(Conditions {
            openings: self.openings(variant, seed)?,
            limits: [limits; 2],
            max_moves: self.max_moves.map_or(usize::MAX, NonZeroUsize::get),
            seed,
            stop: stop_on_signals(),
        })
    }

    fn openings(&self, variant: Variant, seed: Seed) -> Result<Openings, Failure> {
        let Some(path) = &self.openings else { return Ok(Openings::empty_board(variant)) };
        if path == Opening::Balanced.word() && !path.exists() {
            return Openings::balanced(variant).ok_or_else(|| {
                let unsuited = Failure::unsuited(Opening::Balanced);
                Failure::Usage(format!("{unsuited}; --openings random suits any board"))
            });
        } else if path == RANDOM_OPENINGS && !path.exists() {
            return Ok(Openings::random(variant, seed));
        }
        Openings::read(&position::bytes(path)?, variant)
            .map_err(|cause| Failure::Openings { path: path.clone(), cause })
    }

    /// For when games were repeated.
    pub(super) fn advice_on_variety(&self, variant: Variant) -> &'static str {
        match (&self.openings, Openings::balanced(variant)) {
            (None, Some(_)) => "For variety, add --openings balanced or --openings random",
            (None, None) => "For variety, add --openings random",
            (Some(_), _) => "For variety, give --openings a file with more openings",
        }
    }
}

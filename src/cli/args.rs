//! The arguments, and their help text.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use clap::{Parser, Subcommand};

use super::bench::BenchArgs;
use super::contest::MatchArgs;
use super::convert::ConvertArgs;
use super::grade::GradeArgs;
use super::options::GameOptions;
use super::review::ReviewArgs;
use super::solve::SolveArgs;
use super::window::WindowArgs;
use crate::engine::MOST_THREADS;
use crate::record::board_string;

const EXAMPLES: &str = "\
Examples:
  inarow                                     the menu
  inarow easy --game tictactoe               straight into a game
  inarow expert --opening swap2 --clock 5+3  a club match
  inarow game.sgf                            open a game
  inarow --bot \"python3 bot.py\"              play your own bot
  inarow grade \"python3 bot.py\" --size 3     test it at tic-tac-toe

`inarow help COMMAND` gives a command's options. In the window, F1 lists the keys.";

/// Tic-tac-toe, Gomoku and any k-in-a-row board, against a friend or the computer.
///
/// With no arguments it opens the menu; with any, it goes straight into a game.
#[derive(Debug, Parser)]
#[command(
    version,
    override_usage = "inarow [OPPONENT|POSITION] [OPTIONS]\n       inarow <COMMAND> [ARGUMENTS] [OPTIONS]",
    after_help = EXAMPLES
)]
pub(super) struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: WindowArgs,
}

impl Args {
    /// Exits with a message on bad usage.
    pub(super) fn of_process() -> Self {
        Self::parse_from(std::env::args_os().map(disguise_board))
    }
}

/// A board may begin with `-` and so pass for an option. A `.` is an empty square too.
fn disguise_board(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && text.contains(['/', '\n'])
                && board_string::resembles(text) =>
        {
            text.replacen('-', ".", 1).into()
        }
        _ => argument,
    }
}

pub(super) fn parse_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "it must be a whole number, at least 1")
}

pub(super) fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST_THREADS);
    count.ok_or_else(|| format!("it must be a number from 1 to {MOST_THREADS}"))
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print the board, whose turn it is and the outcome
    Show(PositionArgs),
    /// Print the computer's move
    Move(MoveArgs),
    /// Prove a win, a loss or a draw
    Solve(SolveArgs),
    /// Find the move that lost a game, and say why
    Review(ReviewArgs),
    /// Write games in another format
    Convert(ConvertArgs),
    /// Play two levels or outside engines against each other
    Match(MatchArgs),
    /// Test a bot: its manners, its tactics and its strength
    Grade(GradeArgs),
    /// Search fixed positions, and print the node count and the speed
    Bench(BenchArgs),
    /// Make the engine's network and weights, and the coach's puzzles
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(super::lab::LabCommand),
}

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// Moves such as h8i9, a board such as X--/-O-/---, a game file, or - for standard input
    pub position: OsString,
    /// Print one JSON object for each game
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: GameOptions,
}

#[derive(Debug, clap::Args)]
pub(super) struct MoveArgs {
    /// beginner, easy, medium, hard, expert, or on 3x3 textbook
    #[arg(long, default_value = "expert")]
    pub level: String,
    /// Search for this many milliseconds, in place of the level's own limit (an exact search always finishes)
    #[arg(long, value_name = "MS")]
    pub time: Option<u64>,
    /// Search this many positions, likewise
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_threads)]
    pub threads: NonZeroUsize,
    /// Keep the hash table within this many mebibytes [default: 256]
    #[arg(long, value_name = "MB")]
    pub memory: Option<u16>,
    /// Also print this many best moves, if there is a search: each with its line and the mover's score (W5 or L4 is a win or loss in that many moves by either side)
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_count)]
    pub lines: NonZeroUsize,
    /// Make the move repeatable (on one thread, and unless --time ends the search)
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub position: PositionArgs,
}

//! The top-level arguments, and the list of subcommands.

use std::ffi::OsString;

use clap::{Parser, Subcommand};

use super::bench::BenchArgs;
use super::best_move::MoveArgs;
use super::brain::BrainArgs;
use super::convert::ConvertArgs;
use super::grade::GradeArgs;
use super::matches::MatchArgs;
use super::position::PositionArgs;
use super::review::ReviewArgs;
use super::solve::SolveArgs;
use super::tournament::TournamentArgs;
use super::window::WindowArgs;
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
    /// Yixin-Board has started this program as its engine.
    #[arg(long, hide = true, exclusive = true)]
    pub force_utf8: bool,
}

impl Args {
    /// Exits with a message on bad usage.
    pub(super) fn of_process() -> Self {
        Self::parse_from(std::env::args_os().map(disguise_board))
    }
}

/// A board that begins with `-` would be parsed as an option, so that `-` becomes an equivalent
/// `.`.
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
    /// Play a round robin among levels and bots, and rank them
    Tournament(TournamentArgs),
    /// Test bots: how they keep to the protocol, their tactics and their strength
    Grade(GradeArgs),
    /// Search fixed positions, and print the node count and the speed
    Bench(BenchArgs),
    /// Be an engine for a Gomocup manager, as pbrain-inarow is
    Brain(BrainArgs),
    #[cfg(feature = "online")]
    #[command(flatten)]
    Online(super::online::OnlineCommand),
    /// Make the engine's network and weights, and the coach's puzzles
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(super::lab::LabCommand),
}

//! `pbrain-inarow` and `inarow brain`: the engine on standard input and output.

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::protocol;

/// inarow's engine, for a Gomocup manager such as Piskvork, Yixin-Board or c-gomoku-cli.
///
/// It reads the protocol's commands on standard input. Try START 15, then BEGIN, then END.
#[derive(Parser)]
#[command(name = "pbrain-inarow", version)]
struct Args {
    #[command(flatten)]
    _brain: BrainArgs,
}

#[derive(Debug, clap::Args)]
pub(super) struct BrainArgs {
    /// Changes nothing, as all text is UTF-8; Yixin-Board starts its engine with it
    #[arg(long)]
    force_utf8: bool,
}

/// Runs the engine until its input ends.
#[must_use]
pub fn run() -> ExitCode {
    Args::parse();
    serve()
}

pub(super) fn serve() -> ExitCode {
    // The only failure is a manager that has gone, so there is nobody to tell.
    protocol::serve(io::stdin(), io::stdout().lock())
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

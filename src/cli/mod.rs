//! The command line: arguments in, text and an exit status out.

mod args;
mod bench;
mod best_move;
mod brain;
mod class;
mod contestant;
mod convert;
mod failure;
mod grade;
#[cfg(feature = "lab")]
mod lab;
mod match_games;
mod match_log;
mod match_results;
mod matches;
#[cfg(feature = "online")]
mod online;
mod options;
mod output;
mod play_options;
mod position;
mod progress;
mod repeats;
mod review;
mod show;
mod signals;
mod solve;
mod spreadsheet;
mod tournament;
mod window;

use std::process::ExitCode;

use args::{Args, Command};
pub use brain::run as run_brain;
use failure::Failure;
use output::{print, tell};
use window::WindowArgs;

/// Runs the program on the arguments of this process.
#[must_use]
pub fn run() -> ExitCode {
    let args = Args::of_process();
    let result = match args.command {
        Some(_) if args.window != WindowArgs::default() => {
            Err(Failure::Usage("the command comes first, as in `inarow show b2 --size 3`".into()))
        }
        Some(Command::Show(args)) => show::run(&args),
        Some(Command::Move(args)) => best_move::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Match(args)) => matches::run(&args),
        Some(Command::Tournament(args)) => tournament::run(&args),
        Some(Command::Grade(args)) => grade::run(&args),
        Some(Command::Bench(args)) => bench::run(&args).and_then(|text| print(&text)),
        Some(Command::Brain(_)) => return brain::serve(),
        #[cfg(feature = "online")]
        Some(Command::Online(command)) => online::run(&command),
        #[cfg(feature = "lab")]
        Some(Command::Lab(command)) => lab::run(&command),
        None if args.force_utf8 => return brain::serve(),
        None => window::run(&args.window),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            tell("error", &failure);
            failure.exit_code()
        }
    }
}

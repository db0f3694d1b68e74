//! The command line: arguments in, text and an exit status out.

mod args;
mod bench;
mod best_move;
mod brain;
mod contest;
mod convert;
mod failure;
mod grade;
#[cfg(feature = "lab")]
mod lab;
mod match_games;
mod match_log;
mod options;
mod position;
mod progress;
mod results;
mod review;
mod show;
mod solve;
mod window;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use args::{Args, Command};
pub use brain::run as run_brain;
use failure::Failure;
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
        Some(Command::Match(args)) => contest::run(&args),
        Some(Command::Grade(args)) => grade::run(&args),
        Some(Command::Bench(args)) => bench::run(&args).and_then(|text| print(&text)),
        #[cfg(feature = "lab")]
        Some(Command::Lab(command)) => lab::run(&command),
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

/// With standard error closed too, the exit status is all that is left to give.
fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        _ => Ok(()),
    }
}

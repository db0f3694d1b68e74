//! The command line: arguments in, text and an exit status out.

mod args;
mod bench;
mod best_move;
mod brain;
mod contest;
mod failure;
#[cfg(feature = "lab")]
mod lab;
mod match_log;
mod options;
mod position;
mod progress;
mod results;
mod show;
mod solve;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Args, Command, WindowArgs};
pub use brain::run as run_brain;
use failure::Failure;

/// Runs the program on the arguments of this process.
#[must_use]
pub fn run() -> ExitCode {
    let args = Args::of_process();
    let result = match args.command {
        Some(_) if args.window != WindowArgs::default() => {
            Err(Failure::Usage("the command comes first, as in `inarow show b2 --size 3`".into()))
        }
        Some(Command::Show(args)) => show::run(&args).and_then(|text| print(&text)),
        Some(Command::Move(args)) => best_move::run(&args).and_then(|text| print(&text)),
        Some(Command::Solve(args)) => solve::run(&args).and_then(|text| print(&text)),
        Some(Command::Match(args)) => contest::run(&args),
        Some(Command::Bench(args)) => bench::run(&args).and_then(|text| print(&text)),
        #[cfg(feature = "lab")]
        Some(Command::Lab(command)) => lab::run(&command),
        None => window::run(&args.window),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            // With standard error closed too, the exit status is all that is left to give.
            let _ = writeln!(io::stderr(), "error: {failure}");
            failure.exit_code()
        }
    }
}

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
fn print(text: &str) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        _ => Ok(()),
    }
}

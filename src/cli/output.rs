//! Writes answers to standard output, and errors and warnings to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use super::failure::Failure;

/// Writes `kind: message` to standard error. If that fails there is nowhere left to report it.
pub(super) fn tell(kind: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
pub(super) fn print(text: &str) -> Result<(), Failure> {
    print_bytes(format!("{text}\n").as_bytes())
}

pub(super) fn print_bytes(bytes: &[u8]) -> Result<(), Failure> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::Output(error)),
        _ => Ok(()),
    }
}

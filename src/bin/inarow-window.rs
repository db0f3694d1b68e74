//! Starts the `inarow` beside it, for a shortcut or a file type. On Windows no console opens.
//!
//! `inarow` itself has to be a console program there, or its subcommands could not print.

#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Output};
use std::{env, io};

use rfd::{MessageDialog, MessageLevel};

fn main() -> ExitCode {
    let message = match run() {
        Ok(output) if output.status.success() => {
            eprint!("{}", String::from_utf8_lossy(&output.stderr));
            return ExitCode::SUCCESS;
        }
        Ok(output) if output.stderr.is_empty() => format!("inarow has stopped: {}", output.status),
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(cause) => format!("cannot start inarow: {cause}"),
    };
    eprintln!("{message}");
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("inarow")
        .set_description(message)
        .show();
    ExitCode::FAILURE
}

fn run() -> io::Result<Output> {
    let name = format!("inarow{}", env::consts::EXE_SUFFIX);
    let mut command = Command::new(env::current_exe()?.with_file_name(name));
    // Bots share its hidden console, so they open none either.
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command.args(env::args_os().skip(1)).output()
}

//! Another program, spoken to in lines. Nothing that it does can block us, and it never outlives
//! its [`Process`].

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::lines;

/// A program that floods its output is made to wait.
const MOST_UNREAD_LINES: usize = 256;

/// A program and its arguments. No shell ever sees them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CommandLine {
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Splits `text` into words, with quotes as a shell has them, unless all of it names a file.
    /// `None` if it is blank or a quote is left open.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if Path::new(text).is_file() {
            // A bare name would be looked for on the PATH, and not here.
            let program = Path::new(".").join(text).to_str()?.to_owned();
            return Some(Self { program, arguments: Vec::new() });
        }
        // On Windows a backslash parts folders, and escapes nothing.
        let text = if cfg!(windows) { text.replace('\\', "/") } else { text.to_owned() };
        let mut words = shlex::split(&text)?.into_iter();
        Some(Self { program: words.next()?, arguments: words.collect() })
    }
}

pub(super) struct Process {
    child: Child,
    to_write: Sender<String>,
    read: Receiver<String>,
}

impl Process {
    pub(super) fn start(line: &CommandLine) -> io::Result<Self> {
        let mut command = Command::new(&line.program);
        command
            .args(&line.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // In a group of its own, so that what it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;

        let (input, output) = (child.stdin.take(), child.stdout.take());
        let (to_write, unwritten) = mpsc::channel::<String>();
        let (unread, read) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let process = Self { child, to_write, read };
        if let (Some(mut input), Some(output)) = (input, output) {
            let write =
                move || unwritten.iter().try_for_each(|text| input.write_all(text.as_bytes()));
            thread::Builder::new().spawn(write)?;
            thread::Builder::new()
                .spawn(move || lines(output).try_for_each(|line| unread.send(line)))?;
        }
        Ok(process)
    }

    /// If the program has gone, the next read says so.
    pub(super) fn write(&self, text: String) {
        let _ = self.to_write.send(text);
    }

    pub(super) fn read_line(&self, wait: Duration) -> Result<String, RecvTimeoutError> {
        self.read.recv_timeout(wait)
    }

    /// Gives the program up to `grace` to close its output, as it does when it exits.
    pub(super) fn await_exit(&self, grace: Duration) {
        let started = Instant::now();
        while grace.checked_sub(started.elapsed()).is_some_and(|left| self.read_line(left).is_ok())
        {
        }
    }
}

impl Drop for Process {
    /// Each step fails only if the program has already gone. It is not reaped until the last, so
    /// its number cannot have passed to another process.
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

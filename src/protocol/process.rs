//! Another program, spoken to in lines. Nothing that it does can block us, and it ends with its
//! [`Process`]. On Unix, so does whatever it has started.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::lines::lines;

/// A program that floods its output is made to wait.
const MOST_UNREAD_LINES: usize = 256;
const MOST_COMPLAINTS: usize = 32;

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
    /// The last lines of its standard error.
    complaints: Arc<Mutex<VecDeque<String>>>,
}

impl Process {
    pub(super) fn start(line: &CommandLine) -> io::Result<Self> {
        let mut command = Command::new(&line.program);
        command
            .args(&line.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own, so that what it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;

        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (to_write, unwritten) = mpsc::channel::<String>();
        let (unread, read) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let process = Self { child, to_write, read, complaints: Arc::default() };
        if let (Some(mut input), Some(output), Some(errors)) = pipes {
            let complaints = process.complaints.clone();
            let keep = move |line| {
                let mut complaints = complaints.lock().unwrap_or_else(PoisonError::into_inner);
                if complaints.len() == MOST_COMPLAINTS {
                    complaints.pop_front();
                }
                complaints.push_back(line);
            };
            thread::Builder::new().spawn(move || lines(errors).for_each(keep))?;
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

    /// What it has written to standard error since the last call, or the end of that.
    pub(super) fn take_complaints(&self) -> VecDeque<String> {
        std::mem::take(&mut self.complaints.lock().unwrap_or_else(PoisonError::into_inner))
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

//! A child process with line-based I/O that never blocks the caller. Dropping the [`Process`] kills
//! the child and, on Unix, its process group.

use std::collections::VecDeque;
use std::io::Write;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::command_line::{CommandLine, LaunchError};
use super::lines::lines;
use super::output_limit::OutputLimit;

/// Beyond this, the child blocks until we read.
const MAX_UNREAD_LINES: usize = 256;
/// Enough for a board of any size, drawn for debugging.
const MAX_ERROR_LINES: usize = 128;

pub(super) struct Process {
    child: Child,
    to_write: Sender<String>,
    read: Receiver<String>,
    /// The last lines of its standard error.
    error_lines: Arc<Mutex<VecDeque<String>>>,
    output_limit: OutputLimit,
}

impl CommandLine {
    /// Starts the program, and ends it at once.
    pub(crate) fn check_starts(&self) -> Result<(), LaunchError> {
        Process::start(self).map(drop)
    }
}

impl Process {
    pub(super) fn start(line: &CommandLine) -> Result<Self, LaunchError> {
        let mut command = line.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A separate process group lets us kill its children too.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| line.explain(error))?;

        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (to_write, unwritten) = mpsc::channel::<String>();
        let (unread, read) = mpsc::sync_channel(MAX_UNREAD_LINES);
        let process = Self {
            child,
            to_write,
            read,
            error_lines: Arc::default(),
            output_limit: OutputLimit::default(),
        };
        if let (Some(mut input), Some(output), Some(errors)) = pipes {
            let (output, errors) =
                (process.output_limit.wrap(output), process.output_limit.wrap(errors));
            let error_lines = process.error_lines.clone();
            let keep = move |line| {
                let mut error_lines = error_lines.lock().unwrap_or_else(PoisonError::into_inner);
                if error_lines.len() == MAX_ERROR_LINES {
                    error_lines.pop_front();
                }
                error_lines.push_back(line);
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

    /// Errors are ignored: if the child has exited, the next read reports it.
    pub(super) fn write(&self, text: String) {
        self.allow_more_output();
        let _ = self.to_write.send(text);
    }

    /// The child reads the end of its input, after all that was written before.
    pub(super) fn close_input(&mut self) {
        self.to_write = mpsc::channel().0;
    }

    pub(super) fn allow_more_output(&self) {
        self.output_limit.reset();
    }

    /// Whether it reached the output limit. Its output is then no longer read.
    pub(super) fn has_flooded(&self) -> bool {
        self.output_limit.is_reached()
    }

    pub(super) fn read_line(&self, wait: Duration) -> Result<String, RecvTimeoutError> {
        self.read.recv_timeout(wait)
    }

    /// The last lines written to standard error since the previous call.
    pub(super) fn take_error_lines(&self) -> VecDeque<String> {
        std::mem::take(&mut self.error_lines.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Whether the program closes its output within `grace`, as it does when it exits.
    pub(super) fn await_exit(&self, grace: Duration) -> bool {
        let started = Instant::now();
        let mut reads =
            iter::from_fn(|| Some(self.read_line(grace.checked_sub(started.elapsed())?)));
        reads.find_map(Result::err) == Some(RecvTimeoutError::Disconnected)
    }
}

impl Drop for Process {
    /// Each step fails only if the child has already exited. It is reaped last, so its process id
    /// cannot have been reused.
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

//! Another program, spoken to in lines. Nothing that it does can block us, and it ends with its
//! [`Process`]. On Unix, so does whatever it has started.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::command_line::CommandLine;
use super::gauge::Gauge;
use super::lines::lines;

/// A program that floods its output is made to wait.
const MOST_UNREAD_LINES: usize = 256;
const MOST_COMPLAINTS: usize = 32;

pub(super) struct Process {
    child: Child,
    to_write: Sender<String>,
    read: Receiver<String>,
    /// The last lines of its standard error.
    complaints: Arc<Mutex<VecDeque<String>>>,
    gauge: Gauge,
}

impl Process {
    pub(super) fn start(line: &CommandLine) -> io::Result<Self> {
        let mut command = line.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, so that what it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(|error| line.explain(error))?;

        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (to_write, unwritten) = mpsc::channel::<String>();
        let (unread, read) = mpsc::sync_channel(MOST_UNREAD_LINES);
        let process =
            Self { child, to_write, read, complaints: Arc::default(), gauge: Gauge::default() };
        if let (Some(mut input), Some(output), Some(errors)) = pipes {
            let (output, errors) = (process.gauge.on(output), process.gauge.on(errors));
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
        self.gauge.reset();
        let _ = self.to_write.send(text);
    }

    /// If so, it is no longer listened to.
    pub(super) fn has_flooded(&self) -> bool {
        self.gauge.is_full()
    }

    pub(super) fn read_line(&self, wait: Duration) -> Result<String, RecvTimeoutError> {
        self.read.recv_timeout(wait)
    }

    /// What it has written to standard error since the last call, or the end of that.
    pub(super) fn take_complaints(&self) -> VecDeque<String> {
        std::mem::take(&mut self.complaints.lock().unwrap_or_else(PoisonError::into_inner))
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

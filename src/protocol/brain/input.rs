//! Reads the manager's lines on a separate thread, so that they can interrupt a search.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use crate::engine::StopFlag;
use crate::protocol::command::Command;
use crate::protocol::lines::lines;

/// More than a full board of stones. A manager that sends more during a search is blocked.
const MAX_QUEUED_LINES: usize = 2_048;

pub(super) struct InputLine {
    pub line: String,
    /// The manager's clock runs from this moment.
    pub arrived: Instant,
    /// Raised by the next line that ends a search, or by the end of the input.
    pub stop: StopFlag,
}

pub(super) fn spawn_reader(input: impl Read + Send + 'static) -> Receiver<InputLine> {
    let (sender, receiver) = mpsc::sync_channel(MAX_QUEUED_LINES);
    thread::spawn(move || {
        let mut stop = StopFlag::default();
        for line in lines(input).map(|line| line.trim().to_owned()) {
            if Command::parse(&line).is_ok_and(|command| command.ends_search()) {
                std::mem::take(&mut stop).raise();
            }
            if sender.send(InputLine { line, arrived: Instant::now(), stop: stop.clone() }).is_err()
            {
                break;
            }
        }
        stop.raise();
    });
    receiver
}

//! Reads the manager's lines on a thread of their own, so that one can stop a search.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use crate::engine::StopFlag;
use crate::protocol::command::Command;
use crate::protocol::lines::lines;

/// More than a full board of stones. A manager that sends more while we think has to wait.
const MOST_WAITING: usize = 2_048;

pub(super) struct Letter {
    pub line: String,
    /// The manager's clock has run since then.
    pub arrived: Instant,
    /// Raised by the next line that ends a search, or by the end of the input.
    pub stop: StopFlag,
}

pub(super) fn open(input: impl Read + Send + 'static) -> Receiver<Letter> {
    let (sender, letters) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut stop = StopFlag::default();
        for line in lines(input) {
            if matches!(Command::parse(&line), Ok(Command::Stop | Command::End)) {
                std::mem::take(&mut stop).raise();
            }
            if sender.send(Letter { line, arrived: Instant::now(), stop: stop.clone() }).is_err() {
                break;
            }
        }
        stop.raise();
    });
    letters
}

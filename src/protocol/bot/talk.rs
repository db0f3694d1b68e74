//! Questions to an outside engine, and the wait for their answers.

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::BotFault;
use crate::engine::StopFlag;
use crate::protocol::command::split_word;
use crate::protocol::lines::excerpt;
use crate::protocol::process::Process;
use crate::protocol::wire::Coordinates;

/// How often a wait looks at the stop flag.
const WAIT_SLICE: Duration = Duration::from_millis(50);
/// Before one answer. An engine that reports every step of its search stays far below it.
const MOST_LINES: usize = 50_000;

/// Hears each line: after `> ` what is sent, after `< ` what is received, and after `! ` what comes
/// on standard error.
pub(crate) type Transcript<'a> = Box<dyn FnMut(&str) + Send + 'a>;

pub(super) struct Talk<'a> {
    pub process: Process,
    pub stop: StopFlag,
    transcript: Transcript<'a>,
    last_complaint: Option<String>,
}

impl<'a> Talk<'a> {
    pub(super) fn new(process: Process, stop: StopFlag, transcript: Transcript<'a>) -> Self {
        Self { process, stop, transcript, last_complaint: None }
    }

    pub(super) fn send(&mut self, lines: impl IntoIterator<Item = String>) {
        let mut text = String::new();
        for line in lines {
            (self.transcript)(&format!("> {line}"));
            text = text + &line + "\r\n";
        }
        self.process.write(text);
    }

    /// Sends `command`, and waits for a line that `read` accepts. Chatter is skipped, as Gomocup's
    /// referee skips it.
    pub(super) fn ask<T>(
        &mut self,
        command: Vec<String>,
        wanted: &'static str,
        wait: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        let (asked, started) = (command[0].clone(), Instant::now());
        let (mut chatter, mut has_suggested, mut heard) = (None, false, 0);
        self.send(command);
        while let Some(left) = wait.checked_sub(started.elapsed()) {
            let Some(line) = self.listen(left.min(WAIT_SLICE))? else { continue };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            heard += 1;
            if heard == MOST_LINES {
                return Err(BotFault::Flooded { said: Some(excerpt(&line)) });
            }
            let (word, rest) = split_word(&line);
            match word.to_ascii_uppercase().as_str() {
                "ERROR" | "UNKNOWN" => {
                    return Err(BotFault::Refused { asked, said: excerpt(&line) });
                }
                "SUGGEST" if !std::mem::replace(&mut has_suggested, true) => {
                    self.send(Coordinates::parse(rest).map(|at| format!("PLAY {at}")));
                }
                "MESSAGE" | "DEBUG" => {}
                _ => chatter = Some(excerpt(&line)),
            }
        }
        Err(chatter
            .map_or(BotFault::Silent { waited: wait }, |said| BotFault::Garbled { said, wanted }))
    }

    /// Reads what has come since the last answer, lest a move in it pass for the next.
    pub(super) fn catch_up(&mut self) -> Result<(), BotFault> {
        for _ in 0..MOST_LINES {
            let Some(line) = self.listen(Duration::ZERO)? else { break };
            Coordinates::parse(&line).map_or(Ok(()), |at| Err(BotFault::Unasked(at)))?;
        }
        Ok(())
    }

    /// The next line, if one comes within `wait`.
    fn listen(&mut self, wait: Duration) -> Result<Option<String>, BotFault> {
        if self.stop.is_raised() {
            return Err(BotFault::Stopped);
        }
        let line = self.process.read_line(wait);
        if self.process.has_flooded() {
            self.note_complaints();
            return Err(BotFault::Flooded { said: self.last_complaint.clone() });
        }
        if line == Err(RecvTimeoutError::Disconnected) {
            // Its last words may still be on their way.
            thread::sleep(WAIT_SLICE);
            self.note_complaints();
            return Err(BotFault::Gone { complaint: self.last_complaint.clone() });
        }
        self.note_complaints();
        Ok(line.ok().inspect(|line| (self.transcript)(&format!("< {line}"))))
    }

    fn note_complaints(&mut self) {
        for line in self.process.take_complaints() {
            (self.transcript)(&format!("! {line}"));
            self.last_complaint = Some(excerpt(&line));
        }
    }
}

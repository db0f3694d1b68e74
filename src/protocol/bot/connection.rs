//! Sends commands to an outside engine and waits for its replies.

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::{BotFault, ErrorOutput, Reply};
use crate::engine::StopFlag;
use crate::protocol::command::split_word;
use crate::protocol::lines::excerpt;
use crate::protocol::process::Process;
use crate::protocol::wire::Coordinates;

/// How often the stop flag is checked while waiting.
const WAIT_SLICE: Duration = Duration::from_millis(50);
/// The most lines allowed before a reply. Even a verbose engine stays far below it.
const MAX_LINES: usize = 50_000;

/// Called with each line, prefixed with `> ` if sent, `< ` if received, or `! ` if from standard
/// error.
pub(crate) type Transcript<'a> = Box<dyn FnMut(&str) + Send + 'a>;

pub(super) struct Connection<'a> {
    pub process: Process,
    pub stop: StopFlag,
    transcript: Transcript<'a>,
    error_output: ErrorOutput,
    /// The name of the last command sent.
    last_command: String,
}

impl<'a> Connection<'a> {
    pub(super) fn new(process: Process, stop: StopFlag, transcript: Transcript<'a>) -> Self {
        let (error_output, last_command) = Default::default();
        Self { process, stop, transcript, error_output, last_command }
    }

    pub(super) fn send(&mut self, lines: impl IntoIterator<Item = String>) {
        let mut text = String::new();
        for line in lines {
            if text.is_empty() {
                split_word(&line).0.clone_into(&mut self.last_command);
            }
            (self.transcript)(&format!("> {line}"));
            text = text + &line + "\r\n";
        }
        self.process.write(text);
    }

    /// Sends `command`, and waits for a line that `read` accepts.
    pub(super) fn ask<T>(
        &mut self,
        command: Vec<String>,
        expected: Reply,
        wait: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        // A message shows the square of a TURN in its own way.
        let asked = if command[0].starts_with("TURN") { "TURN" } else { &command[0] }.to_owned();
        self.send(command);
        self.await_reply(&asked, expected, wait, read)
    }

    /// Lines that `read` does not accept are skipped, as Gomocup's manager skips them.
    pub(super) fn await_reply<T>(
        &mut self,
        asked: &str,
        expected: Reply,
        wait: Duration,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        let started = Instant::now();
        let (mut unexpected, mut has_suggested, mut line_count) = (None, false, 0);
        while let Some(left) = wait.checked_sub(started.elapsed()) {
            let Some(line) = self.next_line(left.min(WAIT_SLICE))? else { continue };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            line_count += 1;
            if line_count == MAX_LINES {
                return Err(BotFault::Flooded { said: Some(excerpt(&line)) });
            }
            check_not_refusal(asked, &line)?;
            let (word, rest) = split_word(&line);
            match word.to_ascii_uppercase().as_str() {
                "SUGGEST" if !std::mem::replace(&mut has_suggested, true) => {
                    self.send(Coordinates::parse(rest).map(|at| format!("PLAY {at}")));
                }
                "MESSAGE" | "DEBUG" => {}
                _ => unexpected = Some(excerpt(&line)),
            }
        }
        Err(unexpected.map_or(BotFault::TimedOut { waited: wait }, |said| BotFault::BadReply {
            said,
            expected,
        }))
    }

    /// For an engine that gave no answer: has it exit, and reports an answer that comes out within
    /// `grace`. The engine cannot be used afterwards.
    pub(super) fn held_answer<T>(
        &mut self,
        expected: Reply,
        grace: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Option<BotFault> {
        if self.ask(vec!["END".to_owned()], expected, grace, &read).is_ok() {
            return Some(BotFault::Unflushed);
        }
        self.process.close_input();
        self.await_reply("END", expected, grace, read).ok().map(|_| BotFault::AnswersAtEndOfInput)
    }

    /// Reads any output since the last reply, so that a stray move is not taken for the next reply.
    /// A refusal of an `INFO` may come here or in the next reply, and is a fault in both.
    pub(super) fn drain_output(&mut self) -> Result<(), BotFault> {
        for _ in 0..MAX_LINES {
            let Some(line) = self.next_line(Duration::ZERO)? else { break };
            check_not_refusal(&self.last_command, &line)?;
            Coordinates::parse(&line).map_or(Ok(()), |at| Err(BotFault::Unasked(at)))?;
        }
        Ok(())
    }

    /// The next line, if one comes within `wait`.
    fn next_line(&mut self, wait: Duration) -> Result<Option<String>, BotFault> {
        if self.stop.is_raised() {
            return Err(BotFault::Stopped);
        }
        let line = self.process.read_line(wait);
        if self.process.has_flooded() {
            self.read_error_lines();
            return Err(BotFault::Flooded { said: self.error_output.last().map(str::to_owned) });
        }
        if line == Err(RecvTimeoutError::Disconnected) {
            // Its last error lines may not have arrived yet.
            thread::sleep(WAIT_SLICE);
            self.read_error_lines();
            return Err(BotFault::Crashed(self.error_output.clone()));
        }
        self.read_error_lines();
        let line = line.ok().inspect(|line| (self.transcript)(&format!("< {line}")));
        Ok(line.map(|line| line.trim().to_owned()))
    }

    fn read_error_lines(&mut self) {
        for line in self.process.take_error_lines() {
            (self.transcript)(&format!("! {line}"));
            self.error_output.push(&line);
        }
    }
}

fn check_not_refusal(asked: &str, line: &str) -> Result<(), BotFault> {
    let word = line.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    match word.to_ascii_uppercase().as_str() {
        "ERROR" | "UNKNOWN" => {
            Err(BotFault::Refused { asked: asked.to_owned(), said: excerpt(line) })
        }
        _ => Ok(()),
    }
}

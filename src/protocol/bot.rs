//! The manager's end of the protocol: one game with an outside engine.

use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::command::split_word;
use super::lines::excerpt;
use super::process::{CommandLine, Process};
use super::wire::{self, Coordinates};
use crate::engine::{Bytes, StopFlag};
use crate::rules::{Game, IllegalMove, Point, Variant};

/// Loading weights can take a while, and is not on the clock.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_EXIT: Duration = Duration::from_millis(300);
/// Some engines drop a command that arrives right after their own move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
/// How often a wait looks at the stop flag.
const WAIT_SLICE: Duration = Duration::from_millis(50);
/// Gomocup's limit.
const MEMORY: Bytes = Bytes::mebi(350);

/// What an engine may use for each move.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Terms {
    pub time: Duration,
    /// How far past `time` an answer is still taken.
    pub tolerance: Duration,
    pub nodes: Option<u64>,
    pub threads: NonZeroUsize,
}

/// Each reads as the end of a sentence that begins with the engine's name.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BotFault {
    #[error("could not be started: {0}")]
    Launch(io::Error),
    #[error("crashed, or closed its output{}", quoted("; its last error was", .complaint))]
    Gone { complaint: Option<String> },
    #[error("gave no answer within {} ms (does it flush its output?)", .waited.as_millis())]
    Silent { waited: Duration },
    #[error("said \"{said}\", but never {wanted}")]
    Garbled { said: String, wanted: &'static str },
    #[error("answered {asked} with \"{said}\"")]
    Refused { asked: String, said: String },
    #[error("played {at}, but {cause}")]
    Illegal { at: Coordinates, cause: IllegalMove },
    #[error("was stopped")]
    Stopped,
}

fn quoted(introduction: &str, text: &Option<String>) -> String {
    text.as_ref().map_or_else(String::new, |text| format!("{introduction} \"{text}\""))
}

/// Hears each line: after `> ` what is sent, after `< ` what is received, and after `! ` what comes
/// on standard error.
pub(crate) type Transcript<'a> = Box<dyn FnMut(&str) + 'a>;

pub(crate) struct Bot<'a> {
    process: Process,
    terms: Terms,
    stop: StopFlag,
    transcript: Transcript<'a>,
    /// The moves on its board, once it has made one.
    known: Option<Vec<Point>>,
    last_answer: Instant,
}

impl<'a> Bot<'a> {
    pub(crate) fn start(
        command: &CommandLine,
        variant: Variant,
        terms: Terms,
        stop: StopFlag,
        transcript: Transcript<'a>,
    ) -> Result<Self, BotFault> {
        let process = Process::start(command).map_err(BotFault::Launch)?;
        let mut bot =
            Self { process, terms, stop, transcript, known: None, last_answer: Instant::now() };
        let start = match (variant.size().cols(), variant.size().rows()) {
            (cols, rows) if cols == rows => format!("START {cols}"),
            (cols, rows) => format!("RECTSTART {cols},{rows}"),
        };
        let is_ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        bot.ask(vec![start], "OK", TIME_TO_START + terms.tolerance, is_ok)?;
        let settings = [
            ("timeout_turn", Some(terms.time.as_millis().to_string())),
            ("timeout_match", Some("0".to_owned())),
            ("max_memory", Some(MEMORY.0.to_string())),
            ("game_type", Some("1".to_owned())),
            ("rule", Some(wire::rule_number(variant.rule()).to_string())),
            ("thread_num", Some(terms.threads.to_string())),
            ("max_node", terms.nodes.map(|nodes| nodes.to_string())),
            (
                "win_length",
                (!variant.is_five_in_a_row()).then(|| variant.line_length().to_string()),
            ),
        ];
        bot.send(
            settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}", value?))),
        );
        Ok(bot)
    }

    /// Its legal move in `game`, which must be made of moves alone, and the time that it took.
    pub(crate) fn choose_move(&mut self, game: &Game) -> Result<(Point, Duration), BotFault> {
        thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(self.last_answer.elapsed()));
        let (moves, asked) = (game.played(), Instant::now());
        self.send([format!("INFO time_left {}", wire::NO_CLOCK)]);
        let wait = self.terms.time.saturating_add(self.terms.tolerance);
        let at = self.ask(self.prompt(moves), "a move such as 7,7", wait, Coordinates::parse)?;
        let point = (at.on(game.variant().size()).ok_or(IllegalMove::OffBoard))
            .and_then(|point| game.check(point).map(|_| point))
            .map_err(|cause| BotFault::Illegal { at, cause })?;
        self.known = Some([moves, &[point]].concat());
        Ok((point, asked.elapsed()))
    }

    /// The shortest commands that bring its board to `moves`, and ask for the next.
    fn prompt(&self, moves: &[Point]) -> Vec<String> {
        match (moves.split_last(), &self.known) {
            (None, None) => vec!["BEGIN".to_owned()],
            (Some((&last, before)), Some(known)) if before == known => {
                vec![format!("TURN {}", Coordinates::from(last))]
            }
            _ => {
                let stone = |(index, &point): (usize, &Point)| {
                    let owner = if (moves.len() - index).is_multiple_of(2) { 1 } else { 2 };
                    format!("{},{owner}", Coordinates::from(point))
                };
                let stones = moves.iter().enumerate().map(stone);
                ["BOARD".to_owned()].into_iter().chain(stones).chain(["DONE".to_owned()]).collect()
            }
        }
    }

    fn send(&mut self, lines: impl IntoIterator<Item = String>) {
        let mut text = String::new();
        for line in lines {
            (self.transcript)(&format!("> {line}"));
            text = text + &line + "\r\n";
        }
        self.process.write(text);
    }

    /// Sends `command`, and waits for a line that `read` accepts. Chatter is skipped, as Gomocup's
    /// referee skips it.
    fn ask<T>(
        &mut self,
        command: Vec<String>,
        wanted: &'static str,
        wait: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        let (asked, started) = (command[0].clone(), Instant::now());
        let (mut chatter, mut has_suggested) = (None, false);
        self.send(command);
        while let Some(left) = wait.checked_sub(started.elapsed()) {
            let Some(line) = self.listen(left.min(WAIT_SLICE))? else { continue };
            if let Some(answer) = read(&line) {
                self.last_answer = Instant::now();
                return Ok(answer);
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

    /// The next line, if one comes within `wait`.
    fn listen(&mut self, wait: Duration) -> Result<Option<String>, BotFault> {
        if self.stop.is_raised() {
            return Err(BotFault::Stopped);
        }
        let line = self.process.read_line(wait);
        if line == Err(RecvTimeoutError::Disconnected) {
            // Its last words may still be on their way.
            thread::sleep(WAIT_SLICE);
            return Err(BotFault::Gone { complaint: self.note_complaints() });
        }
        self.note_complaints();
        Ok(line.ok().inspect(|line| (self.transcript)(&format!("< {line}"))))
    }

    /// Returns the last of them.
    fn note_complaints(&mut self) -> Option<String> {
        let complaints = self.process.take_complaints();
        complaints.iter().for_each(|line| (self.transcript)(&format!("! {line}")));
        complaints.back().map(|line| excerpt(line))
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.send(["END".to_owned()]);
        self.process.await_exit(TIME_TO_EXIT);
    }
}

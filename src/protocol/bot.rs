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
    #[error("crashed, or closed its output")]
    Gone,
    #[error("gave no answer within {} ms (does it flush its output?){}", .waited.as_millis(), said(.last))]
    Silent { waited: Duration, last: Option<String> },
    #[error("answered \"{0}\"")]
    Refused(String),
    #[error("played {at}, but {cause}")]
    Illegal { at: Coordinates, cause: IllegalMove },
    #[error("was stopped")]
    Stopped,
}

fn said(last: &Option<String>) -> String {
    last.as_ref().map_or_else(String::new, |line| format!("; it said \"{line}\""))
}

/// Hears each line that is sent, after `> `, and each that is received, after `< `.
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
        (variant, terms): (Variant, Terms),
        stop: StopFlag,
        transcript: Transcript<'a>,
    ) -> Result<Self, BotFault> {
        let process = Process::start(command).map_err(BotFault::Launch)?;
        let mut bot =
            Self { process, terms, stop, transcript, known: None, last_answer: Instant::now() };
        bot.send([match (variant.size().cols(), variant.size().rows()) {
            (cols, rows) if cols == rows => format!("START {cols}"),
            (cols, rows) => format!("RECTSTART {cols},{rows}"),
        }]);
        bot.answer(TIME_TO_START + terms.tolerance, |line| {
            line.eq_ignore_ascii_case("OK").then_some(())
        })?;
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
        self.send(
            [format!("INFO time_left {}", wire::NO_CLOCK)].into_iter().chain(self.prompt(moves)),
        );
        let at =
            self.answer(self.terms.time.saturating_add(self.terms.tolerance), Coordinates::parse)?;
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

    /// The first line that `read` accepts. Chatter is skipped, as Gomocup's referee skips it.
    fn answer<T>(
        &mut self,
        wait: Duration,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        let (started, mut last) = (Instant::now(), None);
        while let Some(left) = wait.checked_sub(started.elapsed()) {
            if self.stop.is_raised() {
                return Err(BotFault::Stopped);
            }
            let line = match self.process.read_line(left.min(WAIT_SLICE)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(BotFault::Gone),
            };
            (self.transcript)(&format!("< {line}"));
            if let Some(answer) = read(&line) {
                self.last_answer = Instant::now();
                return Ok(answer);
            }
            let (word, rest) = split_word(&line);
            match word.to_ascii_uppercase().as_str() {
                "ERROR" | "UNKNOWN" => return Err(BotFault::Refused(excerpt(&line))),
                "SUGGEST" => self.send(Coordinates::parse(rest).map(|at| format!("PLAY {at}"))),
                "MESSAGE" | "DEBUG" => {}
                _ => last = Some(excerpt(&line)),
            }
        }
        Err(BotFault::Silent { waited: wait, last })
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.send(["END".to_owned()]);
        self.process.await_exit(TIME_TO_EXIT);
    }
}

//! The manager's end of the protocol: playing with an outside engine.

mod fault;
mod manners;
mod swap2;
mod talk;

use std::iter;
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use fault::BotFault;
use talk::{Talk, Transcript};

use super::command_line::CommandLine;
use super::process::Process;
use super::wire::{self, Coordinates};
use crate::engine::{Bytes, StopFlag};
use crate::rules::{Board, Game, IllegalMove, Player, Point, TimeControl, Variant};

/// Loading weights can take a while, and is not part of the time for a move.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_EXIT: Duration = Duration::from_millis(300);
/// For a reply that needs no thought.
const TIME_FOR_MANNERS: Duration = Duration::from_secs(1);
/// Some engines drop a command that arrives right after their own move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
/// Gomocup's limit.
const MEMORY: Bytes = Bytes::mebi(350);

/// What an engine may use for each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Terms {
    pub time: Duration,
    /// How far past `time` an answer is still taken.
    pub tolerance: Duration,
    pub nodes: Option<u64>,
    pub threads: NonZeroUsize,
    /// The engine is told of it. Whoever asks for the moves keeps it.
    pub clock: Option<TimeControl>,
}

/// The protocol does not oblige an engine to know the first two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Clearing {
    Restart,
    Start,
    /// The next `BOARD` does it, so the next position must not be the empty one.
    Board,
}

pub(crate) struct Bot<'a> {
    talk: Talk<'a>,
    variant: Variant,
    terms: Terms,
    time_left: Option<Duration>,
    /// Its board, once it has made a move.
    known: Option<Board>,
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
        let mut bot = Self {
            talk: Talk::new(process, stop, transcript),
            variant,
            terms,
            time_left: None,
            known: None,
            last_answer: Instant::now(),
        };
        bot.introduce_game().map(|()| bot)
    }

    /// For the next answer.
    pub(crate) fn prepare(&mut self, stop: StopFlag, time_left: Option<Duration>) {
        (self.talk.stop, self.time_left) = (stop, time_left);
    }

    /// Whether `game` goes on from its last move. If not, it is safest to start it afresh.
    pub(crate) fn can_follow(&self, game: &Game, terms: Terms) -> bool {
        (self.variant, self.terms) == (game.variant(), terms)
            && (self.known.is_none() || self.reply_in(game).is_some())
    }

    /// Leaves its game for another. If this fails, the bot is of no more use.
    pub(crate) fn clear(&mut self, how: Clearing) -> Result<(), BotFault> {
        self.known = None;
        self.pause();
        match how {
            Clearing::Restart => {
                self.talk.ask(vec!["RESTART".to_owned()], "OK", TIME_FOR_MANNERS, ok)
            }
            Clearing::Start => self.introduce_game(),
            Clearing::Board => Ok(()),
        }
    }

    /// Its legal move in `game`, and the time that it took.
    pub(crate) fn choose_move(&mut self, game: &Game) -> Result<(Point, Duration), BotFault> {
        self.pause();
        let asked = Instant::now();
        let at = self.ask_in_time(self.prompt(game), "a move such as 7,7", Coordinates::parse)?;
        let mut after = game.clone();
        let point = play(&mut after, at)?;
        self.known = Some(after.board().clone());
        Ok((point, asked.elapsed()))
    }

    fn introduce_game(&mut self) -> Result<(), BotFault> {
        let (variant, terms) = (self.variant, self.terms);
        let start = match (variant.size().cols(), variant.size().rows()) {
            (cols, rows) if cols == rows => format!("START {cols}"),
            (cols, rows) => format!("RECTSTART {cols},{rows}"),
        };
        self.talk.ask(vec![start], "OK", TIME_TO_START + terms.tolerance, ok)?;
        let millis = |time: Duration| time.as_millis().to_string();
        let settings = [
            ("timeout_turn", Some(millis(terms.time))),
            ("timeout_match", Some(millis(terms.clock.map(|it| it.base).unwrap_or_default()))),
            ("time_increment", terms.clock.map(|clock| millis(clock.increment))),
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
        self.talk.send(
            settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}", value?))),
        );
        Ok(())
    }

    /// No such engine plays tic-tac-toe, and grading there asks for thousands of moves.
    fn pause(&self) {
        if !self.variant.is_tic_tac_toe() {
            thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(self.last_answer.elapsed()));
        }
    }

    fn ask_in_time<T>(
        &mut self,
        command: Vec<String>,
        wanted: &'static str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        self.talk.catch_up()?;
        let left =
            self.time_left.map_or(wire::NO_CLOCK.to_string(), |left| left.as_millis().to_string());
        self.talk.send([format!("INFO time_left {left}")]);
        let answer = self.talk.ask(
            command,
            wanted,
            self.terms.time.saturating_add(self.terms.tolerance),
            read,
        );
        self.last_answer = Instant::now();
        answer
    }

    /// The opponent's move, if that is all that its board lacks.
    fn reply_in(&self, game: &Game) -> Option<Point> {
        let (mut board, &last) = (self.known.clone()?, game.played().last()?);
        (board[last].replace(game.next_mover().opponent()).is_none() && board == *game.board())
            .then_some(last)
    }

    /// The shortest commands that bring its board to that of `game`, and ask for a move.
    fn prompt(&self, game: &Game) -> Vec<String> {
        if let Some(reply) = self.reply_in(game) {
            return vec![format!("TURN {}", Coordinates::from(reply))];
        }
        if self.known.is_none() && game.board().marks().next().is_none() {
            return vec!["BEGIN".to_owned()];
        }
        let stones = in_order_of_play(game).map(|(point, mark)| {
            format!(
                "{},{}",
                Coordinates::from(point),
                if mark == game.next_mover() { 1 } else { 2 }
            )
        });
        listed("BOARD", stones)
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.talk.send(["END".to_owned()]);
        self.talk.process.await_exit(TIME_TO_EXIT);
    }
}

fn ok(line: &str) -> Option<()> {
    line.eq_ignore_ascii_case("OK").then_some(())
}

fn listed(command: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    iter::once(command.to_owned()).chain(lines).chain(["DONE".to_owned()]).collect()
}

fn play(game: &mut Game, at: Coordinates) -> Result<Point, BotFault> {
    (at.on(game.variant().size()).ok_or(IllegalMove::OffBoard))
        .and_then(|point| game.play(point).map(|_| point))
        .map_err(|cause| BotFault::Illegal { at, cause })
}

/// Set-up marks take turns too, with Black's first: that is how an engine tells who is Black.
fn in_order_of_play(game: &Game) -> impl Iterator<Item = (Point, Player)> {
    let mut set_up = Vec::new();
    for (side, mark) in [game.black(), game.black().opponent()].into_iter().enumerate() {
        let marks = game.set_up_marks().filter(|&(_, owner)| owner == mark);
        set_up.extend(marks.enumerate().map(|(turn, placed)| ((turn, side), placed)));
    }
    set_up.sort_by_key(|&(order, _)| order);
    let moves = game.played().iter().enumerate().map(|(index, &point)| (point, game.mover(index)));
    set_up.into_iter().map(|(_, placed)| placed).chain(moves)
}

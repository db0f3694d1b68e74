//! The manager's end of the protocol: playing with an outside engine.

mod analysis;
mod analysis_line;
mod conformance;
mod connection;
mod error_output;
mod fault;
mod seated;
mod swap2;

#[cfg(all(test, unix))]
mod tests;

use std::iter;
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use analysis::Extensions;
pub(crate) use analysis_line::{AnalysisLine, Evaluation};
use connection::{Connection, Transcript};
pub(crate) use error_output::ErrorOutput;
pub(crate) use fault::BotFault;
use fault::Reply;
#[cfg(feature = "online")]
pub(crate) use seated::{BotTurn, SeatedBot};

use super::command_line::CommandLine;
use super::process::Process;
use super::wire::{self, Coordinates};
use crate::engine::{Bytes, StopFlag};
use crate::rules::{Board, Game, IllegalMove, Player, Point, TimeControl, Variant};

/// Loading weights can take a while, and is not part of the time for a move.
const TIME_TO_START: Duration = Duration::from_secs(5);
const TIME_TO_EXIT: Duration = Duration::from_millis(300);
/// For a reply that needs no search.
const TIME_TO_ACKNOWLEDGE: Duration = Duration::from_secs(1);
/// Some engines drop a command that arrives right after their own move.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(10);
/// Gomocup's limit.
const MEMORY: Bytes = Bytes::mebi(350);

/// An engine's limits for each move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct MoveLimits {
    pub time: Duration,
    /// How long after `time` an answer is still accepted.
    pub tolerance: Duration,
    pub nodes: Option<u64>,
    pub threads: NonZeroUsize,
    /// Only reported to the engine. The caller runs the clock.
    pub clock: Option<TimeControl>,
}

/// How to reset an engine's board. Engines need not support `RESTART` or a second `START`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ResetMethod {
    Restart,
    Start,
    /// The next `BOARD` command resets it, so the next position must not be empty.
    Board,
}

impl ResetMethod {
    /// What to try with an engine that does not support this one.
    pub(crate) const fn fallback(self) -> Option<Self> {
        match self {
            Self::Restart => Some(Self::Start),
            Self::Start => Some(Self::Board),
            Self::Board => None,
        }
    }
}

pub(crate) struct Bot<'a> {
    connection: Connection<'a>,
    variant: Variant,
    limits: MoveLimits,
    time_left: Option<Duration>,
    /// The engine's view of the board, once it has made a move.
    known_board: Option<Board>,
    last_answer: Instant,
    /// `None` until an analysis has needed to know.
    extensions: Option<Extensions>,
}

impl<'a> Bot<'a> {
    pub(crate) fn start(
        command: &CommandLine,
        variant: Variant,
        limits: MoveLimits,
        stop: StopFlag,
        transcript: Transcript<'a>,
    ) -> Result<Self, BotFault> {
        let process = Process::start(command).map_err(BotFault::Launch)?;
        let mut bot = Self {
            connection: Connection::new(process, stop, transcript),
            variant,
            limits,
            time_left: None,
            known_board: None,
            last_answer: Instant::now(),
            extensions: None,
        };
        match bot.send_start() {
            Ok(()) => Ok(bot),
            Err(late @ BotFault::TimedOut { .. }) => Err(bot.held_ok(command).unwrap_or(late)),
            Err(fault) => Err(fault),
        }
    }

    /// Sets the stop flag and the remaining clock time for the next request.
    pub(crate) fn prepare(&mut self, stop: StopFlag, time_left: Option<Duration>) {
        (self.connection.stop, self.time_left) = (stop, time_left);
    }

    pub(crate) const fn set_time_left(&mut self, left: Duration) {
        self.time_left = Some(left);
    }

    /// Whether `game` continues from the engine's last move. If not, restart the engine.
    pub(crate) fn can_follow(&self, game: &Game, limits: MoveLimits) -> bool {
        (self.variant, self.limits) == (game.variant(), limits)
            && (self.known_board.is_none() || self.reply_in(game).is_some())
    }

    /// Resets the engine for another game. After a failure the bot cannot be used.
    pub(crate) fn clear(&mut self, how: ResetMethod) -> Result<(), BotFault> {
        self.known_board = None;
        self.pause();
        match how {
            ResetMethod::Restart => {
                self.connection.ask(vec!["RESTART".to_owned()], Reply::Ok, TIME_TO_ACKNOWLEDGE, ok)
            }
            ResetMethod::Start => self.send_start(),
            ResetMethod::Board => Ok(()),
        }
    }

    /// Asks for a move in `game`, checks that it is legal, and returns it with the time taken.
    pub(crate) fn choose_move(&mut self, game: &Game) -> Result<(Point, Duration), BotFault> {
        self.pause();
        let asked = Instant::now();
        let at = self.ask_in_time(self.prompt(game), Reply::Move, Coordinates::parse)?;
        Ok((self.accept_move(game, at)?, asked.elapsed()))
    }

    /// Checks that an engine that has not moved accepts its rule. `INFO` has no reply, and the
    /// protocol lets a refusal wait until a move is asked for, so this asks for one.
    pub(crate) fn confirm_rule(&mut self) -> Result<(), BotFault> {
        if self.known_board.is_some() {
            return Ok(());
        }
        match self.choose_move(&Game::new(self.variant, Player::X)) {
            Ok(_) | Err(BotFault::Illegal { .. }) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    fn accept_move(&mut self, game: &Game, at: Coordinates) -> Result<Point, BotFault> {
        let mut after = game.clone();
        let point = play(&mut after, at)?;
        self.known_board = Some(after.board().clone());
        Ok(point)
    }

    fn send_start(&mut self) -> Result<(), BotFault> {
        self.ask_to_start(TIME_TO_START + self.limits.tolerance)?;
        self.send_settings();
        Ok(())
    }

    fn ask_to_start(&mut self, wait: Duration) -> Result<(), BotFault> {
        let start = match (self.variant.size().cols(), self.variant.size().rows()) {
            (cols, rows) if cols == rows => format!("START {cols}"),
            (cols, rows) => format!("RECTSTART {cols},{rows}"),
        };
        self.connection.ask(vec![start], Reply::Ok, wait, ok)
    }

    fn send_settings(&mut self) {
        let (variant, limits) = (self.variant, self.limits);
        let millis = |time: Duration| time.as_millis().to_string();
        let settings = [
            ("timeout_turn", Some(millis(limits.time))),
            ("timeout_match", Some(millis(limits.clock.map(|it| it.base).unwrap_or_default()))),
            ("time_increment", limits.clock.map(|clock| millis(clock.increment))),
            ("max_memory", Some(MEMORY.0.to_string())),
            ("game_type", Some("1".to_owned())),
            ("rule", Some(wire::rule_number(variant.rule()).to_string())),
            ("thread_num", Some(limits.threads.to_string())),
            ("max_node", limits.nodes.map(|nodes| nodes.to_string())),
            (
                "win_length",
                (!variant.is_five_in_a_row()).then(|| variant.line_length().to_string()),
            ),
        ];
        self.connection.send(
            settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}", value?))),
        );
    }

    /// Waits out [`PAUSE_AFTER_MOVE`], except in tic-tac-toe: the engines that need the pause do
    /// not play it, and grading it takes thousands of moves.
    fn pause(&self) {
        if !self.variant.is_tic_tac_toe() {
            thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(self.last_answer.elapsed()));
        }
    }

    fn ask_in_time<T>(
        &mut self,
        command: Vec<String>,
        expected: Reply,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, BotFault> {
        self.connection.drain_output()?;
        let left =
            self.time_left.map_or(wire::NO_CLOCK.to_string(), |left| left.as_millis().to_string());
        self.connection.send([format!("INFO time_left {left}")]);
        let time = self.limits.time.min(self.time_left.unwrap_or(Duration::MAX));
        let answer = self.connection.ask(
            command,
            expected,
            time.saturating_add(self.limits.tolerance),
            read,
        );
        self.last_answer = Instant::now();
        answer
    }

    /// The opponent's last move, if that is the only difference from the engine's board.
    fn reply_in(&self, game: &Game) -> Option<Point> {
        let (mut board, last) = (self.known_board.clone()?, game.last_point()?);
        (board[last].replace(game.next_mover().opponent()).is_none() && board == *game.board())
            .then_some(last)
    }

    /// The shortest commands that bring its board to that of `game`, and ask for a move.
    fn prompt(&self, game: &Game) -> Vec<String> {
        if let Some(reply) = self.reply_in(game) {
            return vec![format!("TURN {}", Coordinates::from(reply))];
        }
        if self.known_board.is_none() && game.board().marks().next().is_none() {
            return vec!["BEGIN".to_owned()];
        }
        command_with_stones("BOARD", game)
    }
}

impl Drop for Bot<'_> {
    fn drop(&mut self) {
        self.connection.send(["END".to_owned()]);
        self.connection.process.await_exit(TIME_TO_EXIT);
    }
}

fn ok(line: &str) -> Option<()> {
    line.eq_ignore_ascii_case("OK").then_some(())
}

fn command_with_list(command: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    iter::once(command.to_owned()).chain(lines).chain(["DONE".to_owned()]).collect()
}

fn command_with_stones(command: &str, game: &Game) -> Vec<String> {
    let owner = |mark| if mark == game.next_mover() { 1 } else { 2 };
    let stone = |(point, mark)| format!("{},{}", Coordinates::from(point), owner(mark));
    command_with_list(command, in_order_of_play(game).map(stone))
}

fn play(game: &mut Game, at: Coordinates) -> Result<Point, BotFault> {
    (at.on(game.variant().size()).ok_or(IllegalMove::OffBoard))
        .and_then(|point| game.play(point).map(|_| point))
        .map_err(|cause| BotFault::Illegal { at, cause })
}

/// All the marks, with set-up marks alternating from Black. Engines infer who is Black from this
/// order.
fn in_order_of_play(game: &Game) -> impl Iterator<Item = (Point, Player)> {
    let mut set_up = Vec::new();
    for (side, mark) in [game.black(), game.black().opponent()].into_iter().enumerate() {
        let marks = game.set_up_marks().filter(|&(_, owner)| owner == mark);
        set_up.extend(marks.enumerate().map(|(turn, placed)| ((turn, side), placed)));
    }
    set_up.sort_by_key(|&(order, _)| order);
    set_up.into_iter().map(|(_, placed)| placed).chain(game.stones())
}

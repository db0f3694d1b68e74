//! The engine's end of the protocol: `pbrain-inarow`.

mod dialect;
mod error;
mod input;
mod report;
mod search;
mod settings;
mod soosorv;
mod stones;
mod swap2;

use std::fmt::{Display, Write as _};
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;

use dialect::Dialect;
use error::CommandError;
use input::InputLine;
use settings::Settings;
use stones::{Owner, Stones};

use super::command::{BadCommand, Command, SoosorvStep, is_done};
use super::unsupported::{Body, MissingFeature, Unsupported};
use crate::engine::{Engine, MAX_THREADS};
use crate::rules::{BoardSize, Game, Player};

/// The lines that answer a command, if it has an answer.
type Reply = Result<Option<String>, CommandError>;

/// A `BOARD` whose `DONE` has not come yet.
struct PendingBoard {
    /// After a bad line the rest is read but ignored, so that there is one reply.
    stones: Result<Stones, CommandError>,
    request: BoardRequest,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardRequest {
    Move,
    /// `YXBOARD`, which asks for no move.
    SetOnly,
    Swap2,
    Soosorv(SoosorvStep),
}

struct Brain<W> {
    output: W,
    engine: Engine,
    settings: Settings,
    stones: Option<Stones>,
    pending_board: Option<PendingBoard>,
    /// The rest of an unsupported command.
    to_skip: Body,
    /// The last feature that this game's user was told is missing.
    last_missing: Option<MissingFeature>,
}

/// Answers commands until `END`, the end of the input, or a failure to write.
pub(crate) fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let (engine, settings, stones, pending_board, to_skip, last_missing) = Default::default();
    let mut brain =
        Brain { output, engine, settings, stones, pending_board, to_skip, last_missing };
    for received in input::spawn_reader(input) {
        if let Some(rest) = std::mem::take(&mut brain.to_skip).after(&received.line) {
            brain.to_skip = rest;
            continue;
        }
        let command = Command::parse(&received.line);
        if command == Ok(Command::End) {
            break;
        }
        brain.receive(command, &received)?;
    }
    Ok(())
}

impl<W: Write> Brain<W> {
    fn receive(
        &mut self,
        command: Result<Command, BadCommand>,
        received: &InputLine,
    ) -> io::Result<()> {
        let reply = match (self.pending_board.take(), command) {
            (None, Ok(command)) => self.execute(command, received),
            (None, Err(bad)) => Ok(Some(bad.to_string())),
            (Some(pending_board), Err(_)) => self.read_board_line(pending_board, received),
            (pending_board, Ok(command @ (Command::Info { .. } | Command::Stop))) => {
                self.pending_board = pending_board;
                self.execute(command, received)
            }
            (Some(_), Ok(command)) => {
                write_line(&mut self.output, format_args!("ERROR {}", CommandError::Unfinished))?;
                self.execute(command, received)
            }
        };
        let line = reply.unwrap_or_else(|error| Some(format!("ERROR {error}")));
        line.map_or(Ok(()), |line| write_line(&mut self.output, line))
    }

    fn execute(&mut self, command: Command, received: &InputLine) -> Reply {
        match command {
            Command::Start { cols, rows, is_row_first } => {
                let size = BoardSize::new(rows, cols)?;
                let reply =
                    self.start(if is_row_first { dialect::transposed(size) } else { size })?;
                if is_row_first {
                    self.settings.dialect = Dialect::YixinBoard;
                }
                Ok(reply)
            }
            Command::Restart => self.start(self.stones()?.size()),
            Command::Begin => self.make_move(self.stones()?, None, received),
            Command::BestLines(count) => {
                let count = NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN);
                self.make_move(self.stones()?, Some(count), received)
            }
            Command::Balance { with_reply, lead } => self.balance(with_reply, lead, received),
            Command::Turn(at) => {
                let mut stones = self.stones()?;
                stones.place(at, Owner::Them)?;
                self.make_move(stones, None, received)
            }
            Command::Play(at) => {
                self.stones.as_mut().ok_or(CommandError::NotStarted)?.place(at, Owner::Us)?;
                Ok(Some(at.to_string()))
            }
            Command::TakeBack(at) => {
                self.stones.as_mut().ok_or(CommandError::NotStarted)?.remove(at)?;
                Ok(Some("OK".to_owned()))
            }
            Command::Board { wants_move: true } => self.await_stones(BoardRequest::Move),
            Command::Board { wants_move: false } => self.await_stones(BoardRequest::SetOnly),
            Command::Swap2Board => self.await_stones(BoardRequest::Swap2),
            Command::Swap2Step(step) => self.answer_swap2_step(step, received),
            Command::Soosorv(step @ SoosorvStep::Open) => {
                self.answer_soosorv(step, &Stones::none(self.stones()?.size()), received)
            }
            Command::Soosorv(step) => self.await_stones(BoardRequest::Soosorv(step)),
            Command::Info { key, value } => Ok(self.settings.set(&key, &value).map(message)),
            Command::Unsupported(command) => Ok(self.skip(command)),
            Command::ClearHash => {
                self.engine = Engine::default();
                Ok(None)
            }
            Command::ShowForbidden => self.forbidden(),
            Command::About => Ok(Some(about())),
            Command::ShowInfo => {
                if self.stones.is_none() {
                    self.settings.dialect = Dialect::YixinBoardFork;
                }
                Ok(Some(capacities()))
            }
            // The input thread has already raised the stop flag.
            Command::Stop | Command::End => Ok(None),
        }
    }

    /// A copy, so that a command that fails halfway changes nothing.
    fn stones(&self) -> Result<Stones, CommandError> {
        self.stones.clone().ok_or(CommandError::NotStarted)
    }

    fn start(&mut self, size: BoardSize) -> Reply {
        self.settings.check()?;
        self.stones = Some(Stones::none(size));
        self.settings.clock.start_game();
        self.last_missing = None;
        Ok(Some("OK".to_owned()))
    }

    fn await_stones(&mut self, request: BoardRequest) -> Reply {
        let stones = self.stones().map(|stones| Stones::none(stones.size()));
        self.pending_board = Some(PendingBoard { stones, request });
        Ok(None)
    }

    fn read_board_line(
        &mut self,
        PendingBoard { stones, request }: PendingBoard,
        received: &InputLine,
    ) -> Reply {
        if !is_done(&received.line) {
            let place = match request {
                BoardRequest::Move | BoardRequest::SetOnly => Stones::place_line,
                BoardRequest::Swap2 | BoardRequest::Soosorv(_) => Stones::place_in_turn,
            };
            let stones =
                stones.and_then(|mut stones| place(&mut stones, &received.line).map(|()| stones));
            self.pending_board = Some(PendingBoard { stones, request });
            return Ok(None);
        }
        match request {
            BoardRequest::Move => self.make_move(stones?, None, received),
            BoardRequest::Swap2 => self.answer_swap2_board(&stones?, received),
            BoardRequest::Soosorv(step) => self.answer_soosorv(step, &stones?, received),
            BoardRequest::SetOnly => {
                self.stones = Some(stones?);
                Ok(None)
            }
        }
    }

    /// Yixin-Board sends hundreds of commands for some requests, so a notice is not repeated.
    fn skip(&mut self, Unsupported { missing, body }: Unsupported) -> Option<String> {
        self.to_skip = body;
        let missing = missing?;
        (self.last_missing.replace(missing) != Some(missing)).then(|| message(missing))
    }

    fn game(&mut self, stones: &Stones, to_move: Player) -> Result<Game, CommandError> {
        self.settings.check()?;
        stones.game(self.settings.variant(stones.size())?, to_move)
    }

    /// Keeps the stones that a search has led to, and charges its time.
    fn finish_turn(&mut self, stones: Stones, received: &InputLine) {
        self.stones = Some(stones);
        self.settings.clock.spend(received.arrived.elapsed());
    }

    fn forbidden(&mut self) -> Reply {
        let stones = self.stones()?;
        let mut line = "FORBID ".to_owned();
        for (point, _) in self.game(&stones, stones.next_mark())?.forbidden() {
            let _ = write!(line, "{:02}{:02}", point.col, point.row);
        }
        Ok(Some(line + "."))
    }
}

fn write_line(output: &mut impl Write, line: impl Display) -> io::Result<()> {
    writeln!(output, "{line}")?;
    output.flush()
}

fn message(text: impl Display) -> String {
    format!("MESSAGE {text}")
}

fn about() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(r#"name="inarow", version="{version}", author="the inarow authors", country="none""#)
}

/// The reply to `YXSHOWINFO`. Yixin's GUI wants the table size as log2 of KiB.
fn capacities() -> String {
    let (threads, hash) = (MAX_THREADS, (settings::MAX_TABLE.0 >> 10).ilog2());
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash}")
}

//! The engine's end of the protocol: `pbrain-inarow`.

mod input;
mod settings;
mod stones;
mod swap2;

use std::fmt::{Display, Write as _};
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;

use input::InputLine;
use settings::Settings;
use stones::{Owner, Stones};

use super::command::{BadCommand, Command};
use super::wire::Coordinates;
use crate::engine::{Analysis, Engine, MAX_THREADS};
use crate::rules::{
    BoardSize, Game, ImpossiblePosition, LineLengthError, Player, RuleError, SizeError,
};

/// Why a well-formed command cannot be carried out. The engine's state is left unchanged.
#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error("there is no board yet: send START first")]
    NotStarted,
    #[error("{0} is off the board")]
    OffBoard(Coordinates),
    #[error("{0} is taken")]
    Taken(Coordinates),
    #[error("there is no stone at {0}")]
    NoStone(Coordinates),
    #[error("\"{0}\" is not a stone such as 7,7,1 (ours) or 7,7,2 (the opponent's)")]
    NotAStone(String),
    #[error("\"{0}\" is not a point such as 7,7")]
    NotAPoint(String),
    #[error("Swap2 has 0, 3 or 5 stones, not {0}")]
    NotSwap2(usize),
    #[error("the board has no room for Swap2")]
    NoRoom,
    #[error("BOARD was not ended by DONE")]
    Unfinished,
    #[error("the game is over")]
    GameOver,
    #[error("INFO {key} cannot be \"{value}\"")]
    Setting { key: String, value: String },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    LineLength(#[from] LineLengthError),
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    Impossible(#[from] ImpossiblePosition),
}

/// The line that answers a command, if it has an answer.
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
}

struct Brain<W> {
    output: W,
    engine: Engine,
    settings: Settings,
    stones: Option<Stones>,
    pending_board: Option<PendingBoard>,
}

/// Answers commands until `END`, the end of the input, or a failure to write.
pub(crate) fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let (engine, settings) = Default::default();
    let mut brain = Brain { output, engine, settings, stones: None, pending_board: None };
    for received in input::spawn_reader(input) {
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
        let one = NonZeroUsize::MIN;
        match command {
            Command::Start { cols, rows } => self.start(BoardSize::new(rows, cols)?),
            Command::Restart => self.start(self.stones()?.size()),
            Command::Begin => self.make_move(self.stones()?, one, received),
            Command::BestLines(count) => {
                self.make_move(self.stones()?, NonZeroUsize::new(count).unwrap_or(one), received)
            }
            Command::Turn(at) => {
                let mut stones = self.stones()?;
                stones.place(at, Owner::Them)?;
                self.make_move(stones, one, received)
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
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                Ok(None)
            }
            Command::ClearHash => {
                self.engine = Engine::default();
                Ok(None)
            }
            Command::ShowForbidden => self.forbidden(),
            Command::About => Ok(Some(about())),
            Command::ShowInfo => Ok(Some(capacities())),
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
        self.settings.clock.left = None;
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
        if !received.line.eq_ignore_ascii_case("DONE") {
            let place = if request == BoardRequest::Swap2 {
                Stones::place_in_turn
            } else {
                Stones::place_line
            };
            let stones =
                stones.and_then(|mut stones| place(&mut stones, &received.line).map(|()| stones));
            self.pending_board = Some(PendingBoard { stones, request });
            return Ok(None);
        }
        match request {
            BoardRequest::Move => self.make_move(stones?, NonZeroUsize::MIN, received),
            BoardRequest::Swap2 => self.answer_swap2(&stones?, received),
            BoardRequest::SetOnly => {
                self.stones = Some(stones?);
                Ok(None)
            }
        }
    }

    fn answer_swap2(&mut self, stones: &Stones, received: &InputLine) -> Reply {
        let game = self.game(stones, stones.next_mark())?;
        let request = self.settings.request(received.arrived.elapsed(), received.stop.clone());
        let (reply, stones) = swap2::answer(game, request)?;
        self.stones = Some(stones);
        self.settings.clock.spend(received.arrived.elapsed());
        Ok(Some(reply))
    }

    fn game(&mut self, stones: &Stones, to_move: Player) -> Result<Game, CommandError> {
        self.settings.check()?;
        stones.game(self.settings.variant(stones.size())?, to_move)
    }

    fn make_move(
        &mut self,
        mut stones: Stones,
        lines: NonZeroUsize,
        received: &InputLine,
    ) -> Reply {
        let game = self.game(&stones, stones.mark_of(Owner::Us))?;
        let mut request = self.settings.request(received.arrived.elapsed(), received.stop.clone());
        request.lines = lines;
        // A write error is ignored here, and caught when the move is written.
        let mut write_progress =
            |analysis: &Analysis| _ = write_line(&mut self.output, progress(analysis));
        let report = |analysis: &Analysis| {
            if self.settings.shows_detail {
                write_progress(analysis);
            }
        };
        let point = match self.engine.choose_move(&game, &request, report) {
            Some(choice) => {
                choice.analysis.iter().for_each(write_progress);
                choice.point
            }
            // With only forbidden squares left, the manager still waits for the losing move.
            None => (game.board().open_points().next())
                .filter(|_| game.winning_lines().is_empty())
                .ok_or(CommandError::GameOver)?,
        };
        stones.place(point.into(), Owner::Us)?;
        self.stones = Some(stones);
        self.settings.clock.spend(received.arrived.elapsed());
        Ok(Some(Coordinates::from(point).to_string()))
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

fn about() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(r#"name="inarow", version="{version}", author="the inarow authors", country="none""#)
}

/// The reply to `YXSHOWINFO`. Yixin's GUI wants the table size as log2 of KiB.
fn capacities() -> String {
    let (threads, hash) = (MAX_THREADS, (settings::MAX_TABLE.0 >> 10).ilog2());
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash}")
}

/// A `MESSAGE` line for each principal variation.
fn progress(analysis: &Analysis) -> String {
    const MAX_PV_MOVES: usize = 12;
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    let (time, speed) = (elapsed.as_millis(), analysis.nodes_per_second());
    let lines = analysis.lines.iter().map(|line| {
        let start = format!(
            "MESSAGE depth {depth} score {} nodes {nodes} ms {time} nps {speed} line",
            line.score
        );
        let moves = line.moves.iter().take(MAX_PV_MOVES);
        moves.fold(start, |text, &point| format!("{text} {}", Coordinates::from(point)))
    });
    lines.collect::<Vec<_>>().join("\n")
}

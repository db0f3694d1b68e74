//! The engine's end of the protocol: `pbrain-inarow`.

mod inbox;
mod settings;
mod stones;
mod swap2;

use std::fmt::{Display, Write as _};
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;

use inbox::Letter;
use settings::Settings;
use stones::{Owner, Stones};

use super::command::{BadCommand, Command};
use super::wire::Coordinates;
use crate::engine::{Analysis, Engine, MOST_THREADS};
use crate::rules::{
    BoardSize, Game, ImpossiblePosition, LineLengthError, Player, RuleError, SizeError,
};

/// Why a well-formed command cannot be carried out. It changes nothing.
#[derive(Debug, thiserror::Error)]
enum Refusal {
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
type Reply = Result<Option<String>, Refusal>;

/// A `BOARD` whose `DONE` has not come yet.
struct Dictation {
    /// After a bad line the rest is read but ignored, so that there is one reply.
    stones: Result<Stones, Refusal>,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Move,
    /// Only to set the board.
    Nothing,
    Swap2,
}

struct Brain<W> {
    output: W,
    engine: Engine,
    settings: Settings,
    stones: Option<Stones>,
    dictation: Option<Dictation>,
}

/// Answers commands until `END`, the end of the input, or a failure to write.
pub(crate) fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<()> {
    let (engine, settings) = Default::default();
    let mut brain = Brain { output, engine, settings, stones: None, dictation: None };
    for letter in inbox::open(input) {
        let command = Command::parse(&letter.line);
        if command == Ok(Command::End) {
            break;
        }
        brain.receive(command, &letter)?;
    }
    Ok(())
}

impl<W: Write> Brain<W> {
    fn receive(&mut self, command: Result<Command, BadCommand>, letter: &Letter) -> io::Result<()> {
        let reply = match (self.dictation.take(), command) {
            (None, Ok(command)) => self.obey(command, letter),
            (None, Err(bad)) => Ok(Some(bad.to_string())),
            (Some(dictation), Err(_)) => self.take_down(dictation, letter),
            (dictation, Ok(command @ (Command::Info { .. } | Command::Stop))) => {
                self.dictation = dictation;
                self.obey(command, letter)
            }
            (Some(_), Ok(command)) => {
                say(&mut self.output, format_args!("ERROR {}", Refusal::Unfinished))?;
                self.obey(command, letter)
            }
        };
        let line = reply.unwrap_or_else(|refusal| Some(format!("ERROR {refusal}")));
        line.map_or(Ok(()), |line| say(&mut self.output, line))
    }

    fn obey(&mut self, command: Command, letter: &Letter) -> Reply {
        let one = NonZeroUsize::MIN;
        match command {
            Command::Start { cols, rows } => self.start(BoardSize::new(rows, cols)?),
            Command::Restart => self.start(self.stones()?.size()),
            Command::Begin => self.make_move(self.stones()?, one, letter),
            Command::BestLines(count) => {
                self.make_move(self.stones()?, NonZeroUsize::new(count).unwrap_or(one), letter)
            }
            Command::Turn(at) => {
                let mut stones = self.stones()?;
                stones.place(at, Owner::Them)?;
                self.make_move(stones, one, letter)
            }
            Command::Play(at) => {
                self.stones.as_mut().ok_or(Refusal::NotStarted)?.place(at, Owner::Us)?;
                Ok(Some(at.to_string()))
            }
            Command::TakeBack(at) => {
                self.stones.as_mut().ok_or(Refusal::NotStarted)?.remove(at)?;
                Ok(Some("OK".to_owned()))
            }
            Command::Board { wants_move: true } => self.await_stones(Purpose::Move),
            Command::Board { wants_move: false } => self.await_stones(Purpose::Nothing),
            Command::Swap2Board => self.await_stones(Purpose::Swap2),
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
            // The inbox has already acted on these.
            Command::Stop | Command::End => Ok(None),
        }
    }

    /// A copy, so that a command that fails halfway changes nothing.
    fn stones(&self) -> Result<Stones, Refusal> {
        self.stones.clone().ok_or(Refusal::NotStarted)
    }

    fn start(&mut self, size: BoardSize) -> Reply {
        self.settings.check()?;
        self.stones = Some(Stones::none(size));
        self.settings.clock.left = None;
        Ok(Some("OK".to_owned()))
    }

    fn await_stones(&mut self, purpose: Purpose) -> Reply {
        let stones = self.stones().map(|stones| Stones::none(stones.size()));
        self.dictation = Some(Dictation { stones, purpose });
        Ok(None)
    }

    fn take_down(&mut self, Dictation { stones, purpose }: Dictation, letter: &Letter) -> Reply {
        if !letter.line.eq_ignore_ascii_case("DONE") {
            let place =
                if purpose == Purpose::Swap2 { Stones::place_in_turn } else { Stones::place_line };
            let stones =
                stones.and_then(|mut stones| place(&mut stones, &letter.line).map(|()| stones));
            self.dictation = Some(Dictation { stones, purpose });
            return Ok(None);
        }
        match purpose {
            Purpose::Move => self.make_move(stones?, NonZeroUsize::MIN, letter),
            Purpose::Swap2 => self.answer_swap2(&stones?, letter),
            Purpose::Nothing => {
                self.stones = Some(stones?);
                Ok(None)
            }
        }
    }

    fn answer_swap2(&mut self, stones: &Stones, letter: &Letter) -> Reply {
        let game = self.game(stones, stones.next_mark())?;
        let request = self.settings.request(letter.arrived.elapsed(), letter.stop.clone());
        let (reply, stones) = swap2::answer(game, request)?;
        self.stones = Some(stones);
        self.settings.clock.spend(letter.arrived.elapsed());
        Ok(Some(reply))
    }

    fn game(&mut self, stones: &Stones, to_move: Player) -> Result<Game, Refusal> {
        self.settings.check()?;
        stones.game(self.settings.variant(stones.size())?, to_move)
    }

    fn make_move(&mut self, mut stones: Stones, lines: NonZeroUsize, letter: &Letter) -> Reply {
        let game = self.game(&stones, stones.mark_of(Owner::Us))?;
        let mut request = self.settings.request(letter.arrived.elapsed(), letter.stop.clone());
        request.lines = lines;
        // A failed write shows again when the move is written.
        let mut tell = |analysis: &Analysis| _ = say(&mut self.output, progress(analysis));
        let report = |analysis: &Analysis| {
            if self.settings.shows_detail {
                tell(analysis);
            }
        };
        let point = match self.engine.choose_move(&game, &request, report) {
            Some(choice) => {
                choice.analysis.iter().for_each(tell);
                choice.point
            }
            // With only forbidden squares left, the manager still waits for the losing move.
            None => (game.board().open_points().next())
                .filter(|_| game.winning_lines().is_empty())
                .ok_or(Refusal::GameOver)?,
        };
        stones.place(point.into(), Owner::Us)?;
        self.stones = Some(stones);
        self.settings.clock.spend(letter.arrived.elapsed());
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

fn say(output: &mut impl Write, line: impl Display) -> io::Result<()> {
    writeln!(output, "{line}")?;
    output.flush()
}

fn about() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(r#"name="inarow", version="{version}", author="the inarow authors", country="none""#)
}

/// Yixin's window wants the hash size as a power of two, in KiB.
fn capacities() -> String {
    let (threads, hash) = (MOST_THREADS, (settings::LARGEST_TABLE.0 >> 10).ilog2());
    format!("MESSAGE INFO MAX_THREAD_NUM {threads}\nMESSAGE INFO MAX_HASH_SIZE {hash}")
}

/// A `MESSAGE` for each of the best lines.
fn progress(analysis: &Analysis) -> String {
    const MOST_MOVES_SHOWN: usize = 12;
    let Analysis { depth, nodes, elapsed, .. } = analysis;
    let (time, speed) = (elapsed.as_millis(), analysis.nodes_per_second());
    let lines = analysis.lines.iter().map(|line| {
        let start = format!(
            "MESSAGE depth {depth} score {} nodes {nodes} ms {time} nps {speed} line",
            line.score
        );
        let moves = line.moves.iter().take(MOST_MOVES_SHOWN);
        moves.fold(start, |text, &point| format!("{text} {}", Coordinates::from(point)))
    });
    lines.collect::<Vec<_>>().join("\n")
}

//! `inarow` with no subcommand: works out which game the window opens on.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use super::contestant::command_line;
use super::failure::Failure;
use super::options::{GameOptions, RoundOptions};
use super::position;
use crate::engine::Seed;
use crate::record;
use crate::rules::{Level, PerSeat, Seat, Series, Setup, UnknownOpponent};
use crate::storage::{BotCommands, Start};

#[derive(Debug, Default, PartialEq, Eq, clap::Args)]
pub(super) struct WindowArgs {
    /// NONE (two people), COMPUTER, a level from 1 to 20, beginner, easy, medium, hard, expert, or on 3x3 textbook;
    /// or a game to open: a file, a link, moves such as h8i9, a board, or - for standard input
    #[arg(value_name = "OPPONENT|POSITION")]
    opponent_or_position: Option<OsString>,
    /// Taken in only so that a mistyped command gets a message that says so.
    #[arg(hide = true)]
    surplus: Vec<OsString>,
    /// Seat a Gomocup engine as O, against you or against the level that is named; given twice, as X and as O
    #[arg(long, value_name = "COMMAND")]
    bot: Vec<String>,
    #[command(flatten)]
    round: RoundOptions,
    /// Let expert and bots think for this many milliseconds a move [default: as in Settings, 3000 at first]
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Make the computer's play repeatable (unless --time or a clock ends its searches)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    options: GameOptions,
}

pub(super) fn run(args: &WindowArgs) -> Result<(), Failure> {
    let start = if *args == WindowArgs::default() { Start::Menu } else { start(args)? };
    open(start, args.seed.map(Seed), args.time.map(Duration::from_millis))
}

fn start(args: &WindowArgs) -> Result<Start, Failure> {
    let usual = if args.bot.is_empty() { "COMPUTER" } else { "NONE" };
    let word = args.opponent_or_position.as_deref().unwrap_or(usual.as_ref());
    if cfg!(not(feature = "online")) && ["serve", "invite", "join"].iter().any(|it| word == *it) {
        return Err(Failure::NotOnline);
    }
    if !args.surplus.is_empty() {
        return Err(Failure::Usage(format!(
            "{word:?} is not a command; the commands are show, move, solve, review, convert, match, grade, bench, serve, invite and join"
        )));
    }
    #[cfg(feature = "online")]
    if let Ok(link) = word.to_string_lossy().parse::<crate::online::Link>() {
        return Ok(Start::Online(link.to_string(), None));
    }
    match args.options.variant().map(|variant| Seat::from_word(&word.to_string_lossy(), variant)) {
        Ok(Ok(opponent)) => new_game(args, opponent),
        _ if position::is_source(Path::new(word)) || is_typed_position(word) => {
            if !args.bot.is_empty() || args.round != RoundOptions::default() {
                let text =
                    "--bot, --opening and --clock are for a new game, not for one that is opened";
                return Err(Failure::Usage(text.to_owned()));
            }
            Ok(Start::File(position::read(word, args.options.spec()?)?))
        }
        Ok(Err(UnknownOpponent { word, valid })) => {
            let is_textbook = word.eq_ignore_ascii_case(Level::TEXTBOOK.word());
            Err(Failure::Usage(format!(
                "{word:?} is neither a file nor an opponent on this board; the opponents are {valid}{}",
                if is_textbook { " (textbook needs --game tictactoe)" } else { "" }
            )))
        }
        Err(bad_options) => Err(bad_options.into()),
    }
}

/// Whether it reads as moves, a link or a board, legal or not. A mistyped word does not.
fn is_typed_position(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    let is_moves = text.ends_with(|c: char| c.is_ascii_digit())
        && text.split(|c: char| !c.is_ascii_alphabetic()).all(|letters| letters.len() <= 2);
    is_moves
        || record::has_header(&text)
        || text.contains(['/', '\n']) && record::board_string::resembles(&text)
}

fn new_game(args: &WindowArgs, opponent: Seat) -> Result<Start, Failure> {
    let game = args.round.first_position(&args.options)?;
    let bot = |text: &String| command_line(text).map(|command| Seat::Bot(command.name()));
    let (seats, commands) = match &args.bot[..] {
        [] => (PerSeat::new(Seat::Human, opponent), BotCommands::default()),
        [o] => (PerSeat::new(opponent, bot(o)?), PerSeat::new(String::new(), o.clone())),
        [x, o] if args.opponent_or_position.is_none() => {
            (PerSeat::new(bot(x)?, bot(o)?), PerSeat::new(x.clone(), o.clone()))
        }
        _ => return Err(Failure::Usage("there are only two seats".to_owned())),
    };
    let setup = args.round.applied_to(Setup::usual(game.variant(), seats));
    Ok(Start::Game(Series::from_game(setup, game).into(), commands))
}

#[cfg(feature = "gui")]
pub(super) fn open(
    start: Start,
    seed: Option<Seed>,
    expert_time: Option<Duration>,
) -> Result<(), Failure> {
    Ok(crate::app::run(crate::app::Launch { start, seed, expert_time })?)
}

#[cfg(not(feature = "gui"))]
pub(super) fn open(_: Start, _: Option<Seed>, _: Option<Duration>) -> Result<(), Failure> {
    Err(Failure::NoWindow)
}

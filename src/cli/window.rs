//! `inarow` with no subcommand: works out which game the window opens on.

use std::path::Path;
use std::time::Duration;

use super::args::WindowArgs;
use super::{Failure, position};
use crate::engine::Seed;
use crate::record;
use crate::rules::{Level, Seat, Series, Setup, UnknownOpponent};
use crate::storage::Start;

pub(super) fn run(args: &WindowArgs) -> Result<(), Failure> {
    let start = if *args == WindowArgs::default() { Start::Menu } else { start(args)? };
    open(start, args.seed.map(Seed), args.time.map(Duration::from_millis))
}

fn start(args: &WindowArgs) -> Result<Start, Failure> {
    let word = args.opponent_or_file.as_deref().unwrap_or("COMPUTER".as_ref());
    if !args.surplus.is_empty() {
        return Err(Failure::Usage(format!(
            "{word:?} is not a command; the commands are show, move, solve, review, convert, match and bench"
        )));
    }
    let seat =
        (args.options.variant()).map(|variant| Seat::from_word(&word.to_string_lossy(), variant));
    let (path, terms) = (Path::new(word), args.options.terms()?);
    match seat {
        Ok(Ok(opponent)) => {
            let game = record::read_typed("", terms)?[0].game()?;
            Ok(Start::Game(Series::from_game(Setup::against(opponent, game.variant()), game)))
        }
        _ if position::is_source(path) => Ok(Start::File(position::read(word, terms)?)),
        Ok(Err(UnknownOpponent { word, valid })) => {
            let is_textbook = word.eq_ignore_ascii_case(Level::Textbook.word());
            Err(Failure::Usage(format!(
                "{word:?} is neither a file nor an opponent on this board; the opponents are {}{}",
                valid.join(", "),
                if is_textbook { " (textbook needs --game tictactoe)" } else { "" }
            )))
        }
        Err(bad_options) => Err(bad_options.into()),
    }
}

#[cfg(feature = "gui")]
fn open(start: Start, seed: Option<Seed>, expert_time: Option<Duration>) -> Result<(), Failure> {
    Ok(crate::app::run(crate::app::Launch { start, seed, expert_time })?)
}

#[cfg(not(feature = "gui"))]
fn open(_: Start, _: Option<Seed>, _: Option<Duration>) -> Result<(), Failure> {
    Err(Failure::NoWindow)
}

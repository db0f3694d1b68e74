//! `inarow` with no subcommand: works out which game the window opens on.

use std::path::Path;
use std::time::Duration;

use super::args::WindowArgs;
use super::{Failure, position};
use crate::engine::Seed;
use crate::record;
use crate::rules::{Level, Seat, Series, Setup, UnknownOpponent};

pub(super) fn run(args: &WindowArgs) -> Result<(), Failure> {
    let series = if *args == WindowArgs::default() { None } else { Some(series(args)?) };
    open(series, args.seed.map(Seed), args.time.map(Duration::from_millis))
}

fn series(args: &WindowArgs) -> Result<Series, Failure> {
    let word = args.opponent_or_file.as_deref().unwrap_or("COMPUTER".as_ref());
    if !args.surplus.is_empty() {
        return Err(Failure::Usage(format!(
            "{word:?} is not a command; the commands are show, move, solve, convert, match and bench"
        )));
    }
    let seat =
        (args.options.variant()).map(|variant| Seat::from_word(&word.to_string_lossy(), variant));
    let (opponent, record) = match seat {
        Ok(Ok(opponent)) => (opponent, record::read_typed("", args.options.terms()?)?),
        // Two people, so that the computer does not play on in a game opened to be looked at.
        _ if position::is_source(Path::new(word)) => {
            (Seat::Human, position::read_source(Path::new(word), args.options.terms()?)?)
        }
        Ok(Err(UnknownOpponent { word, valid })) => {
            let is_textbook = word.eq_ignore_ascii_case(Level::Textbook.word());
            return Err(Failure::Usage(format!(
                "{word:?} is neither a file nor an opponent on this board; the opponents are {}{}",
                valid.join(", "),
                if is_textbook { " (textbook needs --game tictactoe)" } else { "" }
            )));
        }
        Err(bad_options) => return Err(bad_options.into()),
    };
    let game = record[0].game()?;
    Ok(Series::from_game(Setup::against(opponent, game.variant()), game))
}

#[cfg(feature = "gui")]
fn open(
    series: Option<Series>,
    seed: Option<Seed>,
    expert_time: Option<Duration>,
) -> Result<(), Failure> {
    Ok(crate::app::run(crate::app::Launch { series, seed, expert_time })?)
}

#[cfg(not(feature = "gui"))]
fn open(_: Option<Series>, _: Option<Seed>, _: Option<Duration>) -> Result<(), Failure> {
    Err(Failure::NoWindow)
}

//! `inarow convert`: games from one format to another.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::failure::Failure;
use super::options::{GameOptions, parse_count};
use super::output::{print, tell};
use super::position;
use crate::record::{Format, Record, printable};
use crate::storage;

#[derive(Debug, clap::Args)]
pub(super) struct ConvertArgs {
    /// A file in any format that inarow reads, - for standard input, or moves such as h8i9
    #[arg(value_name = "IN")]
    source: OsString,
    /// A name that ends in .sgf, .psq, .txt (the moves) or .board, or - for standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format, whatever OUT ends in [default for standard output: sgf]
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_count)]
    number: Option<NonZeroUsize>,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum FormatName {
    Sgf,
    Psq,
    Moves,
    Board,
}

pub(super) fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let (path, is_printed) = (&args.target, args.target == Path::new("-"));
    let format = match args.format {
        Some(FormatName::Sgf) => Format::Sgf,
        Some(FormatName::Psq) => Format::Psq,
        Some(FormatName::Moves) => Format::MoveText,
        Some(FormatName::Board) => Format::BoardString,
        None if is_printed => Format::Sgf,
        None => Format::of_path(path)
            .map_err(|cause| Failure::Usage(format!("cannot write {path:?}: {cause}")))?,
    };
    let records = position::read(&args.source, args.options.spec()?)?;
    let chosen = choose(&records, args.number)?;
    let failure = |cause| Failure::Export { path: path.clone(), cause };
    let loss = if is_printed {
        let written = format.write(&chosen, 0).map_err(|cause| failure(cause.into()))?;
        // A pipe gets the exact file. For a terminal, control characters are removed.
        let text = if io::stdout().is_terminal() { printable(&written.text) } else { written.text };
        print(text.strip_suffix('\n').unwrap_or(&text))?;
        written.loss
    } else {
        storage::export(path, format, &chosen, 0).map_err(failure)?
    };
    loss.into_iter().for_each(|loss| tell("warning", loss));
    Ok(())
}

/// SGF can hold an illegal game, so when all games are converted, one gets only a warning.
fn choose(records: &[Record], number: Option<NonZeroUsize>) -> Result<Vec<&Record>, Failure> {
    if let Some(number) = number {
        let record = records
            .get(number.get() - 1)
            .ok_or(Failure::NoSuchGame { number, games: records.len() })?;
        record.game()?;
        return Ok(vec![record]);
    }
    for (record, number) in records.iter().zip(1..) {
        if let Err(fault) = record.game() {
            tell("warning", format_args!("game {number}: {fault}"));
        }
    }
    Ok(records.iter().collect())
}

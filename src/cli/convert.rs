//! `inarow convert`: games from one format to another.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::failure::Failure;
use super::options::{GameOptions, parse_count};
use super::output::{print_bytes, tell};
use super::position;
use super::repeats::Repeats;
use crate::diagram::{Colours, Diagram, PictureFormat};
use crate::record::{Format, GameTree, Record, printable};
use crate::storage::{self, DiskError, disk};
use crate::text::Localizer;

#[derive(Debug, clap::Args)]
pub(super) struct ConvertArgs {
    /// A file in any format that inarow reads, - for standard input, or moves such as h8i9
    #[arg(value_name = "IN")]
    source: OsString,
    /// A name that ends in .sgf, .psq, .lib, .txt (the moves), .board, .svg or .png (a numbered
    /// diagram), or - for standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format, whatever OUT ends in [default for standard output: sgf]
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", value_parser = parse_count)]
    number: Option<NonZeroUsize>,
    /// Draw the diagram in black and white, for print
    #[arg(long)]
    black_and_white: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum FormatName {
    Sgf,
    Psq,
    Moves,
    Board,
    Lib,
    Svg,
    Png,
}

#[derive(Clone, Copy)]
enum Output {
    Games(Format),
    Picture(PictureFormat),
}

pub(super) fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let (path, is_printed, output) = (&args.target, args.target == Path::new("-"), output(args)?);
    let records = position::read(&args.source, args.options.spec()?)?;
    let chosen = choose(&records, args.number)?;
    let failure = |cause| Failure::Export { path: path.clone(), cause };
    let loss = match output {
        Output::Picture(format) => {
            let bytes = diagram(&chosen, args)?.write(format);
            let bytes = bytes.map_err(|cause| failure(DiskError::from(cause).into()))?;
            return match is_printed {
                true => print_file(&bytes),
                false => disk::replace(path, &bytes)
                    .map_err(|cause| failure(DiskError::from(cause).into())),
            };
        }
        Output::Games(format) if is_printed => {
            let written = format.write(&chosen, 0).map_err(|cause| failure(cause.into()))?;
            print_file(&written.bytes)?;
            written.loss
        }
        Output::Games(format) => storage::export(path, format, &chosen, 0).map_err(failure)?,
    };
    loss.into_iter().for_each(|loss| tell("warning", loss));
    Ok(())
}

fn output(
    ConvertArgs { format, target, black_and_white, .. }: &ConvertArgs,
) -> Result<Output, Failure> {
    let output = match format {
        Some(FormatName::Sgf) => Output::Games(Format::Sgf),
        Some(FormatName::Psq) => Output::Games(Format::Psq),
        Some(FormatName::Moves) => Output::Games(Format::MoveText),
        Some(FormatName::Board) => Output::Games(Format::BoardString),
        Some(FormatName::Lib) => Output::Games(Format::Lib),
        Some(FormatName::Svg) => Output::Picture(PictureFormat::Svg),
        Some(FormatName::Png) => Output::Picture(PictureFormat::Png),
        None if target == Path::new("-") => Output::Games(Format::Sgf),
        None if let Some(format) = PictureFormat::of_path(target) => Output::Picture(format),
        None => Output::Games(
            Format::of_path(target)
                .map_err(|cause| Failure::Usage(format!("cannot write {target:?}: {cause}")))?,
        ),
    };
    if *black_and_white && matches!(output, Output::Games(_)) {
        return Err(Failure::Usage("--black-and-white is for a diagram: .svg or .png".to_owned()));
    }
    Ok(output)
}

/// The end of the first game's main line.
fn diagram(records: &[&Record], args: &ConvertArgs) -> Result<Diagram, Failure> {
    let has_stones = records[0].game()?.variant().is_five_in_a_row();
    if records.len() > 1 {
        tell("warning", "the diagram shows the first game; --number chooses another");
    }
    let colours = if args.black_and_white { Colours::BlackAndWhite } else { Colours::Full };
    Ok(Diagram::of(&GameTree::new(records[0].clone()), has_stones, colours, Localizer::english()))
}

/// A pipe gets the exact file. For a terminal, control characters are removed.
fn print_file(bytes: &[u8]) -> Result<(), Failure> {
    match io::stdout().is_terminal() {
        true => print_bytes(printable(&String::from_utf8_lossy(bytes)).as_bytes()),
        false => print_bytes(bytes),
    }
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
    let mut faults = Repeats::default();
    for (record, number) in records.iter().zip(1..) {
        if let Err(fault) = record.game() {
            faults.add(number, fault);
        }
    }
    faults.tell("warning");
    Ok(records.iter().collect())
}

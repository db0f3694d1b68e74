//! Reads a POSITION argument: the text itself, a file, or standard input.

use std::cell::OnceCell;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

use super::failure::Failure;
use super::options::GameOptions;
use super::output::{print, tell};
use super::progress;
use super::repeats::Repeats;
use crate::engine::StopFlag;
use crate::record::{self, ReadError, ReadProgress, Reading, Record, VariantSpec};
use crate::rules::Game;
use crate::storage::disk;

const STANDARD_INPUT: &str = "-";

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// Moves such as h8i9, a board such as X--/-O-/---, a game file, a link, or - for standard input
    pub position: OsString,
    /// Print one JSON object for each game
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: GameOptions,
}

/// Prints an answer for each game, until `stop` is raised. An error in one game does not stop the
/// others.
pub(super) fn answer_each(
    args: &PositionArgs,
    stop: &StopFlag,
    answer: impl Fn(&Record, &Game) -> Result<String, Failure>,
) -> Result<(), Failure> {
    let records = read(&args.position, args.options.spec()?)?;
    let answer = |record: &Record| answer(record, &record.game()?);
    if let [record] = &records[..] {
        return print(&answer(record)?);
    }
    let (mut errors, mut failed) = (Repeats::default(), 0);
    for (record, number) in records.iter().zip(1..).take_while(|_| !stop.is_raised()) {
        match answer(record) {
            Ok(text) if args.json => print(&text)?,
            Ok(text) => {
                print(&format!("{}Game {number}\n{text}", if number > 1 { "\n" } else { "" }))?
            }
            Err(failure @ Failure::Usage(_)) => return Err(failure),
            Err(failure) => {
                errors.add(number, failure);
                failed += 1;
            }
        }
    }
    errors.tell("error");
    if failed == 0 { Ok(()) } else { Err(Failure::SomeGames { failed, games: records.len() }) }
}

/// Prints a warning for whatever had to be assumed or left out.
pub(super) fn read(position: &OsStr, asked: VariantSpec) -> Result<Vec<Record>, Failure> {
    let (path, text) = (Path::new(position), position.to_string_lossy());
    let records = if is_source(path) {
        read_source(path, asked)?
    } else {
        match record::read_typed(&text, asked) {
            Ok(records) => records,
            Err(error @ ReadError::Club(_)) => return Err(error.into()),
            Err(ReadError::Text(_)) if text.contains('/') => read_source(path, asked)?,
            Err(_) if resembles_path(path) => read_source(path, asked)?,
            Err(error) => return Err(error.into()),
        }
    };
    let mut warnings = Repeats::default();
    for (record, number) in records.iter().zip(1..) {
        match records.len() {
            1 => record.remarks.iter().for_each(|remark| tell("warning", remark)),
            _ => record.remarks.iter().for_each(|remark| _ = warnings.add(number, remark)),
        }
    }
    warnings.tell("warning");
    Ok(records)
}

/// Pipes and devices count, so that `<(command)` works.
pub(super) fn is_source(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT) || path.exists() && !path.is_dir()
}

fn read_source(path: &Path, asked: VariantSpec) -> Result<Vec<Record>, Failure> {
    let bar = OnceCell::new();
    let report = |ReadProgress { read, checked }| {
        let bar = bar.get_or_init(|| progress::bar(read));
        bar.update(|state| {
            state.set_len(read as u64);
            state.set_pos(checked as u64);
        });
        bar.set_message(if checked == 0 { "reading games" } else { "checking games" });
    };
    match (Reading { asked, path, report: &report }).read(&bytes(path)?) {
        // A script that pipes in the moves so far has none before the first.
        Err(ReadError::Empty) if path == Path::new(STANDARD_INPUT) => {
            Ok(record::read_typed("", asked)?)
        }
        Err(cause) if path == Path::new(STANDARD_INPUT) => Err(Failure::Piped(cause)),
        read => read.map_err(|cause| Failure::Open { path: path.to_owned(), cause }),
    }
}

pub(super) fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    if path == Path::new(STANDARD_INPUT) {
        disk::read_from(io::stdin()).map_err(Failure::StandardInput)
    } else {
        disk::read(path).map_err(|cause| Failure::File { path: path.to_owned(), cause })
    }
}

/// Tells a missing file from faulty moves, so that the error names the right cause.
fn resembles_path(path: &Path) -> bool {
    let has_extension = path.extension().and_then(|text| text.to_str()).is_some_and(|text| {
        text.chars().all(|c| c.is_ascii_alphabetic()) && text.contains(|c| !"xoXO".contains(c))
    });
    has_extension || path.is_dir()
}

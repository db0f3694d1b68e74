//! Reads a POSITION argument: the text itself, a file, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use super::args::PositionArgs;
use crate::record::{ParseError, Record};
use crate::rules::Game;

/// Over a hundred times the longest game.
const MOST_BYTES: u64 = 1 << 20;

pub(super) fn read_game(args: &PositionArgs) -> Result<Game, Failure> {
    let path = Path::new(&args.position);
    let text = args.position.to_string_lossy();
    let record = if text == "-" {
        Record::parse(&read_text(io::stdin()).map_err(Failure::StandardInput)?)?
    } else if is_file(path) {
        read_file(path)?
    } else {
        match Record::parse(&text) {
            Ok(record) => record,
            Err(ParseError::MoveText(_)) if text.contains('/') => read_file(path)?,
            Err(_) if resembles_path(path) => read_file(path)?,
            Err(error) => return Err(error.into()),
        }
    };
    args.options.replay(record)
}

/// Pipes and devices count, so that `<(command)` works.
pub(super) fn is_file(path: &Path) -> bool {
    path.exists() && !path.is_dir()
}

pub(super) fn read_file(path: &Path) -> Result<Record, Failure> {
    Ok(Record::parse(&file_text(path)?)?)
}

pub(super) fn file_text(path: &Path) -> Result<String, Failure> {
    let text = File::open(path).and_then(read_text);
    text.map_err(|cause| Failure::File { path: path.to_owned(), cause })
}

fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("it is over 1 MiB, far more than any game"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"))
}

/// Tells a missing file from faulty moves, so that the error names the right cause.
fn resembles_path(path: &Path) -> bool {
    let has_extension = path.extension().and_then(|text| text.to_str()).is_some_and(|text| {
        text.chars().all(|c| c.is_ascii_alphabetic()) && text.contains(|c| !"xoXO".contains(c))
    });
    has_extension || path.is_dir()
}

//! The files that the lab's steps hand to each other.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cli::failure::Failure;
use crate::engine::five::nnue::Network;
use crate::engine::five::nnue::file::Contents;
use crate::engine::five::weights::Weights;
use crate::engine::five::{Parameter, Tuning};
use crate::lab::PlayedGame;
use crate::record;
use crate::storage::disk;

/// `parse` returns `None` for a file of the wrong kind, and `what` names the right kind in the
/// error.
pub(super) fn read<T>(
    path: &Path,
    what: &str,
    parse: impl FnOnce(&[u8]) -> Option<T>,
) -> Result<T, Failure> {
    let failure = |cause| Failure::File { path: path.to_owned(), cause };
    let bytes = fs::read(path).map_err(failure)?;
    parse(&bytes).ok_or_else(|| failure(io::Error::other(format!("it is not {what}"))))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    disk::replace(path, bytes).map_err(|cause| Failure::Write { path: path.to_owned(), cause })
}

/// Fails if writing to `out` would replace one of the `inputs`.
pub(super) fn refuse_to_overwrite(inputs: &[PathBuf], out: &Path) -> Result<(), Failure> {
    let is_out = |input: &PathBuf| matches!((input.canonicalize(), out.canonicalize()), (Ok(input), Ok(out)) if input == out);
    if inputs.iter().any(is_out) {
        let cause = io::Error::other("it is also the input");
        return Err(Failure::Write { path: out.to_owned(), cause });
    }
    Ok(())
}

pub(super) fn weights(path: &Path) -> Result<&'static Weights, Failure> {
    read(path, "a weights file", |bytes| {
        Some(&*Box::leak(Box::new(Weights::from_bytes(bytes.as_array()?))))
    })
}

pub(super) fn network(path: &Path) -> Result<&'static Network, Failure> {
    Ok(Box::leak(Box::new(Network::new(contents(path)?))))
}

pub(super) fn contents(path: &Path) -> Result<Contents<'static>, Failure> {
    read(path, "a network file", |bytes| Contents::of(bytes.to_vec().leak()))
}

/// The built-in parameters if there is no `path`.
pub(super) fn tuning(path: Option<&Path>) -> Result<Tuning, Failure> {
    let Some(path) = path else { return Ok(*Tuning::built_in()) };
    let failure = |cause| Failure::File { path: path.to_owned(), cause };
    let bytes = disk::read(path).map_err(failure)?;
    let tuning: Tuning =
        serde_json::from_str(&record::decode(&bytes)).map_err(|it| failure(it.into()))?;
    let mut values = Tuning::PARAMETERS.iter().zip(tuning.values());
    match values.find(|(parameter, value)| !parameter.range.contains(value)) {
        Some((Parameter { name, range, .. }, _)) => {
            let (least, most) = (range.start(), range.end());
            Err(failure(io::Error::other(format!("{name} must be from {least} to {most}"))))
        }
        None => Ok(tuning),
    }
}

pub(super) fn games(paths: &[PathBuf]) -> Result<Vec<PlayedGame>, Failure> {
    merge(paths, PlayedGame::check)
}

pub(super) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the lab's records are plain data")
}

/// The records of several shards. A duplicate line counts once, and an unfinished last line is left
/// out.
pub(super) fn merge<T: DeserializeOwned, E: ToString>(
    paths: &[PathBuf],
    check: impl Fn(&T) -> Result<(), E>,
) -> Result<Vec<T>, Failure> {
    let failure = |path: &Path, cause| Failure::File { path: path.to_owned(), cause };
    let texts =
        paths.iter().map(|path| fs::read_to_string(path).map_err(|cause| failure(path, cause)));
    let texts: Vec<String> = texts.collect::<Result<_, _>>()?;
    let (mut records, mut seen) = (Vec::new(), HashSet::new());
    for (path, text) in paths.iter().zip(&texts) {
        for (line, number) in text.split_inclusive('\n').zip(1u64..) {
            if line.trim().is_empty() || !seen.insert(line.trim()) {
                continue;
            }
            let record = match serde_json::from_str(line) {
                Ok(record) => check(&record).map(|()| record).map_err(|cause| cause.to_string()),
                Err(error) if error.is_eof() && !line.ends_with('\n') => continue,
                Err(error) => Err(error.to_string().replace(" at line 1 ", " at ")),
            };
            let at_line =
                |cause| failure(path, io::Error::other(format!("line {number}: {cause}")));
            records.push(record.map_err(at_line)?);
        }
    }
    Ok(records)
}

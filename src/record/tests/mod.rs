//! Reading and writing, through the same doors that the program uses.

mod club;
mod encodings;
mod game_tree;
mod lines;
mod round_trips;
mod sgf;
mod study;

use super::{Record, VariantSpec, move_text, read};

#[track_caller]
fn open_all(file: impl AsRef<[u8]>) -> Vec<Record> {
    let file = file.as_ref();
    read(file, VariantSpec::default())
        .unwrap_or_else(|error| panic!("{error}, in {:?}", String::from_utf8_lossy(file)))
}

#[track_caller]
fn open(file: impl AsRef<[u8]>) -> Record {
    open_all(file).remove(0)
}

/// The main line, such as `"h8 i9"`.
#[track_caller]
fn moves(file: impl AsRef<[u8]>) -> String {
    move_text::names(&open(file).game().unwrap())
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> String {
    let file = file.as_ref();
    match read(file, VariantSpec::default()) {
        Ok(_) => panic!("{:?} opened", String::from_utf8_lossy(file)),
        Err(error) => error.to_string(),
    }
}

fn remarks(record: &Record) -> String {
    record.remarks.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

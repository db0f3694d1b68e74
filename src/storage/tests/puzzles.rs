//! Progress with puzzles.

use std::fs;

use tempfile::tempdir;

use super::{notices, open, save};
use crate::coach::{Progress, Puzzle, PuzzleEvent};
use crate::record::typed_game;
use crate::rules::{Preset, Rule};
use crate::storage::Change;

const SAMPLE: &str = include_str!("../../../tests/samples/1/puzzles.toml");

fn missed() -> Puzzle {
    let renju = Preset::Gomoku.variant().under(Rule::Renju).unwrap();
    Puzzle::at_end_of(&typed_game("h8i9g7i8j10i7f6i6i5i10", renju).unwrap(), 3, 2).unwrap()
}

fn both() -> Progress {
    Progress { solved: [missed().id()].into(), missed: vec![missed()] }
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(&folder).0, open(&folder).0);
    save(&mut first, Change::Puzzles(PuzzleEvent::Missed(missed())));
    save(&mut second, Change::Puzzles(PuzzleEvent::Solved(missed().id())));
    save(&mut second, Change::Puzzles(PuzzleEvent::Missed(missed())));
    assert_eq!(open(&folder).1.progress, both());
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("puzzles.toml"), SAMPLE).unwrap();
    let (mut store, restored) = open(&folder);
    assert_eq!((restored.progress, notices(&mut store).as_str()), (both(), ""));
}

#[test]
fn a_damaged_or_newer_file_is_never_written_over() {
    for (text, told, kept_as) in [
        (SAMPLE.replace("win_in = 2", "win_in = 0"), "was damaged", "puzzles.damaged-1.toml"),
        (SAMPLE.replace("solved", "done"), "was damaged", "puzzles.damaged-1.toml"),
        (SAMPLE.replace("version = 1", "version = 2"), "newer inarow", "puzzles.toml"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("puzzles.toml"), &text).unwrap();
        let (mut store, _) = open(&folder);
        assert!(save(&mut store, Change::Puzzles(PuzzleEvent::Missed(missed()))).contains(told));
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
    }
}

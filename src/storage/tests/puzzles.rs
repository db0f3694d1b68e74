//! Progress with puzzles.

use std::fs;

use tempfile::tempdir;

use super::{notices, open, save};
use crate::coach::{Day, GameResult, Progress, ProgressEvent, Puzzle, RatedGame};
use crate::record::typed_game;
use crate::rules::{Level, Preset, Rule};
use crate::storage::Change;

const SAMPLE: &str = include_str!("../../../tests/samples/1/puzzles.toml");

fn missed() -> Puzzle {
    let renju = Preset::Gomoku.variant().under(Rule::Renju).unwrap();
    Puzzle::at_end_of(&typed_game("h8i9g7i8j10i7f6i6i5i10", renju).unwrap(), 3, 2).unwrap()
}

fn both() -> Progress {
    Progress { solved: [missed().id()].into(), missed: vec![missed()], ..Progress::default() }
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempdir().unwrap();
    let (mut first, mut second) = (open(&folder).0, open(&folder).0);
    save(&mut first, Change::Progress(ProgressEvent::Missed(missed())));
    save(&mut second, Change::Progress(ProgressEvent::Solved(missed().id())));
    save(&mut second, Change::Progress(ProgressEvent::Missed(missed())));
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
fn ratings_and_shown_answers_are_added_to_a_file_of_format_1() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("puzzles.toml"), SAMPLE).unwrap();
    let (mut store, mut expected) = (open(&folder).0, both());
    let (variant, level) = (Preset::Gomoku.variant(), Level::numbered(7).unwrap());
    for event in [
        ProgressEvent::Played(RatedGame {
            variant,
            level,
            result: GameResult::Won,
            is_replayed: false,
        }),
        ProgressEvent::SolvedDaily(Day(20_000)),
        ProgressEvent::AnswerShown(Puzzle::built_in()[0].id(), Day(20_000)),
    ] {
        assert!(expected.add(event.clone()));
        save(&mut store, Change::Progress(event));
    }
    assert_eq!(open(&folder).1.progress, expected);
}

#[test]
fn a_damaged_or_newer_file_is_never_written_over() {
    for (text, told, kept_as) in [
        (SAMPLE.replace("win_in = 2", "win_in = 0"), "was damaged", "puzzles.damaged-1.toml"),
        (SAMPLE.replace("solved", "done"), "was damaged", "puzzles.damaged-1.toml"),
        (SAMPLE.replace("version = 1", "version = 3"), "newer inarow", "puzzles.toml"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("puzzles.toml"), &text).unwrap();
        let (mut store, _) = open(&folder);
        assert!(save(&mut store, Change::Progress(ProgressEvent::Missed(missed()))).contains(told));
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
    }
}

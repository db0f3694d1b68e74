//! Taking all games to another device.

use tempfile::tempdir;

use super::{archived, open, played, played_on, save};
use crate::record::{self, Record, sgf};
use crate::storage::{Change, Imported};

fn exported(folder: &tempfile::TempDir) -> Vec<Record> {
    let text = sgf::write(&open(folder).0.export().unwrap().records);
    record::read(text.as_bytes(), Default::default()).unwrap()
}

fn counts(added: usize, known: usize) -> Imported {
    Imported { added, known, failure: None }
}

#[test]
fn games_keep_their_dates_and_results_and_a_second_import_adds_none() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    let mut store = open(&here).0;
    for moves in ["h8 i9", "h8 i9", "a1 b1 a2 b2 a3 b3 a4 b4 a5"] {
        std::thread::sleep(std::time::Duration::from_millis(2));
        save(&mut store, Change::Played(played(moves)));
    }
    let other = open(&there).0;
    assert_eq!(other.import(exported(&here)), counts(3, 0));
    assert_eq!(other.list().unwrap(), store.list().unwrap());
    assert_eq!(other.import(exported(&here)), counts(0, 3));
    assert_eq!(store.import(exported(&there)), counts(0, 3));
}

#[test]
fn a_game_that_went_on_differently_on_two_devices_is_kept_twice() {
    let (here, there, id) = (tempdir().unwrap(), tempdir().unwrap(), played("h8").id);
    save(&mut open(&here).0, Change::Played(played_on(id, "h8 i9")));
    save(&mut open(&there).0, Change::Played(played_on(id, "h8 g7")));
    for expected in [counts(1, 0), counts(0, 1)] {
        assert_eq!(open(&there).0.import(exported(&here)), expected);
    }
    assert_eq!(archived(&there), ["h8g7", "h8i9"]);
}

#[test]
fn games_from_another_program_are_added_once() {
    let folder = tempdir().unwrap();
    let games = || record::read(b"(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])", Default::default());
    for expected in [counts(2, 0), counts(0, 2)] {
        assert_eq!(open(&folder).0.import(games().unwrap()), expected);
    }
}

//! Nothing is lost: not a large opened file, an analysis, or a move that could not be saved at first.

use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use tempfile::tempdir;

use super::{archived, notices, open, played, save};
use crate::record::{self, Details, GameTree, VariantSpec};
use crate::rules::{PerPlayer, Point};
use crate::storage::{Change, Notice, Opened, Saver, StoreEvent, StoreRequest};

#[test]
fn an_opened_file_is_written_once_and_comes_back_at_the_last_place() {
    let folder = tempdir().unwrap();
    let (mut store, _) = open(&folder);
    let mut opened =
        Opened::new(record::read(b"h8 i9 1-0\na1 b2 c3 *", VariantSpec::default()).unwrap());
    save(&mut store, Change::Opened(Some(opened.clone())));
    let games = fs::read(folder.path().join("opened.sgf")).unwrap();
    opened.chosen = 1;
    let mut tree = opened.tree();
    tree.explore(Point { row: 0, col: 0 }).unwrap();
    opened.note_change();
    opened.update(&tree);
    save(&mut store, Change::Opened(Some(opened)));
    assert_eq!(fs::read(folder.path().join("opened.sgf")).unwrap(), games);
    assert_eq!(open(&folder).1.opened.unwrap().tree().game(), tree.game());
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_a_file_that_is_past_the_limits_as_sgf_is_kept_all_the_same() {
    let folder = tempdir().unwrap();
    // SGF needs two bytes for each of these.
    let file = format!("e=[,,,88,,,{}]\n", "\\".repeat(700)).repeat(96_000);
    let opened = Opened::new(record::read(file.as_bytes(), VariantSpec::default()).unwrap());
    assert_eq!(save(&mut open(&folder).0, Change::Opened(Some(opened))), "");
    let (mut store, restored) = open(&folder);
    assert_eq!(
        (notices(&mut store).as_str(), restored.opened.unwrap().records.len()),
        ("", 96_000)
    );
}

#[test]
fn analysis_and_names_come_back_with_the_game_in_progress() {
    let (folder, game) = (tempdir().unwrap(), played("h8 i9"));
    let mut tree = GameTree::new(game.record()).for_analysis();
    tree.explore(Point { row: 0, col: 0 }).unwrap();
    tree.set_comment("Why not?");
    let names = PerPlayer::new("Ann".to_owned(), "inarow easy".to_owned());
    let details = Details { names, event: "Cup".to_owned(), date: "1999-12-31".to_owned() };
    tree.set_details(&details);
    save(&mut open(&folder).0, Change::Played(game.clone().with_notes_of(tree.record())));
    let restored = open(&folder).1.played.unwrap();
    assert_eq!((&restored.series, restored.record().details()), (&game.series, details));
    assert_eq!(GameTree::new(restored.record()).outline().len(), 2);
    assert_eq!(archived(&folder), ["h8i9"]);
}

#[test]
fn a_failed_save_is_offered_at_the_end_and_tried_again_unasked() {
    let folder = tempdir().unwrap();
    let (obstacle, (sender, events)) = (folder.path().join("games"), mpsc::channel());
    fs::write(&obstacle, "").unwrap();
    let saver = Saver::start(open(&folder).0, move |event| _ = sender.send(event));
    let mut events =
        std::iter::repeat_with(|| events.recv_timeout(Duration::from_mins(1)).unwrap());
    saver.send(StoreRequest::Save(Change::Played(played("h8 i9 j8")).into()));
    saver.send(StoreRequest::Flush);
    let unsaved = events
        .find_map(|it| if let StoreEvent::Flushed(unsaved) = it { Some(unsaved) } else { None });
    assert_eq!(unsaved.flatten().unwrap().games[0].length(), 3);
    fs::remove_file(obstacle).unwrap();
    events.find(|it| matches!(it, StoreEvent::Notice(Notice::SavingAgain)));
    assert_eq!(archived(&folder), ["h8i9j8"]);
}

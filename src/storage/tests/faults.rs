use std::fs;

use tempfile::tempdir;

use super::{archived, names, notices, open, played, played_on, save};
use crate::record::{self, Format, GameTree, Record, VariantSpec};
use crate::rules::{PerSeat, Point, Rule, Score};
use crate::storage::{Change, Choices, ColourScheme, GameId, Opened, Played, Settings, export};

fn dark() -> Settings {
    super::in_theme(ColourScheme::Dark)
}

#[test]
fn a_damaged_file_is_set_aside_and_never_written_over() {
    let sound = include_str!("../../../tests/samples/1/autosave.sgf");
    let harmed = [
        &sound[..sound.len() / 2],
        &sound.replace("SCORE[3]", "SCORE[x]"),
        &sound.replace("[jf]", "[hh]"),
    ];
    for (stem, extension, contents) in [
        ("settings", "toml", ["version = 1\ntheme = \"pink\"", "version = ", "theme = \"dark\""]),
        ("autosave", "sgf", harmed),
        ("opened", "sgf", ["(;B[hh])", "(;PLACE[0];B[", "h8"]),
    ] {
        let folder = tempdir().unwrap();
        let contents = [&contents[..], &["", "\0\0\0\0"]].concat();
        for damaged in &contents {
            fs::write(folder.path().join(format!("{stem}.{extension}")), damaged).unwrap();
            let (mut store, restored) = open(&folder);
            assert!(notices(&mut store).contains("was damaged"), "{damaged:?}");
            assert!(restored.opened.is_none() && (stem != "autosave" || restored.played.is_none()));
            assert_eq!(save(&mut store, Change::Settings(dark())), "");
            assert_eq!(save(&mut store, Change::Played(played("h8"))), "");
        }
        for (damaged, number) in contents.into_iter().zip(1..) {
            let copy = folder.path().join(format!("{stem}.damaged-{number}.{extension}"));
            assert_eq!(fs::read_to_string(copy).unwrap(), damaged);
        }
    }
}

#[test]
fn a_file_damaged_during_play_is_set_aside_too() {
    let folder = tempdir().unwrap();
    let (mut store, _) = open(&folder);
    save(&mut store, Change::Played(played("h8")));
    fs::write(folder.path().join("autosave.sgf"), "my notes").unwrap();
    assert!(save(&mut store, Change::Played(played("a1"))).contains("was damaged"));
    assert_eq!(fs::read(folder.path().join("autosave.damaged-1.sgf")).unwrap(), b"my notes");
}

#[test]
fn a_damaged_game_in_the_archive_stays_and_the_autosave_makes_up_for_it() {
    let (folder, game) = (tempdir().unwrap(), played("h8i9"));
    save(&mut open(&folder).0, Change::Played(game.clone()));
    let path = folder.path().join(format!("games/{}.sgf", game.id.unwrap()));
    fs::write(&path, "(;B[").unwrap();
    open(&folder).0.flush();
    assert_eq!(
        (fs::read(path).unwrap(), archived(&folder)),
        (b"(;B[".into(), vec!["h8i9".to_owned()])
    );
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let folder = tempdir().unwrap();
    let files = [
        ("settings.toml", "version = 2\ntheme = 7"),
        ("autosave.sgf", "(;INAROW[2]?)"),
        ("opened.sgf", "(;INAROW[2])"),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let (mut store, _) = open(&folder);
    assert_eq!(notices(&mut store).matches("A newer inarow").count(), 3);
    for change in [Change::Settings(dark()), Change::Played(played("h8")), Change::Opened(None)] {
        assert_eq!(save(&mut store, change), "");
    }
    let record = Record::of(played("h8").series.game());
    assert!(export(&folder.path().join("opened.sgf"), Format::Sgf, &[&record], 0).is_err());
    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    assert_eq!(archived(&folder), ["h8"]);
}

#[test]
fn two_windows_keep_each_others_games_and_settings() {
    let (folder, game) = (tempdir().unwrap(), played("h8i9"));
    fs::write(folder.path().join("settings.toml"), "version = 1\nlater_key = 5").unwrap();
    let (mut first, _) = open(&folder);
    assert_eq!(save(&mut first, Change::Played(game.clone())), "");
    let (mut second, restored) = open(&folder);
    assert!(notices(&mut second).contains("another window"));
    assert_eq!(restored.played.as_ref(), Some(&game));

    let go_on = |moves| Change::Played(played_on(game.id, moves));
    assert_eq!(save(&mut first, go_on("h8i9a1")), "");
    assert_eq!(save(&mut second, go_on("h8i9")), "");
    assert!(save(&mut second, go_on("h8i9b2")).contains("keeps both versions"));
    assert_eq!(save(&mut first, go_on("h8i9a1a2")) + &save(&mut second, go_on("h8i9b2b3")), "");
    let renju = Choices { rule: Rule::Renju, ..Choices::default() };
    save(&mut first, Change::Settings(dark()));
    save(&mut second, Change::Settings(Settings { choices: renju.clone(), ..Settings::default() }));
    drop((first, second));

    let (_, restored) = open(&folder);
    assert_eq!(restored.settings, Settings { choices: renju, ..dark() });
    assert_eq!(names(restored.played.unwrap().series.game()), "h8i9b2b3");
    assert_eq!(archived(&folder), ["h8i9a1a2", "h8i9b2b3"]);
    assert!(
        fs::read_to_string(folder.path().join("settings.toml")).unwrap().contains("later_key = 5")
    );
}

#[test]
fn two_windows_add_up_their_scores() {
    let folder = tempdir().unwrap();
    let with_wins = |x, o| {
        let series = played("h8").series.after(0, Score { wins: PerSeat::new(x, o), draws: 0 });
        Change::Played(Played::new(series, None))
    };
    save(&mut open(&folder).0, with_wins(1, 0));
    let (mut first, mut second) = (open(&folder).0, open(&folder).0);
    save(&mut first, with_wins(5, 0));
    save(&mut second, with_wins(1, 2));
    save(&mut second, with_wins(1, 2));
    save(&mut first, with_wins(6, 0));
    assert_eq!(open(&folder).1.played.unwrap().series.score().wins, PerSeat::new(6, 2));
}

#[test]
fn moves_played_in_a_faulty_game_open_again() {
    let (folder, id) = (tempdir().unwrap(), GameId::now());
    let mut opened =
        Opened::new(record::read(b"(;B[hh];W[hh];B[aa])(;)", VariantSpec::default()).unwrap());
    let mut tree = opened.tree();
    tree.explore(Point { row: 0, col: 0 }).unwrap();
    opened.update(&tree);
    let (mut store, _) = open(&folder);
    save(&mut store, Change::Opened(Some(Opened { ids: [(0, id)].into(), ..opened })));
    assert_eq!(GameTree::new(store.load(id).unwrap()).branches(1).len(), 2);
    assert_eq!(store.list().unwrap().unreadable, 0);
}

#[test]
fn a_variation_added_elsewhere_is_not_flattened_by_playing_on() {
    let (folder, game) = (tempdir().unwrap(), played("h8i9"));
    save(&mut open(&folder).0, Change::Played(game.clone()));
    let path = folder.path().join(format!("games/{}.sgf", game.id.unwrap()));
    let varied = fs::read_to_string(&path).unwrap().replace(";W[ig]", "(;W[ig])(;W[aa])");
    fs::write(&path, &varied).unwrap();
    let (mut store, restored) = open(&folder);
    let mut game = restored.played.unwrap();
    game.series.play(Point { row: 14, col: 0 }).unwrap();
    save(&mut store, Change::Played(game));
    assert!(fs::read_to_string(path).unwrap().ends_with("(;W[ig];B[ao])\n(;W[aa]))\n"));
    assert_eq!(archived(&folder), ["h8i9a1"]);
}

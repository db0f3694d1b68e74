use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::{archived, names, notices, open, played, played_on, save};
use crate::record::{self, VariantSpec};
use crate::rules::{
    BoardSize, Level, Outcome, PerSeat, Player, Rule, Score, Seat, SeatId, Starter,
};
use crate::storage::{
    Change, Choices, ColourScheme, GameId, Opened, Opponent, Saver, Settings, StoreRequest, Tally,
};

const X_WINS: &str = "a1a2b1b2c1c2d1d2e1";
const O_WINS: &str = "h8a1a2b1b2c1c2d1d2e1";

fn unusual_settings() -> Settings {
    let choices = Choices {
        preset: None,
        custom_size: BoardSize::nearest(7, 30),
        custom_line: 6,
        rule: Rule::Caro,
        opponent: Opponent::TwoComputers,
        tic_tac_toe_levels: PerSeat::new(Level::TEXTBOOK, Level::EASY),
        other_levels: PerSeat::new(Level::BEGINNER, Level::HARD),
        starter: Some(Starter::Always(SeatId::Second)),
        ..Choices::default()
    };
    Settings { choices, ..super::in_theme(ColourScheme::Dark) }
}

#[test]
fn the_settings_the_score_the_game_and_the_place_in_it_all_come_back() {
    let folder = tempdir().unwrap();
    let mut game = played("h8i9j10k11");
    game.series = game.series.after(9, Score { wins: PerSeat::new(3, 2), draws: 1 });
    game.series.go_to(2);
    let (store, _) = open(folder.path().join("new/földer"));
    let saver = Saver::start(store, |report| panic!("{report:?}"));
    saver.send(StoreRequest::Save(Change::Settings(unusual_settings()).into()));
    saver.send(StoreRequest::Save(Change::Played(game.clone()).into()));
    drop(saver);
    let (mut store, restored) = open(folder.path().join("new/földer"));
    assert_eq!((restored.settings, restored.played), (unusual_settings(), Some(game)));
    assert_eq!(notices(&mut store), "");
}

#[test]
fn changes_that_pile_up_lose_no_game() {
    let folder = tempdir().unwrap();
    let (mut store, _) = open(&folder);
    store.queue(Change::Played(played("a1")));
    store.queue(Change::Played(played("b2")));
    save(&mut store, Change::Played(played_on(None, "")));
    assert_eq!(archived(&folder), ["a1", "b2"]);
}

#[test]
fn an_opened_file_comes_back_in_its_variation_until_it_is_closed() {
    let folder = tempdir().unwrap();
    let file = b"(;B[aa])(;PB[../../evil];B[hh](;W[aa])(;W[bb]C[Here];B[cc]))";
    let mut opened =
        Opened { chosen: 1, ..Opened::new(record::read(file, VariantSpec::default()).unwrap()) };
    let mut tree = opened.tree();
    tree.take_branch(1, 1);
    let (mut store, _) = open(&folder);
    opened.update(&tree);
    save(&mut store, Change::Opened(Some(opened.clone())));
    assert_eq!(open(&folder).1.opened.unwrap().tree().series(), tree.series());
    assert!(archived(&folder).is_empty(), "looking at a game is not playing it");
    save(&mut store, Change::Opened(Some(Opened { ids: [(1, GameId::now())].into(), ..opened })));
    save(&mut store, Change::Opened(None));
    assert!(open(&folder).1.opened.is_none());
    assert_eq!(archived(&folder), ["h8a15"]);
}

#[test]
fn the_listing_is_newest_first_with_a_tally_and_follows_the_files() {
    let folder = tempdir().unwrap();
    let (mut store, _) = open(&folder);
    let id = |day| GameId::parse(&format!("202603{day}T120000.000Z-00000001"));
    for (day, moves) in [(12, O_WINS), (14, "h8"), (11, X_WINS), (13, X_WINS)] {
        save(&mut store, Change::Played(played_on(id(day), moves)));
    }
    let listing = store.list().unwrap();
    let results: Vec<_> = listing.games.iter().map(|(_, game)| game.result).collect();
    assert_eq!(results, [Outcome::Ongoing, Outcome::XWins, Outcome::OWins, Outcome::XWins]);
    assert_eq!(listing.tally(Level::EASY), Tally { wins: 2, draws: 0, losses: 1 });
    assert_eq!(listing.tally(Level::HARD), Tally::default());
    assert_eq!(store.list().unwrap(), listing, "from the index");
    fs::write(folder.path().join("games.index"), "inarow index 1\n\u{0}junk\tjunk").unwrap();
    assert_eq!(store.list().unwrap(), listing);

    save(&mut store, Change::Played(played_on(id(14), O_WINS)));
    store.delete(id(11).unwrap()).unwrap();
    fs::write(folder.path().join(format!("games/{}.sgf", id(13).unwrap())), "(;B[").unwrap();
    let listing = store.list().unwrap();
    assert_eq!(
        (listing.tally(Level::EASY), listing.unreadable),
        (Tally { wins: 0, draws: 0, losses: 2 }, 1)
    );
}

#[test]
fn the_samples_of_format_1_open_whole() {
    let (folder, samples) =
        (tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/1"));
    fs::create_dir(folder.path().join("games")).unwrap();
    for name in
        ["settings.toml", "autosave.sgf", "opened.sgf", "games/20261225T120000.000Z-0000002a.sgf"]
    {
        fs::copy(samples.join(name), folder.path().join(name)).unwrap();
    }
    let (mut store, restored) = open(&folder);
    assert_eq!((restored.settings, notices(&mut store).as_str()), (unusual_settings(), ""));
    let series = restored.played.unwrap().series;
    assert_eq!((names(series.game()).as_str(), series.game().played().len()), ("h8i9j10", 1));
    assert_eq!(
        (series.score(), series.games_before()),
        (Score { wins: PerSeat::new(3, 2), draws: 1 }, 9)
    );
    assert_eq!(series.setup().seats, PerSeat::new(Seat::Human, Seat::Computer(Level::EASY)));
    assert_eq!((series.game().mover(0), series.setup().starter), (Player::O, Starter::LastWinner));
    let opened = restored.opened.unwrap();
    let tree = opened.tree();
    assert_eq!((opened.chosen, names(tree.series().game()).as_str()), (1, "h8b14c13"));
    assert_eq!(tree.comments().collect::<Vec<_>>(), ["Here"]);
    assert_eq!(archived(&folder), ["h8i9j10"]);
}

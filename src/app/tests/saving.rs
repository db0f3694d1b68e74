//! Quitting and coming back, and My games.

use std::fs;
use std::sync::Arc;

use bevy::prelude::{Color, Outline};
use tempfile::tempdir;

use super::driver::{Driver, game_start, variant};
use crate::app::ui::Theme;
use crate::engine::Seed;
use crate::rules::{Level, PerSeat, Seat, SeatId, Series, Setup};
use crate::storage::{ColourScheme, Start};

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn two_people() -> Driver {
    Driver::in_game(variant(3, 3, 3), Seat::Human, "")
}

fn open_my_games(driver: &mut Driver, count: &str) {
    driver.press("Ctrl+g");
    driver.wait_to_read(count);
}

#[test]
fn the_game_the_score_and_the_settings_are_there_next_time() {
    let mut driver = Driver::at_menu();
    driver.click(["Tic-tac-toe", "A friend", "Settings", "Dark", "Done", "Play"]);
    driver.click_squares(X_WINS);
    driver.click(["Play again"]);
    driver.click_squares("b2 c3 a1");
    driver.click(["Undo", "Menu", "Squared paper"]);
    let before = driver.model().series().clone();

    let mut driver = driver.restart(Start::Menu);
    assert_eq!(driver.app.world().resource::<Theme>().scheme, ColourScheme::Dark);
    driver.click(["More options"]);
    assert!(driver.shows("30 rows"));
    driver.click(["Done", "Continue game"]);
    assert_eq!((driver.model().series(), before.score().wins), (&before, PerSeat::new(1, 0)));
    driver.assert_cells_match_model();
}

#[test]
fn the_computer_makes_the_move_that_it_was_thinking_of() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "");
    driver.stall_computer();
    driver.click_squares("a1");
    let mut driver = driver.restart(Start::Menu);
    driver.click(["Continue game"]);
    driver.wait_for_computer();
    assert_eq!(driver.moves(), "a1 b2");
}

#[test]
fn a_game_from_the_command_line_keeps_the_score_and_can_be_undone() {
    let mut driver = two_people();
    driver.click_squares(X_WINS);
    driver.click(["Play again"]);
    driver.click_squares("b2");
    let mut driver =
        driver.restart(game_start(Series::new(Setup::against(Seat::Human, variant(3, 3, 3)))));
    assert_eq!(
        (driver.moves().as_str(), driver.model().series().score().wins[SeatId::First]),
        ("", 1)
    );
    driver.click(["Undo new game"]);
    assert_eq!(driver.moves(), "b2");
}

#[test]
fn my_games_has_finished_and_abandoned_games_and_looking_at_one_changes_nothing() {
    let mut driver = two_people();
    driver.click_squares(X_WINS);
    driver.click(["Play again"]);
    driver.click_squares("b2 c3");
    driver.click(["New game", "New game"]);
    driver.click_squares("c1");
    let own = driver.model().series().clone();
    open_my_games(&mut driver, "3 games");
    let tops = ["1 move: Unfinished", "2 moves: Unfinished", "5 moves: X won"]
        .map(|row| driver.control(row).min.y);
    assert!(tops.is_sorted());

    driver.click(["5 moves: X won"]);
    driver.wait_to_read("Game of ");
    driver.click(["Back", "Back"]);
    assert_eq!(driver.moves(), "a1 a2 b1");
    driver.click(["Close"]);
    assert_eq!(driver.model().series(), &own);
    open_my_games(&mut driver, "3 games");
}

#[test]
fn a_game_that_has_just_ended_is_not_lost_by_playing_in_its_past() {
    let mut driver = two_people();
    driver.click_squares(X_WINS);
    driver.click(["Undo"]);
    driver.click_squares("c3 c2");
    open_my_games(&mut driver, "2 games");
    assert!(driver.offers("5 moves: X won"));
    driver.click(["6 moves: O won"]);
    driver.wait_to_read("Game of ");
    driver.click(["Move 2"]);
    driver.click_squares("b3");
    assert!(driver.shows("+1"));
    open_my_games(&mut driver, "2 games");
    assert!(driver.offers("6 moves: O won"));
    assert_eq!(driver.model().own_series().score().wins, PerSeat::new(0, 1));
}

#[test]
fn an_old_game_waits_for_play_on_and_then_counts_in_the_tally() {
    let mut driver =
        Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "b1 a1 c2 b2");
    driver.stall_computer();
    driver.click_squares("a2");
    driver.click(["New game"]);
    let mut driver = driver.restart(Start::Menu);
    open_my_games(&mut driver, "1 game");
    driver.click(["5 moves: Unfinished"]);
    driver.wait_to_read("The computer is next");
    assert!(!driver.is_thinking());
    driver.click(["Play on"]);
    driver.wait_for_computer();
    open_my_games(&mut driver, "1 game");
    assert!(driver.offers("6 moves: You lost") && driver.reads("Dragon") && driver.shows("1"));
}

#[test]
fn deleting_asks_first_and_the_game_does_not_come_back() {
    let mut driver = two_people();
    driver.click_squares("b2 c3");
    open_my_games(&mut driver, "1 game");
    driver.press("Tab Delete");
    let rings = driver.all::<Outline>().into_iter().filter(|ring| ring.color != Color::NONE);
    assert_eq!(rings.count(), 1, "Back, beneath the dialog, has none");
    driver.press("Enter");
    assert!(driver.offers("2 moves: Unfinished"), "Enter alone keeps it");
    driver.click(["Delete 2 moves", "Delete"]);
    driver.wait_to_read("0 games");
    assert_eq!(driver.moves(), "");
    open_my_games(&mut driver.restart(Start::Menu), "0 games");
}

#[test]
fn a_long_list_scrolls_to_its_end() {
    let mut driver = two_people();
    driver.click_squares(X_WINS);
    for _ in 0..15 {
        driver.click(["New game"]);
        driver.click_squares("b2");
    }
    open_my_games(&mut driver, "16 games");
    assert!(!driver.offers("5 moves: X won"));
    driver.press("End");
    assert!(driver.offers("5 moves: X won"));
}

#[test]
fn where_nothing_can_be_saved_the_player_is_told_and_plays_on() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "?").unwrap();
    fs::write(home.path().join("games"), "not a folder").unwrap();
    let mut driver = Driver::launch_in(Arc::new(home), Start::Menu, Seed(1));
    driver.wait_to_read("The file of settings was damaged");
    driver.click(["OK", "A friend", "Play"]);
    driver.click_squares("h8");
    driver.wait_to_read("Cannot save");
    driver.click_squares("i9");
    assert!(driver.offers("OK") && driver.moves() == "h8 i9");
    fs::remove_file(driver.home.path().join("games")).unwrap();
    driver.click_squares("j10");
    driver.wait_to_read("Saving works again");
    open_my_games(&mut driver, "1 game");
    assert!(driver.offers("3 moves: Unfinished") && !driver.offers("OK"));
}

#[test]
fn two_windows_that_continue_one_game_both_keep_theirs() {
    let mut first = two_people();
    first.click_squares("b2");
    let mut first = first.restart(Start::Menu);
    let mut second = Driver::launch_in(first.home.clone(), Start::Menu, Seed(1));
    second.wait_to_read("another window");
    second.click(["OK", "Continue game"]);
    first.click(["Continue game"]);
    first.click_squares("a1");
    open_my_games(&mut first, "1 game");
    second.click_squares("c3 c1");
    second.wait_to_read("keeps both versions");
    open_my_games(&mut second, "2 games");
    second.click(["2 moves: Unfinished"]);
    second.wait_to_read("Game of ");
    assert_eq!(second.moves(), "b2 a1");
}

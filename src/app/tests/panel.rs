//! The move list, the score and the banner.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;

use super::driver::{Driver, variant};
use crate::rules::Seat;

#[test]
fn clicking_a_move_shows_the_board_after_it_and_keeps_the_later_moves() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a2b1b2c1");
    let second = driver.control("Move 2");
    driver.click(["Move 2"]);
    assert_eq!(driver.moves(), "a1 a2");
    assert_eq!(driver.control("Move 2"), second, "the list stays put as the banner goes");
    driver.assert_cells_match_model();
    driver.click(["Move 5"]);
    assert!(driver.shows("X wins!"));
}

#[test]
fn a_long_list_follows_the_game_and_scrolls_by_wheel_and_by_bar() {
    let rank = |rank| ('a'..='t').map(move |column| format!("{column}{rank}"));
    let moves: String = (1..=10).flat_map(rank).collect();
    let mut driver = Driver::in_game(variant(20, 20, 20), Seat::Human, &moves);
    assert!(!driver.offers("Move 1"));

    let last = driver.control("Move 200").center();
    driver.send_move(last);
    let (unit, window, phase) = (MouseScrollUnit::Line, driver.window, TouchPhase::Moved);
    driver.send(MouseWheel { unit, x: 0.0, y: 1000.0, window, phase });
    driver.frames(2);
    assert!(driver.offers("Move 1") && !driver.offers("Move 200"));

    driver.click(["Scrollbar"]);
    assert!(driver.offers("Move 100"));
    driver.press("PgUp");
    assert!(driver.offers("Move 199"));
}

#[test]
fn a_draw_is_counted_and_the_other_player_starts_next() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3b3c3b2a2c2b1a1");
    assert!(!driver.shows("Draws"));
    driver.click_squares("c1");
    assert!(driver.shows("It’s a draw") && driver.shows("O starts next") && driver.shows("Draws"));
    assert!(driver.control("Play again").intersect(driver.layout().card).is_empty());
}

#[test]
fn undo_brings_back_an_unfinished_game_until_the_new_one_has_begun() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1b2");
    let before = driver.model().series().clone();
    driver.click(["New game", "New game", "Menu", "Gomoku", "Play", "Undo new game"]);
    assert_eq!(driver.model().series(), &before);
    driver.assert_cells_match_model();

    driver.click(["New game"]);
    driver.click_squares("c3");
    driver.press("u u");
    assert_eq!(driver.moves(), "");
}

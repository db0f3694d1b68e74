//! The move list, the score and the banner.

use std::collections::BTreeSet;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::{Entity, MouseButton, With};
use bevy::ui_widgets::Button;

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

    let bar = driver.control("Scrollbar");
    driver.send_move(bar.min + 5.0);
    driver.send_button(MouseButton::Left, Pressed);
    driver.send_move(bar.center());
    driver.send_button(MouseButton::Left, Released);
    driver.frames(4);
    let controls = driver.snapshot().controls;
    assert!(controls.contains_key("Move 110"), "{:?}", controls.keys());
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

#[test]
fn no_control_is_respawned_in_a_whole_game_and_its_analysis() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "");
    let controls = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        BTreeSet::from_iter(world.query_filtered::<Entity, With<Button>>().iter(world))
    };
    let before = controls(&mut driver);
    driver.click_squares("a1 a2 b1 b2 c1");
    driver.click(["Undo", "Threats", "Analyse", "Back", "Close", "New game"]);
    assert!(before.len() > 20 && controls(&mut driver).is_superset(&before));
}

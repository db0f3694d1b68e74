//! The computer's turn, and all that can interrupt it.

use std::thread;
use std::time::Duration;

use bevy::input::ButtonState::Pressed;
use bevy::prelude::MouseButton;

use super::driver::{Driver, variant};
use crate::app::game::Intent;
use crate::app::opponents::Pace;
use crate::engine::Seed;
use crate::rules::{Action, Level, Outcome, PerSeat, Player, Preset, Seat, Series, Setup};

fn gomoku_against(level: Level, moves: &str) -> Driver {
    Driver::in_game(Preset::Gomoku.variant(), Seat::Computer(level), moves)
}

/// The person has played h8, and the answer is held back.
fn thinking() -> Driver {
    let mut driver = gomoku_against(Level::EXPERT, "");
    driver.stall_computer();
    driver.click_squares("h8");
    assert!(driver.is_thinking() && driver.shows("Level 20 · thinking"));
    driver
}

#[test]
fn the_computer_answers_with_no_further_input() {
    let mut driver = gomoku_against(Level::MEDIUM, "");
    driver.click_squares("h8");
    driver.wait_for_computer();
    assert_eq!(driver.game().played().len(), 2);
    assert!(driver.shows("Your move") && !driver.shows("Medium · thinking"));
    driver.assert_cells_match_model();
}

#[test]
fn a_click_during_the_computers_turn_is_ignored() {
    let mut driver = thinking();
    driver.click_squares("a1");
    assert_eq!(driver.moves(), "h8");
}

#[test]
fn undo_a_new_game_or_another_board_ends_the_thinking() {
    let interruptions: [fn(&mut Driver); 3] = [
        |driver| driver.click(["Undo"]),
        |driver| driver.click(["New game"]),
        |driver| driver.click(["Menu", "Tic-tac-toe", "Play"]),
    ];
    for interrupt in interruptions {
        let mut driver = thinking();
        interrupt(&mut driver);
        assert!(!driver.is_thinking() && driver.shows("Your move"));
        assert_eq!(driver.moves(), "");
        driver.assert_cells_match_model();
    }
}

#[test]
fn an_answer_for_an_earlier_revision_is_dropped_even_in_the_same_position() {
    let mut driver = thinking();
    let (revision, action) = (driver.model().revision(), Action::Place(driver.point("a1")));
    driver.click(["Undo"]);
    driver.click_squares("h8");
    driver.app.world_mut().write_message(Intent::OpponentActs { revision, action, time: None });
    driver.frames(1);
    assert_eq!(driver.moves(), "h8");

    let revision = driver.model().revision();
    driver.app.world_mut().write_message(Intent::OpponentActs { revision, action, time: None });
    driver.frames(1);
    assert_eq!(driver.moves(), "h8 a1");
}

#[test]
fn an_undo_beats_an_answer_that_arrives_in_the_same_frame() {
    let mut driver = gomoku_against(Level::BEGINNER, "");
    driver.send_move(driver.middle_of("h8"));
    driver.send_button(MouseButton::Left, Pressed);
    driver.frames(1);
    // Far longer than the answer takes. If it is late even so, the result is the same.
    thread::sleep(Duration::from_millis(200));
    driver.press("u");
    assert_eq!((driver.moves().as_str(), driver.game().all_moves().len()), ("", 1));
}

#[test]
fn after_undo_and_another_move_the_answer_is_to_the_new_move() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "a1b2");
    driver.stall_computer();
    driver.click_squares("b1");
    driver.app.insert_resource(Pace { reply: Duration::ZERO, between_computers: Duration::ZERO });
    driver.click(["Undo"]);
    driver.click_squares("a2");
    driver.wait_for_computer();
    assert_eq!(driver.moves(), "a1 b2 a2 a3");
}

#[test]
fn the_computer_waits_while_the_menu_or_the_help_is_open() {
    let mut driver = thinking();
    for key in ["Esc", "F1"] {
        driver.press(key);
        assert!(!driver.is_thinking());
        driver.press(key);
        assert!(driver.is_thinking());
    }
}

#[test]
fn undo_returns_to_the_persons_turn_and_redo_brings_back_the_same_reply() {
    let mut driver = gomoku_against(Level::MEDIUM, "h8a1i9a2");
    driver.click(["Undo"]);
    assert_eq!(driver.moves(), "h8 a1");
    driver.click(["Redo"]);
    assert_eq!(driver.moves(), "h8 a1 i9 a2");
    assert!(!driver.is_thinking() && !driver.offers("Redo"));
}

#[test]
fn a_computer_that_wins_opens_the_next_game_and_undo_leaves_its_opening() {
    let mut driver = gomoku_against(Level::BEGINNER, "a1h8a3i8a5j8a7k8");
    driver.click_squares("a9");
    driver.wait_for_computer();
    assert!(driver.shows("Mouse wins") && driver.shows("Mouse starts next"));

    driver.click(["Play again"]);
    driver.wait_for_computer();
    assert_eq!((driver.game().played().len(), driver.game().mover(0)), (1, Player::O));
    assert!(!driver.offers("Undo"));
    driver.press("Ctrl+z");
    assert_eq!(driver.game().played().len(), 1);
}

#[test]
fn losing_undoing_and_playing_on_counts_the_game_once() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "a1b2b1c1");
    for blunder in ["c3", "c2"] {
        driver.click_squares(blunder);
        driver.wait_for_computer();
        assert_eq!(driver.game().outcome(), Outcome::OWins);
        assert_eq!(driver.model().series().score().wins, PerSeat::new(0, 1));
        driver.click(["Undo"]);
    }
}

#[test]
fn looking_back_at_the_computers_turn_pauses_it_until_play_on() {
    let mut driver = gomoku_against(Level::MEDIUM, "h8a1i9a2");
    driver.click(["Move 1"]);
    assert!(driver.shows("Paused") && !driver.is_thinking());
    driver.click(["Play on"]);
    driver.wait_for_computer();
    assert_eq!(driver.game().all_moves().len(), 2);
    assert!(!driver.shows("Paused"));
}

#[test]
fn two_computers_play_to_the_end_and_a_seed_repeats_their_game() {
    let watch = |seed| {
        let seats = PerSeat::new(Seat::Computer(Level::EASY), Seat::Computer(Level::MEDIUM));
        let series = Series::new(Setup::usual(Preset::Gomoku.variant(), seats));
        let mut driver = Driver::launch(Some(series), Seed(seed));
        driver.wait_for_computer();
        assert!(driver.offers("Play again"));
        driver.moves()
    };
    let first = watch(5);
    assert_eq!(watch(5), first);
    assert_ne!(watch(6), first);
}

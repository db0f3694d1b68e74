//! Renju's opening rules and passes, and resigning, drawing and pausing.

use std::fs;

use bevy::prelude::*;

use super::driver::Driver;
use crate::app::board::{Annotations, Highlight};
use crate::rules::{Opening, Outcome, Preset, Rule, Seat, SeatId};
use crate::storage::Start;

fn friends(opening: &str) -> Driver {
    Driver::after_choosing(["A friend", "More options", opening, "Clock +"])
}

fn restarted(driver: Driver) -> Driver {
    let mut driver = driver.restart(Start::Menu);
    driver.press("Esc");
    driver
}

#[test]
fn two_people_play_soosyrv_and_it_comes_back_at_every_kind_of_step() {
    let mut driver = friends("Soosyrv-8");
    assert_eq!(
        (driver.setup().opening, driver.game().variant().rule()),
        (Opening::Soosyrv8, Rule::Renju)
    );
    driver.click_squares("h8 h11");
    assert!(driver.all::<Highlight>().contains(&Highlight::Zone(driver.point("h8"), 1)));
    driver.click_squares("h9 h10");
    assert!(driver.shows("Soosyrv-8 · D1 Kansei") && !driver.offers("Pass"));
    driver.click(["Take X"]);
    driver.click_squares("h7");
    let mut driver = restarted(driver);
    assert!(driver.shows("Player 1: how many fifth moves?") && !driver.offers("9"));
    driver.click(["2"]);
    assert!(driver.reads("X is to offer 2 fifth moves."));
    driver.click(["Take X"]);
    driver.click_squares("g9 i9");
    assert!(
        driver.shows("i9 is the same as g9") && driver.shows("Player 2: offer fifth move 2 of 2")
    );
    let mut driver = restarted(driver);
    driver.click_squares("g8");
    assert_eq!(driver.app.world().resource::<Annotations>().signs.len(), 2);
    driver.click(["Undo", "Redo"]);
    driver.click_squares("a1 g8 o1");
    assert_eq!(driver.moves(), "h8 h9 h10 h7 g8 o1");
    driver.click(["Pass"]);
    assert!(driver.shows("X passed"));
    driver.click(["Pass"]);
    assert!(driver.reads("Both passed.") && restarted(driver).moves().ends_with("o1 pass pass"));
}

#[test]
fn taraguchi_has_its_second_branch() {
    let mut driver = friends("Taraguchi-10");
    for (square, side) in
        [("h8", "Take O"), ("i9", "Take X"), ("g6", "Take O"), ("e5", "Offer ten moves")]
    {
        driver.click_squares(square);
        driver.click([side]);
    }
    driver.click_squares("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a3 o1");
    assert_eq!(driver.moves(), "h8 i9 g6 e5 a3 o1");
}

#[test]
fn a_resignation_is_scored_saved_listed_by_its_winner_and_undone() {
    let mut driver = friends("Swap2");
    driver.click_squares("h8 a1 c3");
    driver.click(["Take X", "Player 1 resigns"]);
    let mut driver = driver.restart(Start::Menu);
    driver.press("Ctrl+g");
    driver.wait_to_read("Player 2 won");
    driver.press("Esc Esc");
    assert!(driver.shows("Player 2 wins!") && driver.reads("Player 1 resigned."));
    assert_eq!(driver.model().series().score().wins[SeatId::Second], 1);
    driver.click(["Undo"]);
    assert!(driver.model().awaits_human() && driver.moves() == "h8 a1 c3");
}

#[test]
fn a_friend_or_the_computer_answers_the_offer_of_a_draw() {
    let mut driver = Driver::in_game(Preset::Gomoku.variant(), Seat::Human, "h8 i9");
    driver.click(["Offer a draw", "Decline", "Offer a draw", "Accept"]);
    assert!(driver.reads("By agreement.") && driver.model().series().score().draws == 1);

    let computer = Seat::from_word("COMPUTER", Preset::TicTacToe.variant()).unwrap();
    for (moves, answer) in [("b2 a1", "By agreement."), ("a2 b2 c2 a1", "would rather play on")] {
        let mut driver = Driver::in_game(Preset::TicTacToe.variant(), computer, moves);
        driver.click(["Offer a draw"]);
        driver.wait_to_read(answer);
        assert_eq!(driver.model().series().round().outcome() == Outcome::Draw, moves == "b2 a1");
    }
}

#[test]
fn the_clocks_stand_in_a_pause() {
    let mut driver = friends("Free");
    driver.click_squares("h8");
    driver.click(["Pause"]);
    let left = |driver: &Driver| driver.model().series().round().time_left(SeatId::Second);
    let before = left(&driver);
    driver.frames(50);
    assert_eq!(left(&driver), before);
    driver.click(["Resume"]);
    driver.frames(2);
    assert!(left(&driver) < before);
}

#[test]
fn quitting_with_a_game_that_cannot_be_saved_offers_to_save_it_elsewhere() {
    let mut driver = Driver::after_choosing(["A friend"]);
    fs::write(driver.home.path().join("games"), "").unwrap();
    driver.click_squares("h8 i9");
    driver.press("Ctrl+q");
    driver.wait_to_read("could not be saved");
    assert_eq!(driver.app.should_exit(), None);
    driver.click(["Save as…"]);
    let path = driver.home.path().join("rescued.sgf");
    driver.press("Ctrl+a");
    driver.type_text(path.to_str().unwrap());
    driver.press("Enter");
    driver.wait_until(|it| it.app.should_exit() == Some(AppExit::Success));
    assert!(fs::read_to_string(path).unwrap().contains(";W[ig]"));
}

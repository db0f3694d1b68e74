//! What follows a game: the rating, the next level, and the next game between friends.

use super::driver::{Driver, variant};
use crate::rules::{Level, Player, Seat, SeatId};
use crate::storage::Start;

fn opponent(driver: &Driver) -> Option<u8> {
    driver.setup().seats[SeatId::Second].level().map(Level::number)
}

#[test]
fn a_win_is_rated_once_and_leads_to_the_next_level() {
    let mut driver =
        Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::BEGINNER), "a3 a2 b3 b2");
    driver.click_squares("c3");
    assert!(driver.shows("You win!") && driver.shows("Your first rating: 530"));
    driver.click(["Undo"]);
    driver.click_squares("c3");
    driver.click(["Next: Rabbit"]);
    assert_eq!(opponent(&driver), Some(3));
    let mut driver = driver.restart(Start::Menu);
    driver.click(["Tic-tac-toe"]);
    assert!(driver.shows("Your rating: 530") && driver.shows("✓") && !driver.shows("Renju"));
}

#[test]
fn a_loss_offers_an_easier_level() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EASY), "a3 a2 b3 b2");
    driver.click_squares("a1");
    driver.wait_to_read("Pig wins");
    driver.click(["Try Frog"]);
    assert_eq!(opponent(&driver), Some(4));
}

#[test]
fn friends_have_names_and_can_take_turns_to_start() {
    let mut driver = Driver::at_menu();
    driver.click(["Tic-tac-toe", "A friend", "Take turns"]);
    let row = driver.control("Take turns");
    driver.click_at(row.center() - bevy::math::vec2(60.0, 56.0));
    driver.type_text("Ann");
    driver.click(["Play"]);
    driver.click_squares("a3 a2 b3 b2 c3");
    assert!(driver.shows("Ann wins!") && driver.shows("O starts next"));
    driver.click(["Play again"]);
    assert!(driver.game().to_move() == Some(Player::O) && driver.shows("Ann"));
}

#[test]
fn two_people_on_the_clock_get_no_help() {
    let mut driver = Driver::after_choosing(["A friend", "More options", "Clock +"]);
    driver.click_squares("h8 i9");
    driver.press("a h e Ctrl+r g");
    assert!(driver.model().shows_own() && !driver.offers("Analyse") && driver.offers("Pause"));
}

#[test]
fn continue_goes_to_the_unfinished_game_and_not_to_one_that_was_only_browsed() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 a2 b3 b2 c3");
    driver.click(["Play again"]);
    driver.click_squares("b2");
    driver.press("Ctrl+g");
    driver.wait_to_read("5 moves");
    driver.click(["5 moves: X won", "Menu", "Continue game"]);
    assert!(driver.model().shows_own() && driver.moves() == "b2");
}

#[test]
fn a_game_that_was_taken_back_or_begun_from_a_position_stays_unrated_after_a_restart() {
    let pig = Seat::Computer(Level::EASY);
    let mut replayed = Driver::in_game(variant(3, 3, 3), pig, "a3 a2 b3 b2");
    replayed.click_squares("c3");
    replayed.click(["Undo"]);
    replayed.stall_computer();
    replayed.click_squares("a1");
    let mut chosen = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 a2 b3 b2 a1");
    chosen.stall_computer();
    chosen.click(["File", "Play from here…", "Pig", "Play as X"]);
    for driver in [replayed, chosen] {
        let mut driver = driver.restart(Start::Menu);
        driver.click(["Continue game"]);
        driver.wait_to_read("Pig wins");
        assert!(!driver.reads("rating"));
    }
}

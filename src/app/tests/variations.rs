//! What the one game tree allows: variations in analysis, and the computer from any position.

use super::driver::{Driver, variant};
use crate::rules::{Level, Player, Seat};

#[test]
fn another_move_in_analysis_makes_a_variation_and_keeps_the_line() {
    let mut driver = Driver::in_game(variant(15, 15, 5), Seat::Human, "h8 o1");
    driver.click(["Undo"]);
    driver.click_squares("i9");
    driver.click(["Analyse"]);
    driver.click_squares("a1 a2");
    driver.click(["Back", "Back"]);
    driver.click_squares("b1");
    assert!(driver.moves() == "h8 i9 b1" && driver.offers("Move 4, a2"));

    driver.click(["Move 3, a1", "End"]);
    assert_eq!(driver.moves(), "h8 i9 a1 a2");
    driver.press("Ctrl+s");
    driver.enter_path("tree.sgf");
    driver.wait_to_read("Saved tree.sgf.");
    let saved = driver.read_file("tree.sgf").replace('\n', "");
    assert!(saved.ends_with(";B[hh];W[ig](;)(;B[ao];W[an])(;B[bo]))"), "{saved}");

    driver.click(["Close"]);
    assert_eq!(driver.game().all_moves().len(), 2);
}

#[test]
fn the_computer_takes_either_seat_in_the_middle_of_an_opened_game() {
    for (button, mark, moves) in [("Play as X", Player::X, 2), ("Play as O", Player::O, 3)] {
        let mut driver = Driver::at_menu();
        driver.drop_file("(;SZ[9]PB[Ann]PW[Bob];B[ee];W[ff];B[aa];W[bb])");
        driver.wait_to_read("Ann");
        driver.click(["Move 2", "File", "Play from here…", "Pig", button]);
        driver.wait_for_computer();

        let seats = driver.model().series().seats();
        assert_eq!(
            (seats[mark], seats[mark.opponent()]),
            (Seat::Human, Seat::Computer(Level::EASY))
        );
        assert!(driver.moves().starts_with("e5 f4") && driver.shows("Your move"));
        assert_eq!(driver.game().all_moves().len(), moves);
    }
}

#[test]
fn the_player_can_change_sides_from_analysis_but_not_once_the_game_is_over() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "a1 b2");
    driver.click(["Analyse"]);
    driver.click_squares("b1 a3");
    driver.click(["File", "Play from here…", "Play as O"]);
    driver.wait_to_read("Dragon wins");
    assert_eq!(driver.moves(), "a1 b2 b1 a3 c1");

    driver.press("p");
    assert!(driver.reads("The game is over") && !driver.offers("Play as O"));
}

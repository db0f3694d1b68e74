//! The position editor.

use super::driver::{Driver, variant};
use crate::app::game::Mode;
use crate::rules::{Level, Player, Seat, SeatId};
use crate::storage::Start;

#[test]
fn marks_are_placed_and_removed_and_the_game_beneath_is_untouched() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "b2a1");
    driver.press("e");
    driver.click_squares("c3 a1");
    driver.click(["Only O"]);
    driver.click_squares("a3 b3");
    assert_eq!(driver.snapshot().board, "OOX\n-X-\n---\n");
    driver.assert_cells_match_model();
    driver.click(["Clear", "Undo"]);
    driver.press("Ctrl+z Esc Esc");
    assert_eq!(driver.snapshot().board, "O-X\n-X-\n---\n");
    driver.click(["Close"]);
    assert_eq!(driver.moves(), "b2 a1");
}

#[test]
fn a_position_is_played_from_either_side_and_kept() {
    for (side, result) in [("Play as O", "You win!"), ("Play as X", "Dragon wins")] {
        let mut driver = Driver::at_menu();
        driver.click(["Tic-tac-toe", "More options", "Set up a position"]);
        driver.click_squares("a1 a3 b1 b3");
        driver.click(["O to move", side]);
        driver.click_squares("c3");
        driver.wait_to_read(result);
        let mut driver = driver.restart(Start::Menu);
        driver.click(["Last game"]);
        assert!(driver.shows(result) && driver.snapshot().board == "OOO\n---\nXX-\n");
        driver.click(["Play again"]);
        assert_eq!(driver.setup().seats[SeatId::Second], Seat::Computer(Level::EXPERT));
    }
}

#[test]
fn analysis_goes_back_to_the_editor() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a3b1b3");
    driver.click(["File", "Edit the position", "O to move", "Analyse"]);
    driver.wait_to_read("c3 · win");
    driver.click_squares("c3");
    driver.click(["Close"]);
    assert!(matches!(driver.model().mode(), Mode::Editor { .. }));
    assert_eq!(driver.snapshot().board, "OO-\n---\nXX-\n");
}

#[test]
fn a_finished_position_cannot_be_played_and_an_impossible_one_cannot_be_made() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a3b1b3c1");
    driver.press("e");
    assert!(driver.reads("X has already won") && !driver.offers("Play from here"));
    driver.click_squares("c3");
    assert!(driver.reads("both sides") && driver.game().board().count(Player::O) == 2);
    driver.click_squares("a1");
    assert!(driver.offers("Play from here"));
}

#[test]
fn the_chosen_side_is_kept_when_a_balanced_opening_fills_an_empty_board() {
    let mut driver = Driver::at_menu();
    driver.click(["More options", "Balanced", "Set up a position", "Play as O"]);
    assert_eq!(driver.model().series().seats().lone_human(), Some(Player::O));
}

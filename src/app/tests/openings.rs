//! Swap2, Pro and the balanced openings.

use super::driver::Driver;
use crate::app::board::Highlight;
use crate::rules::{Level, Opening, OpeningPhase, PerSeat, Player, Seat};
use crate::storage::Start;

fn friends_at_swap2() -> Driver {
    let mut driver = Driver::after_choosing(["A friend", "More options", "Swap2", "Clock +"]);
    assert!(driver.shows("Player 1: place mark 1 of 3") && !driver.offers("Hint"));
    driver.click_squares("h8 a1 c3");
    assert!(driver.shows("Player 2: pick a side"));
    driver
}

#[test]
fn two_people_go_through_every_branch_with_a_prompt_at_each_step() {
    for (first, last, x_is) in [
        ("Take X", None, 2),
        ("Take O", None, 1),
        ("Add two marks", Some("Take X"), 1),
        ("Add two marks", Some("Take O"), 2),
    ] {
        let mut driver = friends_at_swap2();
        driver.click_squares("o15");
        assert_eq!(driver.moves(), "h8 a1 c3", "no move is made in place of a pick");
        driver.click([first]);
        if let Some(last) = last {
            assert!(driver.shows("Player 2: place mark 4 of 5"));
            driver.click_squares("a15 o1");
            assert!(driver.shows("Player 1: pick a side") && !driver.offers("Add two marks"));
            driver.click([last]);
        }
        let has_x = |verb| driver.reads(&format!("Player {x_is} {verb} X."));
        assert!(["took", "plays"].into_iter().any(has_x), "{first} {last:?}");
        driver.click_squares("m1 h9 m3 h10 m5 h11 m7 h12");
        assert!(
            driver.shows(&format!("Player {x_is} wins!"))
                && driver.shows(&format!("Player {x_is} starts next"))
        );
        let wins = PerSeat::new(u32::from(x_is == 1), u32::from(x_is == 2));
        assert_eq!(driver.model().series().score().wins, wins);
        driver.click(["Play again"]);
        assert!(driver.shows(&format!("Player {x_is}: place mark 1 of 3")));
    }
}

#[test]
fn the_computer_takes_the_better_side_and_undo_gives_it_back() {
    for (offer, own_mark) in [("h8 a1 i9", Player::O), ("a1 h8 o15", Player::X)] {
        let mut driver = Driver::after_choosing(["Dog", "More options", "Swap2"]);
        driver.click_squares(offer);
        driver.wait_to_read("Your move");
        assert!(driver.reads(&format!("You play {own_mark}.")), "{:?}", driver.snapshot().texts);
        assert_eq!(
            (driver.model().series().seats().lone_human(), driver.game().to_move()),
            (Some(own_mark), Some(own_mark))
        );
        driver.click(["Undo"]);
        assert!(
            driver.shows("Place mark 3 of 3")
                && driver.model().series().seats().lone_human() == Some(Player::X)
        );
        driver.click(["Redo", "Menu", "Play"]);
        assert_eq!(driver.setup().seats, PerSeat::new(Seat::Human, Seat::Computer(Level::MEDIUM)));
    }
}

#[test]
fn the_computer_offers_three_marks_and_answers_each_pick() {
    let mut driver = Driver::after_choosing(["More options", "Swap2", "Always the computer"]);
    driver.wait_to_read("Pick a side");
    assert!(driver.game().played().len() == 3 && !driver.offers("Undo"));
    for (pick, moves) in [("Take O", 4), ("Take X", 3)] {
        driver.click([pick]);
        driver.wait_to_read("Your move");
        assert_eq!(driver.game().played().len(), moves);
        driver.click(["Undo"]);
    }
    driver.click(["Add two marks"]);
    let open: Vec<_> = driver.game().board().open_points().take(2).collect();
    open.into_iter().for_each(|point| driver.click_at(driver.layout().square(point).center()));
    driver.wait_to_read("The sides are settled");
    driver.assert_cells_match_model();
}

#[test]
fn a_game_goes_on_from_the_middle_of_the_opening_after_a_restart_and_from_a_file() {
    let mut driver = friends_at_swap2();
    driver.click(["Add two marks"]);
    driver.click_squares("a15");
    driver.frames(250);
    driver.press("Ctrl+s");
    driver.enter_path("mid.sgf");
    driver.wait_to_read("Saved");
    let (saved, mut driver) = (driver.read_file("mid.sgf"), driver.restart(Start::Menu));
    driver.click(["Continue game"]);
    let mut elsewhere = Driver::at_menu();
    elsewhere.drop_file(&saved);
    elsewhere.wait_to_read("Unfinished");
    assert!(!elsewhere.model().own_series().has_begun(), "looking at it replaces nothing");
    elsewhere.click(["Resume"]);
    for mut driver in [driver, elsewhere] {
        driver.wait_to_read("Player 2: place mark 5 of 5");
        driver.click_squares("o1");
        driver.click(["Take O"]);
        let round = driver.model().series().round();
        let clock = |mark| round.time_left(round.seat_of(mark)).unwrap().as_secs();
        assert!(clock(Player::X) < 55 && clock(Player::O) >= 60, "the clocks follow the swap");
    }
}

#[test]
fn pro_shows_where_to_play_and_the_computer_keeps_to_it() {
    let mut driver = Driver::after_choosing(["A friend", "More options", "Pro"]);
    driver.click_squares("a1 h8 a1");
    assert!(driver.all::<Highlight>().contains(&Highlight::Barred(driver.point("h8"), 3)));
    driver.click_squares("j10 k8 h9");
    assert_eq!(driver.moves(), "h8 a1 k8 h9");

    let mut driver = Driver::after_choosing(["More options", "Long Pro", "Always the computer"]);
    driver.wait_to_read("The second move can be anywhere.");
    driver.click_squares("h9");
    driver.wait_for_computer();
    assert_eq!(driver.game().points()[2].distance(driver.point("h8")), 4);
}

#[test]
fn each_balanced_game_has_its_own_marks_and_the_starter_moves_first() {
    let mut driver = Driver::after_choosing(["Renju", "More options", "Balanced"]);
    let mut boards = Vec::new();
    for _ in 0..4 {
        assert!(driver.shows("A balanced opening"));
        assert!(
            (3..=5).contains(&driver.game().board().marks().count()) && driver.shows("Your move")
        );
        driver.assert_cells_match_model();
        boards.push(driver.snapshot().board);
        driver.click(["New game"]);
    }
    boards.dedup();
    let (board, mut driver) = (driver.snapshot().board, driver.restart(Start::Menu));
    driver.click(["Continue game"]);
    assert_eq!((boards.len(), driver.snapshot().board), (4, board));
}

#[test]
fn an_opening_waits_while_the_board_does_not_suit_it() {
    let mut driver = Driver::after_choosing(["More options", "Swap2", "Done", "Tic-tac-toe"]);
    assert_eq!(driver.setup().opening, Opening::Free);
    driver.click(["Menu", "Gomoku"]);
    assert!(driver.shows("Swap2 opening"));
    driver.click(["Play"]);
    assert_eq!(driver.model().series().round().phase(), Some(OpeningPhase::Propose { up_to: 3 }));
}

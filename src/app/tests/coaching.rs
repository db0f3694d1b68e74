//! Hints, threats, the review, second tries, analysis and puzzles.

use bevy::prelude::*;

use super::driver::{Driver, variant};
use crate::app::board::{Annotations, Sign};
use crate::app::coach::PlayerProgress;
use crate::coach::{Difficulty, Progress, Puzzle, PuzzleSet, Standing, Theme};
use crate::record::PointName;
use crate::rules::{Level, Player, Seat};
use crate::storage::Start;

const EXPERT: Seat = Seat::Computer(Level::EXPERT);

/// The person, as X, has failed to block at c3.
fn lost() -> Driver {
    Driver::in_game(variant(3, 3, 3), EXPERT, "a3 b2 a2 a1 b1 c3")
}

fn reviewed() -> Driver {
    let mut driver = lost();
    driver.click(["Why did I lose?"]);
    driver.wait_to_read("Winning chances");
    driver
}

impl Driver {
    fn annotations(&self) -> &Annotations {
        self.app.world().resource()
    }

    /// The squares whose sign passes `test`, in the order that they were put up.
    fn signed(&self, test: impl Fn(&Sign) -> bool) -> String {
        let signs = self.annotations().signs.iter().filter(|(_, sign)| test(sign));
        let names =
            signs.map(|&(point, _)| PointName::of(point, self.game().variant().size()).to_string());
        names.collect::<Vec<_>>().join(" ")
    }

    fn ticks(&self) -> String {
        self.signed(|sign| *sign == Sign::Tick)
    }

    fn solve_puzzle(&mut self, puzzle: &Puzzle) {
        let first = puzzle.played_out().points()[0];
        self.click_at(self.layout().square(first).center());
        self.wait_to_read("win in 1");
        let last = self.game().winning_points(self.game().to_move().unwrap()).next().unwrap();
        self.click_at(self.layout().square(last).center());
    }
}

#[test]
fn one_click_shows_the_losing_move_and_another_the_win() {
    let mut driver = reviewed();
    assert!(
        driver.shows("Move 5, b1, lost the game") && driver.shows("Proven") && driver.shows("??")
    );
    assert_eq!((driver.moves().as_str(), driver.ticks().as_str()), ("a3 b2 a2 a1 b1", "c3"));
    assert_eq!(driver.annotations().lit, [driver.point("b2"), driver.point("a1")]);
    driver.click(["Show O’s win"]);
    assert_eq!(driver.signed(|sign| *sign == Sign::Step(1, Player::O)), "c3");
    assert!(driver.shows("O plays c3: three in a row."));
    driver.click_squares("c1");
    assert_eq!(driver.game().played().len(), 5, "a review takes no moves");
    driver.assert_cells_match_model();
}

#[test]
fn a_click_on_the_graph_goes_to_that_move() {
    let mut driver = reviewed();
    let graph = driver.control("Graph");
    driver.click_at(graph.min + graph.size() * Vec2::new(0.34, 0.5));
    assert!(driver.moves() == "a3 b2" && driver.shows("A draw with best play."));
    driver.click(["Go to the losing move"]);
    assert_eq!(driver.game().played().len(), 5);
}

#[test]
fn a_second_try_hides_the_answer_refutes_a_wrong_move_and_plays_on_after_a_right_one() {
    let mut driver = reviewed();
    let before = driver.model().played();
    driver.click(["Go back to where I could still save it"]);
    assert_eq!(
        (driver.moves().as_str(), driver.annotations()),
        ("a3 b2 a2 a1", &Annotations::default())
    );
    driver.click_squares("c1");
    driver.wait_to_read("c1 does not work");
    assert_eq!(driver.moves(), "a3 b2 a2 a1 c1 c3");
    driver.click(["Show answer"]);
    assert_eq!((driver.moves().as_str(), driver.ticks().as_str()), ("a3 b2 a2 a1", "c3"));
    driver.click_squares("c3");
    driver.wait_to_read("Yes, c3 works");
    driver.wait_for_computer();
    assert_eq!(driver.moves(), "a3 b2 a2 a1 c3 b3");
    driver.press("Home");
    assert_eq!(driver.moves(), "a3 b2 a2 a1", "it goes back no further than the question");

    driver.press("Esc");
    assert!(driver.shows("Move 5, b1, lost the game"));
    driver.press("Esc");
    assert_eq!((driver.model().shows_own(), driver.model().played()), (true, before));
}

#[test]
fn a_review_can_be_cancelled_and_started_again_and_goes_with_its_game() {
    let moves = "h8 i9 j8 i8 i7 g9 h9 h7 j9 k10 j7 j6 g10 f11 k7 l6 l7 m7 k8 m6 k6 k5 l4 l5 m5 j3";
    let mut driver = Driver::in_game(variant(15, 15, 5), Seat::Human, moves);
    driver.press("Ctrl+r Ctrl+r");
    let cancel = driver.control("Cancel").center();
    driver.click_at(cancel);
    assert!(driver.shows("Cancelled"));
    driver.click(["Start again"]);
    assert!(driver.offers("Cancel"));
    driver.press("Ctrl+n");
    assert_eq!((driver.model().shows_own(), driver.annotations()), (true, &Annotations::default()));
}

#[test]
fn a_hint_goes_with_the_position_that_it_was_for() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 b2 b3");
    driver.click(["Hint"]);
    driver.wait_to_read("X has two in a line. Stop it.");
    assert_eq!(driver.ticks(), "", "the idea comes first");
    driver.click(["Show the square"]);
    assert!(driver.reads("Play c3: it blocks the threat"));
    assert_eq!(driver.ticks(), "c3");
    driver.click_squares("c3");
    assert_eq!(driver.ticks(), "");

    let mut driver = Driver::in_game(variant(15, 15, 5), EXPERT, "h8 i9");
    driver.press("h Ctrl+n");
    driver.frames(20);
    assert!(!driver.shows("Thinking…") && driver.ticks().is_empty());
}

#[test]
fn threats_and_results_are_switches_that_outlast_a_restart() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 b2 c1 a2");
    assert_eq!(driver.annotations(), &Annotations::default());
    driver.click(["Threats"]);
    assert_eq!(driver.signed(|sign| *sign == Sign::Fork(Player::X)), "c3");
    assert_eq!(driver.annotations().bands.len(), 3);
    driver.click(["Show"]);
    let mut driver = driver.restart(Start::Menu);
    driver.click(["Continue game"]);
    driver.wait_to_read("Proven results for X");
    // The results take the squares that the forks had.
    assert_eq!(driver.signed(|sign| matches!(sign, Sign::Fork(_))), "");
    assert_eq!(
        driver.signed(|sign| matches!(sign, Sign::Result { standing: Standing::Drawn, .. })),
        "c2"
    );
    assert!(driver.shows("Two in a line") && driver.annotations().bands.len() == 1);
    driver.press("s");
    assert_eq!(driver.annotations(), &Annotations::default());
}

#[test]
fn analysis_moves_for_both_sides_and_leaves_the_game_alone() {
    let mut driver = Driver::in_game(variant(3, 3, 3), EXPERT, "a3 b2");
    driver.click(["Analyse"]);
    driver.click_squares("c1 a1");
    driver.wait_to_read("c3 · win in 2");
    driver.click(["Play c3"]);
    assert!(driver.moves() == "a3 b2 c1 a1 c3" && !driver.is_thinking());
    driver.click(["Close"]);
    assert_eq!(
        (driver.game().all_moves().len(), driver.annotations()),
        (2, &Annotations::default())
    );
}

#[test]
fn a_puzzle_is_ticked_off_only_if_unaided_and_stays_so() {
    let (mut driver, progress) = (Driver::at_menu(), Progress::default());
    let puzzles = PuzzleSet::Path(Theme::OpenFours, Difficulty::Easy).puzzles(&progress);
    driver.click(["Puzzles", "Open fours · Simple", "Show answer"]);
    driver.solve_puzzle(&puzzles[0]);
    assert!(driver.shows("Solved, with help") && driver.reads("0 solved"));

    let mut driver = driver.restart(Start::Menu);
    driver.click(["Puzzles", "Open fours · Simple"]);
    driver.solve_puzzle(&puzzles[1]);
    assert!(driver.shows("Solved!"));
    driver.click(["‹ Previous"]);
    driver.solve_puzzle(&puzzles[0]);
    assert!(driver.shows("Solved, with help") && driver.reads("1 solved"));
    driver.click(["Close"]);
    assert!(driver.reads("1 of ") && driver.offers("Play") && driver.model().shows_own());
}

#[test]
fn the_lessons_are_offered_at_first_and_lead_into_each_other() {
    let mut driver = Driver::at_menu();
    driver.click(["Start the lessons"]);
    driver.click_squares("a1");
    driver.wait_to_read("Not that one");
    driver.click(["Try again"]);
    for answer in ["g5", "e5"] {
        driver.click_squares(answer);
        driver.click(["Go on"]);
    }
    assert!(driver.shows("Lesson 2 of 8"));
    let mut driver = driver.restart(Start::Menu);
    assert!(driver.shows("1 of 8 lessons") && !driver.offers("Start the lessons"));
}

#[test]
fn a_win_that_was_missed_becomes_a_puzzle_with_no_review_asked_for() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 a2 b3 b2 c1");
    driver.click_squares("c2");
    driver
        .wait_until(|driver| !driver.app.world().resource::<PlayerProgress>().0.missed.is_empty());
    let mut driver = driver.restart(Start::Menu);
    driver.click(["Puzzles", "My missed wins"]);
    assert!(driver.shows("Your move: win in 1"));
    driver.click_squares("c3");
    assert!(driver.shows("Solved!"));
}

#[test]
fn the_review_is_saved_with_the_game() {
    let mut driver = reviewed();
    driver.click(["Save…"]);
    driver.enter_path("lost.sgf");
    driver.wait_to_read("Saved lost.sgf.");
    assert!(driver.read_file("lost.sgf").contains("Move 5, b1, lost the game (proven)."));
    driver.press("Ctrl+o");
    driver.enter_path("lost.sgf");
    driver.wait_until(|driver| driver.model().shown_file().is_some());
    driver.frames(3);
    assert!(driver.offers("Graph") && driver.shows("??"), "it reopens with its graph and signs");
}

#[test]
fn every_control_of_every_lesson_fits_the_smallest_window() {
    let mut driver = reviewed();
    driver.resize(800.0, 600.0, 1.0);
    for step in [
        "Show O’s win",
        "Done",
        "Full review",
        "Analyse",
        "Threats",
        "Close",
        "Close",
        "Menu",
        "Puzzles",
        "Defence · Tough",
        "Close",
        "Last game",
        "Help",
    ] {
        driver.click([step]);
        for (name, [left, top, right, bottom]) in driver.snapshot().controls {
            assert!(
                left >= 0.0 && top >= 0.0 && right <= 800.0 && bottom <= 600.0,
                "{name} after {step}"
            );
        }
    }
}

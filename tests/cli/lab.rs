//! `inarow lab`, from blank weights to fitted ones.

use std::fs;

use super::{SCRATCH, assert_fails, inarow, object, output};

#[test]
fn weights_are_fitted_to_self_play_and_can_play_in_turn() {
    let (games, weights) = (format!("{SCRATCH}/games.jsonl"), format!("{SCRATCH}/fitted.weights"));
    let play = |with: &[&str]| output(inarow(&["lab", "self-play", "--nodes", "200"]).args(with));
    fs::write(&games, play(&["200"])).unwrap();

    // So few games teach good moves that hold on others, but are too few to judge positions by.
    let losses = |epochs| -> Vec<f32> {
        let report =
            output(&mut inarow(&["lab", "fit", &games, "--out", &weights, "--epochs", epochs]));
        report
            .split([' ', ',', '\n'])
            .filter(|word| word.contains('.'))
            .map(|it| it.parse().unwrap())
            .collect()
    };
    let (blank, fitted, worth_taught, promise_held_back) = (losses("0"), losses("6"), 0, 3);
    assert!(fitted[worth_taught] < blank[worth_taught], "{blank:?} became {fitted:?}");
    assert!(fitted[promise_held_back] < 0.8 * blank[promise_held_back], "{fitted:?}");

    let with_fitted = play(&["2", "--weights", &weights]);
    assert_eq!(with_fitted, play(&["2", "--weights", &weights]));
    assert_ne!(with_fitted, play(&["2", "--blank"]));
    assert_fails(&["lab", "self-play", "1", "--weights", &games], 1, "not a weights file");
    assert_fails(&["lab", "fit", &weights, "--out", &games], 1, "cannot read");
}

#[test]
fn openings_are_games_in_progress() {
    let openings =
        output(&mut inarow(&["lab", "openings", "3", "--nodes", "500", "--rule", "renju"]));
    let outcome = |moves| object(&["show", moves, "--rule", "renju"])["outcome"].clone();
    assert_eq!(openings.lines().map(outcome).collect::<Vec<_>>(), ["ongoing"; 3]);
}

#[test]
fn puzzles_are_won_by_the_side_to_move() {
    let puzzles = output(&mut inarow(&["lab", "puzzles", "3", "--nodes", "500"]));
    for (line, moves) in puzzles.lines().zip(["2", "3", "4"]) {
        let words: Vec<&str> = line.split(' ').collect();
        assert_eq!((words[0], &object(&["solve", words[1]])["result"]), (moves, &"win".into()));
    }
    assert_eq!(puzzles.lines().count(), 3);
}

#[test]
fn the_book_has_a_line_for_each_rule() {
    let book = output(&mut inarow(&["lab", "book", "4", "--nodes", "500", "--jobs", "2"]));
    let shape =
        |line: &str| format!("{} {}", line.split(' ').next().unwrap(), line.matches(',').count());
    assert_eq!(
        book.lines().map(shape).collect::<Vec<_>>(),
        ["Caro 3", "Freestyle 3", "Renju 3", "Standard 3"]
    );
}

//! Puzzles and second tries.

use std::collections::BTreeSet;

use super::*;
use crate::coach::{Certainty, Exercise, Phase, Puzzle, review};
use crate::engine::{Ply, solver};
use crate::record::GameTree;
use crate::rules::Level;

fn answer(exercise: &mut Exercise, tree: &mut GameTree, point: Point) -> Phase {
    assert!(exercise.play(tree, point));
    if let Some(attempt) = exercise.attempt(tree) {
        exercise.rule(tree, attempt.judge(&Effort::full(StopFlag::default())));
    }
    exercise.phase().clone()
}

fn retry(game: &Game, number: usize) -> (Exercise, GameTree) {
    let task = review(game, &effort(), |_| {}).mistake_at(number).unwrap().task(game).unwrap();
    (Exercise::new(task.clone()), task.tree(Level::Medium))
}

#[test]
fn there_are_enough_puzzles_of_every_length() {
    let puzzles = Puzzle::built_in();
    assert_eq!(puzzles.len(), include_str!("../../../assets/puzzles.txt").lines().count());
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<BTreeSet<_>>().len(), puzzles.len());
    assert!(puzzles.len() >= 300 && puzzles.is_sorted_by_key(Puzzle::moves));
    for moves in Puzzle::BUILT_IN_MOVES {
        assert!(puzzles.iter().filter(|puzzle| puzzle.moves() == moves).count() >= 30);
    }
}

#[test]
fn the_solver_proves_the_puzzles() {
    prove_puzzles(20);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_every_puzzles_proof() {
    prove_puzzles(1);
}

fn prove_puzzles(every: usize) {
    for puzzle in Puzzle::built_in().iter().step_by(every) {
        let game = puzzle.task().game;
        let limits = Effort::full(StopFlag::default()).limits(5_000_000, game.variant());
        assert!(solver::within(&game, 2 * puzzle.moves() - 1, &limits).is_some(), "{puzzle:?}");
    }
}

/// The moves that it takes to win by the answers.
fn follow_answers(puzzle: &Puzzle) -> Ply {
    let (mut exercise, mut moves) = (Exercise::new(puzzle.task()), 0);
    let mut tree = puzzle.task().tree(Level::Medium);
    while *exercise.phase() == Phase::Asking {
        assert!(exercise.answer(&tree).is_none(), "it is hidden until asked for");
        exercise.reveal(&mut tree);
        let point = exercise.answer(&tree).unwrap().0[0];
        answer(&mut exercise, &mut tree, point);
        moves += 1;
    }
    assert!(
        *exercise.phase() == Phase::Solved && exercise.was_helped() && moves <= puzzle.moves(),
        "{}",
        puzzle.id()
    );
    moves
}

#[test]
fn the_computer_holds_out_for_as_long_as_the_puzzle_says() {
    check_defence(72);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_puzzle_defences() {
    check_defence(12);
}

fn check_defence(every: usize) {
    let puzzles = Puzzle::built_in().iter().step_by(every);
    let cut_short = puzzles.filter(|puzzle| follow_answers(puzzle) < puzzle.moves());
    // Proving that no defence lasts longer can be beyond the judge's limit.
    assert!(cut_short.map(Puzzle::moves).all(|moves| moves > 7));
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_solved_by_its_answers() {
    let cut_short =
        Puzzle::built_in().iter().filter(|puzzle| follow_answers(puzzle) < puzzle.moves());
    println!("won sooner than stated: {:?}", cut_short.map(Puzzle::moves).collect::<Vec<_>>());
}

#[test]
fn any_move_that_wins_is_accepted_and_a_wrong_one_is_refuted() {
    let game = gomoku("h8 i9 g7 i8 j10 i7 f6 a1 i6");
    let (mut exercise, mut tree) = retry(&game, 8);
    // The first two win at once, and the third is a four that only takes longer.
    for (name, left) in [("i6", 1), ("i10", 1), ("h9", 0)] {
        assert_eq!(answer(&mut exercise, &mut tree, point(&game, name)), Phase::Asking, "{name}");
        assert!(left == 0 || exercise.moves_left() == Some(left));
        exercise.restart(&mut tree);
    }
    let Phase::Failed(finding) = answer(&mut exercise, &mut tree, point(&game, "o15")) else {
        panic!()
    };
    assert!(
        ENGLISH.finding(&finding, game.variant()).contains("blocks the open three")
            && !finding.line.is_empty(),
        "{finding:?}"
    );
    assert_eq!(finding.certainty, Certainty::Estimated);
    assert!(!exercise.play(&mut tree, point(&game, "a2")));
    exercise.go_back_to(&mut tree, 0);
    assert_eq!((exercise.phase(), tree.game()), (&Phase::Asking, &game.after(7)));
}

#[test]
fn a_second_try_accepts_every_move_that_holds() {
    let game = tic_tac_toe("a3 b2 c1 a1 c3 b3 c2");
    let (mut exercise, mut tree) = retry(&game, 4);
    for (names, holds) in [("a2 b1 b3 c2", true), ("a1 c3", false)] {
        for name in names.split(' ') {
            let phase = answer(&mut exercise, &mut tree, point(&game, name));
            assert!(
                if holds { exercise.is_playing_on() } else { matches!(phase, Phase::Failed(_)) },
                "{name}"
            );
            exercise.restart(&mut tree);
        }
    }
}

/// Progress is stored under it.
#[test]
fn a_puzzles_name_never_changes() {
    let puzzle = Puzzle::at_end_of(&tic_tac_toe("a3 a2 b3 b2 c3"), 1, 1).unwrap();
    assert_eq!(puzzle.id().to_string(), "532bd575255941b2");
}

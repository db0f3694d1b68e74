//! Puzzles and second tries.

use std::collections::BTreeSet;

use super::*;
use crate::coach::{Certainty, Exercise, Explanation, Finding, Goal, Phase, Puzzle, review};
use crate::engine::{Ply, solver};
use crate::record::GameTree;
use crate::rules::Level;

pub(super) fn answer(exercise: &mut Exercise, tree: &mut GameTree, point: Point) -> Phase {
    assert!(exercise.play(tree, point));
    if let Some(attempt) = exercise.attempt(tree) {
        exercise.rule(tree, attempt.judge(&Effort::full(StopFlag::default())));
    }
    exercise.phase().clone()
}

fn retry(game: &Game, number: usize) -> (Exercise, GameTree) {
    let task = review(game, 0, &effort(), |_| {}).mistake_at(number).unwrap().task(game).unwrap();
    (Exercise::new(task.clone()), task.tree(Level::MEDIUM))
}

/// The built-in puzzles that ask for a win.
fn wins() -> &'static [Puzzle] {
    &Puzzle::built_in()[..include_str!("../../../assets/puzzles.txt").lines().count()]
}

#[test]
fn there_are_enough_puzzles_of_every_length() {
    let (puzzles, defences) = (wins(), include_str!("../../../assets/defences.txt").lines());
    assert_eq!(Puzzle::built_in().len(), puzzles.len() + defences.count());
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
    for puzzle in wins().iter().step_by(every) {
        let game = puzzle.task().game;
        let limits = Effort::full(StopFlag::default()).limits(5_000_000, game.variant());
        assert!(solver::within(&game, 2 * puzzle.moves() - 1, &limits).is_some(), "{puzzle:?}");
    }
}

/// The moves that it takes to win by the answers.
fn follow_answers(puzzle: &Puzzle) -> Ply {
    let (mut exercise, mut moves) = (Exercise::new(puzzle.task()), 0);
    let mut tree = puzzle.task().tree(Level::MEDIUM);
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
    let puzzles = wins().iter().step_by(every);
    let cut_short = puzzles.filter(|puzzle| follow_answers(puzzle) < puzzle.moves());
    // Proving that no defence lasts longer can be beyond the judge's limit.
    assert!(cut_short.map(Puzzle::moves).all(|moves| moves > 7));
}

#[test]
#[ignore = "takes minutes"]
fn every_puzzle_is_solved_by_its_answers() {
    let cut_short = wins().iter().filter(|puzzle| follow_answers(puzzle) < puzzle.moves());
    println!("won sooner than stated: {:?}", cut_short.map(Puzzle::moves).collect::<Vec<_>>());
}

#[test]
fn any_move_that_wins_is_accepted_and_a_wrong_one_is_refuted() {
    let game = gomoku("h8 i9 g7 i8 j10 i7 f6 a1 i6");
    let (mut exercise, mut tree) = retry(&game, 8);
    for name in ["i6", "i10"] {
        assert_eq!(answer(&mut exercise, &mut tree, point(&game, name)), Phase::Asking, "{name}");
        assert_eq!(exercise.moves_left(), Some(1));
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
    assert_eq!(tree.game().last_point(), Some(finding.line[0]), "the refutation is played");
    assert!(!exercise.play(&mut tree, point(&game, "a2")));
    exercise.go_back_to(&mut tree, 0);
    assert_eq!((exercise.phase(), tree.game()), (&Phase::Asking, &game.after(7)));
}

#[test]
fn a_four_that_only_stalls_is_not_praised() {
    // X has a closed three in the corner. The open three is X's in one game, and O's in the other.
    for (text, four) in [
        ("2 b2a2c2o15d2o13h8m15i8k15j8a15 : k8 l8 g8", "e2"),
        ("2 b2a2c2h8d2i8o15j8 ? g8 k8", "e2"),
    ] {
        let puzzle = Puzzle::parse(text, variant(15, 15, 5)).unwrap();
        let mut task = puzzle.task();
        if task.goal.win().is_none() {
            task.goal = Goal::Outlast(3);
        }
        let (mut exercise, mut tree) = (Exercise::new(task.clone()), task.tree(Level::MEDIUM));
        let phase = answer(&mut exercise, &mut tree, point(&task.game, four));
        assert!(
            matches!(phase, Phase::Failed(Finding { explanation: Explanation::Stalls { .. }, .. })),
            "{phase:?}"
        );
    }
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_defences_accepts_their_answers() {
    for puzzle in Puzzle::built_in()[wins().len()..].iter().step_by(4) {
        let task = puzzle.task();
        let (mut exercise, mut tree) = (Exercise::new(task.clone()), task.tree(Level::MEDIUM));
        assert_eq!(
            answer(&mut exercise, &mut tree, task.answers[0]),
            Phase::Solved,
            "{}",
            puzzle.id()
        );
    }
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

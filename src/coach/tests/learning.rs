//! Lessons, the path through the puzzles, and ratings.

use std::collections::BTreeSet;

use super::*;
use crate::coach::{
    Day, Exercise, GameResult, Lesson, Phase, Progress, ProgressEvent, Puzzle, PuzzleSet,
    RatedGame, Rating,
};
use crate::rules::{Level, Preset};

#[test]
fn every_lesson_is_solved_by_its_answers_and_not_by_an_idle_move() {
    assert_eq!(Lesson::all().len(), 8);
    for lesson in Lesson::all() {
        for puzzle in lesson.puzzles() {
            let task = PuzzleSet::Lesson(lesson).task(puzzle);
            let (mut exercise, mut tree) = (Exercise::new(task.clone()), task.tree(Level::MEDIUM));
            let idle = point(&task.game, "i1");
            assert!(
                matches!(exercises::answer(&mut exercise, &mut tree, idle), Phase::Failed(_)),
                "{lesson:?}"
            );
            while *exercise.phase() != Phase::Solved {
                exercise.reveal(&mut tree);
                let point = exercise.answer(&tree).unwrap().0[0];
                let phase = exercises::answer(&mut exercise, &mut tree, point);
                assert!(!matches!(phase, Phase::Failed(_)), "{lesson:?}: {phase:?}");
            }
        }
    }
}

#[test]
fn the_path_has_every_puzzle_once_and_no_empty_set() {
    let progress = Progress::default();
    let ids =
        Vec::from_iter(PuzzleSet::path().flat_map(|set| set.puzzles(&progress)).map(Puzzle::id));
    assert_eq!((ids.len(), BTreeSet::from_iter(&ids).len()), (Puzzle::built_in().len(), ids.len()));
    assert!(PuzzleSet::path().all(|set| set.puzzles(&progress).len() >= 8));
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_hundred_days() {
    let progress = Progress::default();
    let days = (20_000..20_100).map(|day| PuzzleSet::Daily(Day(day)).puzzles(&progress)[0].id());
    assert_eq!(BTreeSet::from_iter(days).len(), 100);
}

#[test]
fn a_rating_follows_the_results_at_its_own_kind_of_game() {
    let (mut progress, variant) = (Progress::default(), Preset::Gomoku.variant());
    let mut play = |level, result, is_replayed| {
        progress.add(ProgressEvent::Played(RatedGame { variant, level, result, is_replayed }));
        progress.ladder(variant).unwrap().rating.unwrap()
    };
    let won = play(Level::EASY, GameResult::Won, false);
    let lost = play(Level::MEDIUM, GameResult::Lost, false);
    assert!(won > Rating::of(Level::EASY) && lost < won);
    assert_eq!(play(Level::MEDIUM, GameResult::Won, true), lost, "a game counts once");
    assert_eq!(progress.ladder(variant).unwrap().beaten, [Level::EASY, Level::MEDIUM].into());
    assert_eq!(progress.ladder(variant.under(Rule::Renju).unwrap()), None);
}

#[test]
fn a_daily_puzzle_is_not_ticked_by_having_been_solved_on_the_path() {
    let (mut progress, daily) = (Progress::default(), PuzzleSet::Daily(Day(20_000)));
    progress.add(ProgressEvent::Solved(daily.puzzles(&progress)[0].id()));
    progress.add(ProgressEvent::SolvedDaily(Day(19_999)));
    assert!(!progress.has_finished(daily));
    progress.add(ProgressEvent::SolvedDaily(Day(20_000)));
    assert!(progress.has_finished(daily));
}

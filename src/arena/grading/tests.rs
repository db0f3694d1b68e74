use std::num::NonZeroUsize;
use std::time::Duration;

use super::*;
use crate::record::{PointName, typed_game};
use crate::rules::{BoardSize, Level, Preset, Rule};

fn grade(level: Level, variant: Variant) -> Report {
    let limits = MoveLimits {
        time: Duration::from_mins(1),
        tolerance: Duration::ZERO,
        nodes: Some(5_000),
        threads: NonZeroUsize::MIN,
        clock: None,
    };
    let (contestant, stop) = (&Contestant::Level(level), StopFlag::default());
    let topics = &Topic::all_for(variant);
    Grader { contestant, topics, variant, limits, games: 2, stop, log: &|_| {}, progress: &|_| {} }
        .run()
        .unwrap()
}

fn failed(report: &Report) -> Vec<&'static str> {
    report.checks.iter().filter(|it| !it.failures.is_empty()).map(|it| it.topic.word()).collect()
}

#[test]
fn tic_tac_toe_has_its_known_number_of_unfinished_positions() {
    assert_eq!(positions::all(Preset::TicTacToe.variant()).len(), 5_478 - 958);
}

#[test]
fn expert_passes_in_renju_and_on_other_boards() {
    assert_expert_passes(&[Rule::Renju], &[(3, 3, 3), (2, 2, 2), (6, 7, 4)]);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_expert_passes_under_every_rule_and_on_larger_boards() {
    assert_expert_passes(&Rule::OFFERED, &[(4, 4, 4), (9, 19, 6)]);
}

/// On 15x15 under each of `rules`, and on each of `boards`: rows, columns and line length.
fn assert_expert_passes(rules: &[Rule], boards: &[(u8, u8, u8)]) {
    let rules = rules.iter().map(|&rule| Preset::Gomoku.variant().under(rule).unwrap());
    let others = boards
        .iter()
        .map(|&(rows, cols, line)| Variant::nearest(BoardSize::nearest(rows, cols), line));
    for variant in rules.chain(others) {
        let report = grade(Level::EXPERT, variant);
        assert!(report.is_passed(), "{variant:?}: {:?}", failed(&report));
        let tactics = report.checks.iter().filter(|check| {
            check.asked == positions::PER_TACTIC && matches!(check.topic, Topic::Tactic(_))
        });
        assert!(!variant.is_five_in_a_row() || tactics.count() == 4, "{variant:?}");
    }
}

#[test]
fn beginner_fails_on_what_it_overlooks() {
    let report = grade(Level::BEGINNER, Preset::Gomoku.variant());
    assert!(failed(&report).contains(&"stops_forks") && !failed(&report).contains(&"wins"));
    assert!(report.placement.0.len() <= 2);
}

#[test]
fn a_position_asks_for_its_most_urgent_tactic_and_takes_any_move_that_does_it() {
    for (moves, tactic, right) in [
        ("h8a1i8a2j8a3k8a4", Tactic::Win, "g8 l8"),
        ("h8a1i8a2j8a3o1a4", Tactic::Block, "a5"),
        ("h8a1i8a9j8o1", Tactic::Fork, "g8 k8"),
        ("h8a1i8a9k8", Tactic::StopFork, "g8 j8 l8"),
    ] {
        let game = typed_game(moves, Preset::Gomoku.variant()).unwrap();
        let asked: Vec<Tactic> =
            Tactic::ALL.into_iter().filter(|it| it.answer(&game).is_some()).collect();
        assert_eq!(asked, [tactic], "{moves}");
        for name in right.split(' ').chain(["c14"]) {
            let point = PointName::parse(name).unwrap().on(game.variant().size()).unwrap();
            assert_eq!(
                tactic.is_done(&game.with_move(point).unwrap()),
                name != "c14",
                "{moves} {name}"
            );
        }
    }
}

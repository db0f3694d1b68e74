use std::num::NonZeroUsize;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::pattern::Pattern;
use super::pattern_code::Threat;
use super::square::Axis;
use super::weights::ThreatState;
use super::*;
use crate::engine::tests::support::{Oracle, RULES, game, tense, variant};
use crate::engine::{Bytes, Limits, Seed, choose_move};
use crate::rules::{Level, Point, Preset, Role, Rule};

fn position(game: &Game) -> Position {
    Position::new(game, Weights::built_in())
}

/// A random size. A fifth of the sides are 32, which uses every bit of a square's index.
fn any_variant(rule: Rule, rng: &mut impl Rng) -> Variant {
    let mut side = |least| if rng.random_bool(0.2) { 32 } else { rng.random_range(least..=16) };
    variant(side(2), side(5), 5).under(rule).unwrap()
}

fn expert(nodes: u64) -> Request {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    Request { limits, ..Request::new(Level::EXPERT, Seed(0)) }
}

#[test]
fn the_table_gives_each_example_its_pattern() {
    use Pattern::*;

    for (row, expected) in [
        ("O.*..O", Dead),
        ("O*....", ClosedOne),
        ("..*...", OpenOne),
        ("O*X...", ClosedTwo),
        ("X...*...X", LooseClosedTwo),
        (".*..X.", OpenTwo),
        ("..*.X..", FairTwo),
        ("...*X...", WideTwo),
        ("O*XX..", ClosedThree),
        ("O.X*X.O", ClosedThree),
        ("X..*X..X", LooseClosedThree),
        (".X*.X.", OpenThree),
        ("..X*X..", WideThree),
        ("OXX*X.", Four),
        (".XX*X.", OpenFour),
        ("X.X*X.X", OpenFour),
        ("XX*XX", Five),
    ] {
        let size = variant(2, row.len() as u8, 5);
        let text = format!("{}/{}", row.replace('*', "."), ".".repeat(row.len()));
        let square = Point { row: 0, col: row.find('*').unwrap() as u8 }.into();
        assert_eq!(
            position(&game(size, &text)).pattern(square, Role::Black, Axis::Row),
            expected,
            "{row}"
        );
    }
}

#[test]
fn playing_and_taking_back_agree_with_setting_up_afresh() {
    let summary = |position: &Position| {
        let codes = |square| Role::BOTH.map(|role| position.code(square, role));
        let fours = Role::BOTH.map(|role| *position.fours(role));
        (
            position.key(),
            position.evaluate(),
            fours,
            position.open().iter().map(codes).collect::<Vec<_>>(),
        )
    };
    let mut rng = Seed(1).rng();
    for rule in RULES.repeat(6) {
        let mut game = Game::new(any_variant(rule, &mut rng), crate::Player::X);
        let mut walked = position(&game);
        for _ in 0..200 {
            let point = game.board().open_points().choose(&mut rng).unwrap();
            let has_played = game.play(point).is_ok();
            if has_played {
                walked.play(point.into());
            }
            if !game.played().is_empty() && (game.to_move().is_none() || rng.random_bool(0.2)) {
                game.go_to(game.played().len() - 1);
                walked.take_back();
            }
            assert_eq!(summary(&walked), summary(&position(&game)));
        }
    }
}

#[test]
fn fives_and_fouls_are_where_the_rules_say() {
    let (mut rng, mut fives, mut fouls, mut false_alarms) = (Seed(2).rng(), 0, 0, 0);
    for rule in [&RULES[..], &[Rule::Renju; 15]].concat().repeat(12) {
        let variant = any_variant(rule, &mut rng);
        let open = variant.size().area() * rng.random_range(40..80) / 100;
        let mut game = tense(variant, open, &mut rng);
        for _ in 0..4 {
            let (position, us) = (position(&game), game.role(game.to_move().unwrap()));
            for point in game.board().open_points() {
                let (result, code) = (game.clone().play(point), position.code(point.into(), us));
                let wins = result.is_ok_and(|outcome| outcome.winner().is_some());
                assert_eq!(
                    position.is_forbidden(point.into(), us),
                    result.is_err(),
                    "{point:?} in {game:?}"
                );
                assert_eq!(code.threat() == Threat::Five, wins, "{point:?} in {game:?}");
                fives += u32::from(wins);
                fouls += u32::from(result.is_err());
                false_alarms += u32::from(code.may_be_foul() && result.is_ok());
            }
            let fours = position.legal_among(position.fours(us));
            let Some(four) = fours.iter().choose(&mut rng) else { break };
            if game.play(four.point()) != Ok(crate::Outcome::Ongoing) {
                break;
            }
        }
    }
    assert!(fives > 50 && fouls > 500 && false_alarms > 20, "{fives}, {fouls}, {false_alarms}");
}

#[test]
fn static_wins_win_and_moves_outside_the_defences_lose() {
    let (mut rng, mut wins, mut losses) = (Seed(3).rng(), 0, 0);
    for rule in RULES.repeat(60) {
        let mut game = tense(variant(6, 7, 5).under(rule).unwrap(), 9, &mut rng);
        let (position, mut oracle) = (position(&game), Oracle::default());
        if let Some(win) = position.static_win() {
            assert_eq!(oracle.value_of_move(&mut game, win.square.point()), 1, "{game:?}");
            wins += 1;
            continue;
        }
        let (_, candidates) = position.legal_candidates();
        for point in game.legal_moves().into_iter().filter(|&at| !candidates.contains(at.into())) {
            assert_eq!(oracle.value_of_move(&mut game, point), -1, "{point:?} in {game:?}");
            losses += 1;
        }
    }
    assert!(wins > 30 && losses > 100, "{wins}, {losses}");
}

#[test]
fn the_features_that_are_fitted_add_up_to_what_the_search_uses() {
    let weights = Weights::built_in();
    for rule in RULES {
        let position = position(&game(variant(15, 20, 5).under(rule).unwrap(), "h8i9j8i8i7g9h6"));
        for (square, state) in
            position.open().iter().zip([ThreatState::Quiet, ThreatState::Threatened].repeat(150))
        {
            let logit: i32 =
                position.policy_features(state, square).map(|it| weights.get(it)).sum();
            assert_eq!(position.policy(state).logit(square), logit);
        }
    }
}

#[test]
fn the_search_allocates_for_its_reports_and_not_for_its_nodes() {
    let game = game(Preset::Gomoku.variant(), "h8i9j8i8i7");
    // Builds the rule's tables.
    choose_move(&game, &expert(1));
    let mut depths = 0;
    let allocations = allocation_counter::measure(|| {
        Engine::default().choose_move(&game, &expert(300_000), |_| depths += 1);
    });
    assert!(allocations.count_total < 30 + 5 * depths, "{allocations:?} in {depths} depths");
}

#[test]
fn the_table_keeps_within_the_memory_given() {
    let game = game(Preset::Gomoku.variant(), "h8a1i8a15j8o1");
    choose_move(&game, &expert(1));
    let mut request = expert(u64::MAX);
    (request.limits.memory, request.limits.depth) = (Some(Bytes::mebi(2)), Some(20));
    let allocations = allocation_counter::measure(|| _ = choose_move(&game, &request));
    assert!((2 << 20..3 << 20).contains(&allocations.bytes_max), "{allocations:?}");

    request.limits = Limits { depth: Some(2), ..Limits::default() };
    let allocations = allocation_counter::measure(|| _ = choose_move(&game, &request));
    assert!(allocations.bytes_max < 1 << 20, "a shallow search took {allocations:?}");
}

#[test]
fn several_threads_share_the_nodes_and_find_the_win() {
    let game = game(Preset::Gomoku.variant(), "h8a1i9a15j8o1");
    let request = Request { threads: NonZeroUsize::new(4).unwrap(), ..expert(2_000_000) };
    let analysis = choose_move(&game, &request).unwrap().analysis.unwrap();
    assert!(analysis.lines[0].score.is_win());

    let even = self::game(Preset::Gomoku.variant(), "h8i9");
    let request = Request { limits: expert(50_000).limits, ..request };
    let nodes = choose_move(&even, &request).unwrap().analysis.unwrap().nodes;
    assert!((50_000..52_000).contains(&nodes), "{nodes}");
}

#[test]
fn a_timed_search_ends_once_every_move_but_one_is_seen_to_lose() {
    let game = game(Preset::Gomoku.variant(), "h8h9i8h10k7g10k6j11j8");
    // One block of the three allows a four-three.
    let mut request = expert(20_000);
    let untimed = choose_move(&game, &request).unwrap();
    request.limits.time = Some(std::time::Duration::from_secs(3_600));
    let timed = choose_move(&game, &request).unwrap();
    assert_eq!(timed.point, untimed.point);
    assert!(timed.analysis.unwrap().depth < untimed.analysis.unwrap().depth);
}

#[test]
fn every_level_answers_legally_when_the_only_block_is_forbidden() {
    let game = game(Preset::Gomoku.variant().under(Rule::Renju).unwrap(), "h8g6f6g5f7g4h7g3g2a1");
    for level in Level::all_for(game.variant()) {
        let point = choose_move(&game, &Request::new(level, Seed(0))).unwrap().point;
        assert!(game.check(point).is_ok(), "{level:?}");
    }
}

#[test]
fn the_low_levels_stay_near_the_stones() {
    let mut rng = Seed(4).rng();
    for level in [Level::BEGINNER, Level::EASY, Level::MEDIUM].repeat(10) {
        let mut game = game(Preset::SquaredPaper.variant(), "d5");
        while let Some(Choice { point, .. }) =
            choose_move(&game, &Request::new(level, Seed(rng.random())))
        {
            let distance =
                |other: &Point| other.row.abs_diff(point.row).max(other.col.abs_diff(point.col));
            assert!(game.points().iter().map(distance).min() <= Some(3));
            game.play(point).unwrap();
        }
    }
}

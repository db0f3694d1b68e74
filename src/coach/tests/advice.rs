//! Threats, hints, results and analysis.

use rand::RngExt;

use super::*;
use crate::coach::{
    AnalysisSnapshot, Certainty, ShapeKind, Standing, Threats, analyse, hint, results, review,
};
use crate::engine::Seed;
use crate::engine::tests::support::{Oracle, RULES, random_move, tense};
use crate::rules::Player;

fn summary(game: &Game) -> String {
    ENGLISH.threats(&Threats::of(game, Player::X), game.variant())
}

#[test]
fn threats_are_named_with_the_marks_that_make_them() {
    let game = gomoku("h8 a1 i8 a3 k8 a5");
    let shape = &Threats::of(&game, Player::X).shapes[0];
    assert_eq!(
        (names(&game, &shape.marks), names(&game, &shape.squares)),
        ("h8 i8 k8".into(), "j8".into())
    );
    for (moves, expected) in [
        ("h8 a1 i8 a3 k8 a5", "An open three"),
        ("h8 g8 i8 a1 j8 a3", "No threats"),
        ("h8 f8 i8 l8 j8 a3", "No threats"),
        ("h8 g8 i8 a1 j8 a3 l8 a5", "A four"),
        ("h8 a1 i8 a3 j8 a5 k8 a7", "An open four"),
        ("c8 b8 d8 a1 e8 a3 g9 a5 g10 a7", "A fork at g8"),
        ("c8 b8 e8 j8 g8 a1 i8 a3", "A fork at f8"),
    ] {
        assert_eq!(summary(&gomoku(moves)), expected, "{moves}");
    }
    assert_eq!(summary(&tic_tac_toe("a3 b2 c1 a2")), "A fork at c3");
    assert_eq!(summary(&tic_tac_toe("a3 b2 b3")), "Two in a line");
    assert_eq!(
        summary(&super::game(variant(9, 12, 6), "c5 a1 d5 a3 e5 a7 f5 a9")),
        "An open line of four"
    );
}

#[test]
fn a_shape_that_the_rule_makes_harmless_is_no_threat() {
    let (six, shut_in, double_three) =
        ("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1", "c8 b8 d8 h8 e8 a1 f8 a3", "c8 a1 d8 a3 f9 a5 f10 a7");
    let half_shut = under(Rule::Caro, "d8 b8 e8 a1 f8 a3 g8 a5");
    assert_eq!(summary(&half_shut), "A four", "one block at h8 stops it");
    assert!(
        summary(&gomoku(six)).starts_with("A four")
            && summary(&under(Rule::Standard, six)) == "No threats"
    );
    assert_eq!(
        [Rule::Freestyle, Rule::Caro].map(|rule| summary(&under(rule, shut_in))),
        ["A four", "No threats"]
    );
    assert_eq!(
        [Rule::Freestyle, Rule::Renju].map(|rule| summary(&under(rule, double_three))),
        ["A fork at f8", "No threats"]
    );
}

#[test]
fn the_fours_are_exactly_the_squares_that_win() {
    check_fours(6);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_fours_in_random_games() {
    check_fours(60);
}

fn check_fours(games_per_rule: usize) {
    let (mut rng, mut seen) = (Seed(1).rng(), 0);
    for rule in RULES.repeat(games_per_rule) {
        let length = if rule.needs_five() { 5 } else { rng.random_range(2..=7) };
        let mut game = Game::new(variant(7, 9, length).under(rule).unwrap(), Player::X);
        while game.play(random_move(&game, &mut rng)).is_ok() && game.to_move().is_some() {
            for player in Player::BOTH {
                let fours = Threats::of(&game, player)
                    .shapes
                    .into_iter()
                    .filter(|it| it.kind != ShapeKind::OpenThree);
                let mut squares: Vec<Point> = fours.flat_map(|shape| shape.squares).collect();
                squares.sort();
                squares.dedup();
                assert!(game.winning_points(player).eq(squares.iter().copied()), "{game:?}");
                seen += squares.len();
            }
        }
    }
    assert!(seen > 17 * games_per_rule, "{seen}");
}

#[test]
fn a_hint_gives_its_reason() {
    use Certainty::{Estimated, Proven};
    for (game, moves, reason, certainty) in [
        (gomoku("h8 i9 g7 i8 j10 i7"), "i10 i6", "blocks the open three", Estimated),
        (gomoku("h8 g8 i8 h9 j8 i7 k8"), "l8", "blocks the four", Estimated),
        (gomoku("h8 g8 i8 a1 j8 a3 k8 a5"), "l8", "makes five in a row, and wins", Proven),
        (
            gomoku("c8 b8 d8 a1 e8 a3 g9 a5 g10 o7"),
            "g8",
            "wins by force in 3 moves. It makes two threats at once",
            Proven,
        ),
        (tic_tac_toe("a3 b2 b3"), "c3", "blocks the threat", Proven),
        (tic_tac_toe("a3"), "b2", "keeps the draw", Proven),
        (tic_tac_toe("a3 a2 b2"), "c1", "holds out longest, but X wins by force in 2", Proven),
    ] {
        let hint = hint(&game, &effort()).unwrap();
        assert!(moves.split(' ').any(|name| point(&game, name) == hint.point), "{hint:?}");
        let text = ENGLISH.hint(&hint, game.variant());
        assert!(text.contains(reason) && hint.certainty == certainty, "{text} {hint:?}");
    }
    assert_eq!(hint(&gomoku(IGNORED_THREE), &effort()), None);
}

#[test]
fn whoever_follows_the_hint_on_a_solved_board_is_never_blamed() {
    let mut rng = Seed(2).rng();
    for (rows, cols, length) in [(3, 3, 3), (3, 3, 3), (3, 4, 3), (4, 4, 3), (4, 4, 4)].repeat(6) {
        let (mut game, pupil) = (
            Game::new(variant(rows, cols, length), Player::X),
            Player::BOTH[rng.random_range(0..2)],
        );
        let effort = Effort::full(StopFlag::default());
        while let Some(player) = game.to_move() {
            let point = if player == pupil {
                hint(&game, &effort).unwrap().point
            } else {
                random_move(&game, &mut rng)
            };
            game.play(point).unwrap();
        }
        // A game that was lost from the start has a losing move, with nothing better.
        let mistakes = review(&game, 0, &effort, |_| {}).mistakes;
        assert!(
            mistakes.iter().all(|it| it.player != pupil || it.better.is_empty()),
            "{mistakes:?} in {game:?}"
        );
    }
}

#[test]
fn each_squares_result_is_that_of_brute_force() {
    check_results(1);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_results_against_brute_force() {
    check_results(8);
}

fn check_results(positions_per_rule: usize) {
    let mut rng = Seed(3).rng();
    for rule in RULES.repeat(positions_per_rule) {
        let length = if rule.needs_five() { 5 } else { rng.random_range(3..=5) };
        let mut game = tense(variant(length, 6, length).under(rule).unwrap(), 8, &mut rng);
        let (player, mut oracle) = (game.to_move().unwrap(), Oracle::default());
        let found = results(&game, &effort()).unwrap();
        assert_eq!(found.len(), game.legal_moves().len());
        for (point, standing) in found {
            assert_eq!(
                i32::from(standing.chance(player).percent()),
                50 + 50 * i32::from(oracle.value_of_move(&mut game, point))
            );
        }
    }
    assert_eq!(results(&gomoku("h8"), &effort()), None);
}

fn snapshots(game: &Game) -> Vec<AnalysisSnapshot> {
    let mut reports = Vec::new();
    // It would go on for days.
    let (stop, lines) = (crate::engine::StopFlag::default(), 3.try_into().unwrap());
    analyse(game, lines, &Effort::full(stop.clone()).times(0.15), |snapshot| {
        reports.push(snapshot);
        if reports.len() == 12 {
            stop.raise();
        }
    });
    reports
}

#[test]
fn analysis_deepens_three_lines_and_calls_proven_only_what_is() {
    let reports = snapshots(&gomoku("h8 i9 j8"));
    assert!(
        reports.len() >= 12
            && reports.is_sorted_by_key(|it| it.depth)
            && reports.iter().all(|it| !it.is_final)
    );
    assert!(reports.iter().all(|it| it.candidates.len() == 3));
    assert!(
        reports
            .iter()
            .flat_map(|it| &it.candidates)
            .all(|it| it.standing.certainty() == Certainty::Estimated)
    );

    let game = tic_tac_toe("a3");
    let mut last = AnalysisSnapshot::default();
    analyse(&game, 3.try_into().unwrap(), &effort(), |snapshot| last = snapshot);
    assert!(last.is_final);
    let standings: Vec<Standing> = last.candidates.iter().map(|it| it.standing).collect();
    assert_eq!(standings, [Standing::Drawn, Standing::Won(Player::X), Standing::Won(Player::X)]);
}

#[test]
fn every_kind_of_advice_copes_with_any_board_and_rule() {
    check_advice_on_odd_boards(3);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_advice_on_every_odd_board_and_rule() {
    check_advice_on_odd_boards(1);
}

fn check_advice_on_odd_boards(every: usize) {
    let (mut rng, effort) = (Seed(4).rng(), effort().times(0.15));
    let boards =
        [(2, 2, 2), (2, 9, 3), (5, 5, 5), (6, 7, 5), (6, 6, 4), (3, 32, 32), (9, 9, 7), (8, 8, 2)];
    for (rule, (rows, cols, length)) in
        RULES.into_iter().flat_map(|rule| boards.map(|board| (rule, board))).step_by(every)
    {
        let Ok(variant) = variant(rows, cols, length).under(rule) else { continue };
        let mut game = Game::new(variant, Player::O);
        while game.to_move().is_some() {
            assert!(game.check(hint(&game, &effort).unwrap().point).is_ok());
            game.play(random_move(&game, &mut rng)).unwrap();
        }
        let last = game.after(game.played().len() - 1);
        assert!(!snapshots(&last).pop().unwrap().candidates.is_empty());
        let review = review(&game, 0, &effort, |_| {});
        assert!(review.standings.iter().all(Option::is_some));
        assert_eq!(
            review.losing_move().map(|it| it.player.opponent()),
            game.outcome().winner(),
            "{game:?}"
        );
        for mistake in &review.mistakes {
            let start = game.after(mistake.line_starts_after());
            assert!(
                mistake
                    .why
                    .line
                    .iter()
                    .try_fold(start, |game, &point| game.with_move(point))
                    .is_ok()
            );
        }
    }
}

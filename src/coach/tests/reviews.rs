//! The review, and the words that it finds.

use std::sync::LazyLock;

use super::*;
use crate::coach::{
    Attempt, Certainty, Goal, Mistake, MistakeKind, Puzzle, Review, Ruling, Standing, review,
};
use crate::engine::Seed;
use crate::engine::tests::support::{Oracle, RULES, random_move, tense};
use crate::record::{self, GameTree, MoveSign, Record, VariantSpec, sgf};
use crate::rules::{Player, Seat, Series, Setup};

/// O is already lost, and then ignores an open three with move 8.
const DEEP_LOSS: &str = "h8 a1 i8 a15 h9 o1 j8 o15 k8 g8 l8";

// A review takes a while, so tests share these.
static IGNORED_THREE_REVIEW: LazyLock<Review> = LazyLock::new(|| reviewed(&gomoku(IGNORED_THREE)));
static DEEP_LOSS_REVIEW: LazyLock<Review> = LazyLock::new(|| reviewed(&gomoku(DEEP_LOSS)));

fn reviewed(game: &Game) -> Review {
    review(game, 0, &effort(), |_| {})
}

fn losing(game: &Game) -> Mistake {
    reviewed(game).losing_move().unwrap().clone()
}

/// Every standing, every mistake and every better move. `game` must be over.
fn assert_agrees_with_brute_force(game: &Game, oracle: &mut Oracle) {
    let review = review(game, 0, &Effort::full(StopFlag::default()).on_one_thread(), |_| {});
    let (moves, mut expected, mut losing) = (game.points(), Vec::new(), None);
    for (played, &point) in moves.iter().enumerate() {
        let (mut before, player) = (game.after(played), game.mover(played));
        let (value, kept) = (oracle.value(&mut before), oracle.value_of_move(&mut before, point));
        let standing = [Standing::Won(player.opponent()), Standing::Drawn, Standing::Won(player)];
        assert_eq!(review.standings[played], Some(standing[(value + 1) as usize]), "{game:?}");
        expected.extend((kept < value).then_some(played + 1));
        if game.outcome().winner() == Some(player.opponent()) && (value >= 0 || losing.is_none()) {
            let mut better = before.legal_moves();
            better.retain(|&point| oracle.value_of_move(&mut before, point) >= 0);
            losing = Some((played + 1, names(game, &better)));
        }
    }
    assert_eq!(
        review.losing_move().map(|it| (it.number, names(game, &it.better))),
        losing,
        "{game:?}"
    );
    let blamed = review
        .mistakes
        .iter()
        .filter(|it| !it.better.is_empty() && it.kind != MistakeKind::Overlooked);
    assert!(blamed.clone().map(|it| it.number).eq(expected), "{review:?} of {game:?}");
    for mistake in blamed {
        let mut before = game.after(mistake.number - 1);
        assert_eq!(oracle.value_of_move(&mut before, mistake.better[0]), oracle.value(&mut before));
        assert_eq!(mistake.why.certainty, Certainty::Proven);
    }
}

/// Calls `visit` with each way that `game` can end. Of moves that mirror each other, it takes one.
fn for_each_ending(game: &Game, skips_mirror_images: bool, visit: &mut impl FnMut(&Game)) {
    let turn = |Point { row, col }| Point { row: col, col: 2 - row };
    let image = |way: u8, point: Point| {
        let flipped = if way < 4 { point } else { Point { row: point.col, col: point.row } };
        (0..way % 4).fold(flipped, |point, _| turn(point))
    };
    let keeps_game = |&way: &u8| game.points().iter().all(|&point| image(way, point) == point);
    for point in game.legal_moves() {
        if !skips_mirror_images || (1..8).filter(keeps_game).all(|way| image(way, point) >= point) {
            for_each_ending(&game.with_move(point).unwrap(), skips_mirror_images, visit);
        }
    }
    if game.to_move().is_none() {
        visit(game);
    }
}

fn check_tic_tac_toe(skips_mirror_images: bool, every: u32) -> u32 {
    let (mut oracle, mut games) = (Oracle::default(), 0);
    for_each_ending(&tic_tac_toe(""), skips_mirror_images, &mut |game| {
        if games % every == 0 {
            assert_agrees_with_brute_force(game, &mut oracle);
        }
        games += 1;
    });
    games
}

#[test]
fn a_sample_of_tic_tac_toe_agrees_with_brute_force() {
    assert_eq!(check_tic_tac_toe(true, 131), 31_896);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_tic_tac_toe_against_brute_force() {
    assert_eq!(check_tic_tac_toe(true, 13), 31_896);
}

#[test]
#[ignore = "takes minutes"]
fn every_game_of_tic_tac_toe_agrees_with_brute_force() {
    assert_eq!(check_tic_tac_toe(false, 1), 255_168);
}

#[test]
fn endings_under_every_rule_agree_with_brute_force() {
    check_endings(1);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_of_endings_against_brute_force() {
    check_endings(25);
}

fn check_endings(games_per_rule: usize) {
    let mut rng = Seed(1).rng();
    for (rule, length) in RULES.map(|rule| (rule, 5)).into_iter().chain([(Rule::Standard, 4)]) {
        for _ in 0..games_per_rule {
            let mut game = tense(variant(6, 7, length).under(rule).unwrap(), 9, &mut rng);
            while game.to_move().is_some() {
                game.play(random_move(&game, &mut rng)).unwrap();
            }
            assert_agrees_with_brute_force(&game, &mut Oracle::default());
        }
    }
}

#[test]
fn an_ignored_three_is_named_marked_and_played_out() {
    let game = gomoku(IGNORED_THREE);
    let mistake = IGNORED_THREE_REVIEW.losing_move().unwrap();
    assert_eq!(ENGLISH.mistake_title(mistake, game.variant()), "Move 7, f6, lost the game");
    assert!(
        ENGLISH
            .finding(&mistake.why, game.variant())
            .starts_with("O had an open three on i7, i8 and i9."),
        "{mistake:?}"
    );
    assert_eq!(
        ENGLISH.advice(&mistake.advice, game.variant()),
        "Blocking at i6 or i10 would have stopped it."
    );
    assert_eq!(
        [&mistake.why.marks, &mistake.better].map(|it| names(&game, it)),
        ["i7 i8 i9", "i10 i6"]
    );
    assert_eq!(mistake.why.line.len(), 3);
}

#[test]
fn each_way_to_lose_has_its_own_words() {
    for (game, number, words) in [
        (
            gomoku("h8 g8 i8 h9 j8 i7 k8 a1 l8"),
            8,
            "X had a four on h8, i8, j8 and k8. One more at l8 makes five",
        ),
        (
            tic_tac_toe("a3 b2 c1 a1 c3 b3 c2"),
            4,
            "O’s threat forces X to c3, which makes two threats at once. O can stop only one.",
        ),
        (
            under(Rule::Renju, "g2 g5 f6 g4 h8 a1 f7 g3 h7 g6"),
            9,
            "a four whose only block, g7, is forbidden to X",
        ),
    ] {
        let mistake = losing(&game);
        assert!(
            mistake.number == number
                && ENGLISH.finding(&mistake.why, game.variant()).contains(words),
            "{mistake:?}"
        );
    }
}

#[test]
fn a_game_that_was_lost_from_the_start_has_no_better_move() {
    let game = super::game(variant(4, 4, 3), "b2 a1 c2 d2 a2");
    let mistake = losing(&game);
    assert_eq!((mistake.number, mistake.better.len(), mistake.task(&game)), (2, 0, None));
}

#[test]
fn a_game_that_nobody_has_lost_has_no_losing_move() {
    for game in [gomoku(""), gomoku("h8 i9"), tic_tac_toe("b2 a3 a1 c3 b3 b1 c2 a2 c1")] {
        assert_eq!(reviewed(&game).losing_move(), None);
    }
    assert_eq!(
        losing(&gomoku("h8 i9 g7 i8 j10 i7 f6")).number,
        7,
        "it need not be played to the end"
    );
}

#[test]
fn a_win_that_was_let_go_is_marked_for_both_sides() {
    let game = gomoku("h8 i9 g7 i8 j10 i7 f6 a1 i6");
    let review = reviewed(&game);
    let faults = [7, 8].map(|number| review.mistake_at(number).map(|it| (it.kind, it.player)));
    assert_eq!(
        faults,
        [Some((MistakeKind::Blunder, Player::X)), Some((MistakeKind::MissedWin, Player::O))]
    );
    assert!(
        ENGLISH
            .finding(&review.mistake_at(8).unwrap().why, game.variant())
            .contains("wins by force in 2")
    );
}

#[test]
fn a_plain_threat_that_was_ignored_after_a_deep_loss_is_pointed_out_too() {
    let (game, review) = (gomoku(DEEP_LOSS), &*DEEP_LOSS_REVIEW);
    let (losing, later) = (review.losing_move().unwrap(), review.mistake_at(8).unwrap());
    assert!(losing.number < 8 && later.kind == MistakeKind::Overlooked, "{review:?}");
    assert!(
        ENGLISH.finding(&later.why, game.variant()).starts_with("X had an open three"),
        "{later:?}"
    );
    let judge = |name| {
        let game = game.after(7).with_move(point(&game, name)).unwrap();
        Attempt { game, goal: later.goal.clone(), is_recommended: false }.judge(&effort())
    };
    assert!(matches!(
        [judge("g8"), judge("k8"), judge("b2")],
        [Ruling::Holds(_), Ruling::Holds(_), Ruling::Fails(_)]
    ));
}

#[test]
fn a_far_move_that_is_only_too_hard_to_refute_is_neither_listed_nor_accepted() {
    let game = gomoku("h8 a1 i8 a15");
    let idle = game.after(3).with_move(point(&game, "o15")).unwrap();
    let ruling = Attempt { game: idle, goal: Goal::Hold, is_recommended: false }.judge(&effort());
    assert!(matches!(ruling, Ruling::Fails(_)), "{ruling:?}");
    assert!(DEEP_LOSS_REVIEW.losing_move().unwrap().better.len() < 10);
}

#[test]
fn a_losing_move_that_missed_a_win_makes_a_puzzle_too() {
    let game = gomoku("h8 g8 i8 a1 j8 b1 o13 c1 k8 d1 o15 e1");
    let review = reviewed(&game);
    assert_eq!(
        ENGLISH.advice(&review.losing_move().unwrap().advice, game.variant()),
        "X could even have won. Playing l8 wins: it makes five in a row."
    );
    let series = Series::from_game(Setup::against(Seat::Human, game.variant()), game);
    assert_eq!(review.missed_wins(&series).last().map(Puzzle::moves), Some(1));
}

#[test]
fn every_move_that_is_recommended_is_accepted_on_a_second_try() {
    let game = gomoku("h8 h9 h10 i10 i12 j7 i9 j8 j10 k11 g10 g8 j11 g9 f11 e12 k12 l13 j12");
    let mistakes = reviewed(&game).mistakes;
    assert!(mistakes.iter().any(|mistake| !mistake.advice.moves.is_empty()));
    for mistake in mistakes {
        for &point in &mistake.advice.moves {
            let game = game.after(mistake.number - 1).with_move(point).unwrap();
            let ruling =
                Attempt { game, goal: mistake.goal.clone(), is_recommended: true }.judge(&effort());
            assert!(!matches!(ruling, Ruling::Fails(_)), "{ruling:?} for {mistake:?}");
        }
    }
}

#[test]
fn the_losing_move_is_told_before_any_estimate() {
    let mut reports = Vec::new();
    review(&gomoku(IGNORED_THREE), 0, &effort(), |review| reports.push(review.clone()));
    let first = reports.iter().find(|review| review.losing_move().is_some()).unwrap();
    assert!(first.standings.iter().flatten().all(|it| it.certainty() == Certainty::Proven));
    assert!(
        reports.is_sorted_by_key(|review| review.percent_done)
            && reports.last().unwrap().is_finished()
    );
}

#[test]
fn a_review_that_is_stopped_tells_nothing_more() {
    let (stop, mut reports) = (StopFlag::default(), 0);
    let review = review(&gomoku(IGNORED_THREE), 0, &Effort::full(stop.clone()), |_| {
        reports += 1;
        stop.raise();
    });
    assert_eq!((reports, review.is_finished(), review.mistakes.len()), (1, false, 0));
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let game = gomoku(IGNORED_THREE);
    assert_eq!(review(&game, 0, &effort().on_one_thread(), |_| {}), *IGNORED_THREE_REVIEW);
}

#[test]
fn a_review_is_saved_as_comments_and_variations_and_keeps_the_game() {
    for moves in [IGNORED_THREE, "h8 i9 g7 i8 j10 i7 f6"] {
        let (game, review) = (gomoku(moves), reviewed(&gomoku(moves)));
        let mut record = Record::of(&game);
        record.add_comment(7, "Mine.");
        ENGLISH.annotate(&review, &mut record, &game);
        let text = sgf::write([&record]);
        ENGLISH.annotate(&review, &mut record, &game);
        assert_eq!(sgf::write([&record]), text, "twice is the same as once");

        let mut tree =
            GameTree::new(record::read(text.as_bytes(), VariantSpec::default()).unwrap().remove(0));
        assert_eq!(tree.series().game(), &game);
        let saved = tree
            .assessments()
            .into_iter()
            .map(|it| it.value.map(|it| Standing::of_value(it, Player::X)));
        assert_eq!(Vec::from_iter(saved), review.standings);
        assert_eq!(tree.assessments()[7].sign, Some(MoveSign::Blunder));
        tree.go_to(7);
        let comment: String = tree.comments().collect();
        assert!(
            comment.starts_with("Mine.\n\nMove 7, f6, lost the game (proven). White had"),
            "{comment}"
        );
        assert!(comment.contains("The win: i"), "{comment}");
        let branches: Vec<Point> =
            tree.branches(6).iter().filter_map(|branch| branch.made.point()).collect();
        assert_eq!(names(&game, &branches), "f6 i10 i6");
    }
}

use std::collections::HashSet;
use std::num::NonZeroUsize;

use rand::{Rng, RngExt};

use super::*;
use crate::record::PointName;
use crate::rules::{Outcome, Player, Preset, Rule};

mod ladder;
pub(crate) mod support;

use support::{Oracle, RULES, game, random_move, variant};

/// A request that limits expert to a short search.
fn brief(level: Level, seed: u64) -> Request {
    let nodes = (level == Level::EXPERT).then_some(20_000);
    Request { limits: Limits { nodes, ..Limits::default() }, ..Request::new(level, Seed(seed)) }
}

fn reply(game: &Game, level: Level, seed: u64) -> Point {
    choose_move(game, &brief(level, seed)).unwrap().point
}

fn named_reply(game: &Game, level: Level, seed: u64) -> String {
    PointName::of(reply(game, level, seed), game.variant().size()).to_string()
}

#[test]
fn expert_is_exact_on_small_boards() {
    assert_expert_is_exact(&[(2, 2, 2), (3, 3, 2), (3, 4, 3), (3, 4, 4), (4, 4, 3)], 4);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_expert_is_exact_on_boards_of_up_to_16_squares() {
    assert_expert_is_exact(
        &[(2, 2, 2), (3, 3, 2), (2, 8, 3), (3, 4, 3), (3, 4, 4), (4, 4, 3), (4, 4, 4)],
        30,
    );
}

/// In random games on each of the freestyle `boards`, and on three under the standard rule.
fn assert_expert_is_exact(boards: &[(u8, u8, u8)], games: usize) {
    let mut rng = Seed(1).rng();
    let [freestyle, standard] = [boards, &[(3, 3, 2), (2, 6, 3), (3, 4, 3)]];
    let under =
        |rule| move |&(rows, cols, length)| variant(rows, cols, length).under(rule).unwrap();
    for variant in freestyle
        .iter()
        .map(under(Rule::Freestyle))
        .chain(standard.iter().map(under(Rule::Standard)))
    {
        let mut oracle = Oracle::default();
        for _ in 0..games {
            let mut game = Game::new(variant, Player::X);
            while game.to_move().is_some() {
                let chosen = reply(&game, Level::EXPERT, rng.random());
                let value = oracle.value_of_move(&mut game, chosen);
                assert_eq!(value, oracle.value(&mut game), "{chosen:?} in {game:?}");
                game.play(random_move(&game, &mut rng)).unwrap();
            }
        }
    }
}

#[test]
fn expert_is_exact_in_every_tic_tac_toe_position() {
    fn visit(game: &mut Game, oracle: &mut Oracle, seen: &mut HashSet<Vec<Option<Player>>>) {
        let marks = game.variant().size().points().map(|point| game.board()[point]).collect();
        if game.to_move().is_none() || !seen.insert(marks) {
            return;
        }
        for seed in 0..8 {
            let chosen = reply(game, Level::EXPERT, seed);
            assert_eq!(oracle.value_of_move(game, chosen), oracle.value(game), "{game:?}");
        }
        let played = game.played().len();
        for point in game.board().open_points().collect::<Vec<_>>() {
            game.play(point).unwrap();
            visit(game, oracle, seen);
            game.go_to(played);
        }
    }
    for first in Player::BOTH {
        let mut seen = HashSet::new();
        visit(
            &mut Game::new(Preset::TicTacToe.variant(), first),
            &mut Oracle::default(),
            &mut seen,
        );
        assert_eq!(seen.len(), 5_478 - 958);
    }
}

#[test]
fn every_level_plays_legally_and_takes_a_win_in_one_on_any_board() {
    let mut rng = Seed(2).rng();
    let mut wins_on_offer = 0;
    for rule in RULES.repeat(14) {
        let (rows, cols) = (rng.random_range(2..=32), rng.random_range(2..=32));
        let longest = if rng.random_bool(0.8) { 6 } else { 32 };
        let length = if rule.needs_five() { 5 } else { rng.random_range(2..=longest) };
        let Ok(variant) = variant(rows, cols, length).under(rule) else { continue };
        let mut game = Game::new(variant, Player::X);
        while game.play(random_move(&game, &mut rng)) == Ok(Outcome::Ongoing) {}
        let was_won = game.outcome().winner().is_some();
        let moves = game.played().len();
        wins_on_offer += u32::from(was_won);
        for level in Level::named_for(game.variant()) {
            game.go_to(moves - 1);
            let outcome = game.clone().play(reply(&game, level, 0)).unwrap();
            assert_eq!(outcome.winner().is_some(), was_won, "{level:?} in {game:?}");
            game.go_to(rng.random_range(0..moves));
            assert!(game.check(reply(&game, level, 0)).is_ok(), "{level:?} in {game:?}");
        }
    }
    assert!(wins_on_offer > 30);
}

#[test]
fn every_level_wins_rather_than_blocks_and_the_upper_half_blocks_rather_than_builds() {
    let can_win = game(Preset::TicTacToe.variant(), "c1b2b1a1b3");
    for level in Level::all_for(can_win.variant()) {
        assert_eq!(named_reply(&can_win, level, 0), "c3");
    }
    let moves = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10";
    let must_block = game(Preset::Gomoku.variant(), moves);
    for level in Level::ladder().filter(|level| level.number() > 10) {
        assert_eq!(named_reply(&must_block, level, 0), "e7");
    }
}

/// In per cent, of 200 tries.
fn blocks(game: &Game, level: Level, squares: &[&str]) -> usize {
    (0..200).filter(|&seed| squares.contains(&&*named_reply(game, level, seed))).count() / 2
}

#[test]
fn a_weak_level_sooner_misses_a_three_that_is_split_slanting_or_old() {
    let level = Level::numbered(3).unwrap();
    let blocked =
        |moves, squares: &[&str]| blocks(&game(Preset::Gomoku.variant(), moves), level, squares);
    let plain = blocked("h8 h3 i8 m2 j8", &["g8", "k8", "f8", "l8"]);
    for harder in [
        blocked("h8 h3 i8 m2 k8", &["g8", "j8", "l8"]),
        blocked("h8 h3 i9 m2 j10", &["g7", "k11", "f6", "l12"]),
        blocked("h8 h3 i8 m2 j8 c3 c13", &["g8", "k8", "f8", "l8"]),
    ] {
        assert!(harder + 5 < plain, "{harder} against {plain}");
    }
}

#[test]
fn a_child_can_beat_beginner_at_tic_tac_toe() {
    let share = blocks(&game(Preset::TicTacToe.variant(), "a3 b2 b3"), Level::BEGINNER, &["c3"]);
    assert!((35..85).contains(&share), "{share}");
}

#[test]
fn no_level_wanders_from_the_first_stone() {
    let game = game(Preset::Gomoku.variant(), "h8");
    for (level, seed) in Level::ladder().flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        assert!(
            reply(&game, level, seed).distance(game.variant().size().centre()) <= 2,
            "{level:?}"
        );
    }
}

#[test]
fn textbook_walks_into_the_fork_that_expert_avoids() {
    let mut game = game(Preset::TicTacToe.variant(), "a3b2c1");
    for seed in 0..20 {
        assert!(["a2", "b1", "b3", "c2"].contains(&&*named_reply(&game, Level::EXPERT, seed)));
    }
    assert_eq!(named_reply(&game, Level::TEXTBOOK, 0), "c3");
    for level in [Level::TEXTBOOK, Level::EXPERT, Level::TEXTBOOK, Level::EXPERT] {
        game.play(reply(&game, level, 0)).unwrap();
    }
    assert_eq!(game.outcome(), Outcome::XWins);
}

#[test]
fn the_last_open_point_is_played_without_a_search() {
    let mut game = game(variant(3, 4, 4), "XOXO\nXOXO\nOXO-");
    let choice = choose_move(&game, &Request::new(Level::EXPERT, Seed(0))).unwrap();
    assert!(choice.analysis.is_none());
    assert_eq!(game.play(choice.point), Ok(Outcome::Draw));
    assert!(choose_move(&game, &Request::new(Level::EXPERT, Seed(0))).is_none());
}

#[test]
fn the_levels_that_search_stop_an_open_three() {
    let game = game(Preset::Gomoku.variant(), "h8a1i8a15j8");
    for level in Level::ladder().filter(|level| level.number() > 10) {
        for seed in 0..10 {
            assert!(["g8", "k8"].contains(&&*named_reply(&game, level, seed)));
        }
    }
}

#[test]
fn expert_finds_a_win_by_forcing_moves() {
    // X's row is closed on the left and the column is short: they win only together.
    for (length, moves) in [(5, "e8d8f8a1g8a15h9o1h10o15"), (6, "d8c8e8a1f8a15g8a8h9o1h10o15h11o8")]
    {
        let mut game = game(variant(15, 15, length), moves);
        let analysis = choose_move(&game, &brief(Level::EXPERT, 0)).unwrap().analysis.unwrap();
        assert_eq!(analysis.lines[0].score.to_string(), "W5");
        for _ in 0..5 {
            game.play(reply(&game, Level::EXPERT, 0)).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::XWins);
    }
}

#[test]
fn several_lines_are_distinct_in_order_and_legal() {
    for length in [5, 6] {
        let game = game(variant(15, 15, length), "h8i9j8i8");
        let request = Request { lines: NonZeroUsize::new(3).unwrap(), ..brief(Level::EXPERT, 0) };
        let lines = choose_move(&game, &request).unwrap().analysis.unwrap().lines;
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 3);
        assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
        for line in lines {
            let mut game = game.clone();
            assert!(line.moves.len() > 1 && line.moves.iter().all(|&at| game.play(at).is_ok()));
        }
    }
}

#[test]
fn play_varies_with_the_seed_and_repeats_with_it() {
    let game = game(Preset::Gomoku.variant(), "h8");
    for level in Level::all_for(game.variant()) {
        let replies = || (0..10).map(|seed| reply(&game, level, seed)).collect::<Vec<_>>();
        assert_eq!(replies(), replies());
        assert!(HashSet::<Point>::from_iter(replies()).len() > 1, "{level:?}");
    }
}

#[test]
fn a_search_cut_short_does_not_keep_a_move_that_it_has_just_seen_lose() {
    let (mut rng, mut losses_seen) = (Seed(3).rng(), [0; 2]);
    for number in 0..200 {
        let Some(length) = [5, 6].into_iter().find(|&it| losses_seen[usize::from(it) - 5] <= 5)
        else {
            break;
        };
        let mut game = Game::new(variant(15, 15, length), Player::X);
        while game.to_move().is_some() && game.played().len() < 40 {
            let mut request = Request::new(Level::EXPERT, Seed(rng.random()));
            request.limits.nodes = Some(rng.random_range(200..5_000));
            let scores = choose_move(&game, &request)
                .unwrap()
                .analysis
                .map(|it| it.scores)
                .unwrap_or_default();
            let losses = scores.iter().filter(|it| it.score.is_loss()).count();
            if (1..scores.len()).contains(&losses) {
                assert!(!scores[0].score.is_loss(), "{game:?}");
                losses_seen[usize::from(length) - 5] += 1;
            }
            // In every other game, one side builds threats undisturbed.
            let point = match game.next_mover() {
                Player::O if number % 2 == 1 => random_move(&game, &mut rng),
                _ => reply(&game, Level::EASY, rng.random()),
            };
            game.play(point).unwrap();
        }
    }
    assert!(losses_seen.iter().all(|&count| count > 5), "{losses_seen:?}");
}

#[test]
fn a_search_keeps_to_its_limits_and_still_moves() {
    let game = game(Preset::Gomoku.variant(), "h8i9");
    let stopped = Limits::default();
    stopped.stop.raise();
    let no_time = Limits { time: Some(std::time::Duration::ZERO), ..Limits::default() };
    let few_nodes = Limits { nodes: Some(777), ..Limits::default() };
    for (limits, nodes) in [(stopped, 0), (no_time, 0), (few_nodes, 777)] {
        let request = Request { limits, ..Request::new(Level::EXPERT, Seed(0)) };
        let choice = choose_move(&game, &request).unwrap();
        assert!(game.check(choice.point).is_ok());
        assert_eq!(choice.analysis.unwrap().nodes, nodes);
    }
}

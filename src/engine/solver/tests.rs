use rand::RngExt;

use super::*;
use crate::engine::Seed;
use crate::engine::tests::support::{Oracle, RULES, game, random_move, tense, variant};
use crate::record;
use crate::rules::{Preset, Rule};

fn at_most(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

/// The solver's verdict, after checking that its line replays to that result.
fn checked_verdict(game: &Game, nodes: u64) -> Verdict {
    let (solution, us) = (solve(game, &at_most(nodes)).unwrap(), game.to_move().unwrap());
    let mut replay = game.clone();
    for &point in &solution.line {
        assert!(replay.play(point).is_ok(), "{solution:?} in {game:?}");
    }
    let winner = match solution.verdict {
        Verdict::Win => Some(us),
        Verdict::Loss => Some(us.opponent()),
        Verdict::Draw | Verdict::Unknown(_) => None,
    };
    assert_eq!(replay.outcome().winner(), winner, "{solution:?} in {game:?}");
    solution.verdict
}

/// Checks each game, and the position after a winning move. Counts the losses, draws and wins.
fn agrees_with_brute_force(games: impl Iterator<Item = Game>) -> [u32; 3] {
    let mut counts = [0; 3];
    for mut game in games {
        let mut oracle = Oracle::default();
        while game.to_move().is_some() {
            let outcome = (oracle.value(&mut game) + 1) as usize;
            let expected = [Verdict::Loss, Verdict::Draw, Verdict::Win][outcome];
            assert_eq!(checked_verdict(&game, 10_000_000), expected, "{game:?}");
            counts[outcome] += 1;
            if expected != Verdict::Win {
                break;
            }
            game.play(solve(&game, &at_most(10_000_000)).unwrap().line[0]).unwrap();
        }
    }
    counts
}

#[test]
fn it_agrees_with_brute_force_at_five_in_a_row_under_every_rule() {
    let counts = check_five_in_a_row(20);
    assert!((0..3).all(|result| counts.iter().any(|it| it[result] >= 3)), "{counts:?}");
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_it_agrees_with_brute_force_at_five_in_a_row_under_every_rule() {
    let counts = check_five_in_a_row(100);
    assert!(counts.as_flattened().iter().all(|&count| count >= 3), "{counts:?}");
}

/// Checks `count` games under each rule, and returns each rule's losses, draws and wins.
fn check_five_in_a_row(count: usize) -> [[u32; 3]; 5] {
    let mut rng = Seed(1).rng();
    RULES.map(|rule| {
        let games = (0..count).map(|_| {
            let variant = variant(rng.random_range(5..=7), rng.random_range(6..=8), 5);
            tense(variant.under(rule).unwrap(), rng.random_range(1..=10), &mut rng)
        });
        agrees_with_brute_force(games)
    })
}

#[test]
fn it_agrees_with_brute_force_at_other_lengths() {
    let mut rng = Seed(2).rng();
    for rule in [Rule::Freestyle, Rule::Standard] {
        let boards = [(2, 7, 3), (3, 4, 3), (3, 5, 3), (3, 7, 4), (4, 5, 4), (5, 5, 4)];
        let games = boards.repeat(30).into_iter().map(|(rows, cols, length)| {
            tense(
                variant(rows, cols, length).under(rule).unwrap(),
                rng.random_range(6..=9),
                &mut rng,
            )
        });
        let counts = agrees_with_brute_force(games);
        assert!(counts.iter().all(|&count| count >= 10), "{rule:?}: {counts:?}");
    }
}

#[test]
fn small_boards_have_their_known_values() {
    for (rows, cols, length, expected) in [
        (3, 3, 3, Verdict::Draw),
        (3, 4, 3, Verdict::Win),
        (2, 9, 3, Verdict::Draw),
        (4, 4, 4, Verdict::Draw),
        (5, 5, 4, Verdict::Draw),
        (6, 5, 4, Verdict::Win),
        (5, 5, 5, Verdict::Draw),
        (4, 6, 4, Verdict::Draw),
        (6, 6, 4, Verdict::Win),
        (6, 6, 5, Verdict::Draw),
    ] {
        assert_eq!(checked_verdict(&game(variant(rows, cols, length), ""), 20_000_000), expected);
    }
}

#[test]
fn a_proof_that_outgrows_its_memory_goes_on_within_it() {
    for (rows, cols, memory, expected) in
        [(4, 6, 400_000, Verdict::Draw), (6, 6, 150_000, Verdict::Win)]
    {
        let game = game(variant(rows, cols, 4), "");
        let [roomy, tight] = [None, Some(Bytes(memory))].map(|memory| {
            let limits = Limits { memory, ..at_most(20_000_000) };
            let prove = || assert_eq!(solve(&game, &limits).unwrap().verdict, expected);
            allocation_counter::measure(prove).bytes_max
        });
        assert!(tight <= memory && memory < roomy, "{rows}x{cols}: {tight} and {roomy} bytes");
    }
}

#[test]
fn forgetting_most_of_a_proof_again_and_again_changes_no_verdict() {
    let mut rng = Seed(4).rng();
    let tight = Limits { memory: Some(Bytes::mebi(1)), ..at_most(10_000_000) };
    let mut had_to_forget = 0;
    for rule in [Rule::Freestyle, Rule::Standard].repeat(20) {
        let mut game = game(variant(5, 5, 4).under(rule).unwrap(), "");
        (0..4).for_each(|_| _ = game.play(random_move(&game, &mut rng)));
        let [roomy, tight] = [&at_most(10_000_000), &tight].map(|it| solve(&game, it).unwrap());
        assert_eq!(tight.verdict, roomy.verdict, "{game:?}");
        had_to_forget += u32::from(tight.nodes != roomy.nodes);
    }
    assert!(had_to_forget >= 4, "{had_to_forget}");
}

#[test]
fn a_win_on_the_full_board_is_a_loss_for_the_defender_after_its_first_move() {
    for rule in RULES {
        let mut game = game(Preset::Gomoku.variant().under(rule).unwrap(), "h8a1i9a15j8o1");
        assert_eq!(checked_verdict(&game, 5_000_000), Verdict::Win, "{rule:?}");
        game.play(solve(&game, &at_most(5_000_000)).unwrap().line[0]).unwrap();
        assert_eq!(checked_verdict(&game, 20_000_000), Verdict::Loss, "{rule:?}");
    }
}

#[test]
fn black_loses_when_the_only_block_is_forbidden() {
    let moves = "h8g6f6g5f7g4h7g3g2a1";
    let renju = game(Preset::Gomoku.variant().under(Rule::Renju).unwrap(), moves);
    assert_eq!(checked_verdict(&renju, 10_000), Verdict::Loss);
    assert_ne!(checked_verdict(&game(Preset::Gomoku.variant(), moves), 100_000), Verdict::Loss);
}

#[test]
fn without_a_proof_it_says_what_stood_in_the_way() {
    let game = game(variant(15, 15, 6), "h8a1i9a15j8o1j10o15");
    let no_time = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    let no_memory = Limits { memory: Some(Bytes(0)), ..Limits::default() };
    for (limits, obstacle) in
        [(at_most(5), Obstacle::Limit), (no_time, Obstacle::Limit), (no_memory, Obstacle::Memory)]
    {
        assert_eq!(solve(&game, &limits).unwrap().verdict, Verdict::Unknown(obstacle));
    }
    let empty = self::game(variant(15, 15, 6), "");
    assert_eq!(checked_verdict(&empty, 1_000_000), Verdict::Unknown(Obstacle::Exhausted));
}

#[test]
fn a_fork_that_lifts_a_ban_on_black_is_no_win() {
    // O's f8 looks like a four-three, but it spoils one of the two fours that keep X off g8.
    let board = "O---O----------/----------XXX--/---------------/O--------------/---------------/\
        -----O--------O/-----O---------/-XOOO--XXXO----/------X--------/------X--------/\
        ------X--------/O--------------/---------------/----------XXX--/O--O-----------";
    let renju = Preset::Gomoku.variant().under(Rule::Renju).unwrap();
    let game = record::typed_game(&format!("{board}\nO to move"), renju).unwrap();
    assert_eq!(checked_verdict(&game, 1_000_000), Verdict::Loss);
}

/// These boards are too big for brute force. But a false proof seldom has a line that replays, and
/// after a true winning move the opponent cannot have a win.
#[test]
fn proofs_on_crowded_boards_replay_and_agree_with_each_other() {
    let (mut rng, mut wins) = (Seed(3).rng(), 0);
    for rule in [&RULES[..], &[Rule::Renju; 5]].concat().repeat(30) {
        let mut game =
            tense(variant(11, 11, 5).under(rule).unwrap(), rng.random_range(65..95), &mut rng);
        if checked_verdict(&game, 20_000) == Verdict::Win {
            game.play(solve(&game, &at_most(20_000)).unwrap().line[0]).unwrap();
            assert!(game.to_move().is_none() || checked_verdict(&game, 20_000) != Verdict::Win);
            wins += 1;
        }
    }
    assert!(wins > 100, "{wins}");
}

/// The plies to the end if the side to move wins (odd) or loses (even) within `most`, by minimax.
fn distance(game: &Game, most: Ply) -> Option<Ply> {
    let after = |point| match game.with_move(point).unwrap() {
        next if next.to_move().is_some() => distance(&next, most - 1).map(|plies| plies + 1),
        next => {
            next.outcome().winner().map(|winner| if game.to_move() == Some(winner) { 1 } else { 2 })
        }
    };
    let ends: Vec<Option<Ply>> =
        game.legal_moves().into_iter().filter(|_| most > 0).map(after).collect();
    let win = ends.iter().flatten().copied().filter(|plies| plies % 2 == 1).min();
    win.or_else(|| ends.into_iter().collect::<Option<Vec<Ply>>>()?.into_iter().max())
}

#[test]
fn the_quickest_win_and_the_longest_defence_are_those_of_brute_force() {
    assert_distances_agree(80);
}

#[test]
#[ignore = "a long sweep, which CI runs"]
fn sweep_the_quickest_win_and_the_longest_defence_are_those_of_brute_force() {
    assert_distances_agree(400);
}

fn assert_distances_agree(games_per_rule: usize) {
    let (mut rng, mut long_ones) = (Seed(5).rng(), 0);
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Caro].repeat(games_per_rule) {
        let length = if rule.needs_five() { 5 } else { rng.random_range(3..=5) };
        let game = tense(variant(length + 1, 7, length).under(rule).unwrap(), 7, &mut rng);
        let Some(plies) = distance(&game, 7) else { continue };
        let (line, limits) = (solve(&game, &at_most(1_000_000)).unwrap().line, at_most(1_000_000));
        let win = quickest(&game, Win { line, plies: None }, &limits);
        assert_eq!(win.plies, Some(plies), "{game:?}");
        assert!(plies <= 2 || within(&game, plies - 2, &limits).is_none());
        let next = game.with_move(win.line[0]).unwrap();
        assert_eq!(distance(&next, 7).unwrap_or(0), plies - 1, "{win:?} in {game:?}");
        long_ones += usize::from(plies > 3);
    }
    assert!(long_ones > games_per_rule / 40, "{long_ones}");
}

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{BoardSize, Preset};

/// Tries every start and direction, and shares no code with the rules.
fn naive_outcome(board: &Board, length: u8) -> Outcome {
    let (rows, cols) = (i32::from(board.size().rows()), i32::from(board.size().cols()));
    let mark = |row: i32, col: i32| {
        let inside = (0..rows).contains(&row) && (0..cols).contains(&col);
        inside.then(|| board[Point { row: row as u8, col: col as u8 }]).flatten()
    };
    let mut outcome = Outcome::Draw;
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let Some(player) = mark(row, col) else {
            outcome = Outcome::Ongoing;
            continue;
        };
        for (down, right) in [(0, 1), (1, 0), (1, 1), (-1, 1)] {
            if (0..i32::from(length)).all(|i| mark(row + i * down, col + i * right) == Some(player))
            {
                return Outcome::won_by(player);
            }
        }
    }
    outcome
}

/// Any variant, leaning to short lines so that games are won, and its points in any order.
fn variant_and_moves() -> impl Strategy<Value = (Variant, Vec<Point>)> {
    let side = || prop_oneof![2..=6u8, 2..=32u8];
    (side(), side(), side()).prop_flat_map(|(rows, cols, length)| {
        let variant = Variant::nearest(BoardSize::nearest(rows, cols), length);
        (Just(variant), Just(variant.size().points().collect::<Vec<_>>()).prop_shuffle())
    })
}

fn played_out(variant: Variant, moves: &[Point]) -> Game {
    let mut game = Game::new(variant, Player::O);
    for &point in moves {
        if game.play(point) != Ok(Outcome::Ongoing) {
            break;
        }
    }
    game
}

proptest! {
    #[test]
    fn every_move_agrees_with_a_naive_checker((variant, moves) in variant_and_moves()) {
        let mut game = Game::new(variant, Player::X);
        for (index, &point) in moves.iter().enumerate() {
            let before = game.clone();
            if before.outcome() != Outcome::Ongoing {
                prop_assert_eq!(game.play(point), Err(IllegalMove::GameOver));
                prop_assert_eq!(&game, &before);
                break;
            }
            let outcome = game.play(point);
            prop_assert_eq!(game.board()[point], Some([Player::X, Player::O][index % 2]));
            prop_assert_eq!(outcome, Ok(naive_outcome(game.board(), variant.line_length())));

            let after = game.clone();
            prop_assert!(game.play(point).is_err());
            prop_assert_eq!(&game, &after);
        }
        prop_assert_ne!(game.outcome(), Outcome::Ongoing);
    }

    #[test]
    fn going_back_and_forward_loses_nothing(
        (variant, moves) in variant_and_moves(),
        stop in any::<prop::sample::Index>(),
    ) {
        let finished = played_out(variant, &moves);
        let stop = stop.index(finished.played().len());
        let mut game = finished.clone();
        game.go_to(stop);
        let shorter = played_out(variant, &moves[..stop]);
        prop_assert_eq!(game.board(), shorter.board());
        prop_assert_eq!(game.to_move(), shorter.to_move());

        let mut branched = game.clone();
        branched.drop_later_moves();
        prop_assert_eq!(branched, shorter);

        game.go_to(usize::MAX);
        prop_assert_eq!(game, finished);
    }

    #[test]
    fn a_set_up_position_is_judged_like_the_game_that_led_to_it(
        (variant, moves) in variant_and_moves(),
    ) {
        let game = played_out(variant, &moves);
        let set_up = Game::set_up(variant, game.board().clone(), Player::X).unwrap();
        prop_assert_eq!(set_up.outcome(), game.outcome());

        let lines = game.winning_lines();
        prop_assert_eq!(lines.is_empty(), game.outcome() == Outcome::Draw);
        for line in lines {
            prop_assert!(line.length() >= variant.line_length());
            prop_assert_eq!(game.board()[line.from], game.outcome().winner());
            prop_assert_eq!(game.board()[line.to], game.outcome().winner());
        }
    }
}

#[test]
fn a_point_off_a_narrow_board_is_refused_not_wrapped() {
    let mut game = Game::new(Variant::nearest(BoardSize::nearest(7, 3), 3), Player::X);
    assert_eq!(game.play(Point { row: 0, col: 3 }), Err(IllegalMove::OffBoard));
    assert_eq!(game.play(Point { row: 7, col: 0 }), Err(IllegalMove::OffBoard));
    assert_eq!(game.play(Point { row: 6, col: 2 }), Ok(Outcome::Ongoing));
}

#[derive(Default)]
struct Census {
    nodes_by_depth: [u32; 10],
    endings_by_depth: [u32; 10],
    endings: Vec<Outcome>,
    positions: HashSet<([Option<Player>; 9], Outcome)>,
}

impl Census {
    fn visit(&mut self, game: &mut Game) {
        let depth = game.played().len();
        let mark =
            |index: usize| game.board()[Point { row: index as u8 / 3, col: index as u8 % 3 }];
        self.positions.insert((std::array::from_fn(mark), game.outcome()));
        self.nodes_by_depth[depth] += 1;
        if game.outcome() != Outcome::Ongoing {
            self.endings_by_depth[depth] += 1;
            self.endings.push(game.outcome());
        }
        for point in game.variant().size().points() {
            if game.play(point).is_ok() {
                self.visit(game);
                game.go_to(depth);
            }
        }
    }
}

/// X wins, O wins, draws, and all.
fn tally(outcomes: impl Iterator<Item = Outcome> + Clone) -> [usize; 4] {
    let count = |wanted| outcomes.clone().filter(|&outcome| outcome == wanted).count();
    [count(Outcome::XWins), count(Outcome::OWins), count(Outcome::Draw), outcomes.clone().count()]
}

fn least_symmetry(marks: [Option<Player>; 9]) -> [u8; 9] {
    let mut image = marks.map(|mark| mark.map_or(0, |player| player as u8 + 1));
    let mut least = image;
    for _ in 0..4 {
        image = [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| image[from]);
        least = least.min(image).min([2, 1, 0, 5, 4, 3, 8, 7, 6].map(|from| image[from]));
    }
    least
}

#[test]
fn tic_tac_toe_has_its_known_counts() {
    let mut census = Census::default();
    census.visit(&mut Game::new(Preset::TicTacToe.variant(), Player::X));

    assert_eq!(
        census.nodes_by_depth,
        [1, 9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    );
    assert_eq!(census.nodes_by_depth.iter().sum::<u32>(), 549_946);
    assert_eq!(census.endings_by_depth[5..], [1_440, 5_328, 47_952, 72_576, 127_872]);
    assert_eq!(tally(census.endings.iter().copied()), [131_184, 77_904, 46_080, 255_168]);
    assert_eq!(tally(census.positions.iter().map(|&(_, outcome)| outcome)), [626, 316, 16, 5_478]);

    let distinct: HashSet<_> =
        census.positions.iter().map(|&(marks, outcome)| (least_symmetry(marks), outcome)).collect();
    assert_eq!(tally(distinct.iter().map(|&(_, outcome)| outcome)), [91, 44, 3, 765]);
}

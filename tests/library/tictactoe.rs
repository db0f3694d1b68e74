//! `inarow::tictactoe` against an oracle that shares no code with it.

use std::collections::HashMap;

use inarow::Player::{self, O, X};
use inarow::tictactoe::{
    Board, COMPUTER_PLAYER, EMPTY, HUMAN_PLAYER, find_winning_move, select_move,
};

type Square = (usize, usize);

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn every_board() -> impl Iterator<Item = Board> {
    (0..3usize.pow(9)).map(|code| {
        let mark = |index: u32| [EMPTY, Some(X), Some(O)][code / 3usize.pow(index) % 3];
        [0, 3, 6].map(|first| [first, first + 1, first + 2].map(mark))
    })
}

fn open_squares(board: &Board) -> Vec<Square> {
    (0..9).map(|index| (index / 3, index % 3)).filter(|&(r, c)| board[r][c].is_none()).collect()
}

fn with(mut board: Board, (row, col): Square, player: Player) -> Board {
    board[row][col] = Some(player);
    board
}

fn lines_of(board: &Board, player: Player) -> usize {
    let is_theirs = |&index: &usize| board[index / 3][index % 3] == Some(player);
    LINES.iter().filter(|line| line.iter().all(is_theirs)).count()
}

fn makes_line(board: &Board, square: Square, player: Player) -> bool {
    lines_of(&with(*board, square, player), player) > lines_of(board, player)
}

/// Plain minimax: 1, 0 or -1 for the player who moves.
#[derive(Default)]
struct Oracle(HashMap<(Board, Player), i8>);

impl Oracle {
    fn value_of_move(&mut self, board: &Board, square: Square, player: Player) -> i8 {
        if makes_line(board, square, player) {
            return 1;
        }
        -self.value(&with(*board, square, player), player.opponent())
    }

    fn value(&mut self, board: &Board, player: Player) -> i8 {
        if let Some(&known) = self.0.get(&(*board, player)) {
            return known;
        }
        let values = open_squares(board).into_iter().map(|s| self.value_of_move(board, s, player));
        let best = values.max().unwrap_or(0);
        self.0.insert((*board, player), best);
        best
    }

    fn best_move(&mut self, board: &Board, player: Player) -> Option<Square> {
        let is_won = lines_of(board, X) + lines_of(board, O) > 0;
        open_squares(board).into_iter().min_by_key(|&square| {
            let value = if is_won { 0 } else { self.value_of_move(board, square, player) };
            let preferences = [
                makes_line(board, square, player),
                makes_line(board, square, player.opponent()),
                square == (1, 1),
                square.0 != 1 && square.1 != 1,
                true,
            ];
            (-value, preferences.iter().position(|&holds| holds), square)
        })
    }
}

#[test]
fn find_winning_move_is_right_on_every_board_for_both_players() {
    for board in every_board() {
        for player in [X, O] {
            let expected =
                open_squares(&board).into_iter().find(|&s| makes_line(&board, s, player));
            assert_eq!(find_winning_move(&board, player), expected, "{player} on {board:?}");
        }
    }
}

#[test]
fn select_move_is_right_on_every_board_for_both_players() {
    let mut oracle = Oracle::default();
    for board in every_board() {
        for player in [X, O] {
            let expected = oracle.best_move(&board, player);
            assert_eq!(select_move(&board, player), expected, "{player} on {board:?}");
        }
    }
}

/// Plays out every choice of the person's, and checks that the computer keeps any win it has.
fn games_from(board: Board, to_move: Player, computer: Player, oracle: &mut Oracle) -> usize {
    assert_eq!(lines_of(&board, computer.opponent()), 0, "the computer lost {board:?}");
    if lines_of(&board, computer) > 0 || open_squares(&board).is_empty() {
        return 1;
    }
    let squares = if to_move == computer {
        let square = select_move(&board, computer).unwrap();
        assert_eq!(oracle.value_of_move(&board, square, computer), oracle.value(&board, computer));
        vec![square]
    } else {
        open_squares(&board)
    };
    let rest = |s| games_from(with(board, s, to_move), to_move.opponent(), computer, oracle);
    squares.into_iter().map(rest).sum()
}

#[test]
fn no_line_of_play_beats_the_computer_whoever_starts_and_whichever_mark_it_has() {
    let mut oracle = Oracle::default();
    for computer in [COMPUTER_PLAYER, HUMAN_PLAYER] {
        for first in [X, O] {
            assert!(games_from([[EMPTY; 3]; 3], first, computer, &mut oracle) > 50);
        }
    }
}

#[test]
fn opposite_corners_are_met_with_an_edge() {
    let board = [[Some(X), EMPTY, EMPTY], [EMPTY, Some(O), EMPTY], [EMPTY, EMPTY, Some(X)]];
    assert_eq!(select_move(&board, O), Some((0, 1)));
}

//! Perfect tic-tac-toe on a plain array.
//!
//! ```
//! use inarow::tictactoe::{COMPUTER_PLAYER, EMPTY, HUMAN_PLAYER, select_move};
//!
//! let mut board = [[EMPTY; 3]; 3];
//! board[0][0] = Some(HUMAN_PLAYER);
//! assert_eq!(select_move(&board, COMPUTER_PLAYER), Some((1, 1)));
//! ```
//!
//! Both functions answer for either player and for any arrangement of marks, even one that no
//! game reaches.

use crate::engine::textbook;
use crate::rules::{self, Game, Player, Point, Preset};

/// Three rows of three squares, from the top left.
pub type Board = [[Option<Player>; 3]; 3];

/// The mark that a person plays against the computer.
pub const HUMAN_PLAYER: Player = Player::X;
/// The computer's mark.
pub const COMPUTER_PLAYER: Player = Player::O;
/// An open square.
pub const EMPTY: Option<Player> = None;

/// The row and column of the first open square in a line whose other two are `player`'s.
///
/// ```
/// use inarow::Player::{O, X};
/// use inarow::tictactoe::find_winning_move;
///
/// let board = [[Some(X), None, Some(X)], [Some(O), None, None], [None; 3]];
/// assert_eq!(find_winning_move(&board, X), Some((0, 1)));
/// assert_eq!(find_winning_move(&board, O), None);
/// ```
#[must_use]
pub fn find_winning_move(board: &Board, player: Player) -> Option<(usize, usize)> {
    let board = to_rules_board(board);
    let wins = |&point: &Point| textbook::completes_line(&board, point, player);
    board.open_points().find(wins).map(row_and_column)
}

/// The row and column of a perfect move for `player`, or `None` on a full board.
///
/// Among moves with the same result it prefers, in order: a win now, a block, the centre, the
/// first open corner, the first open square. On a board that is already won, that order alone
/// decides.
#[must_use]
pub fn select_move(board: &Board, player: Player) -> Option<(usize, usize)> {
    let board = to_rules_board(board);
    let preferences = textbook::preferences(&board, player);
    let point = match Game::set_up(Preset::TicTacToe.variant(), board, player) {
        // Of equal keys `min_by_key` keeps the first, and so the order of preference.
        Ok(mut game) => {
            preferences.into_iter().min_by_key(|&point| -value_of_move(&mut game, point))
        }
        Err(_both_have_won) => preferences.first().copied(),
    };
    point.map(row_and_column)
}

/// 1, 0 or -1 as the move wins, draws or loses under best play.
type Value = i8;
const WIN: Value = 1;
const DRAW: Value = 0;

/// In a finished game every move is refused, so all are worth the same.
fn value_of_move(game: &mut Game, point: Point) -> Value {
    let played = game.played().len();
    let value = match game.play(point) {
        Ok(rules::Outcome::Ongoing) => -value_of_turn(game),
        Ok(rules::Outcome::XWins | rules::Outcome::OWins) => WIN,
        Ok(rules::Outcome::Draw) | Err(_) => DRAW,
    };
    game.go_to(played);
    value
}

fn value_of_turn(game: &mut Game) -> Value {
    let mut best = -WIN;
    for point in game.variant().size().points() {
        if best < WIN && game.board()[point].is_none() {
            best = best.max(value_of_move(game, point));
        }
    }
    best
}

fn to_rules_board(board: &Board) -> rules::Board {
    rules::Board::from_fn(Preset::TicTacToe.variant().size(), |point| {
        let (row, col) = row_and_column(point);
        board[row][col]
    })
}

fn row_and_column(point: Point) -> (usize, usize) {
    (point.row.into(), point.col.into())
}

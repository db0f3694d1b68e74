//! `inarow::gomoku`, as a library user calls it.

use inarow::Outcome;
use inarow::gomoku::{
    DEFAULT_NUM_COLS, DEFAULT_NUM_ROWS, ErrorKind, GomokuModel, SQUARES_IN_LINE_FOR_WIN,
};

const X_WINS: [(usize, usize); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)];
const SECOND_PLAYER_WINS: [(usize, usize); 6] = [(2, 0), (0, 0), (1, 0), (0, 1), (2, 2), (0, 2)];

fn play(model: &mut GomokuModel, moves: &[(usize, usize)]) -> Outcome {
    moves.iter().map(|&(row, col)| model.play_at_location(row, col).unwrap()).last().unwrap()
}

fn count(model: &GomokuModel, mark: char) -> usize {
    model.board_string().matches(mark).count()
}

#[test]
fn the_default_is_five_in_a_row_on_thirty_by_thirty_between_two_people() {
    let mut model = GomokuModel::default();
    let shape = (model.num_rows(), model.num_cols(), model.num_in_line_for_win());
    assert_eq!(shape, (30, 30, 5));
    assert_eq!(shape, (DEFAULT_NUM_ROWS, DEFAULT_NUM_COLS, SQUARES_IN_LINE_FOR_WIN));
    assert_eq!((GomokuModel::DEFAULT_NUM_ROWS, GomokuModel::DEFAULT_NUM_COLS), (30, 30));
    assert_eq!(GomokuModel::SQUARES_IN_LINE_FOR_WIN, 5);
    assert_eq!(model.board_string(), format!("{}\n", "-".repeat(30)).repeat(30));
    model.play_at_location(29, 29).unwrap();
    assert_eq!((count(&model, 'X'), count(&model, 'O')), (1, 0));
}

#[test]
fn sizes_and_line_lengths_outside_the_limits_are_named() {
    for (rows, cols, length, cause) in [
        (1, 5, 2, "1x5"),
        (5, 33, 5, "5x33"),
        (259, 3, 3, "259x3"),
        (usize::MAX, 0, 0, "each side"),
        (3, 7, 8, "from 2 to 7"),
        (3, 3, 1, "cannot be 1"),
        (3, 3, 259, "cannot be 259"),
    ] {
        let error = GomokuModel::new(rows, cols, length).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(GomokuModel::new(2, 32, 32).is_ok() && GomokuModel::new(2, 2, 2).is_ok());
}

#[test]
fn a_refused_move_changes_nothing_and_keeps_the_turn() {
    let mut model = GomokuModel::new(2, 4, 3).unwrap();
    model.play_at_location(0, 3).unwrap();
    for (row, col, kind) in
        [(0, 3, ErrorKind::Taken), (2, 0, ErrorKind::OffBoard), (256, 256, ErrorKind::OffBoard)]
    {
        assert_eq!(model.play_at_location(row, col).unwrap_err().kind(), kind);
    }
    model.play_at_location(1, 0).unwrap();
    assert_eq!(model.board_string(), "---X\nO---\n");
}

#[test]
fn a_finished_game_takes_no_moves() {
    let mut model = GomokuModel::new(3, 4, 3).unwrap();
    assert_eq!(play(&mut model, &X_WINS), Outcome::XWins);
    assert_eq!(model.play_at_location(1, 2).unwrap_err().kind(), ErrorKind::GameOver);
}

#[test]
fn the_last_winner_starts() {
    let mut model = GomokuModel::new(3, 4, 3).unwrap();
    for winner in [Outcome::OWins, Outcome::XWins, Outcome::OWins] {
        assert_eq!(play(&mut model, &SECOND_PLAYER_WINS), winner);
        model.start_new_game();
    }
}

#[test]
fn a_computer_that_wins_opens_the_next_game_except_in_tic_tac_toe() {
    let scattered: Vec<_> = (0..15).flat_map(|n| [(n, n % 2 * 2), (n, 14 - n % 2 * 2)]).collect();
    // After a corner the only safe reply is the centre, and the next two replies are forced.
    let blunder = vec![(0, 0), (0, 1), (1, 2)];
    for (side, length, moves, opening_marks) in [(15, 5, scattered, 1), (3, 3, blunder, 0)] {
        let mut model = GomokuModel::new(side, side, length).unwrap();
        model.set_computer_player("Computer").unwrap();
        let outcomes = moves.into_iter().filter_map(|(r, c)| model.play_at_location(r, c).ok());
        let outcome = outcomes.last().unwrap();
        assert_eq!(outcome, Outcome::OWins, "{}", model.board_string());
        model.start_new_game();
        assert_eq!((count(&model, 'X'), count(&model, 'O')), (0, opening_marks));
    }
}

#[test]
fn the_computer_can_join_on_its_turn_and_leave_again() {
    let mut model = GomokuModel::default();
    model.play_at_location(10, 10).unwrap();
    model.set_computer_player("EASY").unwrap();
    assert_eq!(count(&model, 'O'), 1);
    model.set_computer_player("none").unwrap();
    model.play_at_location(0, 0).unwrap();
    assert_eq!((count(&model, 'X'), count(&model, 'O')), (2, 1));
}

#[test]
fn an_unknown_opponent_lists_the_valid_ones() {
    let error = GomokuModel::default().set_computer_player("textbook").unwrap_err().to_string();
    assert!(error.contains("NONE, COMPUTER, beginner, easy, medium, hard, expert"), "{error}");
    assert!(GomokuModel::new(3, 3, 3).unwrap().set_computer_player("textbook").is_ok());
}

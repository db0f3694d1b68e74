use super::*;
use crate::rules::{BoardSize, Level, Preset, Variant};

const COMPUTER: Seat = Seat::Computer(Level::EASY);

// Squares of a 3x3 board, numbered row by row.
const STARTER_WINS: &[u8] = &[0, 3, 1, 4, 2];
const SECOND_WINS: &[u8] = &[0, 3, 1, 4, 8, 5];
const DRAWN: &[u8] = &[0, 1, 2, 4, 3, 5, 7, 6, 8];

fn tic_tac_toe(opponent: Seat) -> Series {
    Series::new(Setup::against(opponent, Preset::TicTacToe.variant()))
}

fn three_on_four_by_four(opponent: Seat) -> Setup {
    Setup::against(opponent, Variant::nearest(BoardSize::nearest(4, 4), 3))
}

fn play(series: &mut Series, squares: &[u8]) {
    for square in squares {
        series.play(Point { row: square / 3, col: square % 3 }).unwrap();
    }
}

fn starter_after(series: &mut Series, squares: &[u8]) -> Option<Player> {
    play(series, squares);
    series.start_next_game();
    series.game().to_move()
}

fn score(x: u32, o: u32, draws: u32) -> Score {
    Score { wins: PerSeat::new(x, o), draws }
}

#[test]
fn between_friends_the_winner_starts_a_draw_swaps_and_an_abandoned_game_repeats() {
    let mut series = tic_tac_toe(Seat::Human);
    assert_eq!(starter_after(&mut series, STARTER_WINS), Some(Player::X));
    assert_eq!(starter_after(&mut series, SECOND_WINS), Some(Player::O));
    assert_eq!(starter_after(&mut series, &[4]), Some(Player::O));
    assert_eq!(starter_after(&mut series, DRAWN), Some(Player::X));
    assert_eq!(starter_after(&mut series, DRAWN), Some(Player::O));
    assert_eq!(series.score(), score(1, 1, 2));
}

#[test]
fn the_human_always_starts_tic_tac_toe_against_the_computer() {
    let mut series = tic_tac_toe(COMPUTER);
    assert_eq!(starter_after(&mut series, SECOND_WINS), Some(Player::X));
    assert_eq!(starter_after(&mut series, DRAWN), Some(Player::X));
}

#[test]
fn on_other_boards_the_computer_starts_after_it_wins() {
    let mut series = Series::new(three_on_four_by_four(COMPUTER));
    assert_eq!(starter_after(&mut series, SECOND_WINS), Some(Player::O));
    assert_eq!(series.program_to_move(), Some(COMPUTER));
}

#[test]
fn a_fixed_starter_overrides_the_winner() {
    let setup =
        Setup { starter: Starter::Always(SeatId::Second), ..three_on_four_by_four(COMPUTER) };
    let mut series = Series::new(setup);
    assert_eq!(series.game().to_move(), Some(Player::O));
    assert_eq!(starter_after(&mut series, SECOND_WINS), Some(Player::O));
    assert_eq!(series.score(), score(1, 0, 0));
}

#[test]
fn a_game_that_is_lost_undone_and_played_on_counts_once() {
    let mut series = tic_tac_toe(COMPUTER);
    play(&mut series, SECOND_WINS);
    assert_eq!(series.score(), score(0, 1, 0));
    series.go_to(series.undo_target().unwrap());
    play(&mut series, &[2]);
    assert_eq!(series.score(), score(1, 0, 0));
    series.start_next_game();
    assert_eq!(series.score(), score(1, 0, 0));
}

#[test]
fn looking_back_at_a_finished_game_does_not_abandon_it() {
    let mut series = tic_tac_toe(Seat::Human);
    play(&mut series, SECOND_WINS);
    series.go_to(2);
    assert_eq!(starter_after(&mut series, &[]), Some(Player::O));
    assert_eq!(series.score(), score(0, 1, 0));
}

#[test]
fn undo_and_redo_stop_at_the_turns_of_a_lone_human() {
    let mut series = tic_tac_toe(COMPUTER);
    play(&mut series, &[0, 1, 2]);
    assert_eq!((series.undo_target(), series.redo_target()), (Some(2), None));
    series.go_to(2);
    assert_eq!((series.undo_target(), series.redo_target()), (Some(0), Some(3)));
    series.go_to(0);
    assert_eq!((series.undo_target(), series.redo_target()), (None, Some(2)));

    let mut friends = tic_tac_toe(Seat::Human);
    play(&mut friends, &[0, 1, 2, 3]);
    friends.go_to(2);
    assert_eq!((friends.undo_target(), friends.redo_target()), (Some(1), Some(3)));
}

#[test]
fn the_opening_move_of_the_computer_cannot_be_undone() {
    let setup =
        Setup { starter: Starter::Always(SeatId::Second), ..three_on_four_by_four(COMPUTER) };
    let mut series = Series::new(setup);
    play(&mut series, &[4]);
    assert_eq!(series.undo_target(), None);
}

#[test]
fn the_computer_waits_while_there_are_later_moves() {
    let mut series = tic_tac_toe(COMPUTER);
    play(&mut series, &[0, 1, 2, 3]);
    series.go_to(1);
    assert_eq!(series.program_to_move(), None);
    series.drop_later_moves();
    assert_eq!(series.program_to_move(), Some(COMPUTER));
}

#[test]
fn a_new_setup_keeps_what_still_applies() {
    let after_a_loss = |next: Setup| {
        let mut series = Series::new(three_on_four_by_four(COMPUTER));
        play(&mut series, SECOND_WINS);
        series.start_with(next);
        (series.game().to_move().unwrap(), series.score())
    };
    let other_level = three_on_four_by_four(Seat::Computer(Level::HARD));
    let other_board = Setup::against(COMPUTER, Preset::Gomoku.variant());
    assert_eq!(after_a_loss(three_on_four_by_four(COMPUTER)), (Player::O, score(0, 1, 0)));
    assert_eq!(after_a_loss(other_level), (Player::O, score(0, 0, 0)));
    assert_eq!(after_a_loss(three_on_four_by_four(Seat::Human)), (Player::X, score(0, 0, 0)));
    assert_eq!(after_a_loss(other_board), (Player::X, score(0, 0, 0)));
}

mod renju;

use super::*;
use crate::rules::SeatId::{First, Second};
use crate::rules::{Level, PerPlayer, PerSeat, Preset, Role, Seat, Series, Setup, Starter};

const BLACK: OpeningChoice = OpeningChoice::Take(Role::Black);
const WHITE: OpeningChoice = OpeningChoice::Take(Role::White);

fn series(opening: Opening, opponent: Seat, opener: SeatId) -> Series {
    let (starter, clock) = (Starter::Always(opener), "1+5".parse().ok());
    Series::new(Setup {
        starter,
        opening,
        clock,
        ..Setup::against(opponent, Preset::Gomoku.variant())
    })
}

/// Each mark goes one square down its own column, so the tenth move at the latest wins.
fn place(series: &mut Series, count: usize) {
    for _ in 0..count {
        let played = series.game().played().len() as u8;
        series.play(Point { row: played / 2, col: played % 2 }).unwrap();
    }
}

fn swap2(opponent: Seat, opener: SeatId, picks: &[OpeningChoice]) -> Series {
    let mut series = series(Opening::Swap2, opponent, opener);
    for (&pick, marks) in picks.iter().zip([3, 2]) {
        place(&mut series, marks);
        series.act(Action::Choose(pick)).unwrap();
    }
    series
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn every_branch_of_swap2_gives_the_picker_their_side_and_white_the_move() {
    for opener in SeatId::BOTH {
        let other = opener.other();
        for (picks, actors, black) in [
            (&[BLACK][..], &[opener, opener, opener, other, opener][..], other),
            (&[WHITE], &[opener, opener, opener, other, other], opener),
            (
                &[OpeningChoice::AddTwo, BLACK],
                &[opener, opener, opener, other, other, other, opener, other],
                opener,
            ),
            (
                &[OpeningChoice::AddTwo, WHITE],
                &[opener, opener, opener, other, other, other, opener, opener],
                other,
            ),
        ] {
            let mut series = swap2(Seat::Human, opener, picks);
            let round = series.round();
            assert_eq!(
                (0..=round.step()).map(|step| round.actor(step)).collect::<Vec<_>>(),
                actors
            );
            assert_eq!((round.phase(), round.to_act()), (None, Some(black.other())));
            assert_eq!(round.seat_of(round.game().black()), black);

            assert_eq!(round.opening_moves(), 1 + 2 * picks.len());

            let rest = 9 - series.game().played().len();
            place(&mut series, rest);
            assert_eq!(series.score().wins, PerSeat::from_fn(|seat| u32::from(seat == black)));
            let (whole, ends_swapped) = (series.round(), series.round().ends_swapped());
            let again =
                Round::replayed(whole.game(), (Opening::Swap2, picks), whole.clock, ends_swapped);
            assert_eq!(again.as_ref(), Some(whole));
        }
    }
}

#[test]
fn nothing_but_what_the_opening_asks_for_is_allowed() {
    let mut series = series(Opening::Swap2, Seat::Human, First);
    assert_eq!(series.act(Action::Choose(BLACK)), Err(IllegalMove::AgainstOpening));
    place(&mut series, 3);
    assert_eq!(series.play(Point { row: 9, col: 9 }), Err(IllegalMove::AgainstOpening));
    series.act(Action::Choose(OpeningChoice::AddTwo)).unwrap();
    place(&mut series, 2);
    assert_eq!(series.act(Action::Choose(OpeningChoice::AddTwo)), Err(IllegalMove::AgainstOpening));

    let (game, fits) = (series.game(), |game, picks| {
        Round::replayed(game, (Opening::Swap2, picks), None, false).is_some()
    });
    assert!(!fits(game, &[]) && !fits(game, &[BLACK, WHITE]) && fits(game, &[BLACK]));
}

#[test]
fn pro_starts_in_the_centre_and_keeps_the_third_move_away_from_it() {
    for (opening, barred) in [(Opening::Pro, 25), (Opening::LongPro, 49)] {
        let mut series = series(opening, Seat::Human, First);
        let mut counts = Vec::new();
        for (row, col) in [(7, 7), (7, 8), (3, 7), (0, 0)] {
            let points = series.game().variant().size().points();
            counts.push(points.filter(|&point| series.round().check(point).is_ok()).count());
            series.play(Point { row, col }).unwrap();
        }
        assert_eq!((counts, series.round().opening_moves()), (vec![1, 224, 225 - barred, 222], 3));
    }
}

#[test]
fn undo_takes_back_a_pick_with_the_seats_and_redo_brings_it_back() {
    let computer = Seat::Computer(Level::EASY);
    let mut series = swap2(computer, Second, &[BLACK]);
    place(&mut series, 1);
    assert_eq!(series.seats(), PerPlayer::new(computer, Seat::Human));
    series.go_to_step(series.undo_target().unwrap());
    assert_eq!(
        series.round().phase(),
        Some(OpeningPhase::Choose { or_else: Some(OpeningChoice::AddTwo) })
    );
    assert_eq!((series.round().is_swapped(), series.undo_target()), (false, None));
    series.go_to_step(series.redo_target().unwrap());
    assert_eq!((series.game().played().len(), series.seats().lone_human()), (4, Some(Player::O)));

    series.go_to(3);
    series.act(Action::Choose(WHITE)).unwrap();
    assert_eq!((series.round().choices(), series.game().all_moves().len()), (&[WHITE][..], 3));
    assert_eq!(series.seat_to_move(), Some(Seat::Human));
}

#[test]
fn a_clock_follows_its_person_through_a_swap_and_earns_one_increment_a_turn() {
    let mut series = series(Opening::Swap2, Seat::Human, First);
    let clocks = |series: &Series| {
        SeatId::BOTH.map(|seat| series.round().time_left(seat).unwrap().as_secs())
    };
    series.spend(seconds(40));
    assert_eq!(clocks(&series), [60, 60], "they start with the first mark");
    place(&mut series, 1);
    series.spend(seconds(20));
    place(&mut series, 2);
    series.spend(seconds(8));
    series.charge_only(seconds(1));
    assert_eq!(clocks(&series), [45, 59]);
    series.act(Action::Choose(BLACK)).unwrap();
    series.spend(seconds(2));
    assert_eq!(clocks(&series), [43, 64]);
    series.go_to_step(3);
    series.spend(seconds(9));
    assert_eq!(clocks(&series), [45, 60], "they go back with the steps, and stand");
}

#[test]
fn a_loss_on_time_counts_ends_the_game_and_can_be_undone() {
    let mut series = swap2(Seat::Human, First, &[BLACK]);
    series.spend(seconds(65));
    assert_eq!((series.round().outcome(), series.seat_to_move()), (Outcome::XWins, None));
    assert_eq!((series.score().wins, series.is_on_the_clock()), (PerSeat::new(0, 1), false));
    assert_eq!(series.play(Point { row: 9, col: 9 }), Err(IllegalMove::GameOver));
    series.go_to_step(series.undo_target().unwrap());
    series.act(Action::Choose(BLACK)).unwrap();
    assert_eq!(
        (series.score().wins, series.round().time_left(First)),
        (PerSeat::new(0, 0), Some(seconds(65)))
    );
}

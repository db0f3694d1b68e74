use super::*;
use crate::rules::Player::{O, X};
use crate::rules::{Level, PerPlayer, Preset, Seat, Series, Setup, Starter};

const BLACK: Pick = Pick::Take(Role::Black);
const WHITE: Pick = Pick::Take(Role::White);

fn series(opening: Opening, opponent: Seat, opener: Player) -> Series {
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

fn swap2(opponent: Seat, opener: Player, picks: &[Pick]) -> Series {
    let mut series = series(Opening::Swap2, opponent, opener);
    for (&pick, marks) in picks.iter().zip([3, 2]) {
        place(&mut series, marks);
        series.act(Deed::Pick(pick)).unwrap();
    }
    series
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn every_branch_of_swap2_gives_the_picker_their_side_and_white_the_move() {
    for opener in Player::BOTH {
        let other = opener.opponent();
        for (picks, actors, black) in [
            (&[BLACK][..], &[opener, opener, opener, other, opener][..], other),
            (&[WHITE], &[opener, opener, opener, other, other], opener),
            (
                &[Pick::AddTwo, BLACK],
                &[opener, opener, opener, other, other, other, opener, other],
                opener,
            ),
            (
                &[Pick::AddTwo, WHITE],
                &[opener, opener, opener, other, other, other, opener, opener],
                other,
            ),
        ] {
            let mut series = swap2(Seat::Human, opener, picks);
            let sitting = series.sitting();
            assert_eq!(
                (0..=sitting.step()).map(|step| sitting.actor(step)).collect::<Vec<_>>(),
                actors
            );
            assert_eq!((sitting.demand(), sitting.to_act()), (None, Some(other)));
            assert_eq!(sitting.usual_mark(sitting.game().black()), black);

            assert_eq!(sitting.opening_moves(), 1 + 2 * picks.len());

            let rest = 9 - series.game().played().len();
            place(&mut series, rest);
            assert_eq!(series.score().wins, PerPlayer::from_fn(|mark| u32::from(mark == black)));
            let (whole, ends_swapped) = (series.sitting(), series.sitting().ends_swapped());
            let again =
                Sitting::replayed(whole.game(), (Opening::Swap2, picks), whole.clock, ends_swapped);
            assert_eq!(again.as_ref(), Some(whole));
        }
    }
}

#[test]
fn nothing_but_what_the_opening_asks_for_is_allowed() {
    let mut series = series(Opening::Swap2, Seat::Human, X);
    assert_eq!(series.act(Deed::Pick(BLACK)), Err(IllegalMove::AgainstOpening));
    place(&mut series, 3);
    assert_eq!(series.play(Point { row: 9, col: 9 }), Err(IllegalMove::AgainstOpening));
    series.act(Deed::Pick(Pick::AddTwo)).unwrap();
    place(&mut series, 2);
    assert_eq!(series.act(Deed::Pick(Pick::AddTwo)), Err(IllegalMove::AgainstOpening));

    let (game, fits) = (series.game(), |game, picks| {
        Sitting::replayed(game, (Opening::Swap2, picks), None, false).is_some()
    });
    assert!(!fits(game, &[]) && !fits(game, &[BLACK, WHITE]) && fits(game, &[BLACK]));
}

#[test]
fn pro_starts_in_the_centre_and_keeps_the_third_move_away_from_it() {
    for (opening, barred) in [(Opening::Pro, 25), (Opening::LongPro, 49)] {
        let mut series = series(opening, Seat::Human, X);
        let mut counts = Vec::new();
        for (row, col) in [(7, 7), (7, 8), (3, 7), (0, 0)] {
            let points = series.game().variant().size().points();
            counts.push(points.filter(|&point| series.sitting().check(point).is_ok()).count());
            series.play(Point { row, col }).unwrap();
        }
        assert_eq!(
            (counts, series.sitting().opening_moves()),
            (vec![1, 224, 225 - barred, 222], 3)
        );
    }
}

#[test]
fn undo_takes_back_a_pick_with_the_seats_and_redo_brings_it_back() {
    let computer = Seat::Computer(Level::Easy);
    let mut series = swap2(computer, O, &[BLACK]);
    place(&mut series, 1);
    assert_eq!(series.setup().seats, PerPlayer::new(computer, Seat::Human));
    series.go_to_step(series.undo_target().unwrap());
    assert_eq!(series.sitting().demand(), Some(Demand::Pick { may_add: true }));
    assert_eq!((series.setup(), series.undo_target()), (series.agreed(), None));
    series.go_to_step(series.redo_target().unwrap());
    assert_eq!((series.game().played().len(), series.setup().lone_human()), (4, Some(O)));

    series.go_to(3);
    series.act(Deed::Pick(WHITE)).unwrap();
    assert_eq!((series.sitting().picks(), series.game().all_moves().len()), (&[WHITE][..], 3));
    assert_eq!(series.seat_to_move(), Some(Seat::Human));
}

#[test]
fn a_clock_follows_its_person_through_a_swap_and_earns_one_increment_a_turn() {
    let mut series = series(Opening::Swap2, Seat::Human, X);
    let clocks = |series: &Series| {
        Player::BOTH.map(|mark| series.sitting().time_left(mark).unwrap().as_secs())
    };
    series.spend(seconds(40));
    assert_eq!(clocks(&series), [60, 60], "they start with the first mark");
    place(&mut series, 1);
    series.spend(seconds(20));
    place(&mut series, 2);
    series.spend(seconds(8));
    series.charge_only(seconds(1));
    assert_eq!(clocks(&series), [45, 59]);
    series.act(Deed::Pick(BLACK)).unwrap();
    series.spend(seconds(2));
    assert_eq!(clocks(&series), [64, 43]);
    series.go_to_step(3);
    series.spend(seconds(9));
    assert_eq!(clocks(&series), [45, 60], "they go back with the steps, and stand");
}

#[test]
fn a_loss_on_time_counts_ends_the_game_and_can_be_undone() {
    let mut series = swap2(Seat::Human, X, &[BLACK]);
    series.spend(seconds(65));
    assert_eq!((series.sitting().outcome(), series.seat_to_move()), (Outcome::XWins, None));
    assert_eq!((series.score().wins, series.is_on_the_clock()), (PerPlayer::new(0, 1), false));
    assert_eq!(series.play(Point { row: 9, col: 9 }), Err(IllegalMove::GameOver));
    series.go_to_step(series.undo_target().unwrap());
    series.act(Deed::Pick(BLACK)).unwrap();
    assert_eq!(
        (series.score().wins, series.sitting().time_left(O)),
        (PerPlayer::new(0, 0), Some(seconds(65)))
    );
}

//! The clocks. Each frame of these tests counts as the same time, however long it takes.

use std::time::Duration;

use bevy::window::WindowOccluded;

use super::driver::{Driver, FRAME, variant};
use crate::app::opponents::{EngineOptions, Pace};
use crate::engine::Seed;
use crate::rules::{Level, PerSeat, Player, Seat, SeatId, Series, Setup};
use crate::storage::{Preferences, Start};

fn timed(clock: &str, opponent: Seat) -> Series {
    Series::new(Setup { clock: clock.parse().ok(), ..Setup::against(opponent, variant(15, 15, 5)) })
}

impl Driver {
    fn pass_seconds(&mut self, seconds: u64) {
        self.frames(Duration::from_secs(seconds).div_duration_f32(FRAME).round() as usize);
    }

    fn time_left(&self, seat: SeatId) -> Duration {
        self.model().own_series().round().time_left(seat).unwrap()
    }
}

#[test]
fn there_is_no_clock_until_one_is_chosen() {
    assert_eq!(Driver::after_choosing([]).setup().clock, None);
    let driver = Driver::after_choosing(["More options", "Clock +", "Clock +", "Increment +"]);
    assert_eq!(driver.setup().clock, "2+5".parse().ok());
}

#[test]
fn only_the_clock_of_the_side_to_move_runs_and_only_with_the_game_in_view() {
    let mut driver = Driver::launch(Some(timed("1+5", Seat::Human)), Seed(1));
    driver.pass_seconds(2);
    driver.click_squares("h8");
    driver.pass_seconds(3);
    assert!(driver.shows("1:05") && driver.shows("0:57"));
    for (cover, uncover) in [("Esc", "Esc"), ("F1", "F1"), ("g", "Esc"), ("PgUp", "End")] {
        driver.press(cover);
        let before = driver.time_left(SeatId::Second);
        driver.pass_seconds(2);
        assert_eq!(driver.time_left(SeatId::Second), before, "{cover}");
        driver.press(uncover);
    }
    driver.press("Esc");
    let (before, driver) = (driver.time_left(SeatId::Second), driver.restart(Start::Menu));
    assert!(driver.time_left(SeatId::Second) == before && before < Duration::from_secs(57));
}

#[test]
fn a_running_clock_is_saved_by_a_window_that_ends_with_no_last_frame() {
    let mut driver = Driver::launch(Some(timed("1+0", Seat::Human)), Seed(1));
    driver.click_squares("h8");
    driver.pass_seconds(3);
    // As Cmd+Q does.
    let (before, driver) = (driver.time_left(SeatId::Second), driver.restart(Start::Menu));
    assert!(driver.time_left(SeatId::Second) == before && before < Duration::from_secs(58));
}

#[test]
fn a_fallen_flag_loses_the_game_for_good_unless_it_is_undone() {
    let mut driver = Driver::launch(Some(timed("0.05+0", Seat::Human)), Seed(1));
    driver.click_squares("h8");
    driver.pass_seconds(3);
    driver.click_squares("a1");
    assert!(driver.shows("X wins!") && driver.reads("O ran out of time.") && driver.shows("0:00"));
    let mut driver = driver.restart(Start::Menu);
    driver.click(["Last game"]);
    assert_eq!(
        (driver.moves().as_str(), driver.model().series().score().wins),
        ("h8", PerSeat::new(1, 0))
    );
    driver.click(["Undo"]);
    assert!(driver.moves() == "h8" && driver.shows("0:03") && driver.shows("Your move"));
    driver.click(["Undo"]);
    driver.click_squares("h7 a1");
    assert_eq!(
        (driver.moves().as_str(), driver.model().series().score().wins),
        ("h7 a1", PerSeat::new(0, 0))
    );
}

#[test]
fn the_computer_that_takes_all_it_plans_to_outlasts_a_long_game() {
    let (computer, frame) =
        (EngineOptions::new(None, Some(Duration::from_mins(1))), Duration::from_millis(40));
    let pace = Pace { reply: Duration::from_millis(350), between_computers: Duration::ZERO };
    let mut series = timed("1+0", Seat::Computer(Level::EXPERT));
    let size = series.game().variant().size();
    for _ in 0..100 {
        if series.game().next_mover() == Player::O {
            let planned = computer
                .request(Level::EXPERT, &series, &Preferences::default())
                .limits
                .time
                .unwrap();
            series.spend(planned.max(pace.for_turn(&series, Seed(1))) + frame);
        }
        let goes_on =
            |&point: &_| series.game().with_move(point).is_ok_and(|it| it.to_move().is_some());
        series.play(size.points().find(goes_on).unwrap()).unwrap();
    }
    let left = series.round().time_left(SeatId::Second).unwrap();
    assert!((3..10).contains(&left.as_secs()), "{left:?}");
}

#[test]
fn the_time_that_a_page_was_hidden_is_charged_to_nobody() {
    let mut driver = Driver::launch(Some(timed("1+0", Seat::Human)), Seed(1)).in_browser();
    driver.click_squares("h8");
    let left = |driver: &Driver| SeatId::BOTH.map(|seat| driver.time_left(seat));
    let before = left(&driver);
    driver.app.world_mut().write_message(WindowOccluded { window: driver.window, occluded: false });
    driver.frames(1);
    assert_eq!(left(&driver), before);
    driver.frames(1);
    assert_ne!(left(&driver), before);
}

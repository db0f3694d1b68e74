//! Stepping through a game, and zooming, with the wheel and the keys.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;

use super::driver::{Driver, variant};
use crate::rules::Seat;

impl Driver {
    fn turn_wheel(&mut self, over: &str, y: f32) {
        self.send_move(self.middle_of(over));
        self.frames(2);
        let (unit, window) = (MouseScrollUnit::Line, self.window);
        self.app.world_mut().write_message(MouseWheel {
            unit,
            x: 0.0,
            y,
            window,
            phase: TouchPhase::Moved,
        });
        self.frames(2);
    }
}

#[test]
fn the_wheel_and_the_arrows_step_through_a_finished_game() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 a2 b3 b2 c3");
    driver.press("Left Left Right");
    driver.turn_wheel("b2", 1.0);
    assert_eq!(driver.moves(), "a3 a2 b3");

    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 a2");
    driver.turn_wheel("b2", 1.0);
    assert_eq!(driver.moves(), "a3 a2", "a game in progress stays as it is");
}

#[test]
fn a_large_board_zooms_pans_and_follows_the_play() {
    let mut driver = Driver::in_game(variant(30, 30, 5), Seat::Human, "a1 p15");
    let whole = driver.layout().cell;
    driver.click(["Zoom in", "Zoom in", "Zoom in"]);
    assert!(driver.layout().cell > 1.8 * whole && !driver.layout().shows(driver.point("p27")));
    driver.turn_wheel("p15", 6.0);
    driver.click_squares("p27");
    assert_eq!(driver.moves(), "a1 p15 p27");
    driver.click_squares("p12");
    assert_eq!(driver.moves(), "a1 p15 p27", "a square out of view takes no click");
    driver.press("PgUp PgUp");
    assert!(driver.layout().shows(driver.point("a1")));
}

//! A panic on another thread gives a message, and leaves the game usable.

use super::driver::{Driver, variant};
use crate::app::coach::Hinter;
use crate::app::opponents::{AiTurn, Opponent, Reply, Turn};
use crate::app::platform::Reporter;
use crate::rules::{Level, Seat, SeatId};

struct Broken;

impl Opponent for Broken {
    fn act(&mut self, _: &Turn, _: &Reply) {
        panic!("out of range")
    }
}

#[test]
fn a_computer_that_panics_says_so_and_can_be_asked_again() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "");
    let (series, world) = (driver.model().series().clone(), driver.app.world_mut());
    world.resource_mut::<AiTurn>().replace_opponent(&series, SeatId::Second, Broken);
    driver.click_squares("a1");
    driver.wait_to_read("The computer stopped");
    assert!(driver.reads("(out of range)") && !driver.is_thinking());

    driver.click(["Try again"]);
    driver.wait_for_computer();
    assert!(driver.moves() == "a1 b2" && !driver.shows("The computer stopped"));
}

#[test]
fn a_coach_that_panics_says_so_and_can_be_asked_again() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a3 b2 b3");
    let (now, world) = (driver.model().revision(), driver.app.world_mut());
    world.resource_mut::<Hinter>().keep(Some(now), || |_: &Reporter<_>| panic!("out of range"));
    driver.wait_to_read("A fault in inarow stopped its thinking (out of range)");
    assert!(!driver.shows("Thinking…"));

    driver.click(["OK", "Hint"]);
    driver.wait_to_read("Stop it.");
}

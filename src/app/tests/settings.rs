//! What each of the settings does.

use bevy::prelude::*;

use super::driver::{Driver, variant};
use crate::app::board::Animation;
use crate::app::game::Settings;
use crate::app::platform::Sound;
use crate::rules::{Level, Player, Seat};
use crate::storage::Start;

impl Driver {
    fn set<const N: usize>(&mut self, names: [&str; N]) {
        self.press("Ctrl+,");
        self.click(names);
        self.press("Esc");
    }

    /// Plays each square, and waits for any reply.
    fn sounds_of(&mut self, names: &str) -> Vec<Sound> {
        #[derive(Resource, Default)]
        struct Heard(Vec<Sound>);
        if !self.app.world().contains_resource::<Heard>() {
            let listen = |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| {
                heard.0.extend(sounds.read())
            };
            self.app.init_resource::<Heard>().add_systems(Last, listen);
        }
        for name in names.split(' ') {
            self.click_squares(name);
            self.wait_for_computer();
        }
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }
}

#[test]
fn with_stones_whoever_starts_is_black_in_every_text_but_tic_tac_toe_keeps_its_marks() {
    let mut driver = Driver::after_choosing([
        "Settings",
        "Stones",
        "Done",
        "A friend",
        "More options",
        "Always Player 2",
    ]);
    driver.click_squares("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(driver.game().black(), Player::O);
    assert!(driver.shows("Black wins!") && driver.shows("Player 2 starts next"));
    driver.assert_cells_match_model();
    driver.click(["Review"]);
    driver.wait_to_read("Show Black’s win");
    let texts = driver.snapshot().texts.join(" ");
    assert!(
        !texts.split(|c: char| !c.is_alphanumeric()).any(|word| word == "X" || word == "O"),
        "{texts}"
    );
    driver.click(["Menu", "Tic-tac-toe", "Play"]);
    driver.click_squares("a1 a2 b1 b2 c1");
    assert!(driver.shows("O wins!"));
}

#[test]
fn move_numbers_follow_the_moves() {
    let mut driver = Driver::in_game(
        variant(15, 15, 5),
        Seat::Human,
        &('a'..='k').map(|col| format!("{col}1")).collect::<String>(),
    );
    let tens = |driver: &mut Driver| {
        let world = driver.app.world_mut();
        world.query::<&Text>().iter(world).filter(|text| text.0 == "10").count()
    };
    let row_label = tens(&mut driver);
    driver.set(["Shown"]);
    assert_eq!(tens(&mut driver), row_label + 1);
    driver.press("u u");
    assert_eq!(tens(&mut driver), row_label);
}

#[test]
fn a_move_that_needs_confirming_is_made_by_a_second_click_on_the_same_square() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "");
    driver.set(["Click again to confirm"]);
    driver.click_squares("a1 b2");
    assert!(driver.moves().is_empty() && driver.shows("Click it again"));
    driver.click_squares("b2 c3");
    driver.press("u");
    driver.click_squares("c3");
    assert_eq!(driver.moves(), "", "a change of position forgets the first click");
    driver.click_squares("c3");
    assert_eq!(driver.moves(), "c3");
}

#[test]
fn with_reduced_motion_the_mark_and_the_strike_appear_at_once() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a2b1b2");
    driver.set(["Reduced"]);
    driver.send_click(driver.middle_of("c1"));
    driver.frames(1);
    assert!(driver.shows("X wins!") && driver.count::<Animation>() == 0);
}

#[test]
fn each_move_and_each_result_has_its_sound_unless_sound_is_off() {
    let [x, o] = [Sound::HighTap, Sound::LowTap];
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a2");
    assert_eq!(driver.sounds_of("b1 b1 b2 c1"), [x, o, Sound::Win]);
    driver.press("Home End");
    driver.set(["Off"]);
    driver.press("Ctrl+n");
    assert_eq!(driver.sounds_of("b2"), []);

    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Computer(Level::EXPERT), "a1b2b1c1");
    assert_eq!(driver.sounds_of("c3"), [x, Sound::Loss]);
    assert_eq!(
        Driver::in_game(variant(3, 3, 3), Seat::Human, "a3b3c3b2a2c2b1a1").sounds_of("c1"),
        [Sound::Draw]
    );
}

#[test]
fn the_settings_outlast_a_restart() {
    let mut driver = Driver::at_menu();
    let usual = driver.app.world().resource::<Settings>().preferences;
    driver.set(["Stones", "Shown", "Time +"]);
    let chosen = driver.app.world().resource::<Settings>().preferences;
    assert!(usual.has_sound && chosen.engine_time > usual.engine_time);
    assert_eq!(driver.restart(Start::Menu).app.world().resource::<Settings>().preferences, chosen);
}

#[test]
fn with_stones_a_name_that_looks_like_a_side_stays_as_it_is() {
    let mut driver = Driver::after_choosing(["Settings", "Stones", "Done"]);
    driver.drop_file("(;RU[0]PB[O'Brien]PW[Malcolm X]C[X marks the spot];B[hh]C[O dear])");
    driver.wait_to_read("O dear");
    assert!(driver.shows("O'Brien") && driver.shows("Malcolm X"));
    driver.click_squares("a1");
    driver.press("Ctrl+g");
    driver.wait_to_read("O'Brien (Black) – Malcolm X (White)");
}

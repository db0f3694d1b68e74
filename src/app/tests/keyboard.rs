//! Everything again, with no mouse.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{Driver, key, variant};
use crate::app::board::Highlight;
use crate::rules::{Level, Seat, SeatId, Setup, Starter};

#[test]
fn a_whole_game_is_set_up_played_and_restarted_by_keys() {
    let mut driver = Driver::at_menu();
    driver.press("Left Tab Right Tab Tab Tab Tab Tab Enter");
    driver.press("Tab Tab Tab Right Down Down Right Right Right Enter");
    let setup = driver.setup();
    assert_eq!(setup.variant, variant(3, 4, 3));
    assert_eq!(
        (setup.seats[SeatId::Second], setup.starter),
        (Seat::Human, Starter::Always(SeatId::Second))
    );

    driver.press("Enter Up Space Down Left Enter Up Enter Down Left Enter");
    assert_eq!(driver.moves(), "c2 c3 b2 b3 a2");
    assert!(driver.shows("O wins!"));
    driver.press("Down Enter");
    assert!(driver.shows("O wins!"), "keys meant as moves leave the result showing");
    driver.press("Enter");
    assert_eq!(driver.moves(), "");
}

#[test]
fn the_first_enter_only_shows_where_the_keyboard_is() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "");
    driver.press("Enter");
    assert_eq!(driver.moves(), "");
    driver.press("Enter");
    assert_eq!(driver.moves(), "b2");
}

#[test]
fn the_cursor_stops_at_the_edge_and_gives_way_to_the_mouse() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "");
    let cursor = Highlight::Cursor(driver.point("a3"));
    driver.press("Left Left Left Up Up Up");
    assert!(driver.all::<Highlight>().contains(&cursor));
    driver.send_move(Vec2::ONE);
    driver.frames(1);
    assert_eq!(driver.all::<Highlight>(), []);
}

#[test]
fn tab_reaches_the_panel_and_enter_on_a_spent_undo_plays_no_move() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1b2");
    driver.press("Shift+Tab Shift+Tab Shift+Tab Enter Enter Enter");
    assert_eq!(driver.moves(), "");
    driver.press("r");
    assert_eq!(driver.moves(), "a1");
    driver.press("Up Enter");
    assert_eq!(driver.moves(), "a1 a2");
}

#[test]
fn shortcuts_move_through_the_game() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1b2c3");
    for (keys, moves) in [
        ("Ctrl+z", "a1 b2"),
        ("U", "a1"),
        ("Ctrl+y", "a1 b2"),
        ("Ctrl+Shift+Z", "a1 b2 c3"),
        ("Home PgUp", ""),
        ("PgDn r", "a1 b2"),
        ("Ctrl+я", "a1"),
        ("End PgDn z n Alt+u Desktop+n", "a1 b2 c3"),
        ("Ctrl+n End", ""),
    ] {
        driver.press(keys);
        assert_eq!(driver.moves(), moves, "{keys}");
        driver.assert_cells_match_model();
    }
}

#[test]
fn keys_that_share_a_frame_each_go_to_the_screen_that_the_last_one_left() {
    let mut driver = Driver::at_menu();
    for name in ["Left", "Enter", "Up", "Enter", "Esc"] {
        driver.send_key(key(name), Pressed, false);
    }
    driver.frames(5);
    assert!(driver.moves().starts_with("b3") && driver.offers("Continue game"));
}

#[test]
fn a_held_enter_does_not_wipe_away_the_result() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1a2b1b2");
    driver.press("Right Down");
    for is_repeat in [false, true, true] {
        driver.send_key(key("Enter"), Pressed, is_repeat);
        driver.frames(1);
    }
    assert!(driver.shows("X wins!"));
}

#[test]
fn help_opens_over_any_screen_and_closes_back_to_it() {
    let mut driver = Driver::at_menu();
    for close in ["F1", "Esc", "Enter"] {
        driver.press("F1");
        assert!(driver.shows("How to play"));
        driver.press(close);
        assert!(driver.offers("Play") && !driver.shows("How to play"));
    }
}

#[cfg(feature = "dev")]
#[test]
fn f3_hides_the_overlays_that_name_the_cell_and_the_search() {
    let mut driver = Driver::in_game(variant(15, 15, 5), Seat::Computer(Level::HARD), "");
    let has_text = |driver: &mut Driver, start: &str| {
        let world = driver.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode)>();
        texts
            .iter(world)
            .any(|(text, node)| !node.is_empty() && text.lines().any(|it| it.starts_with(start)))
    };
    driver.click_squares("h7");
    driver.wait_for_computer();
    let overlays = ["frame ", "revision 2", "h7: row 8, column 7, entity ", "depth ", "best ", "≤"];
    assert_eq!(overlays.map(|start| has_text(&mut driver, start)), [true; 6]);
    driver.press("F3");
    assert_eq!(overlays.map(|start| has_text(&mut driver, start)), [false; 6]);
}

#[test]
fn up_and_down_go_from_row_to_row_and_change_nothing() {
    let mut driver = Driver::at_menu();
    driver.press("Down Down Down Up Right Enter");
    let next = Seat::Computer(Level::BEGINNER.stronger().unwrap());
    assert_eq!(driver.setup(), Setup::against(next, variant(15, 15, 5)));
}

#[test]
fn enter_after_a_click_on_a_button_plays_the_hovered_square() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1 b2");
    driver.click(["Undo"]);
    driver.send_move(driver.middle_of("c3"));
    driver.frames(2);
    driver.press("Enter");
    assert_eq!(driver.moves(), "a1 c3");
}

#[test]
fn alt_that_is_let_go_as_meta_does_not_stick() {
    let mut driver = Driver::in_game(variant(3, 3, 3), Seat::Human, "a1");
    driver.send_key(Key::Alt, Pressed, false);
    driver.send_key(Key::Meta, Released, false);
    driver.press("u");
    assert_eq!(driver.moves(), "");
}

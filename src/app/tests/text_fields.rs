//! The mouse and input methods in a text field.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::driver::Driver;

fn in_command_field() -> Driver {
    let mut driver = Driver::at_menu();
    driver.click(["More options", "Against you"]);
    driver
}

#[test]
fn dragging_the_mouse_selects_text_and_typing_replaces_it() {
    let mut driver = in_command_field();
    driver.type_text("python3 bot.py");
    driver.frames(13);
    let world = driver.app.world_mut();
    let field = world.resource::<InputFocus>().get().unwrap();
    let middle = world.get::<UiGlobalTransform>(field).unwrap().translation;

    driver.send_move(middle);
    driver.send_button(MouseButton::Left, Pressed);
    driver.frames(2);
    driver.send_move(middle.with_x(0.0));
    driver.send_button(MouseButton::Left, Released);
    driver.frames(3);
    driver.type_text("pbrain");
    assert!(driver.shows("pbrain"), "{:?}", driver.snapshot().texts);
}

#[test]
fn an_input_method_composes_text_and_keeps_enter_and_escape_while_it_does() {
    let mut driver = in_command_field();
    let window = driver.window;
    assert!(driver.app.world().get::<Window>(window).unwrap().ime_enabled);

    driver.send(Ime::Preedit { window, value: "ごもく".to_owned(), cursor: Some((9, 9)) });
    driver.frames(2);
    driver.press("Enter Esc");
    driver.send(Ime::Preedit { window, value: String::new(), cursor: None });
    driver.send(Ime::Commit { window, value: "五目".to_owned() });
    driver.frames(3);
    driver.press("Enter");
    assert!(driver.shows("五目") && driver.shows("More options"));
    assert!(!driver.app.world().get::<Window>(window).unwrap().ime_enabled);
}

#[test]
fn editing_keys_work_with_shift_held_and_in_another_alphabet() {
    let mut driver = in_command_field();
    driver.press("x Ctrl+ф Shift+M Shift+Y Shift+Space Shift+B Shift+C Shift+Backspace");
    assert!(driver.shows("MY B"), "{:?}", driver.snapshot().texts);
}

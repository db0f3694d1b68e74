//! Keys that work wherever the focus is.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::action::Action;
use super::input::KeyPress;
use super::model::{Intent, Model};
use super::screen::{Page, Screen};
use super::stage::Stage;
use crate::rules::Game;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pick_shortcuts.in_set(Stage::Pick));
}

fn pick_shortcuts(
    mut keys: MessageReader<KeyPress>,
    screen: Res<Screen>,
    model: Res<Model>,
    mut actions: MessageWriter<Action>,
) {
    for press in keys.read() {
        let in_game = || game_intent(press, model.game()).filter(|_| screen.is_playing());
        let anywhere = || window_action(press, *screen).filter(|_| !press.is_repeat);
        actions.write_batch(in_game().map(Action::Game).or_else(anywhere));
    }
}

fn window_action(press: &KeyPress, screen: Screen) -> Option<Action> {
    match (&press.key, screen.page) {
        (Key::Escape | Key::F1, _) if screen.shows_help => Some(Action::CloseHelp),
        (Key::F1, _) => Some(Action::ShowHelp),
        (Key::Escape, Page::Game) => Some(Action::OpenMenu),
        (Key::Escape, Page::Menu) => Some(Action::Resume),
        _ => match (press.letter()?, press.modifiers.control) {
            ('t', false) => Some(Action::SwitchTheme),
            ('q', true) => Some(Action::Quit),
            _ => None,
        },
    }
}

fn game_intent(press: &KeyPress, game: &Game) -> Option<Intent> {
    let played = game.played().len();
    match &press.key {
        Key::PageUp => played.checked_sub(1).map(Intent::GoTo),
        Key::PageDown => Some(Intent::GoTo(played + 1)),
        Key::Home => Some(Intent::GoTo(0)),
        Key::End => Some(Intent::GoTo(game.all_moves().len())),
        _ => match (press.letter()?, press.modifiers.control) {
            ('z', true) if press.modifiers.shift => Some(Intent::Redo),
            ('z', true) | ('u', false) => Some(Intent::Undo),
            ('y', true) | ('r', false) => Some(Intent::Redo),
            ('n', true) if !press.is_repeat => Some(Intent::NewGame),
            _ => None,
        },
    }
}

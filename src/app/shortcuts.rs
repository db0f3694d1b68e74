//! Keys that work wherever the focus is.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::action::{Action, Step};
use super::coaching::{self, CoachAction};
use super::files::{FileAction, Purpose};
use super::input::KeyPress;
use super::lists::{List, ListAction};
use super::model::{Intent, LessonIntent, Mode, Model};
use super::screen::{Dialog, Layer, Page, Screen};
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
        let in_game = game_intent(press, model.game())
            .map(Action::Game)
            .or_else(|| coach_action(press, &model));
        let in_game = in_game.filter(|_| screen.is_playing());
        let anywhere = || window_action(press, *screen).filter(|_| !press.is_repeat);
        actions.write_batch(in_game.or_else(anywhere));
    }
}

fn window_action(press: &KeyPress, screen: Screen) -> Option<Action> {
    let (layer, ask) = (screen.top_layer(), |purpose| Action::File(FileAction::Ask(purpose)));
    match (&press.key, layer) {
        (Key::F1, Layer::Help) | (Key::Escape, Layer::Help | Layer::Dialog | Layer::List) => {
            Some(Action::Back)
        }
        (Key::F1, _) => Some(Action::ShowHelp),
        (Key::Escape, Layer::Game) => Some(Action::OpenMenu),
        (Key::Escape, _) => (screen.page == Page::Menu).then_some(Action::Continue),
        _ => {
            let is_free =
                layer != Layer::Help && matches!(screen.dialog, None | Some(Dialog::FileMenu));
            let has_board = is_free && screen.page == Page::Game && screen.list.is_none();
            let step = if press.modifiers.shift { Step::Back } else { Step::Forward };
            match (press.letter()?, press.modifiers.control) {
                ('q', true) => Some(Action::Quit),
                ('t', false) if !screen.has_field() => Some(Action::SwitchTheme),
                ('o', true) if is_free => Some(ask(Purpose::Open)),
                ('v', true) if is_free => Some(Action::File(FileAction::Paste)),
                ('g', true) if is_free => Some(Action::List(ListAction::Show(List::Archive))),
                (',', true) if is_free => Some(Action::Show(Dialog::Settings)),
                ('e', false) if has_board => Some(Action::EditPosition),
                ('s', true) if has_board => Some(ask(Purpose::Save)),
                ('p', true) if has_board => Some(ask(Purpose::Picture)),
                ('c', true) if has_board => Some(Action::File(FileAction::Copy)),
                ('v', false) if screen.is_playing() => Some(Action::StepVariation(step)),
                _ => None,
            }
        }
    }
}

fn coach_action(press: &KeyPress, model: &Model) -> Option<Action> {
    let lesson = |intent| Action::Game(Intent::Lesson(intent));
    if press.is_repeat || press.key == Key::Escape {
        // A slip of the finger must not cost a position that took time to set up.
        let closes = !matches!(model.mode(), Mode::Play | Mode::Editor);
        return (!press.is_repeat && closes).then(|| coaching::leave(model));
    }
    let step = if press.modifiers.shift { Step::Back } else { Step::Forward };
    match (press.letter()?, press.modifiers.control) {
        ('h', false) if model.lessons().exercise().is_some_and(|it| !it.is_playing_on()) => {
            Some(lesson(LessonIntent::ShowAnswer))
        }
        ('h', false) => Some(Action::Coach(CoachAction::Hint)),
        ('s', false) => Some(Action::Coach(CoachAction::SwitchThreats)),
        ('a', false) => Some(lesson(LessonIntent::Analyse)),
        ('r', true) => Some(lesson(LessonIntent::Review)),
        ('m', false) => Some(Action::Coach(CoachAction::StepMistake(step))),
        _ => None,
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

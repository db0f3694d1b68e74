//! What controls and keys can ask for, and the system that carries it out.

use bevy::prelude::*;

use super::menu::{Draft, Edit};
use super::model::{Intent, Model};
use super::screen::{Page, Screen};
use super::stage::Stage;
use super::theme::Theme;

#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub(super) enum Action {
    Game(Intent),
    /// The same as a new game. A button is known by its action, and the two can show together.
    PlayAgain,
    /// Brings this share of the way down the move list into view.
    ScrollMoves(f32),
    OpenMenu,
    Edit(Edit),
    PlayDraft,
    Resume,
    ShowHelp,
    CloseHelp,
    SwitchTheme,
    Quit,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().add_systems(Update, carry_out_actions.in_set(Stage::Dispatch));
}

pub(super) fn carry_out_actions(
    mut actions: MessageReader<Action>,
    (mut screen, mut draft, mut theme): (ResMut<Screen>, ResMut<Draft>, ResMut<Theme>),
    model: Res<Model>,
    mut intents: MessageWriter<Intent>,
    mut exit: MessageWriter<AppExit>,
) {
    for &action in actions.read() {
        match action {
            Action::Game(intent) => _ = intents.write(intent),
            Action::PlayAgain => _ = intents.write(Intent::NewGame),
            // The move list reads this one itself.
            Action::ScrollMoves(_) => {}
            Action::OpenMenu => {
                draft.adopt(model.series().setup());
                screen.page = Page::Menu;
            }
            Action::Edit(edit) => draft.edit(edit),
            Action::PlayDraft => {
                intents.write(Intent::Start(draft.setup()));
                screen.page = Page::Game;
            }
            Action::Resume => screen.page = Page::Game,
            Action::ShowHelp => screen.shows_help = true,
            Action::CloseHelp => screen.shows_help = false,
            Action::SwitchTheme => *theme = Theme::of(theme.shade.other()),
            Action::Quit => _ = exit.write(AppExit::Success),
        }
    }
}

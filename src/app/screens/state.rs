//! Which screen is showing, and what lies on top of it. Each state lies on top of those before it.

use bevy::prelude::*;

use crate::app::game::{GameView, Model};
use crate::app::opponents::Friend;
use crate::app::platform::{HistoryEntry, Mailbox, Stage, WentBack};
use crate::app::ui::{Chord, Dismiss, press_key};
use crate::diagram::Colours;
use crate::rules::SeatId;

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    /// The menu before any game has begun, with nothing to go back to.
    Welcome,
    Menu,
    Play,
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum GameList {
    #[default]
    Closed,
    /// My games.
    Archive,
    /// The games of the opened file.
    Contents,
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Dialog {
    #[default]
    Closed,
    FileMenu,
    Path(Purpose),
    Delete,
    /// What a compact list of games has no room for.
    ListTools,
    Comment,
    EditComment,
    Details,
    GameMenu,
    Paused,
    DrawOffer,
    Unsaved,
    PlayFromHere,
    Settings,
    Options,
    Lessons,
    Puzzles,
    BotCommand(SeatId),
    AnalysisEngine,
    Invite,
    Connecting,
    Link,
    TakeSeat,
    Resign,
}

/// What a path is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    Open,
    Save,
    Picture(Colours),
    /// To save the games that could not be, and then quit.
    Rescue,
    /// All of My games.
    Export,
    Import,
}

impl Purpose {
    pub(super) const fn reads(self) -> bool {
        matches!(self, Self::Open | Self::Import)
    }
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Help {
    #[default]
    Closed,
    Open,
}

type Overlays<'w> = (Res<'w, State<GameList>>, Res<'w, State<Dialog>>, Res<'w, State<Help>>);

/// `launch.rs` chooses the first [`Screen`].
pub(super) fn plugin(app: &mut App) {
    app.init_state::<GameList>()
        .init_state::<Dialog>()
        .init_state::<Help>()
        .add_systems(
            PreUpdate,
            (go_back, close_top.run_if(on_message::<Dismiss>)).chain().in_set(Stage::Input),
        )
        .add_systems(
            Update,
            (update_game_view.in_set(Stage::Apply), count_layers.in_set(Stage::Draw)),
        );
}

/// Goes to the board, and closes whatever would cover it.
pub(super) fn show_game(commands: &mut Commands) {
    commands.set_state_if_neq(Screen::Play);
    commands.set_state_if_neq(Help::Closed);
    show_list(commands, GameList::Closed);
}

pub(super) fn show_list(commands: &mut Commands, list: GameList) {
    commands.set_state_if_neq(list);
    commands.set_state_if_neq(Dialog::Closed);
}

/// The browser's Back does what Escape does.
fn go_back(presses: Res<Mailbox<WentBack>>, entry: Res<HistoryEntry>, mut commands: Commands) {
    if !presses.collect().is_empty() && entry.depth > 0 {
        commands.run_system_cached_with(press_key, Chord::ESCAPE);
    }
}

fn count_layers(
    (screen, model, friend): (Res<State<Screen>>, Res<Model>, Res<Friend>),
    (list, dialog, help): Overlays,
    mut entry: ResMut<HistoryEntry>,
) {
    let is_playing = *screen == Screen::Play;
    // Puzzles go straight back to the menu.
    let is_studying = is_playing && !model.shows_game() && model.puzzle().is_none();
    let open = [
        is_playing,
        is_studying,
        is_playing && model.label_tool().is_some(),
        *list != GameList::Closed,
        *dialog != Dialog::Closed,
        *help == Help::Open,
    ];
    entry.depth = open.into_iter().map(u8::from).sum();
    entry.shows_game = is_playing && model.shows_game();
    entry.game_code = friend.link().map(|it| it.code.as_str().to_owned()).unwrap_or_default();
}

fn close_top(screen: Res<State<Screen>>, (_, dialog, help): Overlays, mut commands: Commands) {
    match **dialog {
        _ if *help == Help::Open => commands.set_state_if_neq(Help::Closed),
        Dialog::BotCommand(_) if *screen != Screen::Play => {
            commands.set_state_if_neq(Dialog::Options)
        }
        Dialog::Closed => commands.set_state_if_neq(GameList::Closed),
        _ => commands.set_state_if_neq(Dialog::Closed),
    }
}

fn update_game_view(
    screen: Res<State<Screen>>,
    (list, dialog, help): Overlays,
    mut view: ResMut<GameView>,
) {
    view.set_if_neq(match (**screen, **list, **dialog, **help) {
        (Screen::Welcome | Screen::Menu, ..) => GameView::Hidden,
        (Screen::Play, GameList::Closed, Dialog::Closed, Help::Closed) => GameView::Active,
        (Screen::Play, ..) => GameView::Covered,
    });
}

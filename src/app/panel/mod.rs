//! The side panel: the game's name, the players, the moves, notices, the result and the buttons.

mod banner;
mod buttons;
mod comment;
mod moves;
mod notice;
mod opened;
mod players;

use bevy::prelude::*;

use super::alerts;
use super::layout::Layout;
use super::screen::{Layer, Page, Screen};
use super::stage::Stage;
use super::ui::{Stop, column, row, slot};

pub(super) use banner::banner_action;
pub(super) use players::BLINK;

const GAP: f32 = 12.0;

#[derive(Component)]
struct Panel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        buttons::plugin,
        players::plugin,
        moves::plugin,
        notice::plugin,
        banner::plugin,
        opened::plugin,
        comment::plugin,
    ))
    .add_systems(Startup, spawn_panel)
    .add_systems(Update, place_panel.in_set(Stage::Sync));
}

fn spawn_panel(mut commands: Commands) {
    commands.spawn((
        Panel,
        Layer::Game,
        Node::default(),
        children![
            // The board is no node, so this one holds its place in the order of Tab.
            (Stop::Board, Node { display: Display::None, ..default() }),
            slot::<buttons::Header>(row(8.0)),
            slot::<opened::Source>(column(0.0)),
            slot::<players::Players>(column(GAP)),
            moves::card(),
            slot::<opened::Variations>(column(0.0)),
            slot::<comment::Preview>(column(0.0)),
            slot::<alerts::InPanel>(column(0.0)),
            slot::<notice::Notice>(column(0.0)),
            slot::<banner::Banner>(column(0.0)),
            slot::<buttons::Footer>(column(10.0)),
        ],
    ));
}

fn place_panel(
    layout: Res<Layout>,
    screen: Res<Screen>,
    mut panel: Single<&mut Node, With<Panel>>,
) {
    panel.set_if_neq(Node {
        display: if screen.page == Page::Game { Display::Flex } else { Display::None },
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        ..layout.node(layout.panel)
    });
}

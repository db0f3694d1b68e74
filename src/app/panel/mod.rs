//! The side panel: the game's name, the players, the moves, notices, the result and the buttons.

mod banner;
mod buttons;
mod comment;
mod editor;
mod moves;
mod notice;
mod opened;
mod opening;
mod players;

use bevy::prelude::*;

use super::layout::Layout;
use super::screen::{Layer, Page, Screen};
use super::stage::Stage;
use super::ui::{Stop, column, row, slot};
use super::{alerts, bots, coaching};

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
        opening::plugin,
        editor::plugin,
    ))
    .add_systems(Startup, spawn_panel)
    .add_systems(Update, place_panel.in_set(Stage::Sync));
}

fn spawn_panel(mut commands: Commands) {
    commands.spawn((Panel, Layer::Game, Node::default())).with_children(|panel| {
        let plain = || column(0.0);
        // The board is no node, so this one holds its place in the order of Tab.
        panel.spawn((Stop::Board, Node { display: Display::None, ..default() }));
        panel.spawn(slot::<buttons::Header>(row(8.0)));
        panel.spawn(slot::<opened::Source>(plain()));
        panel.spawn(slot::<players::Players>(column(GAP)));
        panel.spawn(slot::<coaching::Header>(plain()));
        panel.spawn(slot::<coaching::Graph>(plain()));
        panel.spawn(slot::<coaching::Insight>(plain()));
        panel.spawn(slot::<coaching::Lines>(plain()));
        panel.spawn(slot::<coaching::Shelves>(plain()));
        panel.spawn(slot::<coaching::Question>(plain()));
        panel.spawn(slot::<editor::Tools>(plain()));
        panel.spawn(slot::<opening::Prompt>(plain()));
        panel.spawn(moves::card());
        panel.spawn(slot::<opened::Variations>(plain()));
        panel.spawn(slot::<comment::Preview>(plain()));
        panel.spawn(slot::<alerts::InPanel>(plain()));
        panel.spawn(slot::<notice::Notice>(plain()));
        panel.spawn(slot::<coaching::Advice>(plain()));
        panel.spawn(slot::<bots::Trouble>(plain()));
        panel.spawn(slot::<banner::Banner>(plain()));
        panel.spawn(slot::<buttons::Footer>(column(8.0)));
        panel.spawn(slot::<editor::Footer>(column(8.0)));
        panel.spawn(slot::<coaching::Footer>(column(8.0)));
    });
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

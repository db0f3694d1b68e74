//! Keeps Bevy's input focus within the top layer, and draws a ring around it.

use bevy::input::keyboard::KeyboardInput;
use bevy::input_focus::tab_navigation::{NavAction, TabIndex, TabNavigation, TabNavigationPlugin};
use bevy::input_focus::{
    FocusCause, FocusedInput, InputFocus, InputFocusSystems, InputFocusVisible,
};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{InteractionDisabled, UiSystems};
use bevy::ui_widgets::ScrollIntoView;

use super::binding::View;
use super::builder::Ui;
use super::layers::Layers;
use super::list::LastCursor;
use super::shortcuts::Chord;
use super::theme::Theme;
use crate::app::platform::InputQueue;

/// How far apart controls must be, or one would cover the ring around another.
pub(crate) const RING_ROOM: f32 = 5.0;

/// Tab stops here while the node is shown and enabled.
#[derive(Component, Default)]
#[require(TabIndex, Outline::new(px(2.5), px(2), Color::NONE))]
pub(crate) struct TabStop;

/// Where the focus starts in its layer, and returns to when it has nowhere else to be.
#[derive(Component)]
pub(crate) struct DefaultFocus;

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_focus_live, ring_focus, reveal_focus).chain();
    app.add_plugins(TabNavigationPlugin)
        .add_observer(hide_focus_from_pointer)
        .add_systems(Startup, spawn_arrow_keys)
        .add_systems(
            PostUpdate,
            systems.after(UiSystems::PostLayout).before(InputFocusSystems::FocusChangeEvents),
        );
}

/// Arrows that no control uses move the focus as Tab does.
fn spawn_arrow_keys(world: &mut World) {
    for key in [KeyCode::ArrowUp, KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowRight] {
        let arrow = Ui::global_shortcut(world, Chord::key(key).repeating());
        arrow.on_press(move |_, commands| commands.run_system_cached_with(follow_arrow, key));
    }
}

/// For a control that would keep all four arrows. Up and Down leave it, for the row above or below.
pub(super) fn leave_by_arrows(key: &FocusedInput<KeyboardInput>, _: View, commands: &mut Commands) {
    let KeyboardInput { key_code, state, repeat, .. } = key.input;
    if matches!(key_code, KeyCode::ArrowUp | KeyCode::ArrowDown) && state.is_pressed() && !repeat {
        commands.run_system_cached_with(follow_arrow, key_code);
    }
}

fn follow_arrow(
    In(key): In<KeyCode>,
    tabs: TabNavigation,
    focus: Res<InputFocus>,
    mut commands: Commands,
) {
    let is_back = matches!(key, KeyCode::ArrowUp | KeyCode::ArrowLeft);
    let next = tabs.navigate(&focus, if is_back { NavAction::Previous } else { NavAction::Next });
    next.into_iter().for_each(|next| focus_on(next, &mut commands));
}

/// As a key does it, so that the ring shows.
pub(crate) fn focus_on(entity: Entity, commands: &mut Commands) {
    commands.queue(move |world: &mut World| {
        world.resource_mut::<InputFocus>().set(entity, FocusCause::Navigated);
        world.resource_mut::<InputFocusVisible>().0 = true;
    });
}

fn hide_focus_from_pointer(_: On<Pointer<Move>>, mut is_visible: ResMut<InputFocusVisible>) {
    is_visible.0 = false;
}

/// Bevy's Tab would also stop at controls that are hidden, disabled or beneath a dialog. Without
/// this, `tab_reaches_the_panel_and_enter_on_a_spent_undo_plays_no_move` fails.
fn keep_focus_live(
    (layers, mut last_top): (Layers, Local<Option<Entity>>),
    mut stops: Query<(Entity, &mut TabIndex, Has<InteractionDisabled>)>,
    (defaults, mut presses): (Query<Entity, With<DefaultFocus>>, MessageReader<Pointer<Press>>),
    (fields, lists): (Query<(), With<EditableText>>, Query<(), With<LastCursor>>),
    parents: Query<&ChildOf>,
    (mut focus, mut input): (ResMut<InputFocus>, ResMut<InputQueue>),
) {
    let (mut live, top) = (layers.live_nodes(), layers.top().map(|(root, _)| root));
    // A list's rows are reused, so scrolling to one would change what it shows.
    let is_in_list = |node| parents.iter_ancestors(node).any(|it| lists.contains(it));
    live.retain(|&it| stops.contains(it) && !(layers.is_scrolled_away(it) && is_in_list(it)));
    if std::mem::replace(&mut *last_top, top) != top {
        input.note_new_screen();
    }
    // A clicked button does not keep the focus, or the next Enter would press it again unseen.
    let is_lost = focus.get().is_none_or(|focused| !live.contains(&focused));
    let pressed = presses.read().last().map(|press| press.entity);
    let field = pressed.filter(|&it| fields.contains(it) && live.contains(&it));
    if (pressed.is_some() || is_lost)
        && let Some(next) = field.or(defaults.iter_many(&live).next())
    {
        focus.set(next, FocusCause::Navigated);
    }
    for (stop, mut index, is_disabled) in &mut stops {
        // A button that has just become disabled keeps its place, so that Tab goes on from it.
        let is_stop = live.contains(&stop) && (!is_disabled || focus.get() == Some(stop));
        index.set_if_neq(TabIndex(if is_stop { 0 } else { -1 }));
    }
}

fn ring_focus(
    (focus, is_visible, theme): (Res<InputFocus>, Res<InputFocusVisible>, Res<Theme>),
    mut stops: Query<(Entity, &mut Outline), With<TabStop>>,
) {
    for (stop, outline) in &mut stops {
        let colour =
            if is_visible.0 && focus.get() == Some(stop) { theme.ink } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
    }
}

fn reveal_focus(
    (focus, is_visible, layers): (Res<InputFocus>, Res<InputFocusVisible>, Layers),
    mut last: Local<Option<Entity>>,
    mut commands: Commands,
) {
    let is_new = std::mem::replace(&mut *last, focus.get()) != focus.get();
    if let Some(entity) =
        focus.get().filter(|&it| is_new && is_visible.0 && layers.is_scrolled_away(it))
    {
        commands.trigger(ScrollIntoView { entity });
        commands.write_message(bevy::window::RequestRedraw);
    }
}

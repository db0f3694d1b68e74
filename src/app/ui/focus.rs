//! Controls under the keyboard: Tab, the arrows and Enter.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::{Adjustment, Control, Dial, LiveNodes};
use crate::app::action::{Action, Step};
use crate::app::bots::BotAction;
use crate::app::files::FileAction;
use crate::app::input::{Device, KeyPress, Pointer};
use crate::app::menu::Field;
use crate::app::screen::{Layer, Screen};
use crate::app::stage::Stage;
use crate::app::theme::Theme;

/// How far apart stops must be, or one would cover the ring around another.
pub(in crate::app) const RING_ROOM: f32 = 5.0;

/// A node that Tab stops at.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Outline::new(px(2.5), px(2), Color::NONE))]
pub(in crate::app) enum Stop {
    /// The board shows its own cursor, and reads its own keys.
    Board,
    Button(Action),
    /// The left and right arrows change it.
    Dial(Dial),
    /// A text field, which reads its own keys too.
    Field,
}

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub(in crate::app) struct Focus(pub Stop);

/// Keys work the focused control in this set, before the board can move the focus.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(in crate::app) struct FocusKeys;

impl Stop {
    /// Where the focus starts.
    const fn home_of(screen: Screen) -> Self {
        match screen.top_layer() {
            Layer::Game => Self::Board,
            Layer::Menu => Self::Dial(Dial::Menu(Field::Game)),
            _ if screen.has_field() => Self::Field,
            _ => Self::Button(Action::Back),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Focus(Stop::Board)).add_systems(
        Update,
        (
            pick_with_keys.in_set(FocusKeys).in_set(Stage::Pick),
            (settle_focus, ring_focus).chain().in_set(Stage::Animate),
        ),
    );
}

fn pick_with_keys(
    mut keys: MessageReader<KeyPress>,
    (mut focus, mut device, screen): (ResMut<Focus>, ResMut<Device>, Res<Screen>),
    nodes: LiveNodes,
    stops: Query<(&Stop, Has<Control>)>,
    mut actions: MessageWriter<Action>,
) {
    for press in keys.read() {
        let current = focus.0;
        let neighbour = |step: Step| {
            // A disabled button keeps the focus if it has it, so that Enter cannot stray.
            let order: Vec<Stop> = (stops.iter_many(nodes.iter()))
                .filter(|&(&stop, works)| {
                    works || stop == current || !matches!(stop, Stop::Button(_))
                })
                .map(|(&stop, _)| stop)
                .collect();
            let place = order.iter().position(|&stop| stop == current)?;
            Some(order[step.around(place, order.len())])
        };
        let step = match press.key {
            Key::ArrowLeft | Key::ArrowUp => Step::Back,
            Key::Tab if press.modifiers.shift => Step::Back,
            _ => Step::Forward,
        };
        match (&press.key, current) {
            (Key::Enter | Key::Space, _) if press.is_repeat => {}
            (Key::Enter | Key::Space, Stop::Button(action)) => _ = actions.write(action),
            (Key::Enter, Stop::Field) if screen.typing().is_none() => {
                _ = actions.write(Action::Bot(BotAction::Submit))
            }
            (Key::Enter, Stop::Field) => _ = actions.write(Action::File(FileAction::Submit)),
            (Key::ArrowLeft | Key::ArrowRight, Stop::Field) => continue,
            (Key::Enter, Stop::Dial(Dial::Setting(_))) => _ = actions.write(Action::Back),
            (Key::Enter, Stop::Dial(_)) => _ = actions.write(Action::PlayDraft),
            (Key::ArrowLeft | Key::ArrowRight, Stop::Dial(dial)) => {
                actions.write(Action::Adjust(dial, Adjustment::By(step)));
            }
            // In a game the arrows belong to the board, wherever the focus is.
            (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, _)
                if screen.is_playing() =>
            {
                continue;
            }
            // The first press shows where the focus is, so that no row is changed unseen.
            (Key::Tab | Key::ArrowUp | Key::ArrowDown, Stop::Dial(_))
                if *device == Device::Pointer => {}
            (Key::Tab | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, _) => {
                focus.0 = neighbour(step).unwrap_or(current);
            }
            _ => continue,
        }
        *device = Device::Keyboard;
    }
}

/// Sends the focus home after a click, on a new screen, after a path is completed, and when its control has gone.
fn settle_focus(
    mut focus: ResMut<Focus>,
    (screen, pointer): (Res<Screen>, Res<Pointer>),
    nodes: LiveNodes,
    stops: Query<&Stop>,
    mut actions: MessageReader<Action>,
) {
    let home = Stop::home_of(*screen);
    let has_completed =
        actions.read().any(|action| matches!(action, Action::File(FileAction::Complete(_))));
    if focus.0 != home
        && (screen.is_changed()
            || has_completed
            || pointer.button.is_some()
            || !stops.iter_many(nodes.iter()).any(|&stop| stop == focus.0))
    {
        focus.0 = home;
    }
}

/// Only in the top layer: one beneath it may have a stop that does the same.
fn ring_focus(
    (focus, device, theme): (Res<Focus>, Res<Device>, Res<Theme>),
    nodes: LiveNodes,
    mut stops: Query<(Entity, &Stop, &mut Outline)>,
) {
    for (entity, &stop, outline) in &mut stops {
        let shows = *device == Device::Keyboard
            && stop == focus.0
            && !matches!(stop, Stop::Board | Stop::Field)
            && nodes.iter().any(|live| live == entity);
        let colour = if shows { theme.ink } else { Color::NONE };
        outline.map_unchanged(|outline| &mut outline.color).set_if_neq(colour);
    }
}

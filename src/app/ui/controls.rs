//! Controls under the pointer: hovering, clicking and dragging.

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::{CursorIcon, SystemCursorIcon};

use super::{Adjustment, Dial};
use crate::app::action::Action;
use crate::app::coaching::CoachAction;
use crate::app::input::Pointer;
use crate::app::screen::{Layer, Screen};
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};

/// A node that answers to the pointer. It is known by its value, since views respawn their nodes.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub(in crate::app) enum Control {
    /// Acts when it is pressed and let go.
    Button(Action),
    /// A whole area that acts like a button, but does not look like one.
    Backdrop(Action),
    /// Follows the pointer from left to right for as long as it is held.
    Slider(Dial),
    /// Follows the pointer from top to bottom for as long as it is held.
    Scrollbar,
    /// Follows it from left to right, through the game.
    Graph,
}

/// A control's colour, at rest and under the pointer.
#[derive(Component, Debug, Clone, Copy)]
pub(in crate::app) struct Look {
    resting: Color,
    hovered: Color,
}

#[derive(Resource, Default)]
struct Touched {
    hovered: Option<Control>,
    held: Option<Control>,
}

/// The nodes of the top layer and the alerts, which alone take input.
#[derive(SystemParam)]
pub(in crate::app) struct LiveNodes<'w, 's> {
    screen: Res<'w, Screen>,
    layers: Query<'w, 's, (Entity, &'static Layer)>,
    children: Query<'w, 's, &'static Children>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    window: Single<'w, 's, &'static Window>,
}

impl Look {
    pub const fn new(resting: Color, hovered: Color) -> Self {
        Self { resting, hovered }
    }

    pub const fn still(colour: Color) -> Self {
        Self::new(colour, colour)
    }

    pub fn tinted(colour: Color, theme: &Theme) -> Self {
        Self::new(colour, blend(colour, theme.ink, 0.07))
    }
}

impl LiveNodes<'_, '_> {
    /// In reading order, which is also from back to front.
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        let roots = |wanted| self.layers.iter().filter(move |&(_, &layer)| layer == wanted);
        roots(self.screen.top_layer())
            .chain(roots(Layer::Alerts))
            .flat_map(|(root, _)| self.children.iter_descendants_depth_first(root))
    }

    /// Where a node is, in logical pixels.
    pub fn area(&self, entity: Entity) -> Rect {
        let scale = self.window.scale_factor();
        self.places.get(entity).map_or(Rect::EMPTY, |(node, place)| {
            Rect::from_center_size(place.translation / scale, node.size() / scale)
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touched>().add_systems(
        Update,
        (pick_control.in_set(Stage::Pick), (paint_controls, shape_cursor).in_set(Stage::Animate)),
    );
}

fn pick_control(
    pointer: Res<Pointer>,
    nodes: LiveNodes,
    controls: Query<&Control>,
    mut touched: ResMut<Touched>,
    mut actions: MessageWriter<Action>,
) {
    let live = || {
        nodes.iter().filter_map(|entity| Some((*controls.get(entity).ok()?, nodes.area(entity))))
    };
    let under = |position| live().filter(|(_, area)| area.contains(position)).last();
    touched.hovered = pointer.position.and_then(under).map(|(control, _)| control);
    if pointer.button == Some(ButtonState::Pressed) {
        touched.held = touched.hovered;
    }
    let is_released = pointer.button == Some(ButtonState::Released);
    let share = || {
        let (_, area) = live().find(|&(control, _)| Some(control) == touched.held)?;
        Some(((pointer.position? - area.min) / area.size()).clamp(Vec2::ZERO, Vec2::ONE))
    };
    actions.write_batch(touched.held.and_then(|held| match held {
        Control::Button(action) | Control::Backdrop(action) => {
            (is_released && touched.hovered == Some(held)).then_some(action)
        }
        Control::Slider(dial) => {
            share().map(|share| Action::Adjust(dial, Adjustment::Slide(share.x)))
        }
        Control::Graph => share().map(|share| Action::Coach(CoachAction::Seek(share.x))),
        Control::Scrollbar => share().map(|share| Action::Scroll(share.y)),
    }));
    if is_released {
        touched.held = None;
    }
}

fn paint_controls(
    touched: Res<Touched>,
    mut controls: Query<(&Look, Option<&Control>, &mut BackgroundColor)>,
) {
    for (look, control, mut background) in &mut controls {
        let is = |touched: Option<Control>| touched.is_some() && touched.as_ref() == control;
        background.set_if_neq(BackgroundColor(match (is(touched.hovered), is(touched.held)) {
            (true, true) => blend(look.resting, look.hovered, 2.0),
            (true, false) | (false, true) => look.hovered,
            (false, false) => look.resting,
        }));
    }
}

fn shape_cursor(
    touched: Res<Touched>,
    window: Single<(Entity, Option<&CursorIcon>), With<Window>>,
    mut commands: Commands,
) {
    let (window, current) = *window;
    let shape = match touched.hovered {
        None | Some(Control::Backdrop(_)) => SystemCursorIcon::Default,
        Some(_) => SystemCursorIcon::Pointer,
    };
    if current != Some(&shape.into()) {
        commands.entity(window).insert(CursorIcon::from(shape));
    }
}

//! Screens and what lies on top of them. Only the top layer and the alerts take input.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingSettings;

use super::builder::Ui;
use super::nodes::covering;

/// The root of a tree of controls, from back to front.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Screen = 1,
    List,
    Dialog,
    Help,
    Alerts,
}

#[derive(SystemParam)]
pub(crate) struct Layers<'w, 's> {
    roots: Query<'w, 's, (Entity, &'static Layer)>,
    nodes: Query<'w, 's, (&'static Node, Option<&'static Children>)>,
    places: Query<'w, 's, (&'static UiGlobalTransform, &'static CalculatedClip)>,
}

pub(super) fn plugin(app: &mut App) {
    // Otherwise every node would block the pointer, also those that only decorate the board.
    app.insert_resource(UiPickingSettings { require_markers: true });
}

/// Builds a screen or a dialog whenever `state` is entered, and despawns it on the way out.
pub(crate) fn show_during<S: States>(
    app: &mut App,
    state: S,
    build: impl Fn(&mut Ui) + Send + Sync + 'static,
) {
    app.add_systems(OnEnter(state.clone()), move |world: &mut World| {
        build(&mut Ui::root(world).insert(DespawnOnExit(state.clone())));
    });
}

impl Ui<'_> {
    /// It covers the window, and keeps the pointer from what is behind it.
    pub(crate) fn layer(&mut self, layer: Layer) -> Ui<'_> {
        let depth = layer as i32;
        self.child((
            layer,
            covering(),
            Pickable::default(),
            GlobalZIndex(depth),
            TabGroup::new(depth),
        ))
    }
}

impl Layers<'_, '_> {
    pub(crate) fn top(&self) -> Option<(Entity, Layer)> {
        let roots = self.roots.iter().map(|(root, &layer)| (root, layer));
        roots.filter(|&(_, layer)| layer != Layer::Alerts).max_by_key(|&(_, layer)| layer)
    }

    /// The nodes that are shown in the top layer and among the alerts, in reading order.
    pub(crate) fn live_nodes(&self) -> Vec<Entity> {
        let alerts = self.roots.iter().filter(|&(_, &layer)| layer == Layer::Alerts);
        let mut pending: Vec<Entity> =
            alerts.map(|(root, _)| root).chain(self.top().map(|(root, _)| root)).collect();
        let mut live = Vec::new();
        while let Some(entity) = pending.pop() {
            if let Ok((node, children)) = self.nodes.get(entity)
                && node.display != Display::None
            {
                live.push(entity);
                pending.extend(children.into_iter().flat_map(|children| children.iter().rev()));
            }
        }
        live
    }

    pub(crate) fn is_scrolled_away(&self, node: Entity) -> bool {
        self.places.get(node).is_ok_and(|(place, clip)| !clip.clip.contains(place.translation))
    }
}

//! Keeps widgets in line with the resources that they show, without respawning them.

use std::marker::PhantomData;
use std::sync::Arc;

use bevy::prelude::*;

use super::builder::Ui;
use super::text::Locale;
use crate::app::platform::Stage;
use crate::text::Localizer;

/// Read access to the world, for working out what a widget shows.
#[derive(Clone, Copy)]
pub(crate) struct View<'w> {
    pub world: &'w World,
    pub l: Localizer,
}

/// A function of the [`View`].
pub(crate) trait Source<T>: Fn(View) -> T + Send + Sync + 'static {}

impl<T, F: Fn(View) -> T + Send + Sync + 'static> Source<T> for F {}

/// Each updates the entity, and returns whether it is to be shown.
#[derive(Component, Clone, Default)]
pub(super) struct Bindings(Vec<Binding>);

type Binding = Arc<dyn Fn(EntityWorldMut) -> bool + Send + Sync>;

/// A value that a node works out once a frame, for itself and its descendants to read.
pub(crate) struct Shared<T>(Entity, PhantomData<fn() -> T>);

#[derive(Component)]
struct SharedValue<T>(T);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_widgets.after(Stage::Draw).before(Stage::Animate));
}

/// Parents come before their children, and nothing within a hidden node is updated.
fn update_widgets(
    world: &mut World,
    roots: &mut QueryState<Entity, (With<Bindings>, Without<ChildOf>)>,
) {
    let mut pending: Vec<Entity> = roots.iter(world).collect();
    while let Some(entity) = pending.pop() {
        if let Some(Bindings(bindings)) = world.get::<Bindings>(entity).cloned() {
            let is_shown = bindings.iter().all(|binding| binding(world.entity_mut(entity)));
            let display = if is_shown { Display::Flex } else { Display::None };
            let node = world.get_mut::<Node>(entity);
            node.map(|node| node.map_unchanged(|it| &mut it.display).set_if_neq(display));
            if !is_shown {
                continue;
            }
        }
        pending.extend(world.get::<Children>(entity).into_iter().flatten());
    }
}

impl<'w> View<'w> {
    pub(crate) fn of(world: &'w World) -> Self {
        Self { world, l: world.resource::<Locale>().0 }
    }

    pub(crate) fn res<R: Resource>(self) -> &'w R {
        self.world.resource()
    }

    /// In the units of a `Node`, as it was last laid out.
    pub(crate) fn size_of(self, node: Entity) -> Vec2 {
        self.world
            .get::<ComputedNode>(node)
            .map_or(Vec2::ZERO, |it| it.size * it.inverse_scale_factor)
    }
}

impl Ui<'_> {
    /// For what stays the same for as long as the widget exists.
    pub(crate) fn view(&self) -> View<'_> {
        View::of(self.world)
    }

    /// A hidden node takes no room, and the bindings after this one are skipped.
    pub(crate) fn when(self, is_shown: impl Source<bool>) -> Self {
        self.binding(move |entity| is_shown(View::of(entity.world())))
    }

    /// Keeps a component up to date.
    pub(crate) fn bind<C: Component + PartialEq>(self, source: impl Source<C>) -> Self {
        self.watch(source, |mut entity, component| {
            if entity.get::<C>() != Some(&component) {
                entity.insert(component);
            }
        })
    }

    pub(crate) fn bind_style(
        self,
        change: impl Fn(View, &mut Node) + Send + Sync + 'static,
    ) -> Self {
        let id = self.id;
        self.bind(move |v| {
            let mut node = v.world.get::<Node>(id).cloned().unwrap_or_default();
            change(v, &mut node);
            node
        })
    }

    /// The entity has the marker component exactly while `is_present`.
    pub(super) fn bind_marker<C: Component + Default>(self, is_present: impl Source<bool>) -> Self {
        self.watch(is_present, |mut entity, is_present| {
            match (entity.contains::<C>(), is_present) {
                (false, true) => _ = entity.insert(C::default()),
                (true, false) => _ = entity.remove::<C>(),
                _ => {}
            }
        })
    }

    /// The node is shown while there is a value.
    pub(crate) fn showing<T: Send + Sync + 'static>(
        self,
        source: impl Source<Option<T>>,
    ) -> (Self, Shared<T>) {
        let shared = Shared(self.id, PhantomData);
        let keep = move |mut entity: EntityWorldMut| {
            source(View::of(entity.world())).map(|it| _ = entity.insert(SharedValue(it))).is_some()
        };
        (self.binding(keep), shared)
    }

    pub(crate) fn watch<T>(
        self,
        source: impl Source<T>,
        apply: impl Fn(EntityWorldMut, T) + Send + Sync + 'static,
    ) -> Self {
        self.binding(move |entity| {
            let value = source(View::of(entity.world()));
            apply(entity, value);
            true
        })
    }

    pub(super) fn binding(
        self,
        binding: impl Fn(EntityWorldMut) -> bool + Send + Sync + 'static,
    ) -> Self {
        let mut entity = self.world.entity_mut(self.id);
        entity.entry::<Bindings>().or_default().get_mut().0.push(Arc::new(binding));
        self
    }
}

impl<T: Send + Sync + 'static> Shared<T> {
    pub(crate) fn get(self, v: View<'_>) -> &T {
        let value = v.world.get::<SharedValue<T>>(self.0);
        &value.expect("nothing within the node is updated or pressed until it has a value").0
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Shared<T> {}

//! Parts of the screen that are drawn from plain data, and drawn again when it changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scale::Pixel;
use crate::app::theme::Theme;

/// All that one part of the screen shows.
pub(in crate::app) trait View: PartialEq + Send + Sync + 'static {
    fn build(&self, ui: &mut Ui);
}

/// The node that a view is built in, and the view that it holds now.
#[derive(Component)]
struct Slot<V: View>(Option<V>);

/// A place for `V`. It takes no room while it is empty.
pub(in crate::app) fn slot<V: View>(node: Node) -> impl Bundle {
    (Slot::<V>(None), Node { display: Display::None, ..node })
}

#[derive(SystemParam)]
pub(in crate::app) struct Region<'w, 's, V: View> {
    commands: Commands<'w, 's>,
    theme: Res<'w, Theme>,
    pixel: Res<'w, Pixel>,
    slot: Single<'w, 's, (Entity, &'static mut Slot<V>, &'static mut Node)>,
}

impl<V: View> Region<'_, '_, V> {
    /// Does nothing if that is what it shows already.
    pub fn show(&mut self, view: Option<V>) {
        let (entity, slot, node) = &mut *self.slot;
        if slot.0 == view && !self.theme.is_changed() && !self.pixel.is_changed() {
            return;
        }
        self.commands.entity(*entity).despawn_children();
        node.display = if view.is_some() { Display::Flex } else { Display::None };
        if let Some(view) = &view {
            view.build(&mut Ui {
                commands: self.commands.reborrow(),
                parent: *entity,
                theme: &self.theme,
                pixel: self.pixel.0,
            });
        }
        slot.0 = view;
    }
}

/// Adds children to one node.
pub(in crate::app) struct Ui<'a> {
    commands: Commands<'a, 'a>,
    parent: Entity,
    pub theme: &'a Theme,
    pub(super) pixel: f32,
}

impl Ui<'_> {
    /// The nearest whole number of physical pixels, so that the edges of a thin line match.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round().max(1.0) * self.pixel
    }

    pub fn add(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.parent)))
    }

    /// Adds a node, and lets `fill` add its children.
    pub fn nest(&mut self, bundle: impl Bundle, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let parent = self.add(bundle).id();
        fill(&mut Ui {
            commands: self.commands.reborrow(),
            parent,
            theme: self.theme,
            pixel: self.pixel,
        });
        self.commands.entity(parent)
    }
}

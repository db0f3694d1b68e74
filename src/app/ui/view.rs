//! Parts of the screen that are drawn from plain data, and drawn again when it changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scale::Pixel;
use crate::app::theme::Theme;
use crate::rules::Player;

/// All that one part of the screen shows.
pub(in crate::app) trait View: PartialEq + Send + Sync + 'static {
    /// Whether an X or an O in its text is a side, and so is Black or White when there are stones.
    const NAMES_SIDES: bool = false;

    fn build(&self, ui: &mut Ui);
}

/// The node that views are built in, and the views that it holds now.
#[derive(Component)]
struct Slot<V: View>(Vec<Built<V>>);

struct Built<V> {
    view: V,
    nodes: Vec<Entity>,
}

/// A place for `V`. It takes no room while it is empty.
pub(in crate::app) fn slot<V: View>(node: Node) -> impl Bundle {
    (Slot::<V>(Vec::new()), Node { display: Display::None, ..node })
}

#[derive(SystemParam)]
pub(in crate::app) struct Region<'w, 's, V: View> {
    commands: Commands<'w, 's>,
    theme: Res<'w, Theme>,
    pixel: Res<'w, Pixel>,
    slot: Single<'w, 's, (Entity, &'static mut Slot<V>)>,
}

impl<V: View> Region<'_, '_, V> {
    /// Shows these views in order, and builds only the ones that are not there already.
    pub fn show(&mut self, views: impl IntoIterator<Item = V>) {
        let (parent, slot) = &mut *self.slot;
        let is_restyled = self.theme.is_changed() || self.pixel.is_changed();
        let views: Vec<V> = views.into_iter().collect();
        if !is_restyled && slot.0.iter().map(|built| &built.view).eq(&views) {
            return;
        }
        let mut old = std::mem::take(&mut slot.0);
        for view in views {
            let kept = old.iter().position(|built| !is_restyled && built.view == view);
            slot.0.push(kept.map(|index| old.swap_remove(index)).unwrap_or_else(|| {
                let (theme, pixel) = (&*self.theme, self.pixel.0);
                let commands = self.commands.reborrow();
                let black = theme.black.filter(|_| V::NAMES_SIDES);
                let mut ui =
                    Ui { commands, parent: *parent, added: Vec::new(), theme, pixel, black };
                view.build(&mut ui);
                Built { view, nodes: ui.added }
            }));
        }
        for stale in old.into_iter().flat_map(|built| built.nodes) {
            self.commands.entity(stale).despawn();
        }
        let in_order: Vec<Entity> = slot.0.iter().flat_map(|built| built.nodes.clone()).collect();
        let display = if slot.0.is_empty() { Display::None } else { Display::Flex };
        let mut parent = self.commands.entity(*parent);
        parent.replace_children(&in_order);
        parent.entry::<Node>().and_modify(move |mut node| node.display = display);
    }
}

/// Adds children to one node.
pub(in crate::app) struct Ui<'a> {
    commands: Commands<'a, 'a>,
    parent: Entity,
    added: Vec<Entity>,
    pub theme: &'a Theme,
    pub(super) pixel: f32,
    /// Set if X and O are to be written as Black and White.
    pub(super) black: Option<Player>,
}

impl Ui<'_> {
    /// The nearest whole number of physical pixels, so that the edges of a thin line match.
    pub fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round().max(1.0) * self.pixel
    }

    pub fn add(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let child = self.commands.spawn((bundle, ChildOf(self.parent)));
        self.added.push(child.id());
        child
    }

    /// Adds a node, and lets `fill` add its children.
    pub fn nest(&mut self, bundle: impl Bundle, fill: impl FnOnce(&mut Ui)) -> EntityCommands<'_> {
        let parent = self.add(bundle).id();
        fill(&mut Ui {
            commands: self.commands.reborrow(),
            parent,
            added: Vec::new(),
            theme: self.theme,
            pixel: self.pixel,
            black: self.black,
        });
        self.commands.entity(parent)
    }
}

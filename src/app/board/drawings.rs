//! Keeps one entity on the board for each value in a list, such as the highlights or the signs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::Layout;
use super::sheet::{Sheet, TextSheet};
use super::style::BoardStyle;

#[derive(SystemParam)]
pub(crate) struct Drawings<'w, 's, T: Component> {
    drawn: Query<'w, 's, (Entity, &'static T)>,
    sheet: Single<'w, 's, Entity, With<Sheet>>,
    text_sheet: Single<'w, 's, Entity, With<TextSheet>>,
    style: Res<'w, BoardStyle>,
    layout: Res<'w, Layout>,
    commands: Commands<'w, 's>,
}

impl<T: Component + PartialEq> Drawings<'_, '_, T> {
    /// `draw` makes the shape for a value that is not on the board yet.
    pub(super) fn shapes<B: Bundle>(
        &mut self,
        wanted: impl IntoIterator<Item = T>,
        draw: impl Fn(&T, &BoardStyle) -> B,
    ) {
        for value in self.missing(wanted) {
            self.commands.spawn((draw(&value, &self.style), value, ChildOf(*self.sheet)));
        }
    }

    /// `draw` turns an entity into the UI nodes for a value that is not on the board yet.
    pub(crate) fn nodes(
        &mut self,
        wanted: impl IntoIterator<Item = T>,
        draw: impl Fn(&T, &mut EntityCommands, &Layout, &BoardStyle),
    ) {
        for value in self.missing(wanted) {
            let mut entity = self.commands.spawn(ChildOf(*self.text_sheet));
            draw(&value, &mut entity, &self.layout, &self.style);
            entity.insert(value);
        }
    }

    /// Despawns what is no longer wanted. A new style or layout has everything drawn again.
    fn missing(&mut self, wanted: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut missing = Vec::from_iter(wanted);
        let is_restyled = self.style.is_changed() || self.layout.is_changed();
        for (entity, drawn) in &self.drawn {
            match missing.iter().position(|wanted| !is_restyled && wanted == drawn) {
                Some(index) => _ = missing.remove(index),
                None => self.commands.entity(entity).despawn(),
            }
        }
        missing
    }
}

//! A card in the middle of the window, with the rest dimmed.

use bevy::prelude::*;

use super::{Control, Type, Ui, View, centred, column, covering, slot};
use crate::app::action::Action;
use crate::app::screen::Layer;

pub(in crate::app) fn spawn_dialog<V: View>(mut commands: Commands) {
    commands.spawn((Layer::Dialog, GlobalZIndex(Layer::Dialog as i32), slot::<V>(covering())));
}

impl Ui<'_> {
    /// A click beside it closes it.
    pub fn dialog(&mut self, title: &str, width: f32, fill: impl FnOnce(&mut Ui)) {
        let veil = BackgroundColor(Color::BLACK.with_alpha(0.7));
        self.nest((centred(covering()), veil, Control::Backdrop(Action::Back)), |ui| {
            ui.card(
                Node { width: px(width), padding: UiRect::all(px(28)), ..column(14.0) },
                |ui| {
                    ui.text(title, Type::TITLE, ui.theme.ink);
                    fill(ui);
                },
            )
            .insert(Control::Backdrop(Action::Nothing));
        });
    }
}

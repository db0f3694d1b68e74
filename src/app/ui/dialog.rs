//! A card in the middle of the window, with the rest dimmed.

use bevy::prelude::*;

use super::builder::Ui;
use super::focus::DefaultFocus;
use super::layers::Layer;
use super::shortcuts::Chord;
use super::text::{Type, Words};
use super::theme::Paint;

/// Asks for the top layer to be closed.
#[derive(Message, Clone, Copy)]
pub(crate) struct Dismiss;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Dismiss>();
}

impl Ui<'_> {
    /// Returns the card. Escape or a click beside it sends [`Dismiss`].
    pub(crate) fn dialog(&mut self, layer: Layer, title: impl Words, width: f32) -> Ui<'_> {
        let dismiss = |click: On<Pointer<Click>>, mut dismiss: MessageWriter<Dismiss>| {
            dismiss.write_batch((click.original_event_target() == click.entity).then_some(Dismiss));
        };
        let mut backdrop =
            self.layer(layer).centred().insert(BackgroundColor(Color::BLACK.with_alpha(0.7)));
        backdrop.world.entity_mut(backdrop.id).observe(dismiss);
        backdrop.shortcut(Chord::ESCAPE).sends(Dismiss);
        let mut card = backdrop.column(14.0).width(width).pad(28.0, 28.0).card(Paint::Card);
        card.line(Type::TITLE, title);
        Ui { id: card.insert(Pickable::default()).id, world: self.world }
    }

    /// For the foot of a dialog that asks nothing.
    pub(crate) fn close_button(&mut self, caption: impl Words) -> Ui<'_> {
        self.button(caption).strong().height(46.0).insert(DefaultFocus).sends(Dismiss)
    }

    pub(crate) fn cancel_button(&mut self) -> Ui<'_> {
        self.spacer();
        self.button("cancel").size(130.0, 46.0).sends(Dismiss)
    }

    /// Enter presses it, unless another button has the focus.
    pub(crate) fn submit_button(&mut self, caption: impl Words) -> Ui<'_> {
        self.button(caption).strong().size(150.0, 46.0).key(Chord::ENTER)
    }
}

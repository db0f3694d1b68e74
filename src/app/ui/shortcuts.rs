//! Keys that activate a control from wherever the focus is. Bevy has no such thing.
//!
//! A [`Shortcut`] works while its entity is enabled and shown in the top layer. One that is outside
//! every layer works everywhere, unless the top layer has a use for the same key.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::InteractionDisabled;
use bevy::ui_widgets::Activate;

use super::binding::View;
use super::builder::Ui;
use super::layers::Layers;
use crate::app::platform::{Host, latin_letter};
use crate::text::tr;

/// Any of these keys triggers `Activate` on the entity.
#[derive(Component, Default)]
pub(crate) struct Shortcut(Vec<Chord>);

/// A key with its modifiers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Chord {
    key: ChordKey,
    /// Command, on a Mac.
    control: bool,
    shift: bool,
    repeats: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum ChordKey {
    Named(KeyCode),
    /// In lower case.
    Letter(char),
}

impl Chord {
    pub(crate) const ENTER: Self = Self::key(KeyCode::Enter);
    pub(crate) const ESCAPE: Self = Self::key(KeyCode::Escape);

    pub(crate) const fn key(key: KeyCode) -> Self {
        Self { key: ChordKey::Named(key), control: false, shift: false, repeats: false }
    }

    pub(crate) const fn letter(letter: char) -> Self {
        Self { key: ChordKey::Letter(letter), ..Self::ENTER }
    }

    pub(crate) const fn ctrl(letter: char) -> Self {
        Self { control: true, ..Self::letter(letter) }
    }

    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// It acts again and again while it is held.
    pub(crate) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Such as "Ctrl+O".
    pub(crate) fn name(self, v: View) -> String {
        let key = match self.key {
            ChordKey::Named(key) => format!("{key:?}"),
            ChordKey::Letter(letter) => letter.to_uppercase().collect(),
        };
        match self.control {
            true if v.res::<Host>().has_mac_keys => tr!(v.l, "key-with-cmd", key = key),
            true => tr!(v.l, "key-with-ctrl", key = key),
            false => key,
        }
    }

    /// `None` for a chord that belongs to the desktop.
    fn pressed(input: &KeyboardInput, held: &ButtonInput<Key>, is_mac: bool) -> Option<Self> {
        let (control, desktop) =
            if is_mac { (Key::Super, Key::Control) } else { (Key::Control, Key::Super) };
        // The key that a Mac calls Delete.
        let is_delete = is_mac && input.key_code == KeyCode::Backspace;
        let code = if is_delete { KeyCode::Delete } else { input.key_code };
        let key = latin_letter(input).map_or(ChordKey::Named(code), ChordKey::Letter);
        let chord = Self {
            key,
            control: held.pressed(control),
            shift: held.pressed(Key::Shift),
            repeats: input.repeat,
        };
        (input.state.is_pressed() && !held.any_pressed([Key::Alt, desktop])).then_some(chord)
    }

    fn answers_to(self, pressed: Self) -> bool {
        self == Self { repeats: self.repeats || pressed.repeats, ..pressed }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate_shortcut);
}

impl<'w> Ui<'w> {
    pub(crate) fn key(self, key: Chord) -> Self {
        self.world.entity_mut(self.id).entry::<Shortcut>().or_default().get_mut().0.push(key);
        self
    }

    /// A key with no button.
    pub(crate) fn shortcut(&mut self, key: Chord) -> Ui<'_> {
        self.child(Node { position_type: PositionType::Absolute, ..default() }).key(key)
    }

    pub(crate) fn global_shortcut(world: &'w mut World, key: Chord) -> Self {
        Self { id: world.spawn_empty().id(), world }.key(key)
    }
}

fn activate_shortcut(
    key: On<FocusedInput<KeyboardInput>>,
    (held, windows, fields): (Res<ButtonInput<Key>>, Query<&Window>, Query<&EditableText>),
    (shortcuts, layers, host): (Shortcuts, Layers, Res<Host>),
    mut commands: Commands,
) {
    let Some(pressed) = Chord::pressed(&key.input, &held, host.has_mac_keys) else { return };
    // A key reaches the window if no control has used it. Bevy's text field would keep Escape.
    let is_in_field = fields.get(key.focused_entity).is_ok_and(|field| !field.is_composing());
    if windows.contains(key.focused_entity) || is_in_field && pressed == Chord::ESCAPE {
        press_key(In(pressed), shortcuts, layers, commands.reborrow());
    }
}

type Shortcuts<'w, 's> =
    Query<'w, 's, (Entity, &'static Shortcut, Has<Node>), Without<InteractionDisabled>>;

/// Does what the key would, wherever the focus is.
pub(crate) fn press_key(
    In(pressed): In<Chord>,
    shortcuts: Shortcuts,
    layers: Layers,
    mut commands: Commands,
) {
    let live = layers.live_nodes();
    let global = shortcuts.iter().filter(|&(.., is_node)| !is_node);
    let mut candidates = shortcuts.iter_many(&live).chain(global);
    if let Some((entity, ..)) =
        candidates.find(|(_, it, _)| it.0.iter().any(|it| it.answers_to(pressed)))
    {
        commands.trigger(Activate { entity });
    }
}

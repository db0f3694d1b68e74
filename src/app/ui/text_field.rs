//! Bevy's editable text, styled as a field of one line.

use std::time::Duration;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::FocusedInput;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit};

use super::binding::View;
use super::builder::Ui;
use super::focus::{DefaultFocus, leave_by_arrows};
use super::paint::{BorderPaint, PaintSystems};
use super::text::Type;
use super::theme::{Paint, Theme};

/// Longer than any path.
const MAX_CHARACTERS: usize = 4_096;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_fields.in_set(PaintSystems::Colours));
}

impl Ui<'_> {
    /// It has the focus when its layer opens. The arguments are those of [`replace_text`].
    pub(crate) fn text_field(&mut self, text: &str, selected: usize) -> Entity {
        // A caret that blinked would keep the window awake.
        let cursor_blink_period = Duration::from_hours(1_000);
        let mut field =
            EditableText { max_characters: Some(MAX_CHARACTERS), cursor_blink_period, ..default() };
        replace_text(&mut field, text, selected);
        let field = (field, EditableTextFilter::new(|it| !it.is_control()), TextLayout::no_wrap());
        let field = self.child((
            field,
            Node::default(),
            TextCursorStyle::default(),
            BorderPaint(Paint::Accent),
        ));
        field
            .on(leave_by_arrows)
            .on(type_with_shift)
            .border(2.0)
            .pad(12.0, 12.0)
            .round(9.0)
            .insert((Pickable::default(), TabIndex(0), DefaultFocus))
            .id
    }
}

/// Bevy's field ignores these two keys while Shift is held, as it is between capital letters.
fn type_with_shift(key: &FocusedInput<KeyboardInput>, v: View, commands: &mut Commands) {
    let edit = match key.input.logical_key {
        _ if !key.input.state.is_pressed() || !v.res::<ButtonInput<Key>>().pressed(Key::Shift) => {
            return;
        }
        Key::Space => TextEdit::Insert(" ".into()),
        Key::Backspace => TextEdit::Backspace,
        _ => return,
    };
    commands
        .entity(key.focused_entity)
        .entry::<EditableText>()
        .and_modify(|mut it| it.queue_edit(edit));
}

/// The last `selected` characters are selected, so that typing replaces them.
pub(crate) fn replace_text(field: &mut EditableText, text: &str, selected: usize) {
    field.clear();
    field.editor.set_text(text);
    field.queue_edit(TextEdit::TextEnd(false));
    (0..selected).for_each(|_| field.queue_edit(TextEdit::Left(true)));
}

fn paint_fields(
    theme: Res<Theme>,
    mut fields: Query<(&mut TextCursorStyle, &mut TextColor, &mut TextFont)>,
) {
    for (mut cursor, mut colour, mut font) in &mut fields {
        (cursor.color, cursor.selection_color) = (theme.ink, theme.highlight);
        cursor.unfocused_selection_color = theme.button;
        colour.set_if_neq(TextColor(theme.ink));
        font.set_if_neq(Type::BODY.font(theme.ink));
    }
}

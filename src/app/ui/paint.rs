//! Gives nodes the theme's colours.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::theme::{Paint, Theme};

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub(crate) struct BackgroundPaint(pub Paint);

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub(crate) struct BorderPaint(pub Paint);

#[derive(Component, Debug, Clone, Copy, PartialEq)]
#[require(Text)]
pub(crate) struct TextPaint(pub Paint);

/// In `PostUpdate`, before the layout.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum PaintSystems {
    /// Widgets update their own parts.
    Widgets,
    /// Paints become colours.
    Colours,
}

pub(super) fn plugin(app: &mut App) {
    let order = (PaintSystems::Widgets, PaintSystems::Colours).chain();
    app.configure_sets(PostUpdate, order.before(UiSystems::Prepare))
        .add_systems(PostUpdate, paint_nodes.in_set(PaintSystems::Colours));
}

fn paint_nodes(
    (theme, mut window): (Res<Theme>, ResMut<ClearColor>),
    mut backgrounds: Query<(&BackgroundPaint, &mut BackgroundColor)>,
    mut borders: Query<(&BorderPaint, &mut BorderColor)>,
) {
    window.0 = theme.background;
    for (paint, mut colour) in &mut backgrounds {
        colour.set_if_neq(BackgroundColor(theme.colour(paint.0)));
    }
    for (paint, mut colour) in &mut borders {
        colour.set_if_neq(BorderColor::all(theme.colour(paint.0)));
    }
}

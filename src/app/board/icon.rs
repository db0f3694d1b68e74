//! A small picture of a mark, as the board has it, for use among text.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::style::{BoardStyle, paint_of};
use crate::app::ui::{Paint, PaintSystems, Source, Theme, Ui, blend, centred, sized};
use crate::rules::Player;

#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub(crate) struct MarkIcon {
    pub player: Player,
    /// For an X or an O. A stone has its own colours.
    pub ink: Paint,
    /// Below 1 it fades into a card.
    pub strength: f32,
}

impl MarkIcon {
    pub(crate) const fn of(player: Player) -> Self {
        Self { player, ink: paint_of(player), strength: 1.0 }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, paint_icons.in_set(PaintSystems::Colours));
}

impl Ui<'_> {
    pub(crate) fn mark(&mut self, side: f32, icon: impl Source<MarkIcon>) -> Ui<'_> {
        self.child(mark_icon(MarkIcon::of(Player::X), side)).bind(icon)
    }
}

/// It has the parts of every form: a ring that can be filled, and two bars.
pub(super) fn mark_icon(icon: MarkIcon, side: f32) -> impl Bundle {
    let pen = (0.15 * side).max(2.0);
    let part = |node| {
        let node = Node {
            position_type: PositionType::Absolute,
            border_radius: BorderRadius::MAX,
            ..node
        };
        (node, LayoutConfig { use_rounding: false })
    };
    // Bevy cuts off the soft edge of a turned node, which thins it.
    let bar = |angle| {
        (part(sized(1.2 * side, pen + 0.4)), UiTransform::from_rotation(Rot2::radians(angle)))
    };
    let ring = part(Node { border: UiRect::all(px(pen)), ..sized(side, side) });
    let stone = part(Node { border: UiRect::all(px(1.2)), ..sized(1.1 * side, 1.1 * side) });
    (icon, centred(sized(side, side)), children![bar(FRAC_PI_4), bar(-FRAC_PI_4), ring, stone])
}

fn paint_icons(
    (style, theme): (Res<BoardStyle>, Res<Theme>),
    icons: Query<(Ref<MarkIcon>, &Children)>,
    mut parts: Query<(&mut BackgroundColor, &mut BorderColor)>,
) {
    for (icon, children) in icons.iter().filter(|(icon, _)| icon.is_changed() || style.is_changed())
    {
        let (ink, clear) =
            (blend(theme.card, theme.colour(icon.ink), icon.strength), (Color::NONE, Color::NONE));
        let colours = match (style.stone(icon.player), icon.player) {
            (Some(stone), _) => [clear, clear, clear, (stone.body, stone.rim)],
            (None, Player::X) => [(ink, ink), (ink, ink), clear, clear],
            (None, Player::O) => [clear, clear, (Color::NONE, ink), clear],
        };
        for (part, (inside, edge)) in children.iter().zip(colours) {
            if let Ok((mut background, mut border)) = parts.get_mut(part) {
                (background.0, *border) = (inside, BorderColor::all(edge));
            }
        }
    }
}

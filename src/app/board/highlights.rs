//! What helps the eye: the last move, the ghost mark, the keyboard's cursor, and guides.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::picking::Aim;
use super::strokes::{Figure, filled, rectangle};
use super::{Depth, SQUARE, Sheet, centre_of, to_world};
use crate::app::coaching::Markers;
use crate::app::input::Device;
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};
use crate::rules::{BoardSize, Player, Point};

/// From this size up, a square is too far from the edge to read its name unaided.
const SIDE_FOR_GUIDES: u8 = 10;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Highlight {
    LastMove(Point),
    Ghost(Point, Player),
    Cursor(Point, BoardSize),
    /// The row and the column of a square.
    Guides(Point, BoardSize),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_highlights.in_set(Stage::Sync));
}

fn sync_highlights(
    (model, aim, device, theme): (Res<Model>, Res<Aim>, Res<Device>, Res<Theme>),
    markers: Res<Markers>,
    sheet: Single<Entity, With<Sheet>>,
    shown: Query<(Entity, &Highlight)>,
    mut commands: Commands,
) {
    let (game, size) = (model.game(), model.game().variant().size());
    let playable = aim.0.filter(|_| model.awaits_human());
    let mut missing = [
        // It would pass for one of the marks that the coach has lit.
        game.played().last().copied().filter(|_| markers.lit.is_empty()).map(Highlight::LastMove),
        playable.and_then(|point| Some(Highlight::Ghost(point, game.check(point).ok()?))),
        aim.0.filter(|_| *device == Device::Keyboard).map(|point| Highlight::Cursor(point, size)),
        (aim.0.filter(|_| size.longer_side() >= SIDE_FOR_GUIDES))
            .map(|point| Highlight::Guides(point, size)),
    ];
    for (entity, &highlight) in &shown {
        match missing.iter_mut().find(|wanted| **wanted == Some(highlight)) {
            Some(wanted) if !theme.is_changed() => *wanted = None,
            _ => commands.entity(entity).despawn(),
        }
    }
    for highlight in missing.into_iter().flatten() {
        commands.spawn((highlight, highlight.drawn(&theme), ChildOf(*sheet)));
    }
}

impl Highlight {
    fn drawn(self, theme: &Theme) -> (Shape, Transform) {
        let square = Rect::from_center_size(Vec2::ZERO, Vec2::splat(SQUARE));
        match self {
            Self::LastMove(point) => {
                (filled([square], theme.highlight), Depth::Highlight.at(centre_of(point)))
            }
            Self::Ghost(point, player) => {
                let faint = blend(theme.card, theme.player(player), 0.32);
                (Figure::mark(player, faint).drawn(1.0), Depth::Mark.at(centre_of(point)))
            }
            Self::Cursor(point, size) => {
                // About as thick on screen whatever the size of the squares.
                let width = SQUARE * (0.01 + 0.003 * f32::from(size.longer_side()));
                let frame = rectangle(square.inflate(-width / 2.0), 1.5 * width);
                let shape = ShapeBuilder::with(&frame).stroke((theme.ink, width)).build();
                (shape, Depth::Cursor.at(centre_of(point)))
            }
            Self::Guides(point, size) => {
                let far = to_world(SQUARE * Vec2::new(size.cols().into(), size.rows().into()));
                let square = Rect::from_center_size(centre_of(point), square.size());
                let row = Rect::new(0.0, square.min.y, far.x, square.max.y);
                let col = Rect::new(square.min.x, 0.0, square.max.x, far.y);
                let faint = blend(theme.card, theme.button, 0.3);
                (filled([row, col], faint), Depth::Guides.at(Vec2::ZERO))
            }
        }
    }
}

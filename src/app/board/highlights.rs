//! What helps the eye: the last move, the ghost mark, the keyboard's cursor, and guides.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;

use super::picking::{Aim, Selected};
use super::strokes::{Figure, STONE_RADIUS, filled, rectangle};
use super::{Depth, SQUARE, Sheet, centre_of, to_world};
use crate::app::coaching::Markers;
use crate::app::input::Device;
use crate::app::model::Model;
use crate::app::stage::Stage;
use crate::app::theme::{Theme, blend};
use crate::rules::{BoardSize, Demand, Player, Point};

/// From this size up, a square is too far from the edge to read its name unaided.
const SIDE_FOR_GUIDES: u8 = 10;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::app) enum Highlight {
    LastMove(Point),
    Ghost(Point, Player),
    /// It waits for the click that confirms it.
    Selected(Point, Player),
    Cursor(Point, BoardSize),
    /// The squares that are nearer than this to a point, and that the opening rule bars.
    Barred(Point, u8),
    /// The row and the column of a square.
    Guides(Point, BoardSize),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sync_highlights.in_set(Stage::Sync));
}

fn sync_highlights(
    (model, aim, device, theme): (Res<Model>, Res<Aim>, Res<Device>, Res<Theme>),
    (markers, selected): (Res<Markers>, Res<Selected>),
    sheet: Single<Entity, With<Sheet>>,
    shown: Query<(Entity, &Highlight)>,
    mut commands: Commands,
) {
    let (game, size) = (model.game(), model.game().variant().size());
    let demand = model.series().sitting().demand().filter(|_| model.awaits_human());
    let keyed = aim.0.filter(|_| *device == Device::Keyboard);
    let mut missing = [
        // It would pass for one of the marks that the coach has lit.
        game.played().last().copied().filter(|_| markers.lit.is_empty()).map(Highlight::LastMove),
        aim.0
            .filter(|_| aim.0 != selected.0)
            .and_then(|point| Some(Highlight::Ghost(point, model.mark_for(point)?))),
        selected.0.and_then(|point| Some(Highlight::Selected(point, model.mark_for(point)?))),
        keyed.or(selected.0).map(|point| Highlight::Cursor(point, size)),
        demand.and_then(|demand| match demand {
            Demand::Centre => Some(Highlight::Cursor(size.centre(), size)),
            Demand::Distance(least) => Some(Highlight::Barred(size.centre(), least)),
            Demand::Offer { .. } | Demand::Pick { .. } => None,
        }),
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
            Self::LastMove(point) if theme.black.is_some() => {
                let ring = shapes::Circle { radius: STONE_RADIUS, center: Vec2::ZERO };
                (
                    ShapeBuilder::with(&ring).stroke((theme.ring(), 0.09 * SQUARE)).build(),
                    Depth::Cursor.at(centre_of(point)),
                )
            }
            Self::LastMove(point) => {
                (filled([square], theme.highlight), Depth::Highlight.at(centre_of(point)))
            }
            Self::Ghost(point, player) => {
                (Figure::mark(player, theme, 0.32).drawn(1.0), Depth::Mark.at(centre_of(point)))
            }
            Self::Selected(point, player) => {
                (Figure::mark(player, theme, 0.6).drawn(1.0), Depth::Mark.at(centre_of(point)))
            }
            Self::Barred(centre, reach) => {
                let area = square.inflate(f32::from(reach - 1) * SQUARE);
                (
                    filled([area], blend(theme.board.card, theme.ink, 0.14)),
                    Depth::Tint.at(centre_of(centre)),
                )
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
                let faint =
                    blend(theme.board.card, theme.board.button, theme.black.map_or(0.3, |_| 0.18));
                (filled([row, col], faint), Depth::Guides.at(Vec2::ZERO))
            }
        }
    }
}

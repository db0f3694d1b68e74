//! Where the board and the side panel go, in logical pixels from the window's top left.

use bevy::prelude::*;

use super::sheet::{SQUARE, to_world};
use super::zoom::Zoom;
use crate::app::game::Model;
use crate::app::platform::{SMALLEST_WINDOW, Stage};
use crate::app::ui::{placed, zoom_for};
use crate::rules::{BoardSize, Point, Preset};

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub(crate) struct Layout {
    /// How much text and controls are enlarged.
    pub zoom: f32,
    /// The size of one physical pixel.
    pub pixel: f32,
    pub card: Rect,
    pub panel: Rect,
    pub size: BoardSize,
    /// The top left of the squares. Like `cell`, it is a whole number of physical pixels.
    origin: Vec2,
    /// The side of a square.
    pub cell: f32,
    /// The columns and rows that are in view. Unless the board is zoomed, that is all of them.
    shown: URect,
}

impl Layout {
    fn new(window: Vec2, scale_factor: f32, size: BoardSize, shown: URect) -> Self {
        // A tiling window manager may ignore the window's least size.
        let window = window.max(SMALLEST_WINDOW / 2.0);
        let zoom = zoom_for(window);
        let pixel = scale_factor.recip();
        let snap = |length: f32| (length / pixel).floor() * pixel;
        let squares = shown.size().as_vec2();

        // Crowded boards take all the room that can be spared.
        let is_crowded = size.longer_side() > 20;
        let margin = zoom * if is_crowded { 14.0 } else { 24.0 };
        let labels = zoom * if is_crowded { 20.0 } else { 24.0 };
        let border = Vec2::splat(labels + 2.0 * zoom * if is_crowded { 8.0 } else { 20.0 });
        let height = window.y - 2.0 * margin;
        let width = window.x - 3.0 * margin;

        let room = Vec2::new(width - 320.0 * zoom, height) - border;
        let cell = snap((room / squares).min_element());
        let grid = cell * squares;
        let card_width = (grid.x + border.x).max(height.min(room.x + border.x));
        let panel_width = (width - card_width).min(388.0 * zoom);

        let left = margin + (width - card_width - panel_width) / 2.0;
        let place = |left: f32, width: f32| {
            Rect::new(snap(left), snap(margin), snap(left + width), snap(margin + height))
        };
        let card = place(left, card_width);
        let panel = place(left + card_width + margin, panel_width);
        let origin = (card.center() - grid / 2.0 + Vec2::new(labels, -labels) / 2.0).map(snap);
        Self {
            zoom,
            pixel,
            card,
            panel,
            size,
            origin: origin - cell * shown.min.as_vec2(),
            cell,
            shown,
        }
    }

    /// All the squares together.
    pub(crate) fn grid(&self) -> Rect {
        let last = Point { row: self.size.rows() - 1, col: self.size.cols() - 1 };
        Rect::from_corners(self.origin, self.square(last).max)
    }

    /// The squares that are in view.
    pub(crate) fn view(&self) -> Rect {
        let corner = |squares: UVec2| self.origin + self.cell * squares.as_vec2();
        Rect::from_corners(corner(self.shown.min), corner(self.shown.max))
    }

    pub(crate) fn shows(&self, point: Point) -> bool {
        self.view().contains(self.square(point).center())
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.shown != Zoom::default().shown(self.size)
    }

    /// An area of the window, in the units of the `Sheet`.
    pub(super) fn on_sheet(&self, area: Rect) -> Rect {
        let place = |corner: Vec2| to_world(corner - self.origin) * SQUARE / self.cell;
        Rect::from_corners(place(area.min), place(area.max))
    }

    pub(crate) fn square(&self, point: Point) -> Rect {
        let corner = self.origin + self.cell * Vec2::new(point.col.into(), point.row.into());
        Rect::from_corners(corner, corner + self.cell)
    }

    /// A node that covers `area`. Bevy multiplies its lengths by the zoom.
    pub(crate) fn node(&self, area: Rect) -> Node {
        placed(Rect::from_corners(area.min / self.zoom, area.max / self.zoom))
    }
}

pub(super) fn plugin(app: &mut App) {
    let size = Preset::Gomoku.variant().size();
    app.insert_resource(Layout::new(SMALLEST_WINDOW, 1.0, size, Zoom::default().shown(size)))
        .add_systems(Update, lay_out.in_set(Stage::Detect));
}

pub(super) fn lay_out(
    window: Single<&Window>,
    (model, zoom): (Res<Model>, Res<Zoom>),
    mut layout: ResMut<Layout>,
) {
    let size = model.game().variant().size();
    layout.set_if_neq(Layout::new(window.size(), window.scale_factor(), size, zoom.shown(size)));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn everything_fits_on_whole_pixels(
            (width, height) in (800..=3840u16, 600..=2160u16),
            scale in prop::sample::select(vec![1.0f32, 1.25, 1.5, 2.0]),
            (rows, cols) in (2..=32u8, 2..=32u8),
        ) {
            let window = Rect::new(0.0, 0.0, width.into(), height.into());
            let size = BoardSize::nearest(rows, cols);
            let layout = Layout::new(window.max, scale, size, Zoom::default().shown(size));
            let holds = |outer: Rect, inner: Rect| outer.union(inner) == outer;
            prop_assert!(holds(window, layout.card) && holds(window, layout.panel));
            prop_assert!(holds(layout.card, layout.grid()));
            prop_assert!(layout.card.max.x < layout.panel.min.x);
            prop_assert!(layout.cell >= 14.0, "{layout:?}");
            for length in [layout.cell, layout.origin.x, layout.origin.y] {
                prop_assert!((length * scale - (length * scale).round()).abs() < 0.01);
            }
        }
    }
}

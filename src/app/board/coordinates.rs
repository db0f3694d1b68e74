//! The numbers down the left of the board, and the letters beneath it.

use bevy::prelude::*;

use super::picking::Aim;
use crate::app::layout::Layout;
use crate::app::screen::{Page, Screen};
use crate::app::stage::Stage;
use crate::app::theme::Theme;
use crate::app::ui::{Region, Type, Ui, View, centred, covering, slot};
use crate::record::{ColumnName, PointName};
use crate::rules::Point;

#[derive(PartialEq)]
struct Coordinates(Layout);

#[derive(Component, Clone, Copy)]
enum Label {
    Row(u8),
    Col(u8),
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn(slot::<Coordinates>(covering()));
    })
    .add_systems(Update, (show_coordinates, stress_aimed_labels).chain().in_set(Stage::Sync));
}

fn show_coordinates(layout: Res<Layout>, screen: Res<Screen>, mut region: Region<Coordinates>) {
    region.show((screen.page == Page::Game).then_some(Coordinates(*layout)));
}

impl View for Coordinates {
    fn build(&self, ui: &mut Ui) {
        let Self(layout) = self;
        let (size, grid) = (layout.size, layout.grid());
        let type_size = (0.62 * layout.cell / layout.zoom).floor().min(14.0);
        let depth = (type_size + 0.3 * layout.cell / layout.zoom).clamp(24.0, 34.0) * layout.zoom;
        let mut add = |label: Label, text: String, area: Rect| {
            ui.nest(centred(layout.node(area)), |ui| {
                ui.text(text, Type::NOTE.sized(type_size), ui.theme.board.quiet_ink).insert(label);
            });
        };
        for row in 0..size.rows() {
            let point = Point { row, col: 0 };
            let square = layout.square(point);
            let area = Rect::new(grid.min.x - depth, square.min.y, grid.min.x, square.max.y);
            add(Label::Row(row), PointName::of(point, size).rank.to_string(), area);
        }
        for col in 0..size.cols() {
            let square = layout.square(Point { row: 0, col });
            let area = Rect::new(square.min.x, grid.max.y, square.max.x, grid.max.y + depth);
            add(Label::Col(col), ColumnName::of(col).to_string(), area);
        }
    }
}

fn stress_aimed_labels(
    (aim, theme): (Res<Aim>, Res<Theme>),
    mut labels: Query<(&Label, &mut TextColor)>,
) {
    for (&label, mut colour) in &mut labels {
        let is_aimed = aim.0.is_some_and(|point| match label {
            Label::Row(row) => row == point.row,
            Label::Col(col) => col == point.col,
        });
        // The accent is hard to read on wood.
        colour.set_if_neq(TextColor(if is_aimed && theme.black.is_none() {
            theme.accent()
        } else {
            theme.board.quiet_ink
        }));
    }
}

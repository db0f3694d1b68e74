//! Which rows of a long list are in view, and the bar that shows it.

use std::ops::Range;

use bevy::prelude::*;

use super::{Control, Ui, View, covering};
use crate::app::theme::blend;

const ROWS_PER_WHEEL_LINE: f32 = 2.0;

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub(in crate::app) struct Scroll {
    /// Not whole, so that the small steps of a touchpad add up.
    first_row: f32,
    rows_in_view: usize,
    rows: usize,
}

/// The thumb, in per cent of the bar.
#[derive(PartialEq)]
pub(in crate::app) struct Scrollbar {
    top: f32,
    length: f32,
}

impl Scroll {
    pub fn from_row(row: usize) -> Self {
        Self { first_row: row as f32, ..default() }
    }

    /// Says whether the room has changed.
    pub fn fit(&mut self, rows: usize, rows_in_view: usize) -> bool {
        let before = self.rows_in_view;
        (self.rows, self.rows_in_view) = (rows, rows_in_view.max(1));
        self.go_to(self.first_row);
        self.rows_in_view != before
    }

    pub fn reveal(&mut self, row: usize) {
        self.go_to(
            self.first_row.clamp((row + 1).saturating_sub(self.rows_in_view) as f32, row as f32),
        );
    }

    pub fn turn_wheel(&mut self, lines_up: f32) {
        self.go_to(self.first_row - lines_up * ROWS_PER_WHEEL_LINE);
    }

    pub fn turn_pages(&mut self, pages: f32) {
        self.go_to(self.first_row + pages * self.rows_in_view as f32);
    }

    /// Centres on the row that lies `share` of the way down.
    pub fn drag_to(&mut self, share: f32) {
        self.go_to(share * self.rows as f32 - self.rows_in_view as f32 / 2.0);
    }

    pub fn is_at_end(&self) -> bool {
        self.first_row >= self.hidden_rows()
    }

    pub fn in_view(&self) -> Range<usize> {
        let first = self.first_row.round() as usize;
        first..self.rows.min(first + self.rows_in_view)
    }

    pub fn bar(&self) -> Option<Scrollbar> {
        (self.hidden_rows() > 0.0).then(|| {
            let length = (100.0 * self.rows_in_view as f32 / self.rows as f32).max(12.0);
            Scrollbar {
                top: (100.0 - length) * self.first_row.round() / self.hidden_rows(),
                length,
            }
        })
    }

    fn go_to(&mut self, first_row: f32) {
        self.first_row = first_row.clamp(0.0, self.hidden_rows());
    }

    fn hidden_rows(&self) -> f32 {
        self.rows.saturating_sub(self.rows_in_view) as f32
    }
}

impl View for Scrollbar {
    fn build(&self, ui: &mut Ui) {
        ui.nest((covering(), Name::new("Scrollbar"), Control::Scrollbar), |ui| {
            let thumb = Node {
                top: percent(self.top),
                left: px(7),
                width: px(6),
                height: percent(self.length),
                border_radius: BorderRadius::MAX,
                ..covering()
            };
            ui.add((thumb, BackgroundColor(blend(ui.theme.grid, ui.theme.quiet_ink, 0.3))));
        });
    }
}

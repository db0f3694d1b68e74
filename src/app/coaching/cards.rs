//! The parts that the coach's cards share.

use bevy::prelude::*;

use crate::app::ui::{Type, Ui, centred, column, row, sharing, tall};
use crate::coach::Certainty;

pub(super) const PADDING: f32 = 18.0;

pub(super) fn card(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) {
    ui.card(Node { padding: UiRect::axes(px(PADDING), px(14)), ..column(9.0) }, fill);
}

/// With a label that says how sure the coach is.
pub(super) fn heading(ui: &mut Ui, title: &str, certainty: Option<Certainty>) {
    ui.nest(row(8.0), |ui| {
        ui.nest(sharing(column(0.0)), |ui| {
            ui.paragraph(title, Type::HEADING.sized(17.0), ui.theme.ink)
        });
        if let Some(certainty) = certainty {
            pill(ui, certainty);
        }
    });
}

/// Filled if proven and hollow if not, as on the graph and the board.
pub(super) fn pill(ui: &mut Ui, certainty: Certainty) {
    let theme = ui.theme;
    let node = centred(Node {
        padding: UiRect::horizontal(px(9)),
        border: UiRect::all(px(ui.snap(1.0))),
        border_radius: BorderRadius::MAX,
        ..tall(24.0)
    });
    let (ground, edge) = match certainty {
        Certainty::Proven => (theme.button, theme.button),
        Certainty::Estimated => (Color::NONE, theme.quiet_ink),
    };
    ui.nest((node, BackgroundColor(ground), BorderColor::all(edge)), |ui| {
        ui.text(certainty.name(), Type::LABEL.sized(12.5), theme.ink);
    });
}

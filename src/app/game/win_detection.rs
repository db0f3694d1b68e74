//! Detects the win or the draw after each change, for the board and the panel to show.

use bevy::prelude::*;

use super::model::Model;
use crate::app::platform::Stage;
use crate::rules::{Foul, Line, Outcome, Point};

/// How the position on the board stands.
#[derive(Resource, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// A game can also be won on time, with no line.
    pub outcome: Outcome,
    pub lines: Vec<Line>,
    /// Where Renju does not let the next mark go.
    pub forbidden: Vec<(Point, Foul)>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Verdict {
        outcome: Outcome::Ongoing,
        lines: Vec::new(),
        forbidden: Vec::new(),
    })
    .add_systems(Update, detect_win.run_if(resource_changed::<Model>).in_set(Stage::Detect));
}

/// `rules::Game` finds the lines, so the window, the engine and the command line always agree.
fn detect_win(model: Res<Model>, mut verdict: ResMut<Verdict>) {
    let (outcome, game) = (model.series().round().outcome(), model.game());
    verdict.set_if_neq(Verdict {
        outcome,
        lines: game.winning_lines(),
        forbidden: game.forbidden(),
    });
}

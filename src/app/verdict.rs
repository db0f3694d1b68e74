//! Publishes the win or draw and the forbidden squares, for the board and the panel to show.

use bevy::prelude::*;

use super::model::Model;
use super::stage::Stage;
use crate::rules::{Foul, Line, Outcome, Point};

/// How the position on the board stands.
#[derive(Resource, Debug, PartialEq, Eq)]
pub(super) struct Verdict {
    pub outcome: Outcome,
    pub lines: Vec<Line>,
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

fn detect_win(model: Res<Model>, mut verdict: ResMut<Verdict>) {
    let game = model.game();
    verdict.set_if_neq(Verdict {
        outcome: model.series().sitting().outcome(),
        lines: game.winning_lines(),
        forbidden: game.forbidden(),
    });
}

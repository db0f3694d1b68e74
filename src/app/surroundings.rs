//! Publishes what an opened game has around the position, so that no frame has to walk its tree.

use bevy::prelude::*;

use super::alerts::Alerts;
use super::model::Model;
use super::stage::Stage;
use super::{files, words};
use crate::record::{Branch, Study};

const PREVIEW_CHARS: usize = 90;

/// It is empty while no game is open.
#[derive(Resource, Debug, Default, PartialEq, Eq)]
pub(super) struct Surroundings {
    pub is_variation: bool,
    pub can_resume: bool,
    /// For each move of the line, how many others there are in its place.
    pub alternatives: Vec<usize>,
    /// The last move on the board, among its alternatives.
    pub last_moves: Vec<Branch>,
    pub next_moves: Vec<Branch>,
    /// The start of what is said about the position.
    pub comment: String,
}

pub(super) fn plugin(app: &mut App) {
    let systems = (detect_surroundings, announce_chosen_game).run_if(resource_changed::<Model>);
    app.init_resource::<Surroundings>().add_systems(Update, systems.in_set(Stage::Detect));
}

fn detect_surroundings(model: Res<Model>, mut surroundings: ResMut<Surroundings>) {
    surroundings.set_if_neq(model.study().map(Surroundings::of).unwrap_or_default());
}

/// The first game of a file is announced as the file opens.
fn announce_chosen_game(
    model: Res<Model>,
    mut last: Local<Option<usize>>,
    mut alerts: ResMut<Alerts>,
) {
    let before = std::mem::replace(&mut *last, model.study().map(Study::chosen));
    if let Some(study) = model.study().filter(|_| before.is_some() && before != *last) {
        files::announce(study.record(), &mut alerts);
    }
}

impl Surroundings {
    fn of(study: &Study) -> Self {
        let (game, letters) =
            (study.series().game(), study.comments().flat_map(|text| text.chars().chain([' '])));
        let played = game.played().len();
        Self {
            is_variation: !study.is_on_main_line(),
            can_resume: study.resumable().is_some(),
            alternatives: (0..game.all_moves().len())
                .map(|index| study.branches(index).len().saturating_sub(1))
                .collect(),
            last_moves: played
                .checked_sub(1)
                .map(|before| study.branches(before))
                .unwrap_or_default(),
            next_moves: study.branches(played),
            comment: words::shortened(
                &letters.take(4 * PREVIEW_CHARS).collect::<String>(),
                PREVIEW_CHARS,
            ),
        }
    }
}

//! Puts each finished game against a level on the player's ladder.

use bevy::prelude::*;

use super::progress::PlayerProgress;
use crate::app::game::{Model, Storage};
use crate::app::platform::Stage;
use crate::coach::{ProgressEvent, Rating};
use crate::storage::GameId;

/// The rating before and after the own game, if that game has changed it.
#[derive(Resource, Default)]
pub(crate) struct RatingChange(pub Option<(Option<Rating>, Rating)>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RatingChange>()
        .add_systems(Update, rate_game.run_if(resource_changed::<Model>).in_set(Stage::Schedule));
}

/// A game is rated as it ends, and so not again when it is restored.
fn rate_game(
    (model, storage, mut going_on): (Res<Model>, Res<Storage>, Local<Option<GameId>>),
    (mut progress, mut change): (ResMut<PlayerProgress>, ResMut<RatingChange>),
) {
    if !model.own_series().is_finished() {
        (*going_on, change.0) = (model.own_id(), None);
    } else if going_on.take().is_some_and(|id| Some(id) == model.own_id())
        && let Some(game) = model.rated_game()
    {
        let rating = |progress: &PlayerProgress| progress.ladder(game.variant)?.rating;
        let old = rating(&progress);
        progress.add(ProgressEvent::Played(game), &storage);
        change.0 = rating(&progress).filter(|_| !game.is_replayed).map(|new| (old, new));
    }
}
